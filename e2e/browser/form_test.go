package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// ownDevices is a script for the names of the devices that the browser keeps.
const ownDevices = `Object.keys(localStorage).map((key) => key.split('joyspell.device.')[1]).filter(Boolean).sort()`

// describe starts a device with these rows.
func (v *visit) describe(rows string) {
	v.Helper()
	v.tab("describe")
	v.click("#template-blank")
	v.set("#rows", rows)
	v.settled()
}

// takeOffer takes the remedy of the note that has these words.
func (v *visit) takeOffer(note string) {
	v.Helper()
	v.sees("#findings", note)
	v.settled()
	v.eval(elements("#findings li") + `.find((e) => e.textContent.includes(` + quote(note) + `)).querySelector('button').click()`)
	v.settled()
}

// pressesFor returns what Watch says that a text takes, and comes back.
func (v *visit) pressesFor(text string) string {
	v.Helper()
	v.tab("watch")
	v.set("#text", text)
	v.settled()
	defer v.tab("describe")
	return v.eval("total.value")
}

// secondWindow opens the same page in another tab of the same profile.
func (v *visit) secondWindow() *visit {
	v.Helper()
	ctx, closeTab := chromedp.NewContext(v.ctx)
	v.Cleanup(closeTab)
	second := &visit{TB: v.TB, ctx: ctx, url: v.url}
	second.follow(v.url + "/")
	return second
}

func TestTwoWindowsLoseNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		first := open(t, laptop, reducedMotion...)
		first.describe("a b")
		second := first.secondWindow()
		first.set("#rows", "a b\nc d")
		second.sees("#rows", "c d")
		second.is(element("#undo-edit")+".disabled", "true")
		second.set("#horizontal", "wrap")
		first.sees("#file", "wrap")
		first.sees("#file", `"c d"`)

		// A window that was asleep has not heard of a change.
		first.settled()
		first.eval(`localStorage['joyspell.device.my-device.toml'] = JSON.stringify({ file: file.value + '# unseen' })`)
		first.set("#rows", "x y")
		first.sees("#forked:not([hidden])", "Both are kept")
		first.is(ownDevices, "my-device-2.toml,my-device.toml")
		first.is(`localStorage['joyspell.device.my-device.toml'].includes('# unseen')`, "true")
	})
}

func TestTheFormReopensItsOwnFile(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.tab("describe")
		v.click("#template-qwerty")
		stopping := v.pressesFor("Pizza @1")
		v.set("#horizontal", "wrap")
		wrapping := v.pressesFor("Pizza @1")
		if wrapping == stopping {
			t.Fatal("the edges make no difference to this text")
		}

		v.set("#file", "# the TV upstairs\nmax-length = 20\n"+v.eval("file.value"))
		v.reload()
		v.is(element("#draft")+".hidden + ' ' + horizontal.value", "false wrap")
		v.set("#shift-lasts", "locks")
		v.set("#shift-lasts", "once")
		v.settled()
		v.sees("#file", "# the TV upstairs\nmax-length = 20\n")
		v.is(quote(v.pressesFor("Pizza @1")), wrapping)

		// The form cannot say this, but a copy still has the edges.
		v.set("#file", "move = [{ from = '1', up = '2' }]\n"+v.eval("file.value"))
		v.click("#copy-keys button")
		v.is(quote(v.pressesFor("Pizza @1")), wrapping)
		v.is(ownDevices, "my-device-2.toml,my-device.toml")
	})
}

func TestAnEditOutlivesTheServer(t *testing.T) {
	v := openServed(t, laptop, reducedMotion...)
	v.describe("a b")
	v.eval(`window.fetch = () => new Promise(() => {})`)
	v.set("#rows", "a b c")
	v.reload()
	v.sees("#file", `"a b c"`)
}

func TestShiftFollowsTheFirstLayer(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.describe("1 q w e\nshift a")
		v.click("#layer-1")
		v.set("#rows", "! Q W E\nshift A")
		v.click("#layer-0")
		v.set("#rows", "q w\nshift a") // the 1 is gone for a moment
		v.set("#rows", "` 1 q w r\nshift a")
		v.sees("#file", "\"` ! Q W R\"")

		v.click("#layer-1")
		v.set("#rows", "! Q\nshift")
		v.sees("#shift-differs:not([hidden])", "no longer follows")
		v.click("#remake-shift")
		v.sees("#rows", "` ! Q W R\n{shift} A")
		v.is(element("#shift-differs")+".hidden", "true")
	})
}

func TestRetypingARowKeepsWhatBelongsToItsKeys(t *testing.T) {
	v := openServed(t, laptop, reducedMotion...)
	v.describe("h e l\nshift o\n.com x")
	v.set("#shift-lasts", "locks")
	v.click("#key-2-1")
	v.click("#remove-key")
	v.click("#key-0-1")
	v.click("#start-here")
	for _, change := range [][2]string{{"{shift}", "{shif"}, {"{shif", "shift"}, {"h e", "1 2\nh "}, {"h ", "h e"}} {
		v.set("#rows", strings.Replace(v.eval("rows.value"), change[0], change[1], 1))
	}
	v.settled()
	v.is(element("#shift-lasts")+".value", "locks")
	v.sees("#file", `start = "row 2 column 2"`)
	v.sees("#file", `".com {gap}"`)
}

func TestEveryLayerOfLettersFollowsInACopy(t *testing.T) {
	v := openServed(t, laptop, reducedMotion...)
	v.paste("device=kodi&text=HELLO&layer=caps&tab=describe")
	v.click("#copy-keys button")
	v.sees("#rows", "q w e r")
	v.set("#rows", strings.Replace(v.eval("rows.value"), "q w e r", "q w ж r", 1))
	v.settled()
	v.is(`file.value.match(/q w . r/gi)`, "q w ж r,Q W Ж R,Q W Ж R,q w ж r")
	v.tab("watch")
	v.is("layer.value", "caps")
}

func TestAnUnfinishedDeviceNeedsNoTOML(t *testing.T) {
	v := openServed(t, laptop, reducedMotion...)
	v.describe("a b")
	v.click("#add-layer")
	v.tab("watch")
	v.sees("#problem", "This device is not finished")
	v.tab("describe")
	written := v.eval("file.value")
	v.set("#file", written+" ")
	v.settled()
	v.set("#file", written)
	v.sees("#findings", "has no keys yet")
	v.is("draft.hidden", "false")

	v.paste("device=kodo&text=a&tab=describe")
	v.is("[draft.hidden, file.readOnly, file.value]", "true,true,")
}

func TestAPhoneKeyboardFromItsLabels(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, phone, reducedMotion...)
		noTOML := func() { v.is(`/\[\[|\.toml|rows =/.test(findings.textContent)`, "false") }
		v.describe("")
		v.sees("#findings", "“main” has no keys yet")
		noTOML()

		v.set("#rows", "q w e r t y u i o p\na s d f g h j k l\nshift z x c v b n m\n?123 space space space Go")
		v.inView("#findings")
		v.takeOffer("“Go”")
		v.takeOffer("from p to l")
		v.takeOffer("“?123”")
		v.sees("#findings", "“symbols” has no keys yet")
		v.set("#rows", "1 2 3\n#+= ABC Go")
		v.settled()
		noTOML()
		v.takeOffer("“ABC”")
		v.takeOffer("“Go”")
		v.takeOffer("“#+=”")
		v.set("#rows", "[ ] =\n?123 ABC Go")
		for _, label := range []string{"“?123”", "“ABC”", "“Go”"} {
			v.takeOffer(label)
		}
		v.is(quote(v.pressesFor("pl2")), "–")
		v.takeOffer("on “main” leads to “symbols”, which has no key in that place")
		v.fitsAndHasNames()
		v.is(quote(v.pressesFor("pl")), "15")
		v.click("#use-it")
		v.set("#text", "Pl2[")
		v.sees(".submitted .typed", "Pl2[")
	})
}

func TestTheDrawingShowsTheLayerBeingEdited(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.describe("shift a")
		v.click("#layer-1")
		v.sees(".layers .current", "shift")
		v.set("#rows", "shift Z")
		v.sees(".key", "Z")
		v.settled()
		v.do(chromedp.Focus(chromedp.CSS("#screen")), chromedp.KeyEvent(kb.Enter))
		v.sees(".layers .current", "main")
		v.sees("#rows", "{shift} a")
	})
}

func TestTemplatesAndNames(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.tab("describe")
		for _, template := range []string{"grid", "grid", "hangul", "qwerty"} {
			v.click("#template-" + template)
		}
		v.settled()
		v.is(ownDevices, "my-device.toml")
		v.sees("#rows", "q w e")

		rename := func(name string) {
			v.eval(element("#device-name") + ".select()")
			v.do(chromedp.Focus(chromedp.CSS("#device-name")), chromedp.KeyEvent(name+kb.Enter))
			v.settled()
		}
		rename("bedroom")
		v.click("#template-grid")
		v.settled()
		rename("bedroom")
		v.is(ownDevices, "bedroom-2.toml,bedroom.toml")
		v.reload()
		v.is("device.value", "bedroom-2.toml")
		v.sees("#rows", "a b c")
	})
}

func TestASlipInTheFileIsMarkedOnItsLine(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.tab("describe")
		v.set("#device", "kodi")
		v.settled()
		v.set("#file", strings.Replace(v.eval("file.value"), `left = "{delete}" }`, `left = "{delete}"`, 1))
		v.sees("#findings", "a } is missing here")
		v.is(element("#gutter .wrong")+".textContent", "16")
		v.click("#language")
		v.sees("#findings", "} 문자가 빠졌습니다")
	})
}
