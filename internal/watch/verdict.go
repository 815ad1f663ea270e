package watch

import (
	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// Verdict says how the send ended. Its error is a [*send.Stopped].
func (w *Watcher) Verdict() (send.Result, error) {
	if w.stopped != nil {
		return send.Result{}, w.stopped
	}
	r := send.Result{Presses: w.sent, Mends: w.setbacks.mends, Screen: w.belief.Likeliest()}
	r.Notice = w.job.LayerNotice(r.Screen)
	switch {
	case !w.view.HasText, w.view.Left():
		r.Caveat = w.echoes.caveat()
	case w.view.Masked:
		r.Caveat = words.OnlyLengthWasSeen
	default:
		r.Confirmed, r.Caveat = true, words.TextWasSeen
	}
	if w.submitInDoubt {
		r.Caveat = words.SubmitWasNotSeen.With(r.Caveat)
	}
	return r, nil
}

// stoppedBy returns the error of a send that ends now.
func (w *Watcher) stoppedBy(cause error) *send.Stopped {
	s := &send.Stopped{Delivered: w.sent, InDoubt: w.action.Kind == machine.Press && !send.IsRefusal(cause)}
	if w.route.ctx.Err() != nil && !s.InDoubt {
		cause = words.Interrupted // and not whatever that led to
	}
	seen := w.job.DescribeLook(w.view.Observation)
	switch {
	case w.view.Left() && w.sent == 0:
		s.Resume, s.Report = w.job.Resume, words.NothingWasPressed
	case w.view.Left():
		s.Resume, s.Report = w.job.Resume, words.RunAgainToMend
	case w.view.HasText:
		s.Report = words.LastSeen(w.sent, seen, words.RunAgainToMend)
	default:
		resume, advice := w.howToResume(s.InDoubt)
		s.Resume, s.Report = resume, words.LastSeen(w.sent, seen, advice)
	}
	return s.WithCause(cause)
}

// howToResume is for a text that cannot be seen. The next send can find the
// cursor, but must be told how much of the text is there.
func (w *Watcher) howToResume(pressInDoubt bool) (resume int, advice words.Message) {
	if w.belief == nil {
		return w.job.Resume, words.RunAgainToMend
	}
	if pressInDoubt || w.textInDoubt {
		return send.CannotResume, words.ClearAndStartAgain
	}
	believed := w.belief.Likeliest()
	if w.action.Kind != machine.Press { // the last press was made, though it may not have been judged
		believed = w.possible().Likeliest()
	}
	text := send.DescribeText(believed.Text(), w.job.Secret)
	if believed.Text() == w.job.Schedule.ScreenAfter(0).Text() {
		return 0, words.ResumeIfItShows.With(text, 0)
	}
	for i, step := range w.job.Schedule.Steps(0) {
		if step.Screen.Text() == believed.Text() && step.Screen.AfterCaret == believed.AfterCaret {
			return i + 1, words.ResumeIfItShows.With(text, i+1)
		}
	}
	return send.CannotResume, words.ClearAndStartAgain
}
