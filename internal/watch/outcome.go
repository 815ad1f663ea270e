package watch

import (
	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// result says how a watched send ended, by the last view of the keyboard.
func (w *watch) result() send.Result {
	r := send.Result{Presses: w.sent, Mends: w.mends, Screen: w.belief.Likeliest()}
	r.Notice = w.job.LayerNotice(r.Screen)
	switch {
	case !w.view.HasText || !w.view.FitsText(r.Screen):
		r.Caveat = words.TextWasNotSeen
	case w.view.Masked && w.view.Text != r.Screen.Text():
		r.Caveat = words.OnlyLengthWasSeen
	default:
		r.Confirmed, r.Caveat = true, words.TextWasSeen
	}
	return r
}

// stopped is the error of a watched send.
func (w *watch) stopped(cause error) *send.Stopped {
	s := &send.Stopped{Cause: cause, Delivered: w.sent, InDoubt: w.inDoubt}
	seen := describeView(w.view, w.job.Secret)
	switch {
	case w.view.Left():
		s.Resume, s.Report = w.job.Resume, words.NothingWasPressed
	case w.view.HasText:
		s.Report = words.LastSeen(w.sent, seen, words.RunAgainToMend)
	default:
		resume, advice := w.howToResume()
		s.Resume, s.Report = resume, words.LastSeen(w.sent, seen, advice)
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
		believed := w.belief.Likeliest()
		text := send.DescribeText(believed.Text(), w.job.Secret)
		if believed.Text() == w.job.Schedule.ScreenAfter(0).Text() {
			return 0, words.ResumeIfItShows.With(text, 0)
		}
		for i, step := range w.job.Schedule.Steps(0) {
			if step.Screen.Text() == believed.Text() && step.Screen.AfterCaret == believed.AfterCaret {
				return i + 1, words.ResumeIfItShows.With(text, i+1)
			}
		}
	}
	return send.CannotResume, words.ClearAndStartAgain
}

func (w *watch) redact(err error) error {
	if w.job.Secret {
		return send.Redact(err)
	}
	return err
}

// describeView says what was seen. Of a secret it gives only the length, since the
// key under the cursor may be one of its characters.
func describeView(v belief.View, secret bool) words.Message {
	text := send.DescribeText(v.Text, secret)
	key := words.SeenKey.With(v.Key)
	if v.Layer != "" {
		key = words.SeenKeyInLayer.With(v.Key, v.Layer)
	}
	switch {
	case secret && v.HasText:
		return text
	case secret:
		return words.SeenSomeKey
	case v.HasText:
		return words.ShowsCursorOn.With(text, key)
	}
	return words.SeenCursorOn.With(key)
}
