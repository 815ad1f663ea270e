package watch

import (
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
)

func TestGivingUp(t *testing.T) {
	after := func(tv *lossyTV, presses int, change func(*belief.Observation)) {
		tv.show = func(o belief.Observation) belief.Observation {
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
			after(tv, 0, func(o *belief.Observation) { o.Key = "" })
		}, 0, "open the keyboard"},
		"left": {func(_ *testing.T, tv *lossyTV) {
			after(tv, 5, func(o *belief.Observation) { o.Key = "" })
		}, 5, "has left the keyboard"},
		"strange key": {func(_ *testing.T, tv *lossyTV) {
			after(tv, 5, func(o *belief.Observation) { o.Key = "zq!" })
		}, 5, "no such key or layer"},
		"restless": {func(_ *testing.T, tv *lossyTV) {
			after(tv, 5, func(o *belief.Observation) { o.Text = "zq" + tv.now.Format("05.000") })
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
			t.Run(name, func(t *testing.T) {
				tv, tr := newLossyTV(t, builtin(t, "retroarch"), device.Options{})
				c.spoil(t, tv)
				tr.text, tr.job.Secret = "zqzq", secret
				began := tv.now
				_, err := tr.send(t.Context())
				wantStopped(t, err, tv.presses, c.says)
				if tv.screen.Submitted || tv.presses > c.mostPresses || tv.now.Sub(began) > 30*time.Second {
					t.Errorf("%d presses in %v, submitted %t", tv.presses, tv.now.Sub(began), tv.screen.Submitted)
				}
				quotes := strings.Contains(err.Error(), `"`)
				if quotes == secret && name != "not open" {
					t.Errorf("secret is %t, and the message is: %v", secret, err)
				}
			})
		}
	}
}
