package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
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

func TestAMoveThatIsNotKnown(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.choose("kodi", "a")
		v.tab("play")
		dimmed := elements("#pad [aria-disabled]") + ".map((e) => e.dataset.button)"
		v.is(dimmed, "up,down,left")
		v.keys(kb.ArrowDown)
		v.sees("#verdict", "We do not know where ↓ leads from here, so it does not count. These work: →")
		v.is(element("#spent")+".value", "0")
		v.keys(kb.ArrowRight)
		v.sees("#spent", "1")
		v.is(dimmed+"+"+element(".legend"), "null")

		v.choose("switch-code", "2")
		v.sees(".legend", "??? is a key whose job we do not know")
		v.keys(kb.ArrowLeft + kb.Enter)
		v.sees("#verdict", "We do not know what OK does here")

		v.tab("describe")
		v.keys(kb.ArrowUp)
		v.sees("#problem", "We do not know where ↑ leads")
	})
}

func TestATypoIsMendedOrSaidToBeFinal(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.choose("switch-code", "2")
		v.tab("play")
		for _, button := range []string{"ok", "b", "right", "ok", "plus"} {
			v.click(`[data-button="` + button + `"]`)
		}
		v.sees("#verdict", "Done, 2 over par")

		v.choose("netflix-tv", "b")
		v.keys(kb.Enter)
		v.sees("#verdict", "We know no way to finish the text from here")
		v.eval("document.activeElement.blur()")
		v.keys(kb.Backspace)
		v.sees("#verdict", "Par is 2")
	})
}

func TestPlayingByKeyboardAlone(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.choose("pokemon-red", "AB")
		v.tab("play")
		for _, takeBack := range []string{"#restart", "#undo"} {
			v.do(chromedp.Focus(chromedp.CSS(takeBack)))
			v.keys(kb.Enter + kb.Enter)
			v.typedIs("A")
		}

		v.do(chromedp.Focus(chromedp.CSS(`[data-button="start"]`)))
		v.keys(" ")
		v.sees("#verdict", "You submitted")
		v.is("document.activeElement.id", "screen")

		v.do(chromedp.Focus(chromedp.CSS("#device")))
		v.keys(kb.ArrowDown)
		v.settled()
		v.keys(kb.ArrowDown)
		v.settled()
		v.is("[document.activeElement.id, document.activeElement.value]", "device,roku")
	})
}

// The server's tests show that such a request makes one plan at most.
func TestEachPressCarriesTheReviewBeforeIt(t *testing.T) {
	v := openServed(t, laptop, reducedMotion...)
	v.choose("kodi", "The Lord of the Rings")
	v.tab("play")
	v.eval(`(window.asked = [], window.realFetch = fetch,
		window.fetch = (url, options) => (asked.push(JSON.parse(options.body).before?.cost), realFetch(url, options)))`)
	v.click(`[data-button="backspace"]`)
	v.keys(kb.ArrowRight + kb.Enter)
	v.typedIs("a")
	v.sees("#verdict", "slipped away at press 1")
	v.click("#rewind")
	v.sees("#verdict", "Par is 73")
	v.is("asked", "0,1,2")
}
