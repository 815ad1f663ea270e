package caret

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/planner/internal/moves"
	"github.com/joyspell/joyspell/internal/simulator"
)

// repeatedKeys returns a solver for a grid that repeats seven letters, so that
// many cursors are equally good after each edit.
func repeatedKeys(t *testing.T) *Solver {
	t.Helper()
	const side, letters = 17, 7
	var file strings.Builder
	file.WriteString("format = 1\nkind = 'keyboard'\n")
	file.WriteString("buttons = { l = '{caret-left}', r = '{caret-right}' }\n[[layer]]\nrows = [")
	for row := range side {
		var labels []string
		for column := range side {
			labels = append(labels, string(rune('a'+(row*side+column)%letters)))
		}
		fmt.Fprintf(&file, "%q, ", strings.Join(labels, " "))
	}
	file.WriteString("]\n")
	d, err := devicefile.Parse("test", []byte(file.String()))
	if err != nil {
		t.Fatal(err)
	}
	rules, _, err := d.Resolve(device.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return New(moves.New(rules))
}

// A meter estimates as a tree does, and measures the search at each set that it visits.
type meter struct {
	tree
	search       search
	work         int // edits tried from a node
	longestTrail int
}

func (m *meter) estimate(edits []pending) {
	m.work += len(m.search.parents) * len(edits)
	m.longestTrail = max(m.longestTrail, len(m.search.trail.traces))
	m.tree.estimate(edits)
}

// measure runs the beam search on a random text, and checks that its plan enters the text.
func measure(t *testing.T, s *Solver, length int) *meter {
	t.Helper()
	r := rand.New(rand.NewPCG(1, 1))
	text := make([]device.Char, length)
	for i := range text {
		text[i] = device.Char(r.IntN(s.rules.Chars.Len()))
	}
	script, _ := s.keys.matchGreedily(nil, text, 0) // every letter has a key
	m := &meter{tree: tree{graph: s.real.usual}}
	found := m.search.run(t.Context(), question{s.real, device.Start{}, script, Never, beamFor(length), m})

	runs := s.real.presses(device.Start{}, found.steps)
	screen, err := simulator.Replay(s.rules, device.Start{}, runs)
	if err != nil || screen.Text() != s.rules.Chars.String(text...) || s.rules.Cost(runs) != found.cost {
		t.Fatalf("the plan for %d characters does not enter them for %d: %v", length, found.cost, err)
	}
	return m
}

func TestGrowthIsLinear(t *testing.T) {
	s := repeatedKeys(t)
	for _, c := range []struct{ length, times int }{{50, 10}, {5000, 3}} {
		short, long := measure(t, s, c.length), measure(t, s, c.length*c.times)
		const slack = 1.2 // one text is harder than another
		if float64(long.work) > slack*float64(c.times*short.work) {
			t.Errorf("%d characters take %d work, and %d times as many take %d", c.length, short.work, c.times, long.work)
		}
		if most := 1<<17 + 4*c.length*c.times; long.longestTrail > most {
			t.Errorf("%d characters keep %d traces; want at most %d", c.length*c.times, long.longestTrail, most)
		}
	}
}
