package watch

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/words"
)

func TestGivingUp(t *testing.T) {
	always := func(arrivals []time.Duration) func(*trial) {
		return func(tr *trial) { tr.tv.Arrivals = func(remote.Press) []time.Duration { return arrivals } }
	}
	keyFrom := func(presses int, key string) func(*trial) {
		return func(tr *trial) { tr.misreadFrom(presses, func(seen *belief.Observation) { seen.Key = key }) }
	}
	restlessFrom := func(presses int) func(*trial) {
		return func(tr *trial) {
			began := 0
			tr.misreadFrom(presses, func(seen *belief.Observation) {
				if began++; began > 1 {
					seen.Text += strconv.Itoa(tr.tv.Looks)
				}
			})
		}
	}
	showing := func(d *device.Device, truth device.Options) func(*trial) {
		return func(tr *trial) { tr.show(open(t, d, truth)) }
	}
	retroarch := builtin(t, "retroarch")
	qwertz := variant(t, "retroarch", "q w e r t y", "z w e r t y", "z x c", "q x c")
	for name, c := range map[string]struct {
		spoil       func(*trial)
		mostPresses int
		says        string
	}{
		"deaf":           {always(lost), 7, "did not react"},
		"always doubled": {always(twice), 30, "other than its device file"},
		"not open":       {keyFrom(0, ""), 0, "open the keyboard"},
		"left":           {keyFrom(5, ""), 5, "has left the keyboard"},
		"strange key":    {keyFrom(5, "zq!"), 5, "no such key or layer"},
		"restless":       {restlessFrom(5), 14, "other than its device file"},
		"full":           {showing(retroarch, device.Options{MaxLength: 2}), 20, "field is not full"},
		"another layout": {showing(qwertz, device.Options{}), 30, "other than its device file"},
	} {
		for _, secret := range []bool{false, true} {
			t.Run(name, func(t *testing.T) {
				tr := newTrial(t, retroarch, "zqzq")
				tr.job.Secret = secret
				c.spoil(tr)
				stopped := tr.wantStopped(t, c.says)
				if tr.screen.Submitted || tr.tv.Presses > c.mostPresses || tr.tv.Elapsed() > 45*time.Second {
					t.Errorf("%d presses in %v, submitted %t", tr.tv.Presses, tr.tv.Elapsed(), tr.screen.Submitted)
				}
				if quotes := strings.Contains(stopped.Error(), `"`); quotes == secret && name != "not open" {
					t.Errorf("secret is %t, and the message is: %v", secret, stopped)
				}
			})
		}
	}
}

func TestAScreenThatNeverStandsStillIsNotSubmitted(t *testing.T) {
	tr := newTrial(t, builtin(t, "retroarch"), "1")
	tr.misreadFrom(1, func(seen *belief.Observation) {
		seen.Key = strconv.Itoa(1 + int(tr.tv.Elapsed()/(2*time.Second))%9)
	})
	tr.wantStopped(t, "changing by itself")
}

// The file says that the key types b. What it types fits no character of the file.
func TestAKeyThatTypesAForeignCharacterIsNotTriedForEver(t *testing.T) {
	tr := newTrial(t, keyboard(t, fourLetters), "b")
	tr.misreadFrom(0, func(seen *belief.Observation) { seen.Text = strings.ReplaceAll(seen.Text, "b", "β") })
	tr.wantStopped(t, "other than its device file")
}

func TestSurprisesAreForgivenWhileTheTextGetsNearer(t *testing.T) {
	tr := newTrial(t, keyboard(t, fourLetters), strings.Repeat("a", 8*maxSetbacks))
	for i := range 2 * maxSetbacks {
		tr.meddleBefore(2+4*i, "ok", "ok")
		tr.text += "aa"
	}
	tr.wantEntered(t)
}

func TestKeysThatLookAlikeStopASend(t *testing.T) {
	d := keyboard(t, `edges = { horizontal = "unknown", vertical = "unknown" }
wide = ["{space}"]
layer = [{ rows = ["a {space} {space} b"] }]
move = [{ from = "row 1 column 2", right = "{unknown}" }, { from = "row 1 column 3", left = "{unknown}" }]`)
	tr := newTrial(t, d, "a")
	tr.show(open(t, d, device.Options{Start: "row 1 column 2"}))
	tr.wantStopped(t, "several keys look like")
}

func TestAnUnseenLetterThatMayBeWrongStopsASend(t *testing.T) {
	tr := newTrial(t, keyboard(t, fourLetters), "ac")
	tr.tv.Observer = keyOnly
	tr.meddleBefore(1, "right")
	tr.wantStopped(t, "may be wrong\nSent 1 press. The keyboard last showed the cursor on \"b\".\nThe text cannot be seen, so clear")
}

// [trial.wantStopped] checks that no cause has the advice.
func TestAdviceForTheCommandLineIsInTheReport(t *testing.T) {
	tr := newTrial(t, keyboard(t, fourLetters), "a")
	tr.show(open(t, tr.device, device.Options{From: "abc"}))
	tr.told.MaxLength = 2
	tr.wantStopped(t, "raise max_length")

	// The remote has no key for the button that deletes.
	tr = newTrial(t, keyboard(t, strings.Replace(fourLetters, "back", "eraser", 1)), "a")
	tr.show(open(t, tr.device, device.Options{From: "b"}))
	tr.remote = remote.Roku()
	if stopped := tr.wantStopped(t, "name one with map"); words.Code(stopped) != "unreachable" {
		t.Errorf("the code is %s", words.Code(stopped))
	}
}
