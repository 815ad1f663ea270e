package planner

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/planner/internal/keyboard"
	"github.com/joyspell/joyspell/internal/simulator"
)

// A caretTrial is a random keyboard with a caret.
type caretTrial struct {
	trial
	afterCaret int
	// plain says that junk cannot help on it, so every plan should be proved.
	plain bool
}

func randomCaretKeyboard(d dice) (c caretTrial) {
	var f strings.Builder
	fmt.Fprintf(&f, "format = 1\nkind = 'keyboard'\nedges = { horizontal = %q, vertical = %q }\n",
		d.pick("stop", "wrap", "flow"), d.pick("stop", "wrap", "unknown"))
	c.plain = d.oneIn(2)
	addsRule := func(n int) bool { return !c.plain && d.oneIn(n) }

	// Letters far apart make it worth typing out of order.
	labels := []string{"a", "b", "c", "{delete}", "{submit}", "{next}", "{caret-left}", "{caret-right}"}
	labels = append(labels, slices.Repeat([]string{"{none}"}, 6)...)
	if d.oneIn(4) {
		labels = append(labels, "{clear}", "{unknown}")
	}
	if addsRule(5) {
		labels = append(labels, "ab", "cca")
	}
	height, width := 1+d.IntN(2), 4+d.IntN(4)
	place := func() string { return fmt.Sprintf("row %d column %d", 1+d.IntN(height), 1+d.IntN(width)) }
	for layer := range 1 + d.IntN(2) {
		cells := []string{"a", "b", "c"}
		for len(cells) < height*width {
			cells = append(cells, d.pick(labels...))
		}
		if layer > 0 {
			cells[d.IntN(3)] = "{none}"
		}
		d.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		f.WriteString("[[layer]]\nrows = [")
		for row := range slices.Chunk(cells, width) {
			fmt.Fprintf(&f, "%q, ", strings.Join(row, " "))
		}
		f.WriteString("]\n")
		if layer > 0 && !c.plain {
			f.WriteString("after-typing = '1'\n")
		}
	}

	buttons := slices.Clone(device.Common)
	f.WriteString("[buttons]\n")
	for _, b := range []struct {
		name, job string
		absent    int // one time in so many
	}{
		{"l", "{caret-left}", 5},
		{"r", "{caret-right}", 3},
		{"x", "{delete}", 2},
		{"y", d.pick("{next}", "{next}", "{submit}", "{clear}", "{caret-left}", "a", "go to "+place()), 3},
	} {
		if !d.oneIn(b.absent) {
			buttons = append(buttons, b.name)
			fmt.Fprintf(&f, "%s = %q\n", b.name, b.job)
		}
	}
	fmt.Fprintf(&f, "[empty]\nsubmit = %t\n", d.oneIn(2))
	if addsRule(6) {
		swap := d.Perm(len(buttons))
		fmt.Fprintf(&f, "swap = [%q, %q]\n", buttons[swap[0]], buttons[swap[1]])
	}
	if addsRule(4) {
		fmt.Fprintf(&f, "[full]\ntyping = %q\n", d.pick("ignore", "replace"))
		fmt.Fprintf(&f, "go-to = %q\nafter = [%q]\n", place(), d.pick(buttons...))
	}

	c.longest = 3
	room := 3
	if d.oneIn(2) {
		c.options.MaxLength = 2 + d.IntN(3)
		room = min(room, c.options.MaxLength)
	}
	if d.oneIn(2) {
		c.options.From = d.text([]string{"a", "b", "c"}, 1+d.IntN(room))
		c.afterCaret = d.IntN(len(c.options.From) + 1)
	}
	c.options.Start = place()
	d.finish(&c.trial, &f, buttons)
	return c
}

func TestCaretsAgainstBruteForce(t *testing.T) {
	t.Parallel()
	const spare = 1 // characters of junk that the brute force may hold beyond the longest text
	var proved, unproved, outOfOrder, beaten int
	for seed := range *devices / 3 { // each has many more screens than one with no caret
		c := randomCaretKeyboard(dice{rand.New(rand.NewPCG(2, uint64(seed)))})
		about := fmt.Sprintf("seed %d, %+v, %d after the caret, on\n%s", seed, c.options, c.afterCaret, c.file)
		d, err := devicefile.Parse("random", []byte(c.file))
		if err != nil {
			t.Fatalf("%v\n%s", err, about)
		}
		p, err := New(t.Context(), d, c.options)
		if err != nil {
			t.Fatalf("%v\n%s", err, about)
		}
		if !p.Rules.HasCaret() {
			continue
		}
		start := p.Start
		start.AfterCaret = c.afterCaret
		screen, err := simulator.New(p.Rules, start)
		if err != nil {
			t.Fatalf("%v\n%s", err, about)
		}
		least := bruteForce(screen, c.longest+spare)

		for _, text := range texts([]string{"a", "b", "c"}, 0, c.longest) {
			want, possible := least[text]
			chars, err := d.Chars.Encode(text)
			if err != nil {
				t.Fatalf("%v\n%s", err, about)
			}
			inOrder, inOrderErr := p.typeInOrder(t.Context(), keyboard.Automaton, keyboard.Task{Start: start, Chars: chars})
			got, err := p.PlanFrom(t.Context(), start, text)
			if err != nil {
				e, refused := errors.AsType[*device.TextError](err)
				if !refused || inOrderErr == nil || (possible && (c.plain || !e.MayExist)) {
					t.Fatalf("%q: %v; brute force says %d, possible %t\n%s", text, err, want, possible, about)
				}
				continue
			}

			// A plan that replays may beat the brute force only by holding more than that tried.
			beyond := replay(t, got) > c.longest+spare
			costsMore := possible && got.Cost() > want
			switch {
			case !beyond && (!possible || got.Cost() < want):
				t.Fatalf("%q costs %d by %v, which the brute force missed\n%s", text, got.Cost(), got.Runs, about)
			case got.Proved && costsMore:
				t.Fatalf("%q is proved to cost %d, but brute force says %d\n%s", text, got.Cost(), want, about)
			case c.plain && !got.Proved:
				t.Fatalf("%q is not proved\n%s", text, about)
			case inOrderErr == nil && p.caret.LowerBoundInOrder(start, chars) > inOrder.Cost:
				t.Fatalf("%q is typed in order by %v, which is below its lower bound\n%s", text, inOrder.Runs, about)
			case inOrderErr == nil && got.Cost() > inOrder.Cost:
				t.Fatalf("%q costs %d by %v, which is worse than %v\n%s", text, got.Cost(), got.Runs, inOrder.Runs, about)
			}
			proved += oneIf(got.Proved)
			unproved += oneIf(!got.Proved)
			beaten += oneIf(costsMore)
			outOfOrder += oneIf(inOrderErr != nil || got.Cost() < inOrder.Cost)
		}
	}
	t.Logf("%d plans proved; %d not, of which %d are not the least; %d beat typing in order",
		proved, unproved, beaten, outOfOrder)
	if outOfOrder < *devices || beaten == 0 {
		t.Error("the random devices are too simple to prove much")
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
