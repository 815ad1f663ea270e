package learn

import (
	"errors"
	"slices"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/words"
)

// LastKey returns the label that was last given as highlighted, or "" if the cursor had left.
func (s *Session) LastKey() string {
	for _, e := range slices.Backward(s.history) {
		if e.step.Kind != Consent {
			return e.answer.Key
		}
	}
	return ""
}

// AnswerSeen answers with what an observer saw.
// A key that the draft lacks counts as off the keyboard, and the warning says so.
func (s *Session) AnswerSeen(seen belief.Observation) (warning, err error) {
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

// Disturb says that something else is moving the cursor.
// Otherwise the session would take the next answer as the result of its own presses.
func (s *Session) Disturb() {
	asksWhereTheCursorIs := s.step.cursorMayHaveMoved || s.step.Kind == Open || s.step.Kind == Steer
	if !asksWhereTheCursorIs && s.step.Kind != Done {
		s.Undo()
	}
}
