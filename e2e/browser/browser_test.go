package browser

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/joyspell/joyspell/internal/host/page"
	"github.com/joyspell/joyspell/internal/host/testenv"
)

// The tests share one Chromium. Each has a tab, in a profile of its own.
var chromium struct {
	once sync.Once
	ctx  context.Context
	stop func()
	err  error
}

func TestMain(m *testing.M) {
	m.Run()
	if chromium.stop != nil {
		chromium.stop()
	}
	os.RemoveAll(siteFolder)
}

func startChromium(path string) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(2*time.Minute),
		chromedp.Flag("lang", "en-US"),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Getuid() == 0 {
		options = append(options, chromedp.NoSandbox) // as root it will not start otherwise
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	chromium.ctx, _ = chromedp.NewContext(ctx)
	chromium.stop = stop
	chromium.err = chromedp.Do(chromium.ctx, chromedp.Navigate("about:blank"))
}

// A window is a size to see the page at.
type window struct{ width, height int64 }

var (
	laptop = window{1366, 650}
	phone  = window{390, 720}
)

// reducedMotion is the media feature that keeps a plan from playing by itself.
var reducedMotion = []string{"prefers-reduced-motion", "reduce"}

// An opener loads the page, with media features given as name, value.
type opener func(t testing.TB, w window, features ...string) *visit

// onBoth runs a test on the page as serve gives it, and on the site.
func onBoth(t *testing.T, test func(t *testing.T, open opener)) {
	t.Run("served", func(t *testing.T) { test(t, openServed) })
	t.Run("site", func(t *testing.T) { test(t, openSite) })
}

func openServed(t testing.TB, w window, features ...string) *visit {
	v := openWith(t, page.Handler(page.Options{}), "/", w, features...)
	v.sees("#total", "56")
	v.settled()
	return v
}

// openWith loads a path from any server of the page.
func openWith(t testing.TB, h http.Handler, path string, w window, features ...string) *visit {
	program := testenv.Program(t, "chromium")
	chromium.once.Do(func() { startChromium(program) })
	if chromium.err != nil {
		t.Fatal(chromium.err)
	}
	v := &visit{TB: t}
	v.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v.gate.RLock()
		defer v.gate.RUnlock()
		h.ServeHTTP(w, r)
	}))
	t.Cleanup(v.server.Close)
	v.url = v.server.URL

	// A port may be one that an earlier test had, so it alone would not keep their storage apart.
	ctx, closeTab := chromedp.NewContext(chromium.ctx, chromedp.WithNewBrowserContext())
	ctx, stop := context.WithTimeout(ctx, 40*time.Minute)
	t.Cleanup(stop)
	v.ctx = ctx
	v.do(chromedp.EmulateViewport(w.width, w.height))
	var watching sync.WaitGroup
	v.watchConsole(&watching)
	t.Cleanup(func() {
		closeTab()
		watching.Wait()
	})

	var media emulation.SetEmulatedMediaParams
	for i := 0; i < len(features); i += 2 {
		media.Features = append(media.Features, &emulation.MediaFeature{Name: features[i], Value: features[i+1]})
	}
	if _, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, media); err != nil {
		t.Fatal(err)
	}
	v.do(chromedp.Navigate(v.url + path))
	return v
}

// watchConsole fails the test on any message, until the tab closes.
func (v *visit) watchConsole(watching *sync.WaitGroup) {
	messages := chromedp.Console(v.ctx)
	watching.Go(func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			// Chromium logs every 4xx answer. The server gives those for a bad text, file or token.
			hasStatus := func(status string) bool { return strings.Contains(m.Text, status) }
			refusal := m.Source == "network" && (hasStatus("401") || hasStatus("422"))
			// It also has tips on markup, which come when it is idle. A form would have it offer to save a TV's password.
			isTip := strings.HasPrefix(m.Text, "[DOM] Password field")
			if !refusal && !isTip && !v.serverGone.Load() {
				v.Errorf("console: %v (%s:%d)", m, m.URL, m.Line+1)
			}
		}
	})
}
