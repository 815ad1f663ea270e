package browser

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"golang.org/x/text/encoding/unicode"
)

func (v *visit) fileIsValid() {
	v.Helper()
	v.settled()
	v.is(element("#findings")+".textContent", "✓ The file is valid.")
}

func TestDescribeWithoutTOML(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, phone, reducedMotion...)
		v.tab("describe")
		v.click("#template-blank")
		v.set("#rows", "abc\\\nx y \" space")
		for _, tap := range []string{
			"#key-1-0", `[data-job="shift"]`,
			"#key-1-1", `[data-job="delete"]`,
			"#key-1-3", "#wider", "#add-key", `[data-job="submit"]`,
		} {
			v.click(tap)
		}
		v.sees("#rows", `{shift} {delete} " {space} {space} {submit}`)
		v.sees("#file", `wide = ["{space}"]`)
		v.takeOffer("The rows differ in length")
		v.fileIsValid()

		v.click("#add-layer")
		v.sees("#findings", "“symbols” has no keys yet")
		v.is(element("#rows")+".value", "")
		v.set("#rows", "1 2 3 4\nABC")
		v.click("#key-1-0")
		v.click("#to-layer-0")
		v.sees("#findings", "No key leads to the layer “symbols”")
		v.click("#layer-0")
		v.click("#key-0-2")
		v.click("#to-layer-2")
		v.sees("#file", "a b {layer:symbols}")
		v.click("#use-it")
		v.set("#text", `Ab "2\`)
		v.sees(".submitted .typed", `Ab "2\`)

		v.tab("describe")
		for range 4 {
			v.click("#undo-edit")
		}
		v.is(elements("#layer-list button")+".map((e) => e.textContent)", "main,shift")
		v.set("#shift-lasts", "locks")
		v.settled()
		v.is(element("#file")+".value.includes('after-typing')", "false")

		v.reload()
		v.sees("#rows", "{shift} {delete}")
		v.fileIsValid()
	})
}

func TestEveryTemplateTypes(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		for template, text := range map[string]string{"grid": "tv 4", "qwerty": "Me@tv.com", "hangul": "한글 꽃"} {
			v.tab("describe")
			v.click("#template-" + template)
			v.fileIsValid()
			v.tab("watch")
			v.set("#text", text)
			v.sees(".submitted .typed", text)
		}
	})
}

func TestCopyingABuiltInsKeys(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		v := open(t, laptop, reducedMotion...)
		v.tab("describe")
		for _, name := range []string{"kodi", "pokemon-red", "retroarch", "roku"} {
			v.set("#device", name)
			v.click("#copy-keys button")
			v.settled()
			v.is(element("#draft")+".hidden || "+element("#findings .bad"), "null")
		}
		v.click(`.key[data-cell="1"]`)
		v.is(element(`#grid [aria-pressed="true"]`)+".textContent", v.eval(element(`.key[data-cell="1"]`)+".textContent"))
	})
}

func TestOwnDevicesAreNeverReplaced(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		const wheel = "format = 1\nkind = 'wheel'\nalphabet = '가나'\n"
		v := open(t, laptop, reducedMotion...)
		v.tab("describe")
		v.click("#template-blank")
		v.set("#rows", "m i n e")
		v.set("#device", "retroarch")
		v.sees("#file", "RetroArch")

		link := url.Values{"device": {"my-device.toml"}, "device_file": {wheel}, "text": {"나"}}
		v.do(chromedp.Navigate("about:blank"), chromedp.Navigate(v.url+"/#"+link.Encode()))
		v.slotsSpell("나")

		path := filepath.Join(t.TempDir(), "my-device.toml")
		windows := strings.ReplaceAll(strings.Replace(wheel, "나", "다", 1), "\n", "\r\n")
		saved, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(windows))
		if err == nil {
			err = os.WriteFile(path, saved, 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
		v.tab("describe")
		v.do(chromedp.SetUploadFiles(chromedp.CSS("#open-file"), []string{path}))
		v.sees("#file", "가다")
		v.fileIsValid()

		own := elements("optgroup:first-child option") + ".map((e) => e.value)"
		v.is(own, "my-device-2.toml,my-device-3.toml,my-device.toml")
		v.eval(`window.confirm = () => false`)
		v.click("#remove-device")
		v.is(own, "my-device-2.toml,my-device-3.toml,my-device.toml")
		v.eval(`window.confirm = () => true`)
		v.click("#remove-device")
		v.is(own, "my-device-2.toml,my-device.toml")
		v.set("#device", "my-device.toml")
		v.sees("#rows", "m i n e")
	})
}

func TestEditingTheFile(t *testing.T) {
	onBoth(t, func(t *testing.T, open opener) {
		const label = "<img/src=x/onerror=console.error(1)>"
		const file = "format = 1\nkind = 'keyboard'\ndescription = '<i>x</i>'\n[[layer]]\nrows = ['a " + label + " {spce}']\n"
		v := open(t, laptop, reducedMotion...)
		v.tab("describe")
		v.sees("#file", `kind = "wheel"`)
		v.set("#file", file)
		v.sees("#findings", `did you mean "{space}"?`)
		v.sees("#gutter .wrong", "5")

		mended := strings.Replace(file, "spce", "space", 1)
		v.set("#file", mended)
		v.fileIsValid()
		v.do(chromedp.Focus(chromedp.CSS("#screen")), chromedp.KeyEvent(kb.ArrowRight+kb.Enter))
		v.typedIs(label)

		dir := t.TempDir()
		downloads := browser.SetDownloadBehaviorParams{
			Behavior: "allow", DownloadPath: dir, BrowserContextID: chromedp.FromContext(v.ctx).BrowserContextID,
		}
		if _, err := chromedp.CallBrowser(v.ctx, browser.SetDownloadBehavior, downloads); err != nil {
			t.Fatal(err)
		}
		v.click("#download")
		v.eventually("the file is downloaded", func() bool {
			saved, _ := os.ReadFile(filepath.Join(dir, "my-arcade.toml"))
			return string(saved) == mended
		})

		v.tab("watch")
		v.set("#text", "a"+label)
		v.sees(".typed", "a"+label)
		v.sees("#about", "<i>x</i>")
		v.is(elements("main img, #about i")+".length", "0")
	})
}
