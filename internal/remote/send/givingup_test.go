package send

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

func TestGivingUp(t *testing.T) {
	after := func(tv *lossyTV, presses int, change func(*Observation)) {
		tv.show = func(o Observation) Observation {
			if tv.presses >= presses {
				change(&o)
			}
			return o
		}
	}
	for name, c := range map[string]struct {
		spoil       func(*testing.T, *lossyTV)
		mostPresses int
		says        string
	}{
		"deaf": {func(_ *testing.T, tv *lossyTV) { tv.arrivals = func(int) int { return 0 } }, 7, "did not react"},
		"not open": {func(_ *testing.T, tv *lossyTV) {
			after(tv, 0, func(o *Observation) { o.Key = "" })
		}, 0, "open the keyboard"},
		"left": {func(_ *testing.T, tv *lossyTV) {
			after(tv, 5, func(o *Observation) { o.Key = "" })
		}, 5, "has left the keyboard"},
		"strange key": {func(_ *testing.T, tv *lossyTV) {
			after(tv, 5, func(o *Observation) { o.Key = "zq!" })
		}, 5, "no such key or layer"},
		"restless": {func(_ *testing.T, tv *lossyTV) {
			after(tv, 5, func(o *Observation) { o.Text = "zq" + time.Now().Format("05.000") })
		}, 12, "other than its device file"},
		"full": {func(t *testing.T, tv *lossyTV) {
			tv.open(t, builtin(t, "retroarch"), device.Options{MaxLength: 2})
		}, 20, "field is not full"},
		"another layout": {func(t *testing.T, tv *lossyTV) {
			tv.open(t, variant(t, "retroarch", "q w e r t y", "z w e r t y", "z x c", "q x c"), device.Options{})
		}, 25, "other than its device file"},
		"always doubled": {func(_ *testing.T, tv *lossyTV) {
			tv.arrivals = func(int) int { return 2 }
		}, 30, "other than"},
	} {
		for _, secret := range []bool{false, true} {
			onFakeClock(t, name, func(t *testing.T) {
				tv, tr := newLossyTV(t, builtin(t, "retroarch"), device.Options{})
				c.spoil(t, tv)
				tr.text, tr.job.Secret = "zqzq", secret
				began := time.Now()
				_, err := tr.send(t.Context())
				wantStopped(t, err, tv.presses, false, c.says)
				if tv.screen.Submitted || tv.presses > c.mostPresses || time.Since(began) > 30*time.Second {
					t.Errorf("%d presses in %v, submitted %t", tv.presses, time.Since(began), tv.screen.Submitted)
				}
				quotes := strings.Contains(err.Error(), `"`)
				if quotes == secret && name != "not open" {
					t.Errorf("secret is %t, and the message is: %v", secret, err)
				}
			})
		}
	}
}

func TestAnInterruptedSendResumes(t *testing.T) {
	for name, show := range map[string]func(Observation) Observation{"masked": masked, "key only": keyOnly} {
		onFakeClock(t, name, func(t *testing.T) {
			tv, tr := newLossyTV(t, builtin(t, "retroarch"), device.Options{})
			tv.show, tr.text = show, "qwe"
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			tr.job.Progress = func(p Progress) {
				if p.Screen.Text() == "qw" {
					interrupt()
				}
			}
			_, err := tr.send(ctx)
			if !errors.Is(err, words.Interrupted) || tv.presses != 4 {
				t.Fatalf("after %d presses: %v", tv.presses, err)
			}
			if name == "key only" {
				wantStopped(t, err, 4, false, `If the text is "qw", run the same command with resume 4`)
				tr.job.Resume = 4
			}
			tr.wantSent(t)
			tv.wantText(t, "qwe")
		})
	}
}

func TestASubmitThatGoesWrongIsNoSuccess(t *testing.T) {
	for says, after := range map[string]Observation{
		"which is not the text":  {Text: "11", HasText: true},
		"left the keyboard open": {Key: "1", Text: "1.", HasText: true},
		"the press that submits": {Key: "1", Layer: "lower", Text: "1", HasText: true},
	} {
		onFakeClock(t, says, func(t *testing.T) {
			tv, tr := newLossyTV(t, builtin(t, "retroarch"), device.Options{})
			tv.afterSubmit, tr.text = after, "1"
			_, err := tr.send(t.Context())
			wantStopped(t, err, tv.presses, false, says)
		})
	}
}
