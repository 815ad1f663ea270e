package watch

import (
	"testing"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
)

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
const submitBehindALayerKey = `edges = { horizontal = "stop", vertical = "stop" }
layer = [
  { name = "one", rows = ["a {layer:two} {none}"] },
  { name = "two", rows = ["b {submit} {delete}"] },
]`

func TestAnAccidentalSubmitSucceedsOnlyWithTheRightText(t *testing.T) {
	d := keyboard(t, submitBehindALayerKey)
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

// The last letter fills the field, which moves the cursor to submit. A doubled OK then does both.
func TestATextThatWasSubmittedBeforeItShowedIsNotConfirmed(t *testing.T) {
	oneLetter := device.Options{MaxLength: 1}
	tv, tr := newLossyTV(t, builtin(t, "pokemon-red"), oneLetter)
	tv.arrivals = func(int) int { return 2 }
	tr.screen, tr.text = oneLetter, "A"
	result := tr.wantSent(t)
	tv.wantText(t, "A")
	if tv.presses != 1 || result.Confirmed {
		t.Errorf("after %d presses: %v", tv.presses, result.Words())
	}
}
