package browser

import (
	"flag"
	"fmt"
	"net/url"
	"path/filepath"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
)

var (
	shots      = flag.String("shots", "", "a folder for screenshots of every tab, at each size and in each language")
	screenshot = flag.String("screenshot", "", "a file for the README's screenshot")
)

func TestKorean(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.click("#language")
		v.reload()
		v.sees("#tab-play", "해 보기")
		v.until(`/[가-힣]/.test(` + element("#about") + `.textContent)`)
		v.is(elements("#device option:not(:checked)")+`.filter((e) => !/[가-힣]/.test(e.text)).map((e) => e.text)`, "")

		v.tab("understand")
		v.set("#text", "홍길동")
		v.sees("#problem", "글자는 이 기기에 없습니다")
		v.inView("#text, #problem")

		v.tab("describe")
		v.set("#device", "netflix-tv")
		v.until(`/⚠.*[가-힣]/.test(` + element("#findings") + `.textContent)`)
		v.set("#file", "format = 1\nkind = 'weel'")
		v.sees("#findings", "혹시")
	})
}

// views are the tabs in use, and what each must show without scrolling.
var views = []struct{ name, tab, device, text, click, inView string }{
	{"wheel", "watch", "arcade", "JEROEN", "#steps li:nth-child(4) button", "#screen, #pause, #follow-next"},
	{"keyboard", "watch", "kodi", "Hi tv", "#steps li:nth-child(4) button", "#screen, #follow-next"},
	{"understand", "understand", "arcade", "ABBAAB", "#routes .trap", ".ring, #routes .trap"},
	{"play", "play", "pokemon-red", "RED", `[data-button="right"]`, "#screen, #pad, #verdict"},
	{"play-large", "play", "kodi", "Hi", `[data-button="right"]`, "#screen, #pad, #verdict"},
	{"describe", "describe", "arcade", "", "#template-qwerty", "#rows"},
}

func TestEveryTabFits(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		for _, look := range []struct {
			window           window
			language, scheme string
		}{{laptop, "en", "dark"}, {laptop, "ko", "light"}, {phone, "en", "light"}, {phone, "ko", "dark"}} {
			name := fmt.Sprintf("%d-%s", look.window.width, look.language)
			t.Run(name, func(t *testing.T) {
				v := open(t, look.window, append([]string{"prefers-color-scheme", look.scheme}, reducedMotion...)...)
				if look.language == "ko" {
					v.click("#language")
				}
				for _, view := range views {
					v.tab(view.tab)
					v.choose(view.device, view.text)
					v.eval(element(view.click) + ".click()") // without scrolling to it
					v.settled()
					if *shots != "" && !v.isSite {
						v.saveScreenshot(filepath.Join(*shots, view.name+"-"+name+".png"))
					}
					v.inView(view.inView)
					v.fitsAndHasNames()
				}
			})
		}
	})
}

func (v *visit) fitsAndHasNames() {
	v.Helper()
	v.is(elements("html, .keys, #tabs")+`.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.tagName)`, "")
	v.is(elements("button, input, select, textarea")+`
		.filter((e) => e.checkVisibility())
		.filter((e) => !e.ariaLabel && !(e.tagName === 'BUTTON' ? e : e.labels[0])?.textContent.trim())
		.map((e) => e.outerHTML)`, "")
	if v.eval("innerWidth < 500") == "true" {
		v.suitsAPhone()
	}
}

// suitsAPhone checks that no text is under 10 pixels high, and no control under 44. A box to tick has its label to tap.
func (v *visit) suitsAPhone() {
	v.Helper()
	v.is(elements("body *")+`
		.filter((e) => e.checkVisibility() && [...e.childNodes].some((n) => n instanceof Text && n.data.trim()))
		.filter((e) => parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM?.().a ?? 1) < 10)
		.slice(0, 3).map((e) => e.outerHTML)`, "")
	v.is(elements("button, input, select, textarea, summary")+`
		.map((e) => (e.matches('[type=radio], [type=checkbox]') ? e.labels[0] : e))
		.filter((e) => e.checkVisibility() && e.getBoundingClientRect().height < 43.5)
		.slice(0, 3).map((e) => e.outerHTML)`, "")
}

func TestEveryLayerOfEveryDeviceFitsASmallPhone(t *testing.T) {
	v := openServed(t, window{360, 640}, reducedMotion...)
	for _, language := range []string{"en", "ko"} {
		for _, name := range devicefile.Builtins() {
			d, err := devicefile.Builtin(name)
			if err != nil {
				t.Fatal(err)
			}
			layers := []device.Layer{{}}
			if d.Keyboard != nil {
				layers = d.Keyboard.Layers
			}
			for _, layer := range layers {
				v.paste(url.Values{"device": {name}, "text": {firstLetter(d)}, "layer": {layer.Name}, "tab": {"play"}}.Encode())
				v.until(element("#screen") + ".childElementCount")
				v.fitsAndHasNames()
				if *shots != "" {
					v.saveScreenshot(filepath.Join(*shots, fmt.Sprintf("%s-%s-360-%s.png", name, layer.Name, language)))
				}
				if t.Failed() {
					t.Fatalf("on %s, layer %q, in %s", name, layer.Name, language)
				}
			}
		}
		v.click("#language")
	}
}

func firstLetter(d *device.Device) string {
	for _, letter := range []string{"a", "A"} {
		if d.Chars.Has(letter) {
			return letter
		}
	}
	return "1"
}

func TestScreenshot(t *testing.T) {
	v := openServed(t, window{1200, 620}, append([]string{"prefers-color-scheme", "dark"}, reducedMotion...)...)
	v.set("#scrub", "37")
	v.slotsSpell("JEROAA")
	if *screenshot != "" {
		v.saveScreenshot(*screenshot)
	}
}
