package simulator

import (
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// ErrSlotsUnknown is the error for a press on a wheel that was given no slots.
var ErrSlotsUnknown = device.BadOption("slots", words.SlotsUnknown)

// fillSlots gives a wheel its slots. If nothing says how many, it gets none:
// that is the screen of the empty name, on which nothing can be pressed.
func (s *Screen) fillSlots(start device.Start) error {
	w := s.Rules.Wheel
	for slot := len(s.Held); slot < w.SlotCount(start, device.NoText); slot++ {
		s.Held = append(s.Held, w.Initial(start, slot))
	}
	if s.LacksSlots() {
		return nil
	}
	if s.Cursor >= len(s.Held) {
		return device.OutOfRange("start", len(s.Held))
	}
	s.Flipped = start.Flipped
	s.takeCase()
	return nil
}

// LacksSlots reports whether this is a wheel whose number of slots is not known.
func (s *Screen) LacksSlots() bool { return s.Rules.Wheel != nil && len(s.Held) == 0 }

func (s *Screen) pressWheel(button int) (Event, error) {
	if s.LacksSlots() {
		return Event{}, ErrSlotsUnknown
	}
	w := s.Rules.Wheel
	switch {
	case s.pastEnd() && button != w.ConfirmOnBlank:
		return Event{}, words.PastTheEnd.With(s.Rules.Buttons[w.ConfirmOnBlank].Name)
	case len(w.Confirm) > 0 && button == w.Confirm[s.Confirming]:
		s.Confirming = (s.Confirming + 1) % len(w.Confirm)
		s.Submitted = s.Confirming == 0
	case s.Confirming > 0:
		return Event{}, words.HalfConfirmed.With(s.Rules.Buttons[w.Confirm[s.Confirming]].Name)
	case button == w.ConfirmOnBlank && s.Held[s.Cursor] == w.Blank:
		s.Submitted = true
	case w.Actions[button] == device.Next && s.onLastSlot():
		s.Submitted = true
	default:
		return s.edit(button)
	}
	if s.Submitted {
		return Event{Button: button, Effect: Submitted}, nil
	}
	return Event{Button: button}, nil
}

// edit presses a button that is not submitting.
func (s *Screen) edit(button int) (Event, error) {
	w, e := s.Rules.Wheel, Event{Button: button}
	switch w.Actions[button] {
	case device.Up, device.Down, device.Change:
		e.Effect, e.Chars = Turned, s.turn(button)
		s.Held[s.Cursor] = e.Chars[0]
	case device.CaseMode:
		s.Flipped = !s.Flipped
		if char := s.Held[s.Cursor]; w.HasCase(char) {
			e.Effect, e.Chars = Turned, w.OtherCase[char:char+1]
			s.Held[s.Cursor] = e.Chars[0]
		}
	case device.Remove:
		e.Effect = Deleted
		s.removeSlot()
	case device.Left:
		s.left()
	case device.Right, device.Next:
		if len(s.Held) == maxHeld {
			return Event{}, words.GrownPastLimit.With(maxHeld)
		}
		s.right(button)
	default:
	}
	s.takeCase()
	return e, nil
}

// turn returns the one character that a button would turn the cursor's slot to.
func (s *Screen) turn(button int) []device.Char {
	w, char := s.Rules.Wheel, s.Held[s.Cursor]
	if w.HasCaseMode() {
		return []device.Char{w.InCase(w.Changes[button][char], s.Flipped)}
	}
	return w.Changes[button][char : char+1] // which saves making a slice for each press
}

// Turned returns what turning up or down would make of the slot under the
// cursor, if there is such a slot and a button for it.
func (s *Screen) Turned(action device.Action) (_ device.Char, ok bool) {
	if s.Rules.Wheel == nil || s.LacksSlots() || s.pastEnd() {
		return device.NoChar, false
	}
	button := slices.Index(s.Rules.Wheel.Actions, action)
	if button < 0 {
		return device.NoChar, false
	}
	return s.turn(button)[0], true
}

// takeCase sets the case mode to that of the letter under the cursor.
func (s *Screen) takeCase() {
	if w, char := s.Rules.Wheel, s.Held[s.Cursor]; w.HasCase(char) {
		s.Flipped = w.IsFlipped(char)
	}
}

// Capitals reports whether a wheel's case mode now gives capital letters.
func (s *Screen) Capitals() bool {
	w := s.Rules.Wheel
	if w == nil || !w.HasCaseMode() {
		return false
	}
	letter := s.Rules.Chars.String(w.InCase(device.Char(w.Alphabet), s.Flipped))
	return letter == strings.ToUpper(letter)
}

func (s *Screen) left() {
	rule := s.Rules.Wheel.Cursor
	switch {
	case s.Cursor > 0 && rule == device.CursorGrows:
		s.Held = s.Held[:s.Cursor]
		s.Cursor--
	case s.Cursor > 0:
		s.Cursor--
	case rule == device.CursorWraps, rule == device.CursorWrapsLeft:
		s.Cursor = len(s.Held) - 1
	}
}

func (s *Screen) right(button int) {
	w := s.Rules.Wheel
	switch {
	case w.BlankEndsText && s.Held[s.Cursor] == w.Blank:
	case !s.onLastSlot():
		s.Cursor++
	case w.Cursor == device.CursorWraps:
		s.Cursor = 0
	case w.Cursor == device.CursorGrows && !s.full():
		s.Held = append(s.Held, 0)
		s.Cursor++
	case w.Cursor == device.CursorExtends && s.canExtend(button):
		s.Held = append(s.Held, w.Blank)
		s.Cursor++
	}
}

// canExtend reports whether a button adds a blank. One that submits on a blank
// does so even after a full text, which could not be submitted otherwise.
func (s *Screen) canExtend(button int) bool {
	w := s.Rules.Wheel
	if w.MaxBlanks > 0 && len(s.Held)-len(s.trimmed()) >= w.MaxBlanks {
		return false
	}
	return !s.full() || button == w.ConfirmOnBlank
}

// pastEnd reports whether the cursor is on the blank after a full text.
func (s *Screen) pastEnd() bool {
	return s.Rules.Wheel.Cursor == device.CursorExtends && s.Rules.MaxLength > 0 && s.Cursor >= s.Rules.MaxLength
}

func (s *Screen) onLastSlot() bool { return s.Cursor >= len(s.Held)-1 }

func (s *Screen) removeSlot() {
	s.Held = slices.Delete(s.Held, s.Cursor, s.Cursor+1)
	if len(s.Held) == 0 {
		s.Held = append(s.Held, s.Rules.Wheel.Blank)
	}
	s.Cursor = min(s.Cursor, len(s.Held)-1)
}

// Shown returns how many of Held the screen shows. A blank that ends a wheel's
// text hides the slots after it.
func (s *Screen) Shown() int {
	if w := s.Rules.Wheel; w != nil && w.BlankEndsText {
		if end := slices.Index(s.Held, w.Blank); end >= 0 {
			return end + 1
		}
	}
	return len(s.Held)
}

// trimmed returns the slots that are shown, less the blanks at their end.
func (s *Screen) trimmed() []device.Char {
	slots := s.Held[:s.Shown()]
	for len(slots) > 0 && slots[len(slots)-1] == s.Rules.Wheel.Blank {
		slots = slots[:len(slots)-1]
	}
	return slots
}

func (s *Screen) wheelText() string { return s.Rules.Chars.String(s.trimmed()...) }

func (s *Screen) wheelFinished() bool {
	if s.Confirming > 0 {
		return false
	}
	switch s.Rules.Wheel.End {
	case device.EndFirst:
		return s.Cursor == 0
	case device.EndLast:
		return s.onLastSlot()
	}
	return true
}
