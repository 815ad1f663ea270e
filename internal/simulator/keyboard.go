package simulator

import (
	"fmt"

	"github.com/joyspell/joyspell/internal/device"
)

func (s *Screen) pressKeyboard(button int) error {
	k, job := s.Keyboard, button
	if len(s.Held) == 0 {
		job = k.Empty.Button(button)
	}
	t := k.Transitions(device.State(s.Cursor))[job]
	switch t.Effect {
	case device.Unknown:
		return fmt.Errorf("nobody has confirmed what this does on %s; go another way, or add the move to the device file", k.Describe(device.State(s.Cursor)))
	case device.None:
		s.Cursor = int(t.To)
	case device.Type:
		if len(s.Held)+len(k.Texts[t.Text]) > longest {
			return errTooLong
		}
		if s.write(k.Texts[t.Text]) {
			s.Cursor = int(t.To)
		}
	case device.Delete:
		s.Held = s.Held[:max(len(s.Held)-1, 0)]
	case device.Clear:
		s.Held = s.Held[:0]
	case device.Submit:
		s.Submitted = len(s.Held) > 0 || !k.Empty.NoSubmit
	}

	s.Jumped = s.full() && !s.Submitted && k.Full.GoTo != nil && (t.Effect == device.Type || k.Full.After[button])
	if s.Jumped {
		s.Cursor = int(k.Full.GoTo[s.Cursor])
	}
	return nil
}

// write types a key's characters, and reports whether any was taken.
func (s *Screen) write(chars []device.Char) (taken bool) {
	for _, char := range chars {
		switch {
		case !s.full():
			s.Held = append(s.Held, char)
		case s.Keyboard.Full.Replace:
			s.Held[len(s.Held)-1] = char
		default:
			return taken
		}
		taken = true
	}
	return taken
}

func (s *Screen) full() bool { return s.MaxLength > 0 && len(s.Held) >= s.MaxLength }
