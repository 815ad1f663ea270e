package send

import (
	"errors"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// result says how a watched send ended, by the last view of the keyboard.
func (w *watch) result() Result {
	r := Result{Presses: w.sent, Mends: w.mends, Screen: w.belief.likeliest()}
	r.Notice = w.job.layerNotice(r.Screen)
	switch {
	case !w.view.HasText || !w.view.fitsText(r.Screen):
		r.caveat = words.TextWasNotSeen
	case w.view.masked && w.view.Text != r.Screen.Text():
		r.caveat = words.OnlyLengthWasSeen
	default:
		r.Confirmed, r.caveat = true, words.TextWasSeen
	}
	return r
}

// stopped is the error of a watched send.
func (w *watch) stopped(cause error) *Stopped {
	s := &Stopped{Cause: cause, Delivered: w.sent, InDoubt: w.inDoubt}
	seen := w.view.describe(w.job.Secret)
	switch {
	case w.view.left():
		s.Resume, s.report = w.job.Resume, words.NothingWasPressed
	case w.view.HasText:
		s.report = words.LastSeen(w.sent, seen, words.RunAgainToMend)
	default:
		resume, advice := w.howToResume()
		s.Resume, s.report = resume, words.LastSeen(w.sent, seen, advice)
	}
	return s
}

// howToResume is for a text that cannot be seen. The next send can find the
// cursor, but must be told how much of the text is there.
func (w *watch) howToResume() (resume int, advice words.Message) {
	if w.belief == nil {
		return w.job.Resume, words.RunAgainToMend
	}
	if !w.inDoubt {
		believed := w.belief.likeliest()
		text := describeText(believed.Text(), w.job.Secret)
		if believed.Text() == w.job.Schedule.ScreenAfter(0).Text() {
			return 0, words.ResumeIfItShows.With(text, 0)
		}
		for i, step := range w.job.Schedule.Steps(0) {
			if step.Screen.Text() == believed.Text() && step.Screen.AfterCaret == believed.AfterCaret {
				return i + 1, words.ResumeIfItShows.With(text, i+1)
			}
		}
	}
	return CannotResume, words.ClearAndStartAgain
}

func (w *watch) redact(err error) error {
	if w.job.Secret {
		return Redact(err)
	}
	return err
}

// Redact takes a secret out of an error in planning it. It leaves out the
// advice too, where that depends on the secret's characters.
func Redact(err error) error {
	e, ok := errors.AsType[*device.TextError](err)
	switch {
	case !ok:
		return err
	case errors.Is(e, device.ErrTooLong):
		return words.TextTooLong.With(e.Hint)
	case errors.Is(e, device.ErrNotOnDevice):
		return words.SecretNotOnDevice.With(e.Position)
	}
	return words.SecretUnreachable
}
