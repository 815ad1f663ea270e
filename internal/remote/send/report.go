package send

import (
	"errors"
	"slices"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// A Result is a job that ran to its end.
type Result struct {
	Presses   int
	Mends     int               // times that the screen was not as expected
	Confirmed bool              // the text was seen to be right
	Screen    *simulator.Screen // as it was left
	Notice    words.Message     // what the next send must be told; it is zero if there is nothing
	Caveat    words.Message     // how far the result can be trusted
}

// Words says what was done, and how far that can be trusted.
func (r Result) Words() words.Message {
	if r.Mends > 0 {
		return words.SentAndMended(r.Presses, r.Mends, r.Caveat)
	}
	return words.Sent(r.Presses, r.Caveat)
}

// CannotResume says that the text must be cleared, since nobody knows how much of it is there.
const CannotResume = -1

// Stopped is the error of a job that ended early.
type Stopped struct {
	Cause     error
	Delivered int           // presses
	InDoubt   bool          // the press after those may have arrived too
	Resume    int           // the Job.Resume that carries on, or CannotResume
	Report    words.Message // what the screen should show, and how to carry on
}

// WithCause sets the cause, and returns s. Advice that came with the cause goes
// into the report, since a phone shows the cause alone.
func (s *Stopped) WithCause(cause error) *Stopped {
	s.Cause = cause
	if a, ok := errors.AsType[advised](cause); ok {
		s.Cause, s.Report = a.cause, words.Lines(a.advice, s.Report)
	}
	return s
}

// Words gives the cause, what the screen should show, and how to carry on.
func (s *Stopped) Words() words.Message { return words.Lines(s.Cause, s.Report) }
func (s *Stopped) Error() string        { return s.Words().Error() }
func (s *Stopped) Unwrap() error        { return s.Cause }

// StoppedAt returns the error of an unwatched job. The presses in doubt are those of the call that failed.
func (j Job) StoppedAt(cause error, delivered, inDoubt int) *Stopped {
	s := &Stopped{Cause: cause, Delivered: delivered, InDoubt: inDoubt > 0, Resume: delivered}
	total, without, with := j.Schedule.Len(), j.describe(delivered), j.describe(delivered+inDoubt)
	looksAlike := without.Error() == with.Error()
	switch {
	case inDoubt == 0:
		s.Report = words.DeliveredForSure(delivered, total, without)
	case inDoubt > 1: // any number of them may have arrived, and only the last can be told by looking
		s.Resume, s.Report = CannotResume, words.DeliveredButACall(delivered, total, inDoubt)
		if !looksAlike {
			s.Report = words.Lines(s.Report, words.UnlessItShows.With(with, delivered+inDoubt))
		}
	case looksAlike:
		s.Report = words.DeliveredLooksAlike(delivered, total, with)
	default:
		s.Report = words.DeliveredInDoubt(delivered, total, without, with)
	}
	return s
}

// describe says what the screen holds after the first presses. Of a secret it gives only the length.
func (j Job) describe(presses int) words.Message {
	screen := j.Schedule.ScreenAfter(presses)
	text := DescribeText(screen.Text(), j.Secret)
	switch keyboard := screen.Rules.Keyboard; {
	case screen.Submitted:
		return words.ShowsSubmitted.With(text)
	case j.Secret:
		return text
	case j.Schedule.Plan.Start.Anywhere && !cursorIsKnown(j.Schedule, presses):
		return words.ShowsCursorHoming.With(text)
	case keyboard != nil:
		return words.ShowsCursorOn.With(text, keyboard.Describe(device.State(screen.Cursor)))
	}
	return words.ShowsCursorOnSlot.With(text, screen.Cursor+1)
}

// DescribeLook says what was seen. Of a secret it gives only the length, since the
// key under the cursor may be one of its characters.
func (j Job) DescribeLook(seen belief.Observation) words.Message {
	text := DescribeText(seen.Text, j.Secret)
	key := words.SeenKey.With(seen.Key)
	if seen.Key == "" {
		key = words.SeenPlace.With(seen.Row, seen.Column)
	}
	if seen.Layer != "" {
		key = words.SeenKeyInLayer.With(key, seen.Layer)
	}
	switch {
	case seen.TextAlone, j.Secret && seen.HasText:
		return text
	case j.Secret:
		return words.SeenSomeKey
	case seen.HasText:
		return words.ShowsCursorOn.With(text, key)
	}
	return words.SeenCursorOn.With(key)
}

// DescribeText quotes a text. Of a secret it gives only the length.
func DescribeText(text string, secret bool) words.Message {
	if secret {
		return words.Characters(len(device.Split(text)))
	}
	return words.QuotedText.With(text)
}

// cursorIsKnown reports whether the first presses lead to the same place from
// every start. Once the text has changed they must have, since homing never changes it.
func cursorIsKnown(schedule *remote.Schedule, presses int) bool {
	first, now := schedule.ScreenAfter(0), schedule.ScreenAfter(presses)
	if !slices.Equal(first.Held, now.Held) {
		return true
	}
	var runs []device.Run
	for i, step := range schedule.Steps(0) {
		if i == presses {
			break
		}
		runs = device.AppendRun(runs, step.Event.Button, 1)
	}
	places := len(now.Held)
	if now.Rules.Keyboard != nil {
		places = len(now.Rules.Keyboard.Cells)
	}
	start := schedule.Plan.Start
	for place := range places {
		start.Cursor = place
		other, err := simulator.Replay(now.Rules, start, runs)
		if err != nil || other.Cursor != now.Cursor {
			return false
		}
	}
	return true
}
