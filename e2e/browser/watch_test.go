package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestWatch(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop)
		v.set("#speed", "30")
		v.set("#text", "")
		v.do(chromedp.SendKeys(chromedp.CSS("#text"), "jaz"))
		v.sees("#total", "11")
		v.slotsSpell("JAZ")

		v.set("#scrub", "9")
		v.slotsSpell("JAA")
		v.click("#back")
		v.slotsSpell("IAA")
		v.sees("#announcer", "Slot 1: I")
		v.click("#pause")
		v.slotsSpell("JAZ")

		v.set("#text", "J4")
		v.sees("#problem", `"4" is not on the device`)
		v.set("#device", "pokemon-red")
		v.sees(".key", "♂") // the keys show what can be typed instead
		v.set("#text", "Ash")
		v.sees(".submitted .typed", "Ash")
	})
}

func TestReducedMotionDoesNotPlayByItself(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.is(element("#scrub")+".value", "56")
		v.is(element("#pause")+".ariaLabel", "Play the presses")
	})
}

func TestLongTextsHaveTheirTrueTotal(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.is(element("#text")+".maxLength", "-1")
		v.set("#text", strings.Repeat("B", 300))
		v.sees("#total", "599")
		v.choose("kodi", "a")
		v.choose("arcade", strings.Repeat("N", 2000))
		v.is(elements(".key")+".length", "0")
		v.sees("#problem", "the limits are 20000 presses")
		v.sees("#total", "27999")
	})
}

func TestFollowingWithARealRemote(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, phone, reducedMotion...)
		v.choose("youtube-tv", "the quick brown fox")
		v.click("#follow-next")
		v.typedIs("")
		for range 12 {
			v.click("#follow-next")
		}
		v.typedIs("THE QUICK BR")
		v.sees("#follow-next .outcome", "O")
		v.inView("#follow-next")
		v.until(`((row, list) => row.top >= list.top && row.bottom <= list.bottom)(` +
			element("#steps .now") + `.getBoundingClientRect(), ` + element("#steps") + `.getBoundingClientRect())`)

		v.tab("play")
		v.tab("watch")
		v.click("#language")
		v.sees("#follow-next", "13단계")
		v.typedIs("THE QUICK BR")
		v.click("#follow-back")
		v.typedIs("THE QUICK B")
	})
}

func TestExportsAndLinks(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.choose("retroarch", "a&b #1")
		for format, want := range map[string]string{
			"home-assistant": "DPAD_DOWN",
			"adb":            "keyevent 20",
			"xdotool":        "Down",
			"json":           `"text":"a&b #1"`,
			"keys":           "down\ndown\nok\n",
		} {
			v.set("#format", format)
			v.click("#copy")
			v.sees("#script", want)
		}
		v.is("location.href", v.url+"/")
		v.click("#share")
		link := v.eval("location.href")
		v.choose("arcade", "secret")
		v.is("location.hash", "")
		v.is("JSON.stringify(localStorage).includes('secret')", "false")
		v.do(chromedp.Navigate("about:blank"), chromedp.Navigate(link))
		v.sees("#device", "retroarch")
		v.sees("#text", "a&b #1")
	})
}

func TestExportsSayWhatDiffersAndWhatIsWrong(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.choose("pokemon-red", "Ash")
		v.set("#format", "home-assistant")
		v.click("#copy")
		v.sees("#copied", "lacks some buttons (SELECT, START), so the script goes another way: 16 presses, not 11")

		v.set("#entity", "tv")
		v.is(element("#copied")+".textContent + "+element("#script")+".value", "")
		v.click("#copy")
		v.sees("#copied", "Remote entity: ")
		v.is(element("#copied")+".textContent.includes('entity: entity:')", "false")
		v.is(element("#entity")+".ariaInvalid", "true")

		v.choose("switch-code", "Q2")
		v.set("#format", "adb")
		v.click("#copy")
		v.sees("#copied", "it lacks a button that the text needs: PLUS. Choose another format")
	})
}

func TestStaleResultsDoNotStay(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.whileServerIsSlow(func() {
			v.set("#text", "JAN")
			v.until(`getComputedStyle(` + element("#total") + `).visibility === 'hidden'`)
			v.is(elements("#steps li")+".length", "0")
		})
		v.sees("#total", "23")

		v.tab("describe")
		v.sees("#findings", "valid")
		v.whileServerIsSlow(func() {
			v.set("#file", "format = ")
			v.is(element("#findings")+".textContent", "Checking…")
		})
		v.settled()
		v.stopServer()
		v.set("#file", "format = 1")
		if v.isSite { // once it has loaded, it needs no server
			v.choose("arcade", "JAN")
			v.tab("watch")
			v.sees("#total", "23")
			return
		}
		v.sees("#findings", "does not answer")
		v.tab("watch")
		v.sees("#problem", "does not answer")
		v.is(element("#total")+".value", "–")
	})
}

func TestAnErrorLeavesNothingOfThePlanBefore(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop)
		v.set("#speed", "1")
		v.choose("kodi", strings.Repeat("a long text ", 4))
		v.is(element("#pause")+".ariaLabel", "Pause")
		v.set("#text", "한")
		v.sees("#problem", "not on the device")
		v.is(element("#pause")+".ariaLabel", "Play the presses")
		v.is(element("#pause")+".matches(':disabled')", "true")

		v.eval(`localStorage['joyspell.device.broken.toml'] = JSON.stringify({ file: 'format =' })`)
		v.choose("kodi", "a")
		v.set("#device", "broken.toml")
		v.sees("#problem", "a value is missing")
		v.is(element("#screen")+".textContent + "+element("#about")+".textContent", "")
	})
}

func TestCaretAndHangul(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.choose("switch-code", "M2K4QH")
		v.click("#follow-next")
		v.eventually("the caret is drawn inside the text", func() bool {
			v.click("#follow-next")
			return v.eval(elements(".caret.inside")+".length") == "1"
		})
		v.sees("#steps .so-far", "|")
		v.choose("switch-code", "M2K4QH7XB0Y1ZT9P")
		v.is(element("#steps li:last-child .so-far")+".textContent.replace('|', '')", "M2K4QH7XB0Y1ZT9P")
		v.choose("switch-code", strings.Repeat("M2K4QH", 10))
		v.sees("#steps li:last-child .so-far", "…")
		v.choose("switch-code", "M2K4QH")
		v.is(element("#notices")+".textContent", "")
		v.choose("switch-code", strings.Repeat("M2K4QH", 5))
		v.sees("#notices", "not proved")

		v.choose("kodi-korean", "한글")
		v.click("#follow-next")
		v.click("#follow-next")
		v.sees(".composing", "하")
	})
}

func TestALayerThatOutlivesTheDialog(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.choose("kodi", "ABCDEF")
		v.sees("#notices", "leaves the keyboard on the layer “caps”")
		v.set("#layer", "caps")
		v.sees("#total", "18")
		v.click("#follow-next")
		v.typedIs("")
		v.is(element(".layers .current")+".textContent", "caps")
	})
}
