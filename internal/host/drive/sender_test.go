package drive

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// A slowTarget takes 100 ms over each press, and notes when each began.
type slowTarget struct {
	opened  time.Time
	presses []time.Duration
}

func (*slowTarget) Remote() remote.Remote { return remote.Roku() }
func (*slowTarget) Caveat() words.Message { return words.RokuCaveat }
func (*slowTarget) Close()                {}

func (s *slowTarget) Open(context.Context) error {
	s.opened = time.Now()
	return nil
}

func (s *slowTarget) Press(context.Context, remote.Press) error {
	s.presses = append(s.presses, time.Since(s.opened))
	time.Sleep(100 * time.Millisecond)
	return nil
}

// sendC presses right, right and ok, after a lead-in of 2 s and with 1 s between presses.
func sendC(ctx context.Context, t *testing.T, link Link, progress func(send.Progress)) error {
	d, err := devicefile.Builtin("youtube-tv")
	if err != nil {
		t.Fatal(err)
	}
	keys := remote.Options{LeadIn: new(2 * time.Second), Delay: new(time.Second)}
	link.Timeout = time.Minute
	sender, err := NewSender(ctx, link, d, device.Options{NoSubmit: true}, keys)
	if err != nil {
		t.Fatal(err)
	}
	schedule, err := sender.Schedule(ctx, "C")
	if err != nil {
		t.Fatal(err)
	}
	_, err = sender.Send(ctx, send.Job{Schedule: schedule, Progress: progress})
	return err
}

func TestTheTimingOfAnUnwatchedSend(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		target := &slowTarget{}
		var timesLeft []time.Duration
		err := sendC(t.Context(), t, Link{Target: target}, func(p send.Progress) { timesLeft = append(timesLeft, p.TimeLeft) })
		if got := fmt.Sprint(target.presses); err != nil || got != "[2s 3.1s 4.2s]" {
			t.Errorf("the presses began at %s; %v", got, err)
		}
		// Only the first press shows how slow the target is.
		if got := fmt.Sprint(timesLeft); got != "[4s 2.2s 1.1s 0s]" {
			t.Errorf("the times left were %s", got)
		}
	})
}

func TestAnInterruptionBetweenPressesLeavesNoneInDoubt(t *testing.T) {
	for presses := range 4 {
		synctest.Test(t, func(t *testing.T) {
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			target := &slowTarget{}
			err := sendC(ctx, t, Link{Target: target}, func(p send.Progress) {
				if p.Sent == presses {
					interrupt()
				}
			})
			if len(target.presses) != presses {
				t.Errorf("interrupted after %d presses, it made %d", presses, len(target.presses))
			}
			if presses == 3 && err == nil { // nothing was left to stop
				return
			}
			stopped, ok := errors.AsType[*send.Stopped](err)
			if !ok || stopped.Resume != presses || stopped.InDoubt || presses == 3 {
				t.Errorf("interrupted after %d presses: %v", presses, err)
			}
		})
	}
}

// A stuckObserver never answers.
type stuckObserver struct{}

func (stuckObserver) Observe(ctx context.Context) (belief.Observation, error) {
	<-ctx.Done()
	return belief.Observation{}, ctx.Err()
}

func TestALookThatTimesOutStopsAWatchedSend(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		err := sendC(t.Context(), t, Link{Target: &slowTarget{}, Observer: stuckObserver{}}, nil)
		stopped, ok := errors.AsType[*send.Stopped](err)
		if !ok || words.Code(err) != "observer_timeout" {
			t.Fatal(err)
		}
		const advice = "raise timeout"
		if strings.Contains(stopped.Cause.Error(), advice) || !strings.Contains(stopped.Report.Error(), advice) {
			t.Errorf("the cause is %q, and the report %q; want the advice in the report", stopped.Cause, stopped.Report)
		}
	})
}
