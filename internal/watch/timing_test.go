package watch

import (
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote"
)

func TestALastOKThatRepeatsLateIsMended(t *testing.T) {
	for _, noSubmit := range []bool{true, false} {
		for _, delay := range []time.Duration{800 * ms, 2900 * ms} {
			tr := newTrial(t, builtin(t, "retroarch"), "ab")
			tr.told.NoSubmit = noSubmit
			tr.spoil("ok", 2, []time.Duration{0, delay})
			if result := tr.wantEntered(t); !result.Confirmed || result.Mends != 1 {
				t.Errorf("repeated after %v: %v", delay, result.Words())
			}
		}
	}
}

func TestALatePressIsNotRepeated(t *testing.T) {
	for name, delay := range map[string]func(press int) time.Duration{
		"always":       func(int) time.Duration { return 2500 * ms },
		"very late":    func(int) time.Duration { return 3500 * ms },
		"now and then": func(press int) time.Duration { return time.Duration(press%7/6) * 2 * time.Second },
	} {
		for _, sees := range []observer{seesAll, keyOnly} {
			t.Run(name, func(t *testing.T) {
				tr := newTrial(t, builtin(t, "retroarch"), "Hello")
				tr.tv.Observer = sees
				tr.tv.Arrivals = func(remote.Press) []time.Duration { return []time.Duration{delay(tr.tv.Presses)} }
				tr.wantEntered(t)
				tr.wantNoExtraPresses(t)
			})
		}
	}
}

// After a lost press, a press that is late may be repeated. These are the presses that must not be.
func TestNoBetIsMadeThatCouldNotBeMended(t *testing.T) {
	const file = `edges = { horizontal = "stop", vertical = "stop" }
buttons = { back = "{delete}", shift = "{next}" }
layer = [
  { name = "lower", rows = ["a b c d e f g {layer:upper}"] },
  { name = "upper", after-typing = "lower", rows = ["A B C D E F G {submit}"] },
]`
	for name, c := range map[string]struct {
		sees         observer
		without      []string
		text, button string
		nth          int
	}{
		"a move, with only the key seen":    {sees: keyOnly, text: "g", button: "right", nth: 7},
		"a letter under a mask":             {sees: masked, text: "g", button: "ok", nth: 1},
		"a change of layer under a mask":    {sees: masked, text: "gG", button: "shift", nth: 1},
		"a press whose repeat would submit": {without: []string{"shift"}, text: "ggG", button: "ok", nth: 3},
	} {
		t.Run(name, func(t *testing.T) {
			tr := newTrial(t, keyboard(t, file), c.text)
			tr.tv.Observer, tr.told.Without = c.sees, c.without
			tr.spoil("right", 1, lost)
			tr.spoil(c.button, c.nth, []time.Duration{2 * time.Second})
			tr.wantEntered(t)
			if extra := tr.tv.Presses - tr.job.Schedule.Len(); extra != 1 {
				t.Errorf("%d extra presses; want only the one that was lost", extra)
			}
		})
	}
}

func TestABetIsMadeOnlyOnceForAPress(t *testing.T) {
	tr := newTrial(t, builtin(t, "retroarch"), "666")
	tr.told.NoSubmit = true
	tr.spoil("right", 1, lost)
	tr.spoil("ok", 3, []time.Duration{2500 * ms})
	tr.wantEntered(t)
	if extra := tr.tv.Presses - tr.job.Schedule.Len(); extra != 3 {
		t.Errorf("%d extra presses; want the lost one, one more OK, and a delete", extra)
	}
}

// On YouTube, the move to clear is one short of submit.
func TestALateSecondMoveDoesNotSubmit(t *testing.T) {
	for name, c := range map[string]struct {
		lostFirst int
		repeat    time.Duration
	}{
		"soon":                {0, 500 * ms},
		"late, after a fault": {1, 2 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			tr := newTrial(t, builtin(t, "youtube-tv"), "A")
			tr.show(open(t, tr.device, device.Options{From: "XXXXXXXXXXXX", Start: "{space}"}))
			tr.spoil("right", c.lostFirst, lost)
			tr.spoil("right", c.lostFirst+1, []time.Duration{0, c.repeat})
			tr.spoil("ok", 1, []time.Duration{c.repeat - 300*ms}) // if pressed at once, it lands just after the repeat
			tr.wantEntered(t)
		})
	}
}

// submitBetweenLetters is a keyboard on which the way from a to b leads over submit.
const submitBetweenLetters = `edges = { horizontal = "stop", vertical = "stop" }
buttons = { back = "{delete}" }
layer = [{ rows = ["a {submit} b"] }]`

func TestALateSecondOKDoesNotSubmit(t *testing.T) {
	tr := newTrial(t, keyboard(t, submitBetweenLetters), "ab")
	tr.spoil("ok", 1, []time.Duration{0, 500 * ms})
	tr.wantEntered(t)
}

func TestOnAGoodScreenTheWaitNearSubmitIsShort(t *testing.T) {
	tr := newTrial(t, keyboard(t, submitBetweenLetters), "ab")
	tr.wantEntered(t)
	if tr.tv.Elapsed() > 8*time.Second {
		t.Errorf("%d presses took %v", tr.tv.Presses, tr.tv.Elapsed())
	}
}

// With only the key seen, a wrong letter could never be mended.
func TestALateSecondMoveDoesNotTypeUnseen(t *testing.T) {
	tr := newTrial(t, keyboard(t, fourLetters), "b")
	tr.tv.Observer = keyOnly
	tr.spoil("right", 1, []time.Duration{0, 500 * ms})
	tr.wantEntered(t)
}

func TestOneBadLookCostsNoPress(t *testing.T) {
	for name, bad := range map[string]belief.Observation{
		"blank":             {},
		"blank, with a way": {WayBack: "down"},
		"misread":           {Key: "m", Layer: "lower", Text: "x", HasText: true},
		"as if doubled":     {Key: "3", Layer: "lower", HasText: true},
	} {
		for look := 2; look < 10; look++ {
			tr := newTrial(t, builtin(t, "retroarch"), "22")
			tr.tv.Observer = func(seen belief.Observation) belief.Observation {
				if tr.tv.Looks == look {
					return bad
				}
				return seen
			}
			if result := tr.wantEntered(t); result.Mends > 0 || result.Presses != tr.job.Schedule.Len() {
				t.Errorf("look %d is %s: %v", look, name, result.Words())
			}
		}
	}
}

func TestASurpriseThatPassesCostsNoPress(t *testing.T) {
	tr := newTrial(t, builtin(t, "retroarch"), "22")
	tr.misreadFrom(1, func(seen *belief.Observation) {
		if tr.tv.Elapsed() < 2*time.Second {
			seen.Key = "m"
		}
	})
	tr.wantEntered(t)
	tr.wantNoExtraPresses(t)
}

// The observer finds the layer only after a while. That is no sign that the last OK has arrived again.
func TestALookThatShowsMoreIsNoPress(t *testing.T) {
	tr := newTrial(t, builtin(t, "retroarch"), "1")
	tr.misreadFrom(0, func(seen *belief.Observation) {
		if seen.Text, seen.HasText = "", false; tr.tv.Elapsed() < 2*time.Second {
			seen.Layer = ""
		}
	})
	if result := tr.wantEntered(t); result.Mends > 0 || result.Screen.Text() != "1" {
		t.Errorf("it believes %q: %v", result.Screen.Text(), result.Words())
	}
}

func TestADoubledPressIsBelievedAfterAMoment(t *testing.T) {
	took := func(arrivals []time.Duration) time.Duration {
		tr := newTrial(t, builtin(t, "retroarch"), "5")
		tr.spoil("right", 2, arrivals)
		tr.wantEntered(t)
		return tr.tv.Elapsed()
	}
	if extra := took(twice) - took(once); extra > belief.Moment {
		t.Errorf("it cost %v", extra)
	}
}
