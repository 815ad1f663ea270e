package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"os"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// A visit is one test's tab in Chromium, with a server of its own.
type visit struct {
	testing.TB
	ctx context.Context
	url string

	isSite     bool
	server     *httptest.Server
	gate       sync.RWMutex // the server answers nothing while it is locked
	serverGone atomic.Bool
}

// whileServerIsSlow holds back every answer until the steps are done.
func (v *visit) whileServerIsSlow(steps func()) {
	if v.isSite { // its server is a worker
		v.eval(`(window.held = [], window.post = Worker.prototype.postMessage,
			Worker.prototype.postMessage = function (message) { held.push([this, message]) })`)
		defer v.eval(`(Worker.prototype.postMessage = post, held.forEach(([worker, message]) => worker.postMessage(message)))`)
	}
	v.whileFilesAreSlow(steps)
}

// whileFilesAreSlow holds back all that goes over HTTP.
func (v *visit) whileFilesAreSlow(steps func()) {
	v.gate.Lock()
	defer v.gate.Unlock()
	steps()
}

func (v *visit) stopServer() {
	v.serverGone.Store(true)
	v.server.Close()
}

func (v *visit) do(steps ...chromedp.Action[chromedp.Void]) {
	v.Helper()
	if err := chromedp.Do(v.ctx, steps...); err != nil {
		v.Fatal(err)
	}
}

func (v *visit) click(selector string) {
	v.Helper()
	v.until(element(selector) + `?.checkVisibility()`)
	v.do(chromedp.Click(chromedp.CSS(selector)))
}

func (v *visit) keys(keys string) {
	v.Helper()
	v.do(chromedp.KeyEvent(keys))
}

func (v *visit) eval(script string) string {
	v.Helper()
	result, err := chromedp.Run(v.ctx, chromedp.Evaluate[string]("String("+script+")"))
	if err != nil {
		v.Fatal(err)
	}
	return result
}

// eventually polls until a condition holds. Its limit is long enough for a busy machine.
func (v *visit) eventually(what string, holds func() bool) {
	v.Helper()
	limit := time.Now().Add(40 * time.Second)
	for !holds() {
		if time.Now().After(limit) {
			v.Fatalf("never true: %s\nthe page says:\n%s", what, v.eval("document.body.innerText"))
		}
		time.Sleep(30 * time.Millisecond)
	}
}

func (v *visit) until(condition string) {
	v.Helper()
	v.eventually(condition, func() bool { return v.eval("Boolean("+condition+")") == "true" })
}

// is checks a script's value now.
func (v *visit) is(script, want string) {
	v.Helper()
	if got := v.eval(script); got != want {
		v.Errorf("%s is %q; want %q", script, got, want)
	}
}

// settled waits for the scene to be drawn.
func (v *visit) settled() {
	v.Helper()
	v.until(element("#stage") + `?.ariaBusy === 'false'`)
}

// sees waits for an element to have a text in it.
func (v *visit) sees(selector, text string) {
	v.Helper()
	v.until(fmt.Sprintf(`%s.some((e) => (e.value || e.textContent).includes(%s))`, elements(selector), quote(text)))
}

// inView waits for elements to be wholly within the window, all at once.
func (v *visit) inView(selector string) {
	v.Helper()
	v.until(fmt.Sprintf(`%s && %s.map((e) => e.getBoundingClientRect())
		.every((box) => box.height > 0 && box.top > -1 && box.bottom < innerHeight + 1)`,
		element(selector), elements(selector)))
}

// set changes a control as a user would.
func (v *visit) set(selector, value string) {
	v.Helper()
	v.eval(fmt.Sprintf(`((e) => {
		e.value = %s;
		e.dispatchEvent(new Event(e.tagName === 'SELECT' ? 'change' : 'input'));
	})(%s)`, quote(value), element(selector)))
}

// choose sets the device and the text, and waits for them to be drawn.
func (v *visit) choose(device, text string) {
	v.Helper()
	v.set("#text", text)
	v.set("#device", device)
	v.settled()
}

func (v *visit) tab(name string) {
	v.Helper()
	v.click("#tab-" + name)
	v.settled()
}

func (v *visit) reload() {
	v.Helper()
	v.follow(v.url + "/")
}

func (v *visit) slotsSpell(text string) {
	v.Helper()
	v.until(elements(".slot b") + `.map((b) => b.textContent).join('') === ` + quote(text))
}

func (v *visit) typedIs(text string) {
	v.Helper()
	v.until(element(".typed") + `?.textContent === ` + quote(text))
}

// saveScreenshot saves what the window shows.
func (v *visit) saveScreenshot(path string) {
	png, err := chromedp.Run(v.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(path, png, 0o644)
	}
	if err != nil {
		v.Fatal(err)
	}
}

func element(selector string) string { return "document.querySelector(" + quote(selector) + ")" }
func elements(selector string) string {
	return "[...document.querySelectorAll(" + quote(selector) + ")]"
}

func quote(s string) string {
	data, _ := json.Marshal(s) // a string always marshals
	return string(data)
}
