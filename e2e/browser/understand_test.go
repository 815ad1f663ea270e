package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestUnderstand(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, phone, reducedMotion...)
		v.do(chromedp.Focus(chromedp.CSS("#tab-watch")), chromedp.KeyEvent(kb.ArrowRight))
		v.set("#text", "ABBAAB")
		v.sees("#sum", "3 to turn + 4 to travel = 7")
		v.sees("#routes .best", "Left, then right")
		v.sees("#routes .trap", "→1 →1 →3")

		v.eval(`scrollTo(0, 500)`)
		v.click("#routes .trap")
		v.sees("#sum", "3 to turn + 5 to travel = 8")
		v.sees(".why", "It loses by 1. Slots skipped: 0; moves retraced: 0. The best route skips 2 and retraces 1.")
		v.is(elements(".ring .hop")+".map((e) => e.textContent)", "+1,+1,+3")
		v.inView(".ring, #routes .trap")
	})
}

func TestUnderstandTakesBothRules(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.tab("understand")
		v.set("#text", "BBBAAAB")
		v.sees("#rules", "On arcade-left-wrap, where → stops at the last slot, it takes 9, not 8")
		v.set("#device", "arcade-left-wrap")
		v.sees("#total", "9")
		v.sees("#rules", "it takes 8, not 9")
		v.sees("#routes", "→ does not wrap")
	})
}

func TestUnderstandAfterAKeyboard(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.choose("retroarch", "pass word 1")
		v.tab("understand")
		v.sees("#sum", "= 56")
		v.is(element("#problem")+".textContent", "")
		v.tab("watch")
		v.typedIs("pass word 1")
	})
}
