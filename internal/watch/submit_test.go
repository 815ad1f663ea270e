package watch

import (
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote"
)

func TestALostSubmitWithABlankLookIsPressedAgain(t *testing.T) {
	for _, blanks := range []int{1, 5} {
		tr := newTrial(t, builtin(t, "retroarch"), "1")
		tr.spoil("start", 1, lost)
		tr.misreadFrom(2, func(seen *belief.Observation) {
			if blanks--; blanks >= 0 {
				*seen = belief.Observation{}
			}
		})
		if result := tr.wantEntered(t); result.Mends != 1 {
			t.Error(result.Words())
		}
	}
}

func TestASlowSubmitIsNotRepeated(t *testing.T) {
	tr := newTrial(t, builtin(t, "retroarch"), "1")
	tr.spoil("start", 1, []time.Duration{2500 * ms})
	tr.wantEntered(t)
	tr.wantNoExtraPresses(t)
}

func TestAFieldMayKeepItsTextWhenTheKeyboardCloses(t *testing.T) {
	tr := newTrial(t, builtin(t, "retroarch"), "1")
	tr.screen.afterSubmit = belief.Observation{Text: "1", HasText: true}
	tr.wantEntered(t)
}

func TestAFieldThatEmptiesHasSubmitted(t *testing.T) {
	tr := newTrial(t, builtin(t, "retroarch"), "1")
	tr.screen.afterSubmit = belief.Observation{Key: "1", HasText: true}
	if result := tr.wantEntered(t); !result.Confirmed {
		t.Error(result.Words())
	}
}

func TestALostSubmitWithOneEmptyLookIsPressedAgain(t *testing.T) {
	tr := newTrial(t, builtin(t, "retroarch"), "1")
	tr.spoil("start", 1, lost)
	misread := false
	tr.misreadFrom(2, func(seen *belief.Observation) {
		if !misread {
			seen.Text, misread = "", true
		}
	})
	tr.wantEntered(t)
}

func TestALostSubmitOfNoTextIsPressedAgain(t *testing.T) {
	tr := newTrial(t, builtin(t, "retroarch"), "")
	tr.spoil("start", 1, lost)
	tr.wantEntered(t)
}

func TestASubmitThatGoesWrongIsNoSuccess(t *testing.T) {
	for name, c := range map[string]struct {
		after   belief.Observation
		says    string
		presses int
	}{
		"another text":  {belief.Observation{Text: "11", HasText: true}, "which is not the text", 2},
		"another field": {belief.Observation{Key: "1", Text: "1.", HasText: true}, `last showed "1."`, 2},
		"another key":   {belief.Observation{Key: "2"}, "left the keyboard open", 2},
		"no change":     {belief.Observation{Key: "1", Text: "1", HasText: true}, "submit by hand", 1 + maxSetbacks},
	} {
		t.Run(name, func(t *testing.T) {
			tr := newTrial(t, builtin(t, "retroarch"), "1")
			tr.screen.afterSubmit = c.after
			if stopped := tr.wantStopped(t, c.says); stopped.Delivered != c.presses {
				t.Errorf("%d presses; want %d", stopped.Delivered, c.presses)
			}
		})
	}
}

// submitBehindALayerKey is a keyboard on which a doubled press of the layer key submits.
const submitBehindALayerKey = `edges = { horizontal = "stop", vertical = "stop" }
layer = [
  { name = "one", rows = ["a {layer:two} {none}"] },
  { name = "two", rows = ["b {submit} {delete}"] },
]`

func TestAnAccidentalSubmitSucceedsOnlyWithTheRightText(t *testing.T) {
	d := keyboard(t, submitBehindALayerKey)
	for name, c := range map[string]struct {
		holds, text string
		sees        observer
		sent        bool
	}{
		"the whole text":                   {text: "a", sent: true},
		"half of the text":                 {text: "ab"},
		"an old masked text of its length": {holds: "b", text: "a", sees: masked},
	} {
		t.Run(name, func(t *testing.T) {
			tr := newTrial(t, d, c.text)
			tr.show(open(t, d, device.Options{From: c.holds}))
			tr.tv.Observer = c.sees
			tr.tv.Arrivals = func(p remote.Press) []time.Duration {
				if p.Button == "ok" && tr.screen.litKey() == "{layer:two}" {
					return twice
				}
				return once
			}
			_, err := tr.send(t.Context())
			if !tr.screen.Submitted || tr.entered() != c.sent || (err == nil) != c.sent {
				t.Errorf("the screen holds %q, submitted %t: %v", tr.screen.Text(), tr.screen.Submitted, err)
			}
		})
	}
}

// The last letter fills the field, which moves the cursor to submit. A doubled OK then does both.
func TestATextThatWasSubmittedBeforeItShowed(t *testing.T) {
	oneLetter := func(noSubmit bool) *trial {
		tr := &trial{device: builtin(t, "pokemon-red"), text: "A", told: device.Options{MaxLength: 1, NoSubmit: noSubmit}}
		tr.show(open(t, tr.device, tr.told))
		tr.screen.afterSubmit = belief.Observation{HasText: true}
		tr.spoil("ok", 1, twice)
		return tr
	}
	if result := oneLetter(false).wantEntered(t); result.Presses != 1 || result.Confirmed {
		t.Error(result.Words())
	}
	oneLetter(true).wantStopped(t, "has left the keyboard")
}
