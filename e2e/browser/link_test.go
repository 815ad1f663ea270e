package browser

import (
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// navigate runs a script that moves within the page's history, and waits for the page to follow.
func (v *visit) navigate(script string) {
	v.Helper()
	v.eval(`(window.moved = false, addEventListener('popstate', () => { moved = true }, { once: true }), ` + script + `)`)
	v.until("moved")
	v.settled()
}

// paste puts a link in the address of the open page.
func (v *visit) paste(fields string) {
	v.Helper()
	v.navigate("location.hash = " + quote(fields))
}

// follow opens an address afresh.
func (v *visit) follow(address string) {
	v.Helper()
	v.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	v.settled()
}

// shows checks the tab, the device, the text and the total.
func (v *visit) shows(want string) {
	v.Helper()
	v.is(`[document.body.dataset.tab, device.value, text.value, total.value].join(' ')`, want)
}

func TestALinkHoldsTheLayer(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.choose("kodi", "HELLO")
		v.shows("watch kodi HELLO 24")
		v.set("#layer", "caps")
		v.settled()
		v.click("#share")

		reader := open(t, laptop, reducedMotion...)
		reader.follow(reader.url + "/" + v.eval("location.hash"))
		reader.shows("watch kodi HELLO 20")
		reader.tab("play")
		reader.shows("play kodi HELLO 20")
		reader.sees(".layers .current", "caps")
		reader.set("#play #layer", "")
		reader.sees("#verdict", "Par is 24")
	})
}

func TestALinkStaysInTheAddress(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.paste("device=arcade&text=JAN")
		v.follow(v.eval("location.href"))
		v.shows("watch arcade JAN 23")
		v.tab("play")
		v.click("#language")
		v.set("#device", "arcade-left-wrap")
		v.settled()
		v.follow(v.eval("location.href"))
		v.shows("play arcade-left-wrap JAN 23")

		v.paste("device=kodi&text=HELLO&layer=caps&tab=understand")
		v.set("#text", "JAN")
		v.tab("watch")
		v.follow(v.eval("location.href"))
		v.shows("watch kodi HELLO 20")
	})
}

func TestBackAndForward(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.choose("arcade", "B")
		v.paste("device=arcade&text=JAN")
		v.paste("device=kodi&text=HELLO&layer=caps")
		v.choose("arcade", "SECRET")
		total := v.eval("total.value")
		v.is("JSON.stringify([location.href, history.state, localStorage, sessionStorage]).includes('SECRET')", "false")

		for _, want := range []string{"kodi HELLO 20", "arcade JAN 23", "arcade B 1"} {
			v.navigate("history.back()")
			v.shows("watch " + want)
		}
		for _, want := range []string{"arcade JAN 23", "kodi HELLO 20", "arcade SECRET " + total} {
			v.navigate("history.forward()")
			v.shows("watch " + want)
		}

		v.paste("device=roku&text=a")
		v.do(chromedp.Reload())
		v.settled()
		v.navigate("history.back()")
		v.shows("watch arcade JEROEN 56")
	})
}

func TestABadLinkGivesNoAnswerAndKeepsNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.tab("describe")
		v.click("#template-grid")
		v.tab("watch")
		v.set("#text", "hello")
		v.click("#share")
		whole := v.eval("location.hash")
		file := v.eval("new URLSearchParams(location.hash).get('device_file')")
		unmarked := "#" + url.Values{"device": {"tv.toml"}, "device_file": {file}}.Encode()

		inText, _, _ := strings.Cut(whole, "llo&")

		reader := open(t, laptop, reducedMotion...)
		for link, want := range map[string]string{
			"#device=kodo&text=HELLO":              "There is no device called “kodo” here",
			"#device=kodi&text=HELLO&layer=cap":    `did you mean "caps"?`,
			whole[:len(whole)/2]:                   "This link is cut off",
			inText:                                 "This link is cut off",
			unmarked:                               "This link is cut off",
			unmarked[:len(unmarked)-9] + "&text=a": "The device in this link is broken",
		} {
			reader.follow(reader.url + "/" + link)
			reader.sees("#problem", want)
			reader.is("total.value + Object.keys(localStorage).filter((key) => key.includes('device'))", "–")
		}
		reader.choose("arcade", "JAN")
		reader.shows("watch arcade JAN 23")
		reader.follow(reader.url + "/" + whole)
		reader.sees(".submitted .typed", "hello")
	})
}

func TestEditingALinksDeviceOutlivesAReload(t *testing.T) {
	v := openServed(t, laptop, reducedMotion...)
	const file = "format = 1\nkind = 'keyboard'\n[[layer]]\nrows = ['a b']\n"
	v.paste(url.Values{"device": {"tv.toml"}, "device_file": {file}, "text": {"b"}, "tab": {"describe"}}.Encode())
	v.sees("#rows", "a b")
	v.set("#rows", "a b c")
	v.settled()
	v.follow(v.eval("location.href"))
	v.sees("#rows", "a b c")
	v.is(ownDevices, "tv.toml")
}

func TestUnderstandKeepsItsName(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.choose("kodi", "HELLO")
		v.tab("understand")
		v.set("#text", "ABBAAB")
		for _, other := range []string{"understand", "watch", "describe"} {
			v.tab(other)
			v.tab("understand")
			v.shows("understand arcade ABBAAB 7")
		}
		v.tab("watch")
		v.shows("watch kodi HELLO 24")
		v.set("#text", "JAN")
		v.tab("understand")
		v.shows("understand arcade JAN 23")
	})
}
