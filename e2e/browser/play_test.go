package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// Places in a gamepad's standard layout.
const (
	gamepadNothing = -1
	gamepadOK      = 0
	gamepadUp      = 12
)

// holdOnGamepad returns once the page has seen that button, and no other, down.
func (v *visit) holdOnGamepad(button int) {
	v.eval(fmt.Sprintf(`(window.polled = false, navigator.getGamepads = () => {
		window.polled = true;
		return [{ axes: [], buttons: Array.from({ length: 16 }, (_, i) => ({ pressed: i === %d })) }];
	})`, button))
	v.until(`window.polled`)
}

func TestPlay(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.set("#text", "BAB")
		v.tab("play")
		v.sees("#verdict", "Par is 3")
		v.keys(kb.ArrowUp + kb.ArrowRight + kb.ArrowRight + kb.ArrowUp)
		v.sees("#verdict", "Done, 1 over par. Par slipped away at press 2: →, where ←")

		v.click("#rewind")
		v.slotsSpell("BAA")
		v.click(`[data-button="left"]`)
		v.sees("#spent", "2")
		v.holdOnGamepad(gamepadUp)
		v.sees("#verdict", "Perfect!")
	})
}

func TestKeysGoToTheScreen(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.tab("play")
		v.eval(element("#device") + ".focus()")
		v.choose("pokemon-red", "RED")
		v.keys(kb.ArrowDown)
		v.sees(".key.cursor", "J")
		v.is(element("#device")+".value", "pokemon-red")

		v.click(`[data-button="left"]`)
		v.keys(kb.Enter)
		v.typedIs("R")
	})
}

func TestSubmitting(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, phone, reducedMotion...)
		v.choose("pokemon-red", "AA")
		v.tab("play")
		v.keys(kb.Enter)
		v.click(`[data-button="start"]`)
		v.sees("#verdict", "You submitted “A”, not “AA”")
		v.sees(".wrong .typed", "A")
		v.inView("#screen, #pad, #verdict")

		v.click("#undo")
		v.sees("#verdict", "So far")
		v.keys(kb.Enter)
		v.sees("#verdict", "To finish, press: START")
	})
}

func TestUndoKeepsItsPlaceAmongPresses(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.tab("play")
		v.whileServerIsSlow(func() {
			v.keys(kb.ArrowRight + kb.ArrowUp)
			v.click("#restart")
			v.keys(kb.ArrowUp + kb.ArrowUp + kb.ArrowUp)
			v.click("#undo")
			v.keys(kb.ArrowLeft + kb.ArrowDown)
		})
		v.slotsSpell("CAAAAZ")
		v.sees("#spent", "4")
	})
}

// tapEnter releases the key at once, so that a busy machine cannot turn it into a long press.
func (v *visit) tapEnter() {
	v.eval(`['keydown', 'keyup'].map((type) =>
		document.activeElement.dispatchEvent(new KeyboardEvent(type, { key: 'Enter', bubbles: true })))`)
}

func TestLongPresses(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.choose("flipper-zero", "QQq")
		v.tab("play")
		v.sees(".key.cursor span", "Q") // what OK types while the text is empty
		v.tapEnter()
		v.typedIs("Q")
		v.sees(".key.cursor span", "q")

		v.holdOnGamepad(gamepadOK)
		v.typedIs("QQ")
		v.holdOnGamepad(gamepadNothing)
		v.tapEnter()
		v.typedIs("QQq")
		v.is(element("#spent")+".value", "3")
	})
}

func TestWheelsWithAModeOrAnEnd(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.tab("play")
		v.choose("vdr", "Ab")
		v.sees(".case .current", "abc")
		v.click(`[data-button="red"]`)
		v.sees(".case .current", "ABC")

		v.tab("describe")
		v.set("#device", "lcdproc")
		v.settled()
		v.keys(kb.ArrowUp + kb.ArrowRight + kb.ArrowUp + kb.ArrowLeft + kb.ArrowDown)
		v.sees(".slot.cut", "A")
	})
}

func TestParThatIsNotProved(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.tab("play")
		v.choose("switch-code", strings.Repeat("M2K4QH", 5))
		v.sees("#total-label", "Best found")
		v.sees("#verdict", "fewer may be possible")
		v.keys(kb.ArrowDown + kb.ArrowUp)
		v.sees("#spent", "2")
		v.is(element("#rewind")+".hidden", "true")
	})
}
