package watch

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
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
			tr.misreadFrom(presses, func(seen *belief.Observation) { seen.Text = "zq" + strconv.Itoa(tr.tv.Looks) })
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
					t.Errorf("secret is %t, and the message is: %v", secret, &stopped)
				}
			})
		}
	}
}

// An arrow that sticks looks like a doubled press, again and again.
func TestAScreenThatNeverStandsStillIsNotSubmitted(t *testing.T) {
	tr := newTrial(t, keyboard(t, `edges = { horizontal = "stop", vertical = "wrap" }
buttons = { start = "{submit}" }
layer = [{ rows = ["a", "b"] }]`), "")
	for second := range 30 {
		tr.tv.Inject(remote.Press{Button: "up"}, time.Duration(second+1)*time.Second)
	}
	if stopped := tr.wantStopped(t, "changing by itself"); stopped.Delivered > 0 {
		t.Error(&stopped)
	}
}

// The file says that the key types b. The screen turns that into a character that the file lacks.
func TestAKeyThatTypesAForeignCharacterIsNotTriedForEver(t *testing.T) {
	for after, says := range map[time.Duration]string{0: "other than its device file", time.Second: "changing by itself"} {
		tr := newTrial(t, keyboard(t, fourLetters), "b")
		var typedAt time.Duration
		tr.onPress(func(p remote.Press, arrivals []time.Duration) []time.Duration {
			if p.Button == "ok" {
				typedAt = tr.tv.Elapsed()
			}
			return arrivals
		})
		tr.misreadFrom(0, func(seen *belief.Observation) {
			if tr.tv.Elapsed() >= typedAt+after {
				seen.Text = strings.ReplaceAll(seen.Text, "b", "β")
			}
		})
		tr.wantStopped(t, says)
	}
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

// The way down is known only from the middle x, and no look shows that the cursor is there.
func TestProbesThatSettleNothingStopASend(t *testing.T) {
	tr := newTrial(t, keyboard(t, `edges = { horizontal = "stop", vertical = "stop" }
layer = [{ rows = ["a x x x b", "c d e f g"] }]
move = [
  { from = "a", down = "{unknown}" }, { from = "row 1 column 2", down = "{unknown}" },
  { from = "b", down = "{unknown}" }, { from = "row 1 column 4", down = "{unknown}" },
]`), "e")
	tr.wantStopped(t, "several keys look like")
}

// From the b, the file knows no move. Only left points at a key, and the remote lacks it.
func TestNoUnknownMoveIsTriedThatPointsOffTheKeys(t *testing.T) {
	d := keyboard(t, `edges = { horizontal = "unknown", vertical = "unknown" }
layer = [{ rows = ["a b"] }]
move = [{ from = "b", left = "{unknown}" }]`)
	tr := newTrial(t, d, "a")
	tr.show(open(t, d, device.Options{Start: "b"}))
	tr.told.Without = []string{"left"}
	if stopped := tr.wantStopped(t, "no presses were found"); stopped.Delivered > 0 {
		t.Error(&stopped)
	}
}

func TestAnUnseenLetterThatMayBeWrongStopsASend(t *testing.T) {
	for _, stray := range []string{"right", "down"} {
		tr := newTrial(t, builtin(t, "retroarch"), "12q")
		tr.tv.Observer = keyOnly
		tr.meddleBefore(1, stray)
		if stopped := tr.wantStopped(t, "the text may be wrong"); stopped.Resume != send.CannotResume {
			t.Error(&stopped)
		}
	}
}

func TestAKeyThatTheFileLacksIsNamed(t *testing.T) {
	for _, from := range []time.Duration{0, 2 * time.Second} { // the first look, and the wait before the end
		tr := newTrial(t, keyboard(t, fourLetters), "a")
		tr.tv.Observer = func(seen belief.Observation) belief.Observation {
			if tr.tv.Elapsed() >= from {
				seen.Key = "z"
			}
			return keyOnly(seen)
		}
		if stopped := tr.wantStopped(t, `the cursor on "z"`); !strings.Contains(stopped.Error(), "no such key") {
			t.Error(&stopped)
		}
	}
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
	if stopped := tr.wantStopped(t, "name one with map"); words.Code(&stopped) != "unreachable" {
		t.Errorf("the code is %s", words.Code(&stopped))
	}
}
