package api

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/simulator"
)

// A Frame is the screen after a press, and what that press did.
type Frame struct {
	Button string   `json:"button,omitempty"`
	Held   []string `json:"held"`
	Cursor int      `json:"cursor"`

	// What turning would make of a wheel's slot.
	Up     string `json:"up,omitempty"`
	Down   string `json:"down,omitempty"`
	Case   string `json:"case,omitempty"`    // a wheel's case mode: "lower" or "upper"
	CutOff int    `json:"cut_off,omitempty"` // slots at the end that a blank hides

	AfterCaret int  `json:"after_caret,omitempty"` // characters of Held
	Composing  int  `json:"composing,omitempty"`   // characters before the caret that the next key may change
	Swapped    bool `json:"swapped,omitempty"`     // ok presses each cell's long key, and long-ok its own
	Submitted  bool `json:"submitted,omitempty"`

	// The press's event.
	Effect string `json:"effect,omitempty"`
	Key    string `json:"key,omitempty"`
	Typed  string `json:"typed,omitempty"`
	Jumped bool   `json:"jumped,omitempty"`
}

// A Framer makes the frames of one screen, as it is pressed.
type Framer struct {
	screen *simulator.Screen
	// twoKeys is a cell whose long key is not its own, or -1. It shows which of them ok presses.
	twoKeys int
}

// NewFramer returns a framer for a screen.
func NewFramer(s *simulator.Screen) Framer {
	f := Framer{screen: s, twoKeys: -1}
	if k := s.Rules.Keyboard; k != nil {
		f.twoKeys = slices.IndexFunc(k.Cells, func(c device.Cell) bool { return c.Long != "" && c.Long != c.Label })
	}
	return f
}

// Now returns the screen as it is.
func (f Framer) Now() Frame {
	s, chars := f.screen, f.screen.Rules.Chars
	frame := Frame{Held: make([]string, len(s.Held)), Cursor: s.Cursor, AfterCaret: s.AfterCaret, Submitted: s.Submitted}
	frame.Composing = s.Composing()
	frame.CutOff = len(s.Held) - s.Shown()
	frame.Case = caseMode(s)
	for i, char := range s.Held {
		frame.Held[i] = chars.String(char)
	}
	if char, ok := s.Turned(device.Up); ok {
		frame.Up = chars.String(char)
	}
	if char, ok := s.Turned(device.Down); ok {
		frame.Down = chars.String(char)
	}
	if f.twoKeys >= 0 {
		pressed := s.KeyFor(s.Rules.Button("ok"), device.State(f.twoKeys))
		frame.Swapped = pressed == s.Rules.Keyboard.Cells[f.twoKeys].Long
	}
	return frame
}

func caseMode(s *simulator.Screen) string {
	switch w := s.Rules.Wheel; {
	case w == nil || !w.HasCaseMode():
		return ""
	case s.Capitals():
		return "upper"
	}
	return "lower"
}

// After returns the screen as it is, with the event that has just made it so.
func (f Framer) After(e simulator.Event) Frame {
	frame := f.Now()
	frame.Button = f.screen.Rules.Buttons[e.Button].Name
	frame.Effect = e.Effect.String()
	frame.Key = e.Key
	frame.Typed = f.screen.Rules.Chars.String(e.Chars...)
	frame.Jumped = e.Jumped
	return frame
}

// size estimates the memory that a frame takes.
func (f Frame) size() int {
	const stringHeader = 16
	bytes := len(f.Key) + len(f.Typed)
	for _, char := range f.Held {
		bytes += stringHeader + len(char)
	}
	return bytes
}
