package drive

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

func TestAListOfPressesKeepsItsWaits(t *testing.T) {
	presses := []remote.Press{{Wait: time.Second}, {}, {Wait: 2 * time.Second}}
	for interruptAfter, want := range map[time.Duration]string{
		time.Hour:               "[0s 1.1s 1.2s], and the end at 3.3s",
		500 * time.Millisecond:  "[0s], and the end at 500ms",
		1150 * time.Millisecond: "[0s 1.1s], and the end at 1.2s",
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), interruptAfter)
			defer cancel()
			target := &slowTarget{opened: time.Now()}
			err := Link{Target: target, Timeout: time.Minute}.PressEach(ctx, presses...)
			if got := fmt.Sprint(target.presses, ", and the end at ", time.Since(target.opened)); got != want {
				t.Errorf("the presses began at %s; want %s", got, want)
			}
			noneInDoubt := send.IsRefusal(err) && errors.Is(err, words.Interrupted)
			if noneInDoubt != (ctx.Err() != nil) {
				t.Errorf("interrupted after %v: %v", interruptAfter, err)
			}
		})
	}
}

// A deafTarget fails at every press.
type deafTarget struct{ slowTarget }

func (d *deafTarget) Press(ctx context.Context, p remote.Press) error {
	return errors.Join(d.slowTarget.Press(ctx, p), words.TargetTimedOut)
}

func TestAListStopsAtAPressThatFails(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		target := &deafTarget{}
		err := Link{Target: target, Timeout: time.Minute}.PressEach(t.Context(), make([]remote.Press, 2)...)
		if len(target.presses) != 1 || !errors.Is(err, words.TargetTimedOut) || send.IsRefusal(err) {
			t.Errorf("after %d presses: %v", len(target.presses), err)
		}
	})
}
