package watch

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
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

func TestAnInterruptedSendResumes(t *testing.T) {
	for name, show := range map[string]func(belief.Observation) belief.Observation{"masked": masked, "key only": keyOnly} {
		t.Run(name, func(t *testing.T) {
			tv, tr := newLossyTV(t, builtin(t, "retroarch"), device.Options{})
			tv.show, tr.text = show, "qwe"
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			tr.job.Progress = func(p send.Progress) {
				if p.Screen.Text() == "qw" {
					interrupt()
				}
			}
			_, err := tr.send(ctx)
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

func TestASubmitThatGoesWrongIsNoSuccess(t *testing.T) {
	for says, after := range map[string]belief.Observation{
		"which is not the text":  {Text: "11", HasText: true},
		"left the keyboard open": {Key: "1", Text: "1.", HasText: true},
		"the press that submits": {Key: "1", Layer: "lower", Text: "1", HasText: true},
	} {
		t.Run(says, func(t *testing.T) {
			tv, tr := newLossyTV(t, builtin(t, "retroarch"), device.Options{})
			tv.afterSubmit, tr.text = after, "1"
			_, err := tr.send(t.Context())
			wantStopped(t, err, tv.presses, says)
		})
	}
}

// submitBehindALayerKey is a keyboard on which a doubled press of the layer key submits.
const submitBehindALayerKey = `format = 1
kind = "keyboard"
edges = { horizontal = "stop", vertical = "stop" }
layer = [
  { name = "one", rows = ["a {layer:two} {none}"] },
  { name = "two", rows = ["b {submit} {delete}"] },
]`

func TestAnAccidentalSubmitSucceedsOnlyWithTheRightText(t *testing.T) {
	d, err := devicefile.Parse("trap", []byte(submitBehindALayerKey))
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		holds, text string
		mask, sent  bool
	}{
		"the whole text":                   {text: "a", sent: true},
		"half of the text":                 {text: "ab"},
		"an old masked text of its length": {holds: "b", text: "a", mask: true},
	} {
		t.Run(name, func(t *testing.T) {
			tv, tr := newLossyTV(t, d, device.Options{From: c.holds})
			if c.mask {
				tv.show = masked
			}
			tv.arrivals = func(int) int {
				if tv.pressing == "ok" && d.Keyboard.Cells[tv.screen.Cursor].Label == "{layer:two}" {
					return 2
				}
				return 1
			}
			tr.text = c.text
			_, err := tr.send(t.Context())
			if !tv.screen.Submitted || tv.holds(c.text) != c.sent {
				t.Fatalf("the screen holds %q, submitted %t", tv.screen.Text(), tv.screen.Submitted)
			}
			if (err == nil) != c.sent {
				t.Errorf("%q was submitted for %q, and the error is %v", tv.screen.Text(), c.text, err)
			}
		})
	}
}

// The field holds a letter already, and no key deletes it. The planner's error then quotes the text.
func TestAFailureToMendKeepsASecret(t *testing.T) {
	d, err := devicefile.Parse("no delete", []byte(`format = 1
kind = "keyboard"
layer = [{ rows = ["a ж ф"] }]`))
	if err != nil {
		t.Fatal(err)
	}
	for _, secret := range []bool{false, true} {
		_, tr := newLossyTV(t, d, device.Options{From: "a"})
		tr.text, tr.job.Secret = "жф", secret
		_, err := tr.send(t.Context())
		if !errors.As(err, new(*send.Stopped)) || strings.ContainsAny(err.Error(), tr.text) == secret {
			t.Errorf("secret is %t, and the message is: %v", secret, err)
		}
	}
}
