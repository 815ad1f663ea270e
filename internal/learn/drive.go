package learn

import (
	"context"
	"errors"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// This file joins a session to a real screen, for the command and the page alike.

// OptionsFor returns the options for a session whose buttons a target presses.
func OptionsFor(draft *device.Device, binding *remote.Binding) Options {
	var options Options
	for button := range draft.Buttons {
		options.Usable = append(options.Usable, binding.Has(button))
	}
	return options
}

// Press makes the present step's presses over an open link.
func (s *Session) Press(ctx context.Context, link send.Link, binding *remote.Binding) error {
	for button := range device.EachPress(s.step.Presses) {
		event := simulator.Event{Button: button}
		if button == ok { // which is only ever pressed first, on the key of the last answer
			event.Key = s.LastKey()
		}
		press := binding.Press(event)
		if err := link.Press(ctx, press); err != nil {
			return err
		}
		if err := send.Pause(ctx, press.Wait); err != nil {
			return err
		}
	}
	return nil
}

// LastKey returns the label that was last given as highlighted, or "" if the cursor had left.
func (s *Session) LastKey() string {
	for _, e := range slices.Backward(s.history) {
		if e.step.Kind != Consent {
			return e.answer.Key
		}
	}
	return ""
}

// AnswerSeen answers with what an observer saw. A key that the draft lacks is
// taken to be off the keyboard, and the warning says so.
func (s *Session) AnswerSeen(seen send.Observation) (warning, err error) {
	if seen.Key == "" {
		return nil, s.Answer(Answer{})
	}
	if s.draft.Keyboard.LayerNamed(seen.Layer) < 0 { // the draft need not name its layers as the observer does
		seen.Layer = ""
	}
	err = s.Answer(Answer{Key: seen.Key, Layer: seen.Layer})
	if errors.Is(err, words.LearnNoSuchKey.With("")) {
		return words.LearnStrangeKey.With(err), s.Answer(Answer{})
	}
	return nil, err
}
