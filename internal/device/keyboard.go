package device

import "strings"

// A Keyboard is a table from (state, button) to (state, effect). A state is
// the cursor standing on one cell of one layer.
type Keyboard struct {
	Layers []Layer
	Cells  []Cell // by state: layer after layer, in reading order
	Start  State
	// StartWithText is where the cursor starts if the screen already holds a text.
	StartWithText State
	// RemembersLayer says that the screen opens in the layer that it was left in.
	RemembersLayer bool

	Table []Transition // state after state, one for each button
	Texts [][]Char     // what transitions type
	Empty EmptyRule
	Full  FullRule

	Hangul       bool // keys compose into syllables
	LayersCommit bool // a change of layer ends the Hangul being composed
	Marks        []MarkKey
}

// A State is an index into Keyboard.Cells.
type State int32

// A Layer is one page of keys. It holds the states from First up to End.
type Layer struct {
	Name       string
	First, End State
}

// A Cell is somewhere the cursor can stand.
type Cell struct {
	Layer, Row, Column int    // from 0
	Label              string // as the file has it: "a", ".com", "{space}"
	Long               string // the label for a long press of ok, or ""
	Key                State  // the first cell of the key that this one is part of
}

// IdeographicSpace is the wide space of Chinese, Japanese and Korean text. It
// is the one label that is white space.
const IdeographicSpace = "\u3000"

// Words of a device file that several packages read or write.
const (
	UnknownToken = "{unknown}" // a key, a move or a landing that nobody has confirmed
	StayToken    = "{stay}"    // a move that goes nowhere
	NoCell       = "no cell"   // the entry of a land table for a cursor that would land on no cell
)

// IsToken reports whether a label names a job, such as "{delete}", and is not a text to type.
func IsToken(label string) bool {
	return len(label) > 2 && label[0] == '{' && label[len(label)-1] == '}'
}

// Caption returns what to print on a key that has a label.
func Caption(label string) string {
	switch label {
	case "{none}":
		return "·"
	case "{delete}":
		return "DEL"
	case UnknownToken:
		return "???"
	case "{caret-left}":
		return "◂"
	case "{caret-right}":
		return "▸"
	case IdeographicSpace:
		return "SPACE"
	}
	if !IsToken(label) {
		return label
	}
	name := label[1 : len(label)-1]
	return strings.ToUpper(strings.TrimPrefix(name, "layer:"))
}

// A Transition is what one press does.
type Transition struct {
	To     State
	Effect Effect
	Text   int32 // for Type: an index into Keyboard.Texts; for Mark, into Keyboard.Marks
}

// An Effect is what a press does to the text.
type Effect uint8

// The effects. Only None and Type come with a change of state.
// The state after an Unknown press means nothing, except that its layer may be known.
const (
	None Effect = iota
	Type
	Delete
	Clear
	Submit
	CaretLeft
	CaretRight
	Mark
	Unknown // nobody has confirmed what happens, so no plan may do it
)

// An EmptyRule is what differs while the text is empty.
type EmptyRule struct {
	Swap     [2]int // two buttons that trade jobs; equal if none do
	NoSubmit bool
}

// Button returns the button whose job the given one does on an empty text.
func (r EmptyRule) Button(button int) int {
	switch button {
	case r.Swap[0]:
		return r.Swap[1]
	case r.Swap[1]:
		return r.Swap[0]
	}
	return button
}

// A FullRule is what differs once the text has its maximum length.
type FullRule struct {
	// Replace makes a character that does not fit take the last one's place.
	// Otherwise it is ignored, and a key none of which fits does nothing.
	Replace bool
	// GoTo is, by state, where the cursor jumps when typing leaves the text
	// full. It is nil if the cursor stays.
	GoTo []State
	// After marks the buttons that cause that jump even when they do not type.
	After []bool
}

// Transitions returns what each button does in a state.
func (k *Keyboard) Transitions(s State) []Transition {
	buttons := len(k.Table) / len(k.Cells)
	return k.Table[int(s)*buttons:][:buttons]
}

// OnlyMoves reports whether a press does nothing but move the cursor, and does the same while the text is empty.
func (k *Keyboard) OnlyMoves(s State, button int) bool {
	t := k.Transitions(s)[button]
	return t.Effect == None && t == k.Transitions(s)[k.Empty.Button(button)]
}

// Guess returns where a press most likely leaves the cursor, even if that is not
// known. An unknown arrow is taken to lead to the next key, if one touches this one.
func (k *Keyboard) Guess(from State, button int) State {
	steps := [...]struct{ down, right int }{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} // as in Common
	t := k.Transitions(from)[button]
	if t.Effect != Unknown || button >= len(steps) {
		return t.To
	}
	for at := from; ; {
		cell := k.Cells[at]
		next, ok := k.At(cell.Layer, cell.Row+steps[button].down, cell.Column+steps[button].right)
		switch {
		case !ok:
			return from
		case k.Cells[next].Key != cell.Key:
			return next
		}
		at = next
	}
}
