// Package simulator presses a device's buttons one at a time and shows what
// the screen would hold. It shares no reasoning with the planners, so
// replaying a plan checks it.
package simulator

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// A Screen is a device part-way through entering a text.
type Screen struct {
	*device.Setup

	Held       []device.Char // a keyboard's text, or a wheel's slots
	Cursor     int           // a keyboard's State, or a wheel's slot from 0
	Confirming int           // presses made so far of a wheel's confirmation
	Submitted  bool
	Jumped     bool // the last press left the text full, and that moved the cursor
}

// New returns the screen before the first press.
func New(setup *device.Setup) (*Screen, error) {
	s := &Screen{Setup: setup, Held: slices.Clone(setup.From), Cursor: setup.Start}
	if s.Wheel == nil {
		return s, nil
	}
	slots := cmp.Or(setup.Slots, len(setup.From))
	if s.Wheel.Cursor == device.CursorGrows {
		slots = max(len(setup.From), 1)
	}
	if slots == 0 {
		return nil, &device.OptionError{Option: "slots", Reason: "presses on a wheel do not show how long the text is; give --slots N or --from TEXT"}
	}
	if s.Cursor >= slots {
		return nil, device.OutOfRange("start", slots)
	}
	for slot := len(s.Held); slot < slots; slot++ {
		s.Held = append(s.Held, setup.Initial(slot))
	}
	return s, nil
}

// Clone returns a screen that can go its own way.
func (s *Screen) Clone() *Screen {
	clone := *s
	clone.Held = slices.Clone(s.Held)
	return &clone
}

// Press presses a button. After an error the screen is as it was.
func (s *Screen) Press(button int) error {
	switch {
	case s.Submitted:
		return errors.New("the text has already been submitted; remove the presses from here on")
	case !s.Usable[button]:
		return errors.New("the remote was said to lack this button; leave out the press, or --without")
	case s.Wheel != nil:
		return s.pressWheel(button)
	}
	return s.pressKeyboard(button)
}

// Text returns the text on the screen, without the blanks that pad a wheel.
func (s *Screen) Text() string {
	held := s.Held
	for s.Wheel != nil && len(held) > 0 && held[len(held)-1] == s.Wheel.Blank {
		held = held[:len(held)-1]
	}
	return s.Chars.String(held...)
}

// Finished reports whether the screen is where a plan may leave it: submitted
// if that is wanted, and with the cursor where the device wants it.
func (s *Screen) Finished() bool {
	if s.Submitted != s.Submit || s.Confirming > 0 {
		return false
	}
	return s.Wheel == nil || s.Wheel.End == device.EndAnywhere ||
		s.Wheel.End == device.EndFirst && s.Cursor == 0 ||
		s.Wheel.End == device.EndLast && s.Cursor == len(s.Held)-1
}

// Play presses the runs, and calls after, if it is not nil, after each press.
// It stops at the first error from either.
func (s *Screen) Play(runs []device.Run, after func(button int) error) error {
	var presses int64
	for _, r := range runs {
		for range r.Count {
			presses++
			if err := s.Press(int(r.Button)); err != nil {
				return fmt.Errorf("press %d (%s): %w", presses, s.Buttons[r.Button].Name, err)
			}
			if after != nil {
				if err := after(int(r.Button)); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// errTooLong stops a text with no maximum length from taking all memory.
var errTooLong = fmt.Errorf("the text has grown past the limit of %d characters", longest)

// longest leaves room for a text of the greatest length, and any key after it.
const longest = device.MaxLine / 4

// Replay returns the screen after the runs.
func Replay(setup *device.Setup, runs []device.Run) (*Screen, error) {
	if len(runs) == 0 && setup.Wheel != nil && setup.Slots == 0 && len(setup.From) == 0 && setup.Wheel.Cursor != device.CursorGrows {
		return &Screen{Setup: setup}, nil // the plan for an empty name, which has no slots
	}
	s, err := New(setup)
	if err != nil {
		return nil, err
	}
	return s, s.Play(runs, nil)
}
