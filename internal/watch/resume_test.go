package watch

import (
	"errors"
	"testing"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

func TestAnInterruptedSendResumes(t *testing.T) {
	for name, show := range map[string]func(belief.Observation) belief.Observation{"masked": masked, "key only": keyOnly} {
		t.Run(name, func(t *testing.T) {
			tv, tr := newLossyTV(t, builtin(t, "retroarch"), device.Options{})
			tv.show, tr.text = show, "qwe"
			err := tr.sendAndInterrupt(t, 4)
			if !errors.Is(err, words.Interrupted) || tv.presses != 4 {
				t.Fatalf("after %d presses: %v", tv.presses, err)
			}
			if name == "key only" {
				wantStopped(t, err, 4, `If the text is "qw", run the same command with resume 4`)
				tr.job.Resume = 4
			}
			tr.wantSent(t)
			tv.wantText(t, "qwe")
		})
	}
}

// A watch that cannot read the text types in order. The plan, whose presses a
// resumed send skips, may hold the same text with its caret somewhere else.
func TestAResumedSendKnowsWhereTheCaretIs(t *testing.T) {
	d := keyboard(t, `buttons = { l = "{caret-left}", r = "{caret-right}" }
edges = { horizontal = "stop", vertical = "stop" }
layer = [{ rows = ["b c d e f g a {submit}"] }]`)
	resumed := 0
	for _, text := range []string{"ab", "abb", "abab"} {
		for presses := 1; ; presses++ {
			tv, tr := newLossyTV(t, d, device.Options{})
			tv.show, tr.text = keyOnly, text
			stopped, ok := errors.AsType[*send.Stopped](tr.sendAndInterrupt(t, presses))
			if !ok {
				break
			}
			if stopped.Resume == send.CannotResume {
				continue
			}
			planned := tr.job.Schedule.ScreenAfter(stopped.Resume)
			if planned.Text() != tv.screen.Text() || planned.AfterCaret != tv.screen.AfterCaret {
				t.Errorf("%s: after %d presses, resume %d is another screen", text, presses, stopped.Resume)
			}
			tr.job = send.Job{Resume: stopped.Resume}
			tr.wantSent(t)
			tv.wantText(t, text)
			resumed++
		}
	}
	if resumed == 0 {
		t.Error("no send could be resumed")
	}
}

func TestAnUnseenTextIsNotResumedAfterAPressInDoubt(t *testing.T) {
	tv, tr := newLossyTV(t, builtin(t, "retroarch"), device.Options{})
	tv.show, tv.failsAt, tr.text = keyOnly, 2, "qwe" // the OK on q
	_, err := tr.send(t.Context())
	stopped, ok := errors.AsType[*send.Stopped](err)
	if !ok || tv.pressing != "ok" || !stopped.InDoubt || stopped.Resume != send.CannotResume {
		t.Errorf("the last press was %s, and the error is %+v", tv.pressing, err)
	}
}
