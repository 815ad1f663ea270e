package browser

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/host/page"
	phonepage "github.com/joyspell/joyspell/internal/host/page/phone"
	"github.com/joyspell/joyspell/internal/host/page/phone/phonetest"
)

// openRemote opens the link that joyspell remote prints, for a TV and the device that the command line names.
func openRemote(t *testing.T, tv *phonetest.TV, named *device.Device) *visit {
	remote, err := phonepage.New(t.Context(), phonepage.Settings{Token: "t0ken", Link: tv.Link(), Device: named})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(remote.Close)
	v := openWith(t, page.Handler(remote.PageOptions("")), "/#token=t0ken", phone)
	v.until(`document.querySelector('#device').value === ` + quote(named.Name))
	v.until(`document.querySelector('#stage').ariaBusy === 'false'`)
	return v
}

func mustParse(t *testing.T, name, file string) *device.Device {
	d, err := devicefile.Parse(name, []byte("format = 1\nkind = 'keyboard'\n"+file))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestPhoneSendsAPassword(t *testing.T) {
	d, err := devicefile.Builtin("youtube-tv")
	if err != nil {
		t.Fatal(err)
	}
	tv := phonetest.NewTV(t, d)
	stopPressed := make(chan struct{})
	tv.BeforePress = func(press int) error {
		if press == 12 {
			<-stopPressed
		}
		return nil
	}
	v := openRemote(t, tv, d)
	v.until(`location.hash === ''`)

	v.click(`[data-button="right"]`)
	v.click(`[data-button="left"]`)
	v.click("#send-masked")
	v.set("#send-text", "CAT VIDEOS")
	v.until(`document.querySelector('#send-text').type === 'password'`)
	v.click("#send-send")
	v.sees("#send-status", "9 of ")
	v.sees(".typed", "••")
	v.saveScreenshotsInBothLanguages("send")

	v.eval(`void import('/api.js').then(({ ask }) => ask('stop', {})).then(() => { window.stopped = true; })`)
	v.until(`window.stopped`)
	close(stopPressed)
	v.sees("#send-status", "Stopped after press 10")

	// A reload forgets the password, and only the same one can be resumed.
	v.reload()
	v.sees("#send-status", "enter it again")
	v.set("#send-text", "DOG VIDEOS")
	v.click("#send-resumeSending")
	v.sees("#send-status", "give the same text")
	v.set("#send-text", "CAT VIDEOS")
	v.click("#send-resumeSending")
	v.sees("#send-status", "sent ")
	if got := tv.Screen().Text(); got != "CAT VIDEOS" {
		t.Errorf("the TV shows %q", got)
	}
	if kept := v.eval(`JSON.stringify([localStorage, sessionStorage, location.href])`); strings.Contains(kept, "VIDEOS") {
		t.Errorf("the browser keeps the password: %s", kept)
	}
}

func TestPhoneWithAWrongToken(t *testing.T) {
	d := mustParse(t, "keys.toml", "[[layer]]\nrows = ['a {submit}']\n")
	v := openRemote(t, phonetest.NewTV(t, d), d)
	v.do(chromedp.Navigate("about:blank"), chromedp.Navigate(v.url+"/#token=stale"))
	for tab, want := range map[string]string{"send": "Send", "learn": "Start"} {
		v.tab(tab)
		v.sees("#stage", "the token is missing or out of date")
		v.is(elements("#"+tab+" button")+".filter((e) => !e.hidden).map((e) => e.textContent)", want)
	}
}

// tapAnswers answers Learn's questions as the TV shows, until it has no more or the last has been asked.
func (v *visit) tapAnswers(tv *phonetest.TV, first, last int) {
	const learnt = `document.querySelector('#learn-notes li')`
	const ready = `document.querySelector('#learn-asks')?.textContent.includes('?')`
	for question := first; ; question++ {
		asked := fmt.Sprintf(`/Question %d\b/.test(document.querySelector('#learn')?.innerText)`, question)
		v.until(fmt.Sprintf(`(%s && %s) || %s`, asked, ready, learnt))
		if question == last || v.eval("Boolean("+learnt+")") == "true" {
			return
		}
		v.click(fmt.Sprintf(`[data-cell="%d"]`, tv.Screen().Cursor))
	}
}

func TestPhoneDescribesLearnsAndSends(t *testing.T) {
	const keys = "[[layer]]\nrows = ['a b c d', 'e f g h', 'i j k {submit}']\n"
	tv := phonetest.NewTV(t, mustParse(t, "hidden", "start = 'f'\nedges.horizontal = 'wrap'\n"+keys))
	var hold sync.Mutex // no press arrives while it is locked
	var waiting atomic.Bool
	tv.BeforePress = func(int) error {
		waiting.Store(true)
		hold.Lock()
		defer hold.Unlock()
		waiting.Store(false)
		return nil
	}
	v := openRemote(t, tv, mustParse(t, "keys.toml", keys))
	v.tab("describe")
	v.click("#template-blank")
	v.set("#rows", "a b c d\ne f g h\ni j k submit")
	v.set("#vertical", "wrap") // wrong guesses, which Learn must not keep
	v.click("#key-0-1")
	v.click("#start-here")
	v.click("#actions button")
	v.click("#learn-start")
	v.tapAnswers(tv, 1, 3)
	v.saveScreenshotsInBothLanguages("learn")

	// A reload loses nothing, even while buttons are being pressed.
	hold.Lock()
	v.click(fmt.Sprintf(`[data-cell="%d"]`, tv.Screen().Cursor))
	v.eventually("a press is waiting", waiting.Load)
	v.do(chromedp.Navigate("about:blank"), chromedp.Navigate(v.url))
	v.sees("#learn-asks", "Pressing")
	hold.Unlock()
	v.tapAnswers(tv, 4, math.MaxInt)

	tv.Reopen(device.Options{})
	v.settled()
	v.click("#learn-send")
	v.settled()
	v.sees("#device", "my-device-learnt.toml")
	v.set("#send-text", "hadji")
	v.click("#send-send")
	v.sees("#send-status", "sent ")
	if got := tv.Screen().Text(); got != "hadji" {
		t.Errorf("the TV shows %q", got)
	}

	// The next screen is a new lesson.
	v.tab("describe")
	v.click("#template-grid")
	v.click("#actions button")
	v.settled()
	v.is(elements("#learn-notes li")+".length", "0")
	v.is(element("#learn-start")+".hidden", "false")
}

func (v *visit) saveScreenshotsInBothLanguages(name string) {
	if *shots == "" {
		return
	}
	for _, language := range []string{"en", "ko"} {
		v.saveScreenshot(filepath.Join(*shots, name+"-"+language+".png"))
		v.click("#language")
		v.until(`document.querySelector('#stage').ariaBusy === 'false'`)
	}
}
