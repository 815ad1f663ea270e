package keyboard

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/host/testenv"
	"github.com/joyspell/joyspell/internal/planner/internal/moves"
)

func newSolver(t *testing.T, file string) *Solver {
	t.Helper()
	d, err := devicefile.Parse("test", []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	rules, _, err := d.Resolve(device.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return New(moves.New(rules))
}

// scattered returns a grid whose few characters are each on many keys, so that
// frontiers are large and seldom repeat, and a text for it.
func scattered(t *testing.T, side, length int) (*Solver, []device.Char) {
	r := rand.New(rand.NewPCG(1, 1))
	grid := make([]string, side)
	for i := range grid {
		for range side {
			grid[i] += string(rune('a' + r.IntN(12)))
		}
	}
	grid[side/2] += "**"
	p := newSolver(t, strings.Replace(testenv.GridFile(grid), "wide", "#", 1))
	text := make([]device.Char, length)
	for i := range text {
		text[i] = device.Char(r.IntN(p.rules.Chars.Len()))
	}
	return p, text
}

func TestSweepEqualsSearch(t *testing.T) {
	p, text := scattered(t, 12, 500)
	a := p.borrow(0)
	r := a.reader(nil, text)
	passed := make([]*frontier, len(text)+2)
	if _, err := r.read(t.Context(), a.firstFrontier(0, 0), 0, len(text)+1, passed); err != nil {
		t.Fatal(err)
	}
	for i := range len(text) + 1 {
		q := r.question(passed[i], i)
		if err := a.search.run(t.Context(), q); err != nil {
			t.Fatal(err)
		}
		if !a.canSweep(q) || !slices.Equal(a.sweeper.sweep(q.from.items, q.goal), a.search.items()) {
			t.Fatalf("character %d: the sweep and the search differ", i)
		}
	}
}

func TestSweepCostsWhatReadDoes(t *testing.T) {
	for length := 1; length <= 64; length++ {
		s, text := scattered(t, 6, length)
		if !s.WorthSweeping(device.Start{}, text) {
			t.Fatalf("a first text of %d characters is not swept", length)
		}
		task := Task{Chars: text, CostOnly: true}
		swept, sweepErr := Sweep(t.Context(), s, task)
		if s.WorthSweeping(device.Start{}, text) {
			t.Fatal("a second text is swept too, so the cache is never filled")
		}
		read, err := Automaton(t.Context(), s, task)
		if swept.Cost != read.Cost || sweepErr != nil || err != nil {
			t.Fatalf("%d characters: Sweep gives %d, %v, and Automaton %d, %v", length, swept.Cost, sweepErr, read.Cost, err)
		}
	}
}

func TestCacheIsBoundedAndChangesNothing(t *testing.T) {
	p, text := scattered(t, 30, 600)
	a := p.borrow(0)
	a.budget = 64 << 10
	r := a.reader(nil, text)
	presses, err := r.trace(t.Context(), a.firstFrontier(0, 0))
	if err != nil {
		t.Fatal(err)
	}
	if a.bytes > 2*a.budget || len(a.edges) > len(text)/2 {
		t.Errorf("the cache holds %d bytes and %d edges", a.bytes, len(a.edges))
	}
	want, err := Automaton(t.Context(), p, Task{Chars: text, CostOnly: true})
	if err != nil || p.rules.Cost(presses) != want.Cost {
		t.Errorf("the plan costs %d; with a large cache, %d, %v", p.rules.Cost(presses), want.Cost, err)
	}
}

func TestSurvey(t *testing.T) {
	p := newSolver(t, `format = 1
kind = "keyboard"
wide = ["b"]
move = [{ from = "b", left = "{unknown}", right = "{stay}" }]
[[layer]]
rows = ["a b b c"]`)
	if unreached, traps := Survey(p.moves); !slices.Equal(unreached, []device.State{3}) || !slices.Equal(traps, []device.State{1}) {
		t.Errorf("unreached %v and traps %v; want c and b", unreached, traps)
	}
}
