package simulator

import "github.com/joyspell/joyspell/internal/device"

// An Event is what a press did. Drawing, timing and the page read it, so that
// none of them needs to know a rule.
type Event struct {
	Button int
	// Key is the label of the key that was pressed, as the file has it. For a
	// long press that is its long label. It is "" if the button pressed no key.
	Key    string
	Effect Effect
	// Chars is what was typed, or what a slot was turned to. If a key joined the
	// character before it, it is the result. Do not change it.
	Chars  []device.Char
	Jumped bool // the text was left full, and that moved the cursor
}

// An Effect is what a press did to the text.
type Effect uint8

// The effects.
const (
	Moved      Effect = iota // only the cursor or the layer changed, if anything did
	MovedCaret               // or tried to, at an end of the text
	Typed
	Replaced // typed over the last character
	Ignored  // a key that did not fit, or a submit that was not taken
	Turned
	Deleted
	Cleared
	Submitted
)

var effectNames = [...]string{
	"moved", "moved-caret", "typed", "replaced", "ignored", "turned", "deleted", "cleared", "submitted",
}

// String returns the name that JSON and the library use.
func (e Effect) String() string { return effectNames[e] }
