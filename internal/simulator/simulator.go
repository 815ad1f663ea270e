// Package simulator presses a device's buttons one at a time and shows what
// the screen would hold. It shares no reasoning with the planners, so
// replaying a plan checks it.
package simulator

import (
	"encoding/binary"
	"iter"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// A Screen is a device part-way through entering a text.
type Screen struct {
	Rules *device.Rules

	Held       []device.Char // a keyboard's text, or a wheel's slots
	Cursor     int           // a keyboard's State, or a wheel's slot from 0
	AfterCaret int           // characters of Held after a keyboard's caret
	Confirming int           // presses made so far of a wheel's confirmation
	Flipped    bool          // a wheel's case mode is not that of its alphabet
	Submitted  bool

	keystrokes []keystroke // on a Hangul keyboard: the keys typed since the last commit
}

// maxHeld stops a text with no maximum length from taking all memory. It
// leaves room for a text of the greatest length, and any key after it.
const maxHeld = device.MaxLine / 4

// New returns the screen before the first press.
func New(rules *device.Rules, start device.Start) (*Screen, error) {
	s := &Screen{Rules: rules, Held: slices.Clone(start.Text), Cursor: start.Cursor, AfterCaret: start.AfterCaret}
	for _, key := range start.Composing {
		s.composeKey(key)
	}
	if rules.Wheel != nil {
		if err := s.fillSlots(start); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// Start returns the screen as it is now, to plan from.
func (s *Screen) Start() device.Start {
	start := device.Start{Text: slices.Clone(s.Held), Cursor: s.Cursor, AfterCaret: s.AfterCaret}
	start.Text = start.Text[:len(s.Held)-s.Composing()]
	for _, keystroke := range s.keystrokes {
		start.Composing = append(start.Composing, keystroke.key)
	}
	if w := s.Rules.Wheel; w != nil && !w.Stretches() {
		start.Slots = len(s.Held)
	}
	start.Flipped = s.Flipped
	return start
}

// Clone returns an independent copy of the screen.
func (s *Screen) Clone() *Screen {
	clone := *s
	clone.Held = slices.Clone(s.Held)
	clone.keystrokes = slices.Clone(s.keystrokes)
	return &clone
}

// ID is the same for two screens of a device if and only if every press does the same on both.
func (s *Screen) ID() string {
	var id []byte
	for _, n := range []int{s.Cursor, s.AfterCaret, s.Confirming, len(s.keystrokes), len(s.Held)} {
		id = binary.AppendUvarint(id, uint64(n))
	}
	for _, char := range s.Held {
		id = binary.AppendUvarint(id, uint64(char))
	}
	if s.Submitted {
		id = append(id, 1)
	}
	if s.Flipped {
		id = append(id, 2)
	}
	return string(id)
}

// Press presses a button. After an error the screen is as it was.
func (s *Screen) Press(button int) (Event, error) {
	switch {
	case s.Submitted:
		return Event{}, words.AlreadySubmitted
	case !s.Rules.Usable[button]:
		return Event{}, words.ButtonLacking
	case s.Rules.Wheel != nil:
		return s.pressWheel(button)
	}
	return s.pressKeyboard(button)
}

// Text returns the text on the screen, without the blanks that pad a wheel.
func (s *Screen) Text() string {
	if s.Rules.Wheel != nil {
		return s.wheelText()
	}
	return s.Rules.Chars.String(s.Held...)
}

// Finished reports whether the screen is where a plan may leave it: submitted
// if that is wanted, and with the cursor where the device wants it.
func (s *Screen) Finished() bool {
	if s.Submitted != s.Rules.Submit {
		return false
	}
	return s.Rules.Wheel == nil || s.wheelFinished()
}

// Play presses the runs, and yields after each press. It ends after an error.
func (s *Screen) Play(runs []device.Run) iter.Seq2[Event, error] {
	return func(yield func(Event, error) bool) {
		var presses int64
		for button := range device.EachPress(runs) {
			presses++
			event, err := s.Press(button)
			if err != nil {
				yield(event, words.AtPress.With(presses, s.Rules.Buttons[button].Name, err))
				return
			}
			if !yield(event, nil) {
				return
			}
		}
	}
}

// Replay returns the screen after the runs.
func Replay(rules *device.Rules, start device.Start, runs []device.Run) (*Screen, error) {
	s, err := New(rules, start)
	if err != nil {
		return nil, err
	}
	if len(runs) > 0 && s.LacksSlots() { // no single press is at fault
		return nil, ErrSlotsUnknown
	}
	for _, err := range s.Play(runs) {
		if err != nil {
			return nil, err
		}
	}
	return s, nil
}
