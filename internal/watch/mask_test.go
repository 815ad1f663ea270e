package watch

import (
	"testing"
	"time"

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

func TestATextThatCannotBeReadIsTypedInOrder(t *testing.T) {
	for name, sees := range map[string]observer{"masked": masked, "key only": keyOnly} {
		t.Run(name, func(t *testing.T) {
			tr := newTrial(t, keyboard(t, digitsWithACaret), "1921")
			tr.tv.Observer = sees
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

// Someone types a letter while we only move. It has the length of the next one.
func TestAMaskedCharacterThatWeDidNotTypeIsErased(t *testing.T) {
	tr := newTrial(t, keyboard(t, fourLetters), "c")
	tr.tv.Observer = masked
	tr.meddleBefore(1, "ok")
	tr.wantEntered(t)
}

func TestAStrayMoveLeavesAMaskedTextAsItWas(t *testing.T) {
	tr := newTrial(t, keyboard(t, fourLetters), "ad")
	tr.tv.Observer = masked
	tr.meddleBefore(2, "right", "right")
	tr.wantEntered(t)
	if tr.tv.Presses != 3 {
		t.Errorf("%d presses; want ok, right and ok", tr.tv.Presses)
	}
}
