package browser

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/host/page"
	phonepage "github.com/joyspell/joyspell/internal/host/page/phone"
	"github.com/joyspell/joyspell/internal/host/page/phone/phonetest"
)

var smallPhone = window{360, 640}

// A home is a simulated TV, the joyspell remote that drives it, and the network to that.
type home struct {
	t        *testing.T
	tv       *phonetest.TV
	settings phonepage.Settings

	running atomic.Pointer[http.Handler]
	end     func() // ends that joyspell

	actions          atomic.Int32 // that have been answered
	offline          atomic.Bool
	offlineAfterNext atomic.Bool // the next action arrives, and its answer does not
}

// newHome starts joyspell for a TV that shows a device. The command line names another, or the same.
func newHome(t *testing.T, shown, named *device.Device) *home {
	h := &home{t: t, tv: phonetest.NewTV(t, shown)}
	h.settings = phonepage.Settings{Token: "t0ken", Link: h.tv.Link(), Device: named}
	h.settings.Keys.Delay = new(time.Duration(0))
	h.startJoyspell()
	return h
}

func (h *home) startJoyspell() {
	ctx, end := context.WithCancel(h.t.Context())
	remote, err := phonepage.New(ctx, h.settings)
	if err != nil {
		h.t.Fatal(err)
	}
	h.t.Cleanup(remote.Close)
	h.end = end
	h.running.Store(new(page.Handler(remote.PageOptions(""))))
}

func (h *home) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	joyspell := *h.running.Load()
	isAction := r.URL.Path == "/api/act"
	if isAction && h.offlineAfterNext.Swap(false) {
		h.offline.Store(true)
		joyspell.ServeHTTP(httptest.NewRecorder(), r)
	}
	if h.offline.Load() {
		panic(http.ErrAbortHandler) // which drops the connection
	}
	joyspell.ServeHTTP(w, r)
	if isAction {
		h.actions.Add(1)
	}
}

func (h *home) wantOnTV(text string) {
	h.t.Helper()
	if got := h.tv.Screen().Text(); got != text {
		h.t.Errorf("the TV shows %q; want %q", got, text)
	}
}

// A user has a phone of their own, with storage of its own.
type user struct {
	*visit
	home    *home
	lastTap time.Time
}

// scan opens the link that joyspell remote prints.
func (h *home) scan() *user {
	u := &user{visit: openWith(h.t, h, "/#token=t0ken", smallPhone), home: h}
	u.ready()
	return u
}

// ready waits for the pad, which is the last thing that a tab offers.
func (u *user) ready() {
	u.Helper()
	u.until(element("#stage") + `?.ariaBusy === 'false' && ` + element("#pad button"))
}

func (u *user) goOffline() {
	u.serverGone.Store(true)
	u.home.offline.Store(true)
}

// tap taps an element, late enough not to make a double tap.
func (u *user) tap(selector string) {
	u.Helper()
	u.pause()
	u.tapAt(selector, time.Now)
}

func (u *user) pause() { time.Sleep(time.Until(u.lastTap.Add(550 * time.Millisecond))) }

// tapAgain is the second tap of a double tap. Its event says so, however slow the machine is.
func (u *user) tapAgain(selector string) {
	u.Helper()
	u.tapAt(selector, func() time.Time { return u.lastTap.Add(150 * time.Millisecond) })
}

func (u *user) tapAt(selector string, when func() time.Time) {
	u.Helper()
	e := element(selector)
	u.until(fmt.Sprintf(`%s?.checkVisibility() && !%[1]s.matches(':disabled')`, e))
	u.eval(e + `.scrollIntoView({ block: 'nearest' })`)
	middle := u.eval(`((box) => [box.x + box.width / 2, box.y + box.height / 2])(` + e + `.getBoundingClientRect())`)
	event := input.DispatchMouseEventParams{Button: "left", ClickCount: 1}
	if _, err := fmt.Sscanf(middle, "%g,%g", &event.X, &event.Y); err != nil {
		u.Fatal(err)
	}
	u.lastTap = when()
	event.Timestamp = input.TimeSinceEpoch(float64(u.lastTap.UnixMicro()) / 1e6)
	for _, event.Type = range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
		if _, err := chromedp.Call(u.ctx, input.DispatchMouseEvent, event); err != nil {
			u.Fatal(err)
		}
	}
}

// act taps a button, and waits for the server to have taken its action.
func (u *user) act(selector string) {
	u.Helper()
	before := u.home.actions.Load()
	u.tap(selector)
	u.eventually("the action arrives", func() bool { return u.home.actions.Load() > before })
}

// press taps the pad, and waits for the page to have the state after that press.
func (u *user) press(button string) {
	u.Helper()
	u.eval(`void import('/phone/state.js').then((module) => { window.remote = module; })`)
	u.until(`window.remote`)
	before := u.eval(`remote.state.revision`)
	u.tap(`[data-button="` + button + `"]`)
	u.until(`remote.state.revision > ` + before + ` && !remote.state.busy`)
}

func (u *user) openTab(name string) {
	u.Helper()
	u.tap("#tab-" + name)
	u.settled()
}

func (u *user) isOn(device string) {
	u.Helper()
	u.until(element("#device") + `.value === ` + quote(device))
	u.settled()
}

func (u *user) hides(selector string) {
	u.Helper()
	u.until(elements(selector) + `.every((e) => !e.checkVisibility() || !e.textContent)`)
}

// needsNoCommandLine checks all that the page shows.
func (u *user) needsNoCommandLine() {
	u.Helper()
	u.is(`document.body.innerText.match(/.*(dial tcp|Bearer|--[a-z]|command line).*/)`, "null")
}

// shoot saves what the phone shows, in both languages.
func (u *user) shoot(name string) {
	if *shots == "" {
		return
	}
	for _, language := range []string{"en", "ko"} {
		u.saveScreenshot(filepath.Join(*shots, "remote-"+name+"-"+language+".png"))
		u.eval(element("#language") + ".click()")
		u.lastTap = time.Now()
		u.settled()
	}
}

func builtin(t *testing.T, name string) *device.Device {
	d, err := devicefile.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func mustParse(t *testing.T, name, file string) *device.Device {
	d, err := devicefile.Parse(name, []byte("format = 1\nkind = 'keyboard'\n"+file))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestPhoneWithAnOldOrCutOffLink(t *testing.T) {
	d := builtin(t, "youtube-tv")
	h := newHome(t, d, d)
	u := &user{visit: openWith(t, h, "/", smallPhone), home: h}
	follow := func(link string) { u.do(chromedp.Navigate("about:blank"), chromedp.Navigate(u.url+link)) }
	badLinks := []string{"/#token=old", "/#token=t0%E2%80%A6", "/#token=", "/#tok", "/"}
	for _, link := range badLinks {
		follow(link)
		u.sees("#send .trouble", "Scan the code")
		u.inView("#send .trouble")
		u.needsNoCommandLine()
	}
	u.shoot("old-link")

	u.eval(`location.hash = 'token=t0ken'`) // the code is scanned into the open page
	u.ready()
	u.hides("#send .trouble")
	u.is(`location.hash`, "")

	for _, link := range badLinks {
		follow(link)
		u.ready()
	}
	u.set("#send-text", "A")
	u.tap("#send-start")
	u.sees("#send-status.good", "sent ")
	h.wantOnTV("A")
}
