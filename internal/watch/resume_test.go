package watch

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

func TestAnInterruptedSendResumes(t *testing.T) {
	for name, sees := range map[string]observer{"masked": masked, "key only": keyOnly} {
		t.Run(name, func(t *testing.T) {
			tr := newTrial(t, builtin(t, "retroarch"), "qwe")
			tr.tv.Observer = sees
			err := tr.sendAndInterrupt(t, 4)
			stopped, ok := errors.AsType[*send.Stopped](err)
			if !ok || !errors.Is(err, words.Interrupted) || stopped.InDoubt || stopped.Delivered != 4 || tr.tv.Presses != 4 {
				t.Fatalf("after %d presses: %v", tr.tv.Presses, err)
			}
			const advice = `If the text is "qw", run the same command with resume 4`
			if strings.Contains(err.Error(), advice) != (name == "key only") {
				t.Error(err)
			}
			tr.job.Resume = stopped.Resume
			tr.wantEntered(t)
		})
	}
}

// A watcher that cannot read the text types in order. The plan, whose presses a
// resumed send skips, may hold the same text with its caret somewhere else.
func TestAResumedSendKnowsWhereTheCaretIs(t *testing.T) {
	d := keyboard(t, `buttons = { l = "{caret-left}", r = "{caret-right}" }
edges = { horizontal = "stop", vertical = "stop" }
layer = [{ rows = ["b c d e f g a {submit}"] }]`)
	resumed := 0
	for _, text := range []string{"ab", "abb", "abab"} {
		for presses := 1; ; presses++ {
			tr := newTrial(t, d, text)
			tr.tv.Observer = keyOnly
			stopped, ok := errors.AsType[*send.Stopped](tr.sendAndInterrupt(t, presses))
			if !ok {
				break
			}
			if stopped.Resume == send.CannotResume {
				continue
			}
			planned := tr.job.Schedule.ScreenAfter(stopped.Resume)
			if planned.Text() != tr.screen.Text() || planned.AfterCaret != tr.screen.AfterCaret {
				t.Errorf("%s: after %d presses, resume %d is another screen", text, presses, stopped.Resume)
			}
			tr.job = send.Job{Resume: stopped.Resume}
			tr.wantEntered(t)
			resumed++
		}
	}
	if resumed == 0 {
		t.Error("no send could be resumed")
	}
}

// A failing machine is told that its nth action of some kind ended in an error.
type failing struct {
	machine.Machine
	kind machine.Kind
	nth  int
	err  error
	last machine.Action
}

func (f *failing) Next(outcome machine.Outcome) machine.Action {
	if f.last.Kind == f.kind {
		if f.nth--; f.nth == 0 {
			outcome.Err = f.err
		}
	}
	f.last = f.Machine.Next(outcome)
	return f.last
}

// The presses are down, and then OK on the q.
func TestHowToResumeAnUnseenTextAfterAnError(t *testing.T) {
	for name, c := range map[string]struct {
		fails   failing
		inDoubt bool
		resume  int
	}{
		"the first look":        {failing{kind: machine.Look, nth: 1, err: words.LookTimedOut}, false, 0},
		"an OK that is refused": {failing{kind: machine.Press, nth: 2, err: send.Refuse(words.RokuInStandby)}, false, 0},
		"an OK in doubt":        {failing{kind: machine.Press, nth: 2, err: words.KeyStillHeld}, true, send.CannotResume},
	} {
		t.Run(name, func(t *testing.T) {
			tr := newTrial(t, builtin(t, "retroarch"), "qwe")
			tr.tv.Observer = keyOnly
			_, err := tr.sendThrough(t.Context(), func(w *Watcher) machine.Machine {
				c.fails.Machine = w
				return &c.fails
			})
			stopped, ok := errors.AsType[*send.Stopped](err)
			if !ok || stopped.InDoubt != c.inDoubt || stopped.Resume != c.resume {
				t.Errorf("got %#v", stopped)
			}
		})
	}
}

func TestAnOKThatWasMadeButNotSeenCountsForResuming(t *testing.T) {
	tr := newTrial(t, builtin(t, "retroarch"), "qwe")
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	tr.tv.Observer = keyOnly
	tr.tv.Arrivals = func(p remote.Press) []time.Duration {
		if p.Button == "ok" {
			interrupt()
		}
		return once
	}
	_, err := tr.send(ctx)
	if stopped, ok := errors.AsType[*send.Stopped](err); !ok || stopped.Resume != 2 {
		t.Errorf("the screen holds %q: %v", tr.screen.Text(), err)
	}
}

func TestAnInterruptionIsNotBlamedOnThePlanner(t *testing.T) {
	tr := newTrial(t, builtin(t, "kodi"), "a")
	tr.show(open(t, tr.device, device.Options{From: "x"}))
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	tr.misreadFrom(0, func(*belief.Observation) { interrupt() })
	if _, err := tr.send(ctx); words.Code(err) != words.Code(words.Interrupted) {
		t.Error(err)
	}
}

func TestAnInterruptionDoesNotHideAKeyThatIsStillHeld(t *testing.T) {
	tr := newTrial(t, builtin(t, "retroarch"), "a")
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	tr.tv.Arrivals = func(remote.Press) []time.Duration {
		interrupt()
		return once
	}
	_, err := tr.sendThrough(ctx, func(w *Watcher) machine.Machine {
		return &failing{Machine: w, kind: machine.Press, nth: 1, err: words.KeyStillHeld}
	})
	if !errors.Is(err, words.KeyStillHeld) {
		t.Error(err)
	}
}
