// Package belief keeps track of what a real screen may hold, when a press may
// be lost or doubled and a look shows only a part of the screen. faults.go lists
// what can go wrong, and says how long to wait.
package belief

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/hangul"
	"github.com/joyspell/joyspell/internal/simulator"
)

// A Belief is every screen that fits what has been seen, the likeliest first.
// There may be several, since a view shows neither the column of a wide key,
// nor the caret, nor what is being composed; and perhaps not the layer or the text.
type Belief []guess

// A guess is one screen that the real one may be.
type guess struct {
	screen   *simulator.Screen
	faults   int // how many things must have gone wrong, such as a lost press
	arrivals int // how many times the last press arrived: 0, 1 or 2
}

// Guesses that need many more faults than the likeliest are dropped, and so are
// those past a number. If the truth was among them, a later look will not fit,
// and the belief starts afresh.
const (
	maxExtraFaults = 3
	maxGuesses     = 500
)

// Certain returns the belief that knows the screen.
func Certain(screen *simulator.Screen) Belief { return Belief{{screen: screen}} }

// Likeliest returns the screen to plan from.
func (b Belief) Likeliest() *simulator.Screen { return b[0].screen }

// After returns what a press may lead to. It may be lost, arrive, or arrive twice.
func (b Belief) After(button int) Belief {
	var next Belief
	for _, g := range b {
		screen := g.screen
		for arrivals, faults := range []int{1, 0, 1} {
			next = append(next, guess{screen: screen, faults: g.faults + faults, arrivals: arrivals})
			screen = screen.Clone()
			if _, err := screen.Press(button); err != nil {
				break
			}
		}
	}
	slices.SortStableFunc(next, func(a, b guess) int { return cmp.Compare(a.faults, b.faults) })
	return next
}

// Arrived returns the guesses in which the last press was not lost.
func (b Belief) Arrived() Belief {
	return slices.DeleteFunc(slices.Clone(b), func(g guess) bool { return g.arrivals == 0 })
}

// Fitting returns the guesses that fit a view, each screen once.
func (b Belief) Fitting(v View) Belief {
	var kept Belief
	known := map[string]bool{}
	for _, g := range b {
		if len(kept) == maxGuesses || (len(kept) > 0 && g.faults > kept[0].faults+maxExtraFaults) {
			break
		}
		if !v.Fits(g.screen) {
			continue
		}
		id := g.screen.ID()
		if !v.HasText { // no look will ever tell two texts apart, so the likelier stands for both
			id = strconv.Itoa(g.screen.Cursor)
		}
		if !known[id] {
			known[id] = true
			kept = append(kept, g)
		}
	}
	return kept
}

// WouldShow reports whether the last press, had it arrived, might have changed a view.
func (b Belief) WouldShow(v View) bool {
	return slices.ContainsFunc(b, func(g guess) bool { return g.arrivals == 1 && !v.Fits(g.screen) })
}

// Fresh returns the screens that fit a view, with no regard to how they
// came about. What the view does not show is taken from the expected screen
// where that fits. It is empty if the device has no such key.
func Fresh(v View, expected *simulator.Screen) Belief {
	rules := expected.Rules
	var b Belief
	for _, start := range possibleTexts(v, expected) {
		for cursor := range rules.Keyboard.Cells {
			if !v.fitsCell(rules.Keyboard, cursor) {
				continue
			}
			start.Cursor = cursor
			screen, err := simulator.New(rules, start)
			if err == nil {
				b = append(b, guess{screen: screen, faults: hiddenDifferences(screen, expected)})
			}
		}
	}
	slices.SortStableFunc(b, func(a, b guess) int { return cmp.Compare(a.faults, b.faults) })
	return b.Fitting(v)
}

// hiddenDifferences counts the hidden ways in which a screen is not the one expected.
func hiddenDifferences(screen, expected *simulator.Screen) int {
	cells := screen.Rules.Keyboard.Cells
	differences := 0
	if cells[screen.Cursor].Layer != cells[expected.Cursor].Layer {
		differences++
	}
	if screen.Cursor != expected.Cursor {
		differences++
	}
	if screen.AfterCaret != expected.AfterCaret || screen.Composing() != expected.Composing() {
		differences++
	}
	return differences
}

// possibleTexts returns the ways that the screen may hold a view's text, as starts that lack a cursor.
func possibleTexts(v View, expected *simulator.Screen) []device.Start {
	if !v.HasText {
		return []device.Start{expected.Start()}
	}
	text, err := expected.Rules.Chars.Encode(fillIn(v.Chars, expected))
	if err != nil {
		return nil
	}
	if v.Masked && v.FitsText(expected) {
		text = expected.Held
	}
	caretMoves := hasCaret(expected.Rules.Keyboard)
	starts := []device.Start{{Text: text}}
	for fromEnd := 1; fromEnd <= min(len(text), maxGuesses); fromEnd++ {
		before, after := text[:len(text)-fromEnd], text[len(text)-fromEnd:]
		if caretMoves {
			starts = append(starts, device.Start{Text: text, AfterCaret: fromEnd})
		}
		if expected.Rules.Keyboard.Hangul {
			starts = append(starts, device.Start{Text: before, Composing: hangulKeys(expected.Rules.Chars, after)})
		}
	}
	return starts
}

// fillIn makes a text of characters. For each that cannot be read, it takes the
// expected screen's, or any at all where that text has ended.
func fillIn(chars []string, expected *simulator.Screen) string {
	var text strings.Builder
	held := device.Split(expected.Text())
	for i, char := range chars {
		standIn := expected.Rules.Chars.String(0)
		if i < len(held) {
			standIn = held[i]
		}
		text.WriteString(cmp.Or(char, standIn))
	}
	return text.String()
}

// hangulKeys returns the keys that would compose a text. Whether they do is for the simulator to say.
func hangulKeys(chars *device.Charset, text []device.Char) []device.Char {
	var keys []device.Char
	for _, char := range text {
		r, _ := utf8.DecodeRuneInString(chars.String(char))
		if !hangul.Is(r) {
			keys = append(keys, char)
			continue
		}
		for _, key := range hangul.Keys(r) {
			keys = append(keys, chars.Find(string(key)))
		}
	}
	return slices.DeleteFunc(keys, func(key device.Char) bool { return key == device.NoChar })
}

func hasCaret(k *device.Keyboard) bool {
	return slices.ContainsFunc(k.Table, func(t device.Transition) bool { return t.Effect == device.CaretLeft })
}
