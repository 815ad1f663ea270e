package watch

import (
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote"
)

// digitsWithACaret is a keyboard on which the shortest way to 91 types the 1 first.
const digitsWithACaret = `edges = { horizontal = "stop", vertical = "stop" }
buttons = { l = "{caret-left}", r = "{caret-right}", back = "{delete}", start = "{submit}" }
layer = [{ rows = ["1 2 3 4 5 6 7 8 9"] }]`

func TestALostCaretPressUnderAMask(t *testing.T) {
	for name, sees := range map[string]observer{"dots": maskedButLast, "stars": starsButLast} {
		t.Run(name, func(t *testing.T) {
			tr := newTrial(t, keyboard(t, digitsWithACaret), "91")
			tr.tv.Observer = sees
			tr.spoil("l", 1, lost)
			tr.wantEntered(t)
		})
	}
}

// The field shows a character only while it is alone, so no look says where the 9 went.
func TestATextThatWentUnderItsMaskOutOfOrderIsTypedAgain(t *testing.T) {
	tr := newTrial(t, keyboard(t, digitsWithACaret), "91")
	tr.tv.Observer = maskedUnlessAlone
	tr.spoil("l", 1, lost)
	tr.wantEntered(t)
}

func TestAPlainTextIsTypedInTheShortestOrder(t *testing.T) {
	tr := newTrial(t, keyboard(t, digitsWithACaret), "9111")
	tr.wantEntered(t)
	tr.wantNoExtraPresses(t)
}

func TestATextThatCannotBeReadIsTypedInOrder(t *testing.T) {
	for name, sees := range map[string]observer{"masked": masked, "key only": keyOnly} {
		t.Run(name, func(t *testing.T) {
			tr := newTrial(t, keyboard(t, digitsWithACaret), "1921")
			tr.tv.Observer, tr.told.NoSubmit = sees, true
			tr.tv.Arrivals = func(p remote.Press) []time.Duration {
				if p.Button == "l" {
					t.Error("the caret was moved")
				}
				return once
			}
			tr.wantEntered(t)
		})
	}
}

// The key that the file calls c types a d.
func TestTheCharacterThatAMaskShowsIsRead(t *testing.T) {
	tr := newTrial(t, keyboard(t, fourLetters), "ac")
	tr.misreadFrom(0, func(seen *belief.Observation) {
		seen.Text = strings.ReplaceAll(maskedButLast(*seen).Text, "c", "d")
	})
	tr.wantStopped(t, "other than its device file")
}

func TestAStarInAPlainFieldIsNotTakenForAMask(t *testing.T) {
	for _, holds := range []string{"*b", "**", "*a"} {
		tr := newTrial(t, builtin(t, "retroarch"), "*a")
		tr.show(open(t, tr.device, device.Options{From: holds}))
		tr.told.From = "*a"
		tr.wantEntered(t)
		if holds == "*a" {
			tr.wantNoExtraPresses(t)
		}
	}
}

func TestStarsConfirmATextOnlyInAPlainField(t *testing.T) {
	for text, confirmed := range map[string]bool{"*a": false, "ab*": true} {
		if result := newTrial(t, builtin(t, "retroarch"), text).wantEntered(t); result.Confirmed != confirmed {
			t.Errorf("%q: %v", text, result.Words())
		}
	}
}

// Someone moves the cursor just before an OK. The length is then as expected, but the letter is not.
func TestAMaskedTextIsTypedAgainAfterASurprise(t *testing.T) {
	tr := newTrial(t, keyboard(t, fourLetters), "ac")
	tr.tv.Observer = masked
	tr.meddleBefore(1, "right")
	tr.wantEntered(t)
}

// Someone types a d while we only move. Under the mask, it looks like the a that is wanted.
func TestAMaskedCharacterThatWeDidNotTypeIsErased(t *testing.T) {
	tr := newTrial(t, keyboard(t, fourLetters), "a")
	tr.show(open(t, tr.device, device.Options{Start: "d"}))
	tr.tv.Observer = masked
	tr.meddleBefore(1, "ok")
	tr.wantEntered(t)
}

func TestAStrayMoveLeavesAnUnreadTextAsItWas(t *testing.T) {
	for _, sees := range []observer{masked, keyOnly} {
		tr := newTrial(t, keyboard(t, fourLetters), "ad")
		tr.tv.Observer = sees
		tr.meddleBefore(2, "right", "right")
		if result := tr.wantEntered(t); result.Presses != 3 {
			t.Errorf("%d presses; want ok, right and ok", result.Presses)
		}
	}
}

// This keyboard cannot submit an empty text, so a plan to erase must not try to.
func TestAStrayMoveLeavesAnOldMaskedTextInDoubt(t *testing.T) {
	d := keyboard(t, `edges = { horizontal = "stop", vertical = "stop" }
empty = { submit = false }
layer = [{ rows = ["a b c d {delete} {submit}"] }]`)
	tr := newTrial(t, d, "aa")
	tr.show(open(t, d, device.Options{From: "bb"}))
	tr.tv.Observer = masked
	tr.meddleBefore(1, "right", "right")
	tr.wantEntered(t)
}
