package planner

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/simulator"
)

// kodiExtras are the buttons that a remote with only arrows and OK lacks.
var kodiExtras = []string{"shift", "symbols", "backspace", "cursorleft", "cursorright", "enter"}

// replayedPlan returns the plan for a text, having checked that it enters it.
func replayedPlan(t *testing.T, p *Planner, text string) *plan.Plan {
	t.Helper()
	got, err := p.Plan(t.Context(), text)
	if err != nil {
		t.Fatalf("%.40q: %v", text, err)
	}
	if got.Text != text {
		t.Fatalf("the plan for %.40q is for %.40q", text, got.Text)
	}
	replay(t, got)
	return got
}

func randomCode(seed uint64, length int) string {
	d := dice{rand.New(rand.NewPCG(seed, 14))}
	return d.text(device.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"), length)
}

func TestKnownPlansWithACaret(t *testing.T) {
	t.Parallel()
	arrows := func(from string) device.Options { return device.Options{From: from, Without: kodiExtras} }
	for _, c := range []struct {
		device  string
		options device.Options
		text    string
		presses int64
		inOrder int64
		proved  bool
	}{
		{"switch-code", device.Options{NoSubmit: true}, "M1", 12, 20, true},
		{"switch-code", device.Options{NoSubmit: true}, "M2K4QH", 26, 47, true},
		{"switch-pad", device.Options{}, "9182", 12, 18, true},
		{"kodi", device.Options{}, "The Big Lebowski", 58, 80, true},
		{"kodi", arrows(""), "Mad Max", 38, 42, true},
		{"kodi", arrows(""), "Amélie (2001)", 80, 85, true},
		{"kodi", arrows("the matrix"), "The matrix", 30, 69, false},
		{"kodi", device.Options{From: "the matrix"}, "The matrix", 19, 61, true},
		{"kodi", device.Options{From: "Blde Runner 2049"}, "Blade Runner 2049", 17, 71, true},
		{"kodi", device.Options{From: "The Big Lebowski"}, "Fargo", 28, 41, true},
	} {
		got := replayedPlan(t, mustPlanner(t, c.device, c.options), c.text)
		c.options.InOrder = true
		inOrder := replayedPlan(t, mustPlanner(t, c.device, c.options), c.text)
		if got.Presses() != c.presses || got.Proved != c.proved || inOrder.Presses() != c.inOrder || !inOrder.Proved {
			t.Errorf("%+v: %d presses, proved %t; in order %d, proved %t",
				c, got.Presses(), got.Proved, inOrder.Presses(), inOrder.Proved)
		}
	}
}

// leastWithoutJunk is the brute force over screens that hold only wanted
// characters, which are few enough for longer texts.
func leastWithoutJunk(t *testing.T, p *Planner, start device.Start, text string) (least int64, possible bool) {
	wanted, err := p.Rules.Chars.Encode(text)
	if err != nil {
		t.Fatal(err)
	}
	screen, err := simulator.New(p.Rules, start)
	if err != nil {
		t.Fatal(err)
	}
	least, possible = bruteForceWithin(screen, func(s *simulator.Screen) bool {
		held := s.Held
		for _, char := range wanted {
			if len(held) > 0 && held[0] == char {
				held = held[1:]
			}
		}
		return len(held) == 0
	})[text]
	return least, possible
}

// From six edits on, the solver's bounds leave some of them out.
func TestLongerOrdersAgainstBruteForce(t *testing.T) {
	t.Parallel()
	var proved int
	for seed := range *devices / 10 {
		d := dice{rand.New(rand.NewPCG(3, uint64(seed)))}
		c := randomCaretKeyboard(d)
		text := d.text([]string{"a", "b", "c"}, 7+d.IntN(2))
		c.options.MaxLength, c.options.From = 0, ""
		if d.oneIn(3) {
			c.options.From = text[d.IntN(len(text)):][:1]
		}
		p := mustPlanner(t, c.file, c.options)
		want, possible := leastWithoutJunk(t, p, p.Start, text)
		if !possible {
			continue
		}
		// The caret solver may miss a key that can be reached only while two buttons trade jobs.
		if swap := p.Rules.Keyboard.Empty.Swap; swap[0] != swap[1] {
			if _, err := p.Plan(t.Context(), text); errors.Is(err, device.ErrUnreachable) {
				continue
			}
		}
		got := replayedPlan(t, p, text)
		if (got.Proved && got.Cost() > want) || (c.plain && !got.Proved) {
			t.Fatalf("%q costs %d, proved %t; brute force says %d\nseed %d, %+v on\n%s",
				text, got.Cost(), got.Proved, want, seed, c.options, c.file)
		}
		proved += oneIf(got.Proved)
	}
	if proved < *devices/30 {
		t.Errorf("only %d plans were proved", proved)
	}
}

func TestBuiltinCaretsAgainstBruteForce(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		device  string
		without []string
		text    string
	}{
		{"switch-code", nil, "P1M2K4Q"},
		{"switch-code", []string{"r"}, "P1M2K4Q"},
		{"switch-pad", nil, "90310729"},
		{"kodi", kodiExtras, "mA xp9"},
	} {
		p := mustPlanner(t, c.device, device.Options{Without: c.without})
		got := replayedPlan(t, p, c.text)
		if want, _ := leastWithoutJunk(t, p, p.Start, c.text); got.Cost() != want || !got.Proved {
			t.Errorf("%+v costs %d, proved %t; brute force says %d", c, got.Cost(), got.Proved, want)
		}
	}
}

// What one code saves varies widely, so these are lower limits. The benchmarks have the means.
func TestCodesOfAnyLength(t *testing.T) {
	t.Parallel()
	p := mustPlanner(t, "switch-code", device.Options{})
	inOrder := mustPlanner(t, "switch-code", device.Options{InOrder: true})
	for _, c := range []struct {
		length, codes int
		saving        int64 // at least, in percent
		proved        bool
	}{{16, 8, 20, true}, {20, 1, 15, true}, {32, 2, 15, false}, {63, 1, 20, false}, {6000, 1, 15, false}} {
		var presses, pressesInOrder int64
		for i := range c.codes {
			text := randomCode(uint64(100*c.length+i), c.length)
			got := replayedPlan(t, p, text)
			if got.Proved != c.proved {
				t.Errorf("%.40q: proved is %t", text, got.Proved)
			}
			presses += got.Presses()
			pressesInOrder += replayedPlan(t, inOrder, text).Presses()
		}
		if 100*presses > (100-c.saving)*pressesInOrder {
			t.Errorf("%+v: %d presses, and %d in order", c, presses, pressesInOrder)
		}
	}
}

// A long text has too many scripts for a table, so its differences are found another way.
func TestMendingALongText(t *testing.T) {
	t.Parallel()
	text := strings.ToLower(randomCode(2, 3000))
	from := text[:100] + "wrong" + text[100:1500] + text[1503:2900] + "x" + text[2901:]
	got := replayedPlan(t, mustPlanner(t, "kodi", device.Options{From: from}), text)
	if caretMoves := int64(len(text) - 100); got.Presses() > caretMoves+50 {
		t.Errorf("it takes %d presses, where the caret must make %d", got.Presses(), caretMoves)
	}
}

// The coach and a watched send plan again from wherever the presses have led.
func TestPlanningFromPartWay(t *testing.T) {
	t.Parallel()
	const text = "Mad Max"
	p := mustPlanner(t, "kodi", device.Options{})
	inOrder := mustPlanner(t, "kodi", device.Options{InOrder: true})
	whole := replayedPlan(t, p, text)
	screen, err := simulator.New(p.Rules, p.Start)
	if err != nil {
		t.Fatal(err)
	}
	left := whole.Presses()
	for _, err := range screen.Play(whole.Runs) {
		if err != nil {
			t.Fatal(err)
		}
		left--
		if screen.Submitted {
			break
		}
		for _, planner := range []*Planner{p, inOrder} {
			rest, err := planner.PlanFrom(t.Context(), screen.Start(), text)
			if err != nil {
				t.Fatal(err)
			}
			replay(t, rest)
			if planner == p && (rest.Presses() != left || !rest.Proved) {
				t.Errorf("from %q, %d presses are left, and the plan has %d; proved %t",
					screen.Text(), left, rest.Presses(), rest.Proved)
			}
		}
	}
}

const caretRow = `
format = 1
kind = "keyboard"
edges = { horizontal = "stop", vertical = "stop" }
[buttons]
l = "{caret-left}"
r = "{caret-right}"
[[layer]]
rows = ["1 2 3 4 5 6 7 8 9 e \u0301"]
`

func TestACursorThatCouldBeAnywhereStillUsesTheCaret(t *testing.T) {
	const homing, outOfOrder = 10, 13
	got := replayedPlan(t, mustPlanner(t, caretRow, device.Options{Start: device.StartAny}), "918")
	if got.Presses() != homing+outOfOrder || got.Proved {
		t.Errorf("%d presses, proved %t", got.Presses(), got.Proved)
	}
	for cursor := range got.Rules.Keyboard.Cells {
		got.Start = device.Start{Cursor: cursor}
		replay(t, got)
	}
}

func TestKeysThatJoinAreTypedAtTheEnd(t *testing.T) {
	p := mustPlanner(t, caretRow, device.Options{From: "12"})
	start := p.Start
	start.AfterCaret = 2
	got, err := p.PlanFrom(t.Context(), start, "12é")
	if err != nil || got.Proved {
		t.Fatalf("%+v, %v", got, err)
	}
	replay(t, got)
}

func TestACaretThatCannotGoBack(t *testing.T) {
	p := mustPlanner(t, caretRow, device.Options{From: "2", Without: []string{"r"}})
	start := p.Start
	start.AfterCaret = 1
	if _, err := p.PlanFrom(t.Context(), start, "23"); !errors.Is(err, device.ErrUnreachable) {
		t.Errorf("23 gives %v", err)
	}
	if got, err := p.PlanFrom(t.Context(), start, "12"); err != nil || got.Presses() != 1 {
		t.Errorf("12 gives %+v, %v", got, err)
	}
}

func TestCaretPlansAreTheSameWhateverCameBefore(t *testing.T) {
	t.Parallel()
	shared := mustPlanner(t, "switch-code", device.Options{})
	var group sync.WaitGroup
	for seed := range uint64(8) {
		text := randomCode(seed, 6+int(seed))
		want := replayedPlan(t, mustPlanner(t, "switch-code", device.Options{}), text)
		group.Go(func() {
			got, err := shared.Plan(t.Context(), text)
			if err != nil || !slices.Equal(got.Runs, want.Runs) {
				t.Errorf("%q gives %+v, %v; a fresh planner gives %v", text, got, err, want.Runs)
			}
		})
	}
	group.Wait()
}

func TestTheCaretSolverStopsWithItsContext(t *testing.T) {
	p := mustPlanner(t, "switch-code", device.Options{})
	chars, err := p.Rules.Chars.Encode("M2K4QH")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := p.caret.Beat(ctx, p.Start, chars, 100); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}
