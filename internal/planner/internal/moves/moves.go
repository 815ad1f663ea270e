// Package moves says what each press does on a keyboard, for all the solvers.
//
// A device has one table of transitions, and some rules that change it while
// the text is empty or full. This package applies those rules once. The
// simulator applies them on its own, so that it can check the solvers.
package moves

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// A Fullness is how much text the screen holds, as far as any rule cares.
type Fullness uint8

// The kinds of fullness.
const (
	Usual Fullness = iota // neither empty nor full
	Empty
	Full
	fullnessCount
)

// A Table has a transition for each fullness, state and button. It never changes.
//
// The transition's To is where the cursor ends, with one exception: see
// [Table.AfterFilling]. A press that no plan may make has the effect Unknown.
type Table struct {
	Rules   *device.Rules
	Buttons []int // those that a plan may press

	Swaps       bool // two buttons trade jobs while the text is empty
	Jumps       bool // a full text moves the cursor
	TypingMoves bool // some key leaves the cursor elsewhere, as a one-shot shift does
	HasCaret    bool // some button that a plan may press moves the caret

	// distinct lists Usual, and each fullness that a rule changes. Only those have
	// their own transitions. The others share the device's.
	distinct    []Fullness
	transitions [fullnessCount][]device.Transition // state after state
	rowLength   int                                // transitions for one state
}

// New returns the table for a keyboard.
func New(rules *device.Rules) *Table {
	k := rules.Keyboard
	t := &Table{
		Rules:       rules,
		Buttons:     make([]int, 0, len(rules.Buttons)),
		Swaps:       k.Empty.Swap[0] != k.Empty.Swap[1],
		Jumps:       k.Full.GoTo != nil && rules.MaxLength > 0,
		distinct:    []Fullness{Usual},
		transitions: [...][]device.Transition{Usual: k.Table, Empty: k.Table, Full: k.Table},
		rowLength:   len(rules.Buttons),
	}
	for button, usable := range rules.Usable {
		if usable {
			t.Buttons = append(t.Buttons, button)
		}
	}
	t.scanEffects()
	if t.Swaps || k.Empty.NoSubmit {
		t.compile(Empty, t.whenEmpty)
	}
	// A Hangul key is not ignored, since it may join the last character.
	ignoresKeys := rules.MaxLength > 0 && !k.Full.Replace && !k.Hangul
	if t.Jumps || (ignoresKeys && t.TypingMoves) {
		t.compile(Full, t.whenFull)
	}
	return t
}

// scanEffects sets TypingMoves and HasCaret. It does both in one pass, since a first plan waits for it.
func (t *Table) scanEffects() {
	for i, press := range t.transitions[Usual] {
		switch press.Effect {
		case device.Type:
			t.TypingMoves = t.TypingMoves || int(press.To) != i/t.rowLength
		case device.CaretLeft, device.CaretRight:
			t.HasCaret = t.HasCaret || t.Rules.Usable[i%t.rowLength]
		}
	}
}

// compile gives a fullness its own transitions.
func (t *Table) compile(f Fullness, rule func(from device.State, button int) device.Transition) {
	transitions := make([]device.Transition, 0, len(t.transitions[Usual]))
	for from := range device.State(t.States()) {
		for button := range t.rowLength {
			transitions = append(transitions, rule(from, button))
		}
	}
	t.transitions[f] = transitions
	t.distinct = append(t.distinct, f)
}

func (t *Table) whenEmpty(from device.State, button int) device.Transition {
	rule := t.Rules.Keyboard.Empty
	press := t.From(Usual, from)[rule.Button(button)]
	if press.Effect == device.Submit && rule.NoSubmit {
		press.Effect = device.Unknown
	}
	return press
}

func (t *Table) whenFull(from device.State, button int) device.Transition {
	rule := t.Rules.Keyboard.Full
	press := t.From(Usual, from)[button]
	switch press.Effect {
	case device.Type:
		if !rule.Replace {
			press.To = from // an ignored key does not release a one-shot shift
		}
		press.To = t.AfterFilling(press.To)
	case device.None, device.CaretLeft, device.CaretRight: // these leave the text full
		if rule.After[button] {
			press.To = t.AfterFilling(press.To)
		}
	}
	return press
}

// States returns how many states the keyboard has.
func (t *Table) States() int { return len(t.Rules.Keyboard.Cells) }

// FullnessOf returns the fullness of a text that has so many characters.
func (t *Table) FullnessOf(length int) Fullness {
	switch length {
	case 0:
		return Empty
	case t.Rules.MaxLength:
		return Full
	}
	return Usual
}

// Differs reports whether a rule makes the transitions for a fullness differ from the usual ones.
func (t *Table) Differs(f Fullness) bool { return f != Usual && slices.Contains(t.distinct, f) }

// From returns what each button does in a state. It includes the buttons that a plan may not press.
func (t *Table) From(f Fullness, state device.State) []device.Transition {
	return t.transitions[f][int(state)*t.rowLength:][:t.rowLength]
}

// AfterFilling returns where the cursor ends if a key leads to a state, and
// fills a text that was not full. No transition can say that, because it
// depends on how much room was left.
func (t *Table) AfterFilling(to device.State) device.State {
	if t.Jumps {
		return t.Rules.Keyboard.Full.GoTo[to]
	}
	return to
}

// AppendNext appends the states that one press which moves or types might
// lead to, whatever the text. It may repeat them.
func (t *Table) AppendNext(states []device.State, from device.State) []device.State {
	for _, f := range t.distinct {
		presses := t.From(f, from)
		for _, button := range t.Buttons {
			switch press := &presses[button]; {
			case press.Effect == device.Type && f != Full:
				states = append(states, press.To, t.AfterFilling(press.To))
			case press.Effect == device.Type || press.Effect == device.None:
				states = append(states, press.To)
			}
		}
	}
	return states
}
