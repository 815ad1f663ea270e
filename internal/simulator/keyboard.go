package simulator

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

func (s *Screen) pressKeyboard(button int) (Event, error) {
	k, state := s.Rules.Keyboard, device.State(s.Cursor)
	job := s.job(button)
	t := k.Transitions(state)[job]
	e := Event{Button: button, Key: s.KeyFor(button, state)}
	switch t.Effect {
	case device.Unknown:
		return Event{}, words.UnknownMove.With(k.Describe(state))
	case device.None:
		s.Cursor = int(t.To)
	case device.Type:
		if len(s.Held)+len(k.Texts[t.Text]) > maxHeld {
			return Event{}, words.GrownPastLimit.With(maxHeld)
		}
		if !k.Hangul {
			e.Effect, e.Chars = s.write(k.Texts[t.Text])
		} else if changed, fit := s.compose(k.Texts[t.Text]); fit {
			e.Effect, e.Chars = Typed, changed
		} else {
			return Event{}, words.UnknownMove.With(k.Describe(state))
		}
		if e.Effect != Ignored {
			s.Cursor = int(t.To)
		}
	case device.Mark:
		marked, ok := s.mark(k.Marks[t.Text])
		if !ok {
			return Event{}, words.UnknownMove.With(k.Describe(state))
		}
		e.Effect, e.Chars = Typed, []device.Char{marked}
		return e, nil
	case device.Delete:
		e.Effect = Deleted
		s.deleteOne()
	case device.Clear:
		e.Effect = Cleared
		s.Held, s.AfterCaret, s.keystrokes = s.Held[:0], 0, nil
	case device.CaretLeft:
		e.Effect = MovedCaret
		s.AfterCaret = min(s.AfterCaret+1, len(s.Held))
	case device.CaretRight:
		e.Effect = MovedCaret
		s.AfterCaret = max(s.AfterCaret-1, 0)
	case device.Submit:
		e.Effect = Ignored
		if len(s.Held) > 0 || !k.Empty.NoSubmit {
			e.Effect, s.Submitted = Submitted, true
		}
	}

	if k.Commits(state, device.State(s.Cursor)) {
		s.keystrokes = nil
	}
	causesJump := t.Effect == device.Type || k.Full.After[button]
	if causesJump && s.full() && !s.Submitted && k.Full.GoTo != nil {
		to := int(k.Full.GoTo[s.Cursor])
		e.Jumped = to != s.Cursor
		s.Cursor = to
	}
	return e, nil
}

// job returns the button whose job this one does now: two may trade jobs while the text is empty.
func (s *Screen) job(button int) int {
	if len(s.Held) == 0 {
		return s.Rules.Keyboard.Empty.Button(button)
	}
	return button
}

// KeyFor returns the label of the key that a button would press now, if the
// cursor were on that cell. It is "" for a button that presses no key.
func (s *Screen) KeyFor(button int, cell device.State) string {
	switch s.Rules.Buttons[s.job(button)].Name {
	case "ok":
		return s.Rules.Keyboard.Cells[cell].Label
	case device.LongPrefix + "ok":
		return s.Rules.Keyboard.Cells[cell].Long
	}
	return ""
}

// write types a key's characters, and returns those that the screen took.
func (s *Screen) write(chars []device.Char) (Effect, []device.Char) {
	fits := len(chars)
	if s.Rules.MaxLength > 0 {
		fits = min(fits, s.Rules.MaxLength-len(s.Held))
	}
	s.Held = slices.Insert(s.Held, s.caret(), chars[:fits]...)
	switch {
	case fits < len(chars) && s.Rules.Keyboard.Full.Replace && s.caret() > 0:
		s.Held[s.caret()-1] = chars[len(chars)-1]
		return Replaced, chars
	case fits == 0:
		return Ignored, nil
	}
	return Typed, chars[:fits]
}

// mark changes the character before the caret, if that can take the mark.
func (s *Screen) mark(m device.MarkKey) (marked device.Char, ok bool) {
	if s.caret() == 0 {
		return device.NoChar, false
	}
	marked, ok = m.Makes[s.Held[s.caret()-1]]
	if ok {
		s.Held[s.caret()-1] = marked
	}
	return marked, ok
}

func (s *Screen) deleteOne() {
	switch caret := s.caret(); {
	case len(s.keystrokes) > 0:
		s.undoKey()
	case caret > 0:
		s.Held = slices.Delete(s.Held, caret-1, caret)
	}
}

// caret returns the number of characters before the caret.
func (s *Screen) caret() int { return len(s.Held) - s.AfterCaret }

func (s *Screen) full() bool { return s.Rules.MaxLength > 0 && len(s.Held) >= s.Rules.MaxLength }
