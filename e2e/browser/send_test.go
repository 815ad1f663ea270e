package browser

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/page/phone/phonetest"
)

// atYouTube returns a user whose TV and command line agree.
func atYouTube(t *testing.T) *user {
	d := builtin(t, "youtube-tv")
	return newHome(t, d, d).scan()
}

// sendUntilHeld sends CAT VIDEOS, and holds its 12th press, which is after CA.
func (u *user) sendUntilHeld() *phonetest.Hold {
	u.Helper()
	hold := u.home.tv.Hold(12)
	u.set("#send-text", "CAT VIDEOS")
	u.act("#send-start")
	u.sees("#send-status", "11 of ")
	return hold
}

func (u *user) stop(hold *phonetest.Hold) {
	u.Helper()
	u.act("#send-stop")
	hold.Release()
	u.sees("#send-status", "Stopped after press")
}

func TestPhoneTakesADoubleTapForOne(t *testing.T) {
	u := atYouTube(t)
	u.tap("#send-masked")
	u.stop(u.sendUntilHeld())
	pressed := u.home.tv.Presses()
	for _, underTheFinger := range []string{"#send-masked", `[data-button="ok"]`, "#send-resume", "#send-start"} {
		u.tapAgain(underTheFinger)
	}
	u.is(element("#send-text")+".type", "password")
	u.sees("#send-status", "Stopped after press")

	u.tap("#send-start")
	u.tapAgain("#send-cleared")
	u.sees("#send-status", "Have you cleared")
	u.shoot("start-over")
	if now := u.home.tv.Presses(); now != pressed {
		t.Errorf("the second taps made %d presses", now-pressed)
	}
	u.home.tv.Reopen(device.Options{})
	u.tap("#send-cleared")
	u.sees("#send-status.good", "sent ")
	u.home.wantOnTV("CAT VIDEOS")
}

func TestTwoTapsOnThePadAreTwoPresses(t *testing.T) {
	u := atYouTube(t)
	hold := u.home.tv.Hold(1)
	u.tap(`[data-button="right"]`)
	u.tapAgain(`[data-button="ok"]`)
	hold.Release()
	u.eventually("the TV shows B", func() bool { return u.home.tv.Screen().Text() == "B" })
}

func TestPhoneAsksBeforeSendingAnEditedText(t *testing.T) {
	u := atYouTube(t)
	u.stop(u.sendUntilHeld())
	u.shoot("stopped")
	u.tap("#send-text")
	u.set("#send-text", "DOG")
	u.pause()
	u.keys(kb.Enter)
	u.sees("#send-status", "Have you cleared")
	u.lastTap = time.Now() // Enter counts as one
	u.tap("#send-notYet")
	u.sees(".typed", "CA")

	// The pad leaves no picture of the stopped send, and nothing to resume. The question stays.
	u.press("up")
	u.typedIs("")
	u.hides("#send-resume")
	u.tap("#send-start")
	u.sees("#send-status", "Have you cleared")
	u.home.tv.Reopen(device.Options{})
	u.tap("#send-cleared")
	u.sees("#send-status.good", "sent ")
	u.home.wantOnTV("DOG")
}

func TestPhoneOffline(t *testing.T) {
	u := atYouTube(t)
	u.set("#send-text", "A")
	u.inView("#send-start, #screen")
	u.shoot("send")
	u.tap("#send-start")
	u.sees("#send-status.good", "sent ")

	u.goOffline()
	u.tap("#send-start")
	u.sees("#send-status.bad", "Not sent, as far as")
	u.sees("#send .trouble", "No answer")
	u.home.offline.Store(false)
	u.hides("#send .trouble")
	u.is(element("#send-status")+".textContent", "Not sent.")

	// Only the answer is lost.
	u.home.tv.Reopen(device.Options{})
	u.set("#send-text", "B")
	u.home.offlineAfterNext.Store(true)
	u.tap("#send-start")
	u.sees("#send-status.bad", "Not sent, as far as")
	u.home.offline.Store(false)
	u.sees("#send-status.good", "sent ")
	u.home.wantOnTV("B")

	// A tab that is opened with no network is drawn once that is back.
	u.goOffline()
	u.openTab("learn")
	u.sees("#learn .trouble", "No answer")
	u.home.offline.Store(false)
	u.until(element("#screen:not(.stale) .key"))
	u.hides("#learn .trouble, #problem")
}

func TestPhoneWhenJoyspellEndsMidSend(t *testing.T) {
	u := atYouTube(t)
	hold := u.sendUntilHeld()
	u.shoot("sending")
	u.goOffline()
	u.sees("#send-status.bad", "If joyspell has ended, the send was cut short")
	u.home.end()
	hold.Release()

	u.home.startJoyspell()
	u.home.offline.Store(false)
	u.sees("#send-status.bad", "Cut short")
	u.tap("#send-start")
	u.sees("#send-status", "Have you cleared")
}

func TestPhoneRemembersAStoppedSendWhenJoyspellRestarts(t *testing.T) {
	u := atYouTube(t)
	u.stop(u.sendUntilHeld())
	u.home.startJoyspell()
	u.sees("#send-status", "Steer to the field")
	u.tap("#send-start")
	u.sees("#send-status", "Have you cleared")
}

func TestPhoneOnASlowNetwork(t *testing.T) {
	u := atYouTube(t)
	u.press("right")
	u.press("left")
	u.eval(`window.before = JSON.stringify(remote.state)`)
	u.set("#send-text", "A")
	u.pause()
	u.is(`((send) => { send.click(); return send.disabled; })(`+element("#send-start")+`)`, "true")
	u.sees("#send-status.good", "sent ")

	// An answer from before the send comes last.
	u.eval(`window.fetch = async () => new Response(before)`)
	u.eval(`void remote.fetchState().then(() => { window.taken = true; })`)
	u.until(`window.taken`)
	u.is(element("#send-status")+".className", "good")
}

func TestPhoneKeepsAPasswordSecret(t *testing.T) {
	u := atYouTube(t)
	showsOnlyDots := func() {
		u.until(`/^•+$/.test(` + element("#screen") + `.textContent)`)
		u.is(element("#send-text")+".type", "password")
	}
	u.tap("#send-masked")
	hold := u.sendUntilHeld()
	showsOnlyDots()
	u.stop(hold)

	// A reload forgets the password, and only the same one can be resumed.
	u.reload()
	u.sees("#send-status", "enter it again")
	showsOnlyDots()
	u.shoot("password")
	u.set("#send-text", "DOG VIDEOS")
	u.tap("#send-resume")
	u.sees("#send .trouble", "enter the same text")
	u.set("#send-text", "CAT VIDEOS")
	u.hides("#send .trouble")

	hold = u.home.tv.Hold(5)
	u.tap("#send-resume")
	u.sees("#send-status", "16 of ")
	showsOnlyDots()
	hold.Release()
	u.sees("#send-status.good", "sent ")
	u.home.wantOnTV("CAT VIDEOS")
	if kept := u.eval(`JSON.stringify([localStorage, sessionStorage, location.href])`); strings.Contains(kept, "VIDEOS") {
		t.Errorf("the browser keeps the password: %s", kept)
	}
}

func TestASecondPhoneShowsTheSendsDevice(t *testing.T) {
	h := newHome(t, builtin(t, "youtube-tv"), builtin(t, "kodi"))
	first := h.scan()
	first.isOn("kodi")
	first.set("#device", "youtube-tv")
	first.isOn("youtube-tv")
	hold := first.sendUntilHeld()

	second := h.scan()
	second.isOn("youtube-tv")
	second.sees(".typed", "CA")
	second.openTab("watch")
	second.set("#device", "kodi")
	second.openTab("send")
	second.isOn("youtube-tv")
	second.stop(hold)
	first.sees("#send-status", "Stopped after press 12")

	// The wrong device is a good reason to stop, so another can then be chosen.
	second.set("#device", "kodi")
	second.isOn("kodi")
	second.typedIs("")
	second.hides("#send-resume")
}

func TestPhoneSaysWhatIsWrongInItsOwnWords(t *testing.T) {
	d := builtin(t, "netflix-tv")
	u := newHome(t, d, d).scan()
	u.sees("#send-warnings", "cannot be left")
	u.inView("#send-start, #send-warnings")

	u.home.tv.Off.Store(true)
	u.set("#send-text", "dark")
	u.tap("#send-start")
	u.sees("#send-status.bad", "could not be controlled")
	u.sees("#send-status.bad", "Not sent")
	u.press("up")
	u.sees("#send .trouble", "could not be controlled")
	u.inView("#send .trouble")
	u.needsNoCommandLine()
	u.shoot("tv-off")

	u.home.tv.Off.Store(false)
	u.press("right")
	u.hides("#send .trouble, #send-status.bad")
}

func TestPhoneResumesAfterAPressInDoubt(t *testing.T) {
	d := builtin(t, "youtube-tv")
	h := newHome(t, d, d)
	h.tv.BeforePress = func(press int) error {
		if press == 1 {
			return errors.New("unplugged")
		}
		return nil
	}
	u := h.scan()
	u.set("#send-text", "C")
	u.tap("#send-start")
	u.sees("#send-status", "One more press may have arrived")
	h.tv.Reopen(device.Options{Start: "B"}) // it did
	u.tap("#send-skip")
	u.sees("#send-status.good", "sent ")
	h.wantOnTV("C")
}
