package send

import (
	"slices"
	"strings"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// Unwatched is the machine of a send that cannot see the screen. It waits and
// presses by turns. It retries nothing, since one press that is lost or doubled
// spoils all after it. At the first trouble it stops, and says how far it got.
type Unwatched struct {
	job    Job
	caveat words.Message

	buttons []int             // of the whole plan
	sent    int               // how many of them are delivered
	screen  *simulator.Screen // after the last press that was tried
	event   simulator.Event   // of that press
	inCall  int               // how many presses went in its call
	did     machine.Kind      // the last action

	began          time.Time     // when the first press was made
	planned, total time.Duration // how long the send should have taken since then, and should take in all

	stopped *Stopped
}

// NewUnwatched returns the machine for a job. The caveat is how far the target can be trusted.
func NewUnwatched(job Job, caveat words.Message) *Unwatched {
	return &Unwatched{
		job:     job,
		caveat:  caveat,
		buttons: slices.Collect(device.EachPress(job.Schedule.Plan.Runs)),
		sent:    job.Resume,
		screen:  job.Schedule.ScreenAfter(job.Resume),
		total:   job.Schedule.Duration(job.Resume),
	}
}

// Next implements [machine.Machine].
func (u *Unwatched) Next(outcome machine.Outcome) machine.Action {
	var action machine.Action
	switch {
	case outcome.Err != nil:
		inDoubt := 0
		if u.did == machine.Press && !IsRefusal(outcome.Err) {
			inDoubt = u.inCall
		}
		u.stopped = u.job.StoppedAt(outcome.Err, u.sent, inDoubt)
	case u.did == machine.Wait:
		action = u.press(outcome.Now)
	case u.did == machine.Press:
		action = u.afterPress(outcome.Now)
	default:
		leadIn := u.job.Schedule.Binding.LeadIn
		u.report(leadIn + u.total)
		action = u.waitUnlessDone(leadIn)
	}
	u.did = action.Kind
	return action
}

func (u *Unwatched) press(now time.Time) machine.Action {
	if u.sent == u.job.Resume {
		u.began = now
	}
	var before []string
	for {
		u.event, _ = u.screen.Press(u.buttons[u.sent+len(before)]) // the schedule has replayed these very presses
		u.inCall = len(before) + 1
		press := u.job.Schedule.Binding.Press(u.event)
		if !press.Joins || u.inCall == u.left() {
			press.Before = strings.Join(before, " ")
			return machine.Action{Kind: machine.Press, Press: press}
		}
		before = append(before, press.Key)
	}
}

func (u *Unwatched) afterPress(now time.Time) machine.Action {
	binding := u.job.Schedule.Binding
	press := binding.Press(u.event)
	u.sent += u.inCall
	u.planned += binding.Duration(press) - press.Wait
	overheadPerPress := (now.Sub(u.began) - u.planned) / time.Duration(u.sent-u.job.Resume)
	u.report(u.total - u.planned + overheadPerPress*time.Duration(u.left()))
	u.planned += press.Wait
	return u.waitUnlessDone(press.Wait)
}

func (u *Unwatched) waitUnlessDone(wait time.Duration) machine.Action {
	if u.left() == 0 {
		return machine.Action{}
	}
	return machine.Action{Kind: machine.Wait, Wait: wait}
}

func (u *Unwatched) left() int { return len(u.buttons) - u.sent }

func (u *Unwatched) report(timeLeft time.Duration) {
	u.job.Progress(Progress{Sent: u.sent, Left: u.left(), TimeLeft: timeLeft, Screen: u.screen, Event: u.event})
}

// Verdict says how the send ended. Its error is a [*Stopped].
func (u *Unwatched) Verdict() (Result, error) {
	if u.stopped != nil {
		return Result{}, u.stopped
	}
	return Result{
		Presses: u.sent - u.job.Resume,
		Screen:  u.screen,
		Notice:  u.job.LayerNotice(u.screen),
		Caveat:  u.caveat,
	}, nil
}
