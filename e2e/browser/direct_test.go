package browser

import "testing"

func TestPhoneSendsTextFirstAndThenArrows(t *testing.T) {
	h := newHome(t, builtin(t, "netflix-tv"), nil)
	h.settings.Link = h.tv.LinkWithText()
	h.startJoyspell()
	u := h.scan()
	u.set("#send-text", "Élite")
	u.sees("#send-start.primary", "Send as text")
	u.inView("#send-start, #send-arrows")
	u.shoot("direct-first")
	u.tap("#send-start")
	u.sees("#send-status", "If nothing appeared")
	u.needsNoCommandLine()
	u.inView("#send-arrows")
	u.shoot("direct-sent")

	u.set("#device", "netflix-tv")
	u.ready()
	u.tap("#send-arrows")
	u.sees("#send-loosen", "“elite”")
	u.needsNoCommandLine()
	u.tap("#send-loosen")
	u.sees("#send-status.good", "sent 23 presses")
	u.hides("#send-loosen")
	h.wantOnTV("elite")
	if got := h.tv.Texts(); got != "Élite⏎" {
		t.Errorf("the TV was sent %q", got)
	}
}

func TestPhoneOffersOnlyArrowsToATVThatTakesNoText(t *testing.T) {
	u := atYouTube(t)
	u.hides("#send-arrows")
	u.set("#send-text", "A—É")
	u.tap("#send-start")
	u.sees("#send-loosen", "“A-E”")
	u.tap("#send-masked") // a password is never loosened
	u.hides("#send-loosen")
	u.tap("#send-start")
	u.sees("#send .trouble", "haracter 3")
	u.hides("#send-loosen")
}

func TestThePageOffersALooseSpelling(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.choose("netflix-tv", "Spider-Man")
		v.sees("#loosen", "spider man")
		v.inView("#loosen")
		v.click("#loosen")
		v.sees("#total", "41")
		v.is(element("#text")+".value", "spider man")
		v.is(element("#loosen")+".hidden", "true")
	})
}
