package simulator

import (
	"fmt"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

func (s *Screen) pressWheel(button int) error {
	w, last := s.Wheel, len(s.Held)-1
	switch action := w.Actions[button]; {
	case len(w.Confirm) > 0 && button == w.Confirm[s.Confirming]:
		s.Confirming = (s.Confirming + 1) % len(w.Confirm)
		s.Submitted = s.Confirming == 0
	case s.Confirming > 0:
		return fmt.Errorf("what this does half-way through confirming is not known; press %s", s.Buttons[w.Confirm[s.Confirming]].Name)
	case button == w.ConfirmOnBlank && s.Held[s.Cursor] == w.Blank, action == device.Next && s.Cursor == last:
		s.Submitted = true
	case w.Changes[button] != nil:
		s.Held[s.Cursor] = w.Changes[button][s.Held[s.Cursor]]
	case action == device.Left:
		s.left()
	case action == device.Right, action == device.Next:
		if len(s.Held) == longest {
			return errTooLong
		}
		s.right()
	}
	return nil
}

// Turned returns what turning up or down would make of the slot under the
// cursor, if there is such a slot and a button for it.
func (s *Screen) Turned(action device.Action) (_ device.Char, ok bool) {
	if s.Wheel == nil || len(s.Held) == 0 {
		return device.NoChar, false
	}
	button := slices.Index(s.Wheel.Actions, action)
	if button < 0 {
		return device.NoChar, false
	}
	return s.Wheel.Changes[button][s.Held[s.Cursor]], true
}

func (s *Screen) left() {
	switch rule := s.Wheel.Cursor; {
	case s.Cursor > 0 && rule == device.CursorGrows:
		s.Held = s.Held[:s.Cursor]
		s.Cursor--
	case s.Cursor > 0:
		s.Cursor--
	case rule == device.CursorWraps, rule == device.CursorWrapsLeft:
		s.Cursor = len(s.Held) - 1
	}
}

func (s *Screen) right() {
	switch rule := s.Wheel.Cursor; {
	case s.Cursor < len(s.Held)-1:
		s.Cursor++
	case rule == device.CursorWraps:
		s.Cursor = 0
	case rule == device.CursorGrows && !s.full():
		s.Held = append(s.Held, 0)
		s.Cursor++
	}
}
