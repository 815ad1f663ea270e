package browser

import (
	"bytes"
	"compress/gzip"
	"context"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/joyspell/joyspell/internal/host/page/site"
	"github.com/joyspell/joyspell/internal/host/testenv"
)

// The tests share one build of the site.
var (
	siteFolder string
	buildSite  = sync.OnceValue(func() (err error) {
		if siteFolder, err = os.MkdirTemp("", "joyspell-site-"); err != nil {
			return err
		}
		return site.Write(context.Background(), siteFolder)
	})
)

const subPath = "/some/my site"

// A plainServer is the least that a web host does: it serves a folder under
// some path, with no special headers, and knows only the commonest types.
type plainServer struct {
	mu      sync.Mutex
	fetched []string
	broken  string // a path that starts so is not found
}

func (s *plainServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	s.fetched = append(s.fetched, r.URL.Path)
	broken := s.broken != "" && strings.HasPrefix(r.URL.Path, subPath+s.broken)
	s.mu.Unlock()
	if extension := filepath.Ext(r.URL.Path); extension == ".wasm" || extension == ".mjs" {
		w.Header().Set("Content-Type", "application/octet-stream")
	}
	if broken {
		http.NotFound(w, r)
		return
	}
	http.StripPrefix(subPath, http.FileServer(http.Dir(siteFolder))).ServeHTTP(w, r)
}

func (s *plainServer) setBroken(path string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.broken = path
}

func (s *plainServer) paths() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.fetched
}

func openSite(t testing.TB, w window, features ...string) *visit {
	return openSiteOn(t, &plainServer{}, w, features...)
}

func openSiteOn(t testing.TB, server *plainServer, w window, features ...string) *visit {
	testenv.Program(t, "npm")
	testenv.Program(t, "chromium")
	if err := buildSite(); err != nil {
		t.Fatal(err)
	}
	escaped := strings.ReplaceAll(subPath, " ", "%20")
	v := openWith(t, server, escaped+"/", w, features...)
	v.url += escaped
	v.isSite = true
	v.sees("#total", "56")
	v.settled()
	return v
}

func TestTheFirstAnswerNeedsUnderThreeMegabytes(t *testing.T) {
	var server plainServer
	openSiteOn(t, &server, laptop)
	var sent bytes.Buffer
	for _, path := range server.paths() {
		name := strings.Replace(strings.TrimPrefix(path, subPath)+"\n", "/\n", "/index.html\n", 1)
		content, err := os.ReadFile(filepath.Join(siteFolder, strings.TrimSpace(name)))
		if err != nil {
			t.Fatal(err)
		}
		z := gzip.NewWriter(&sent)
		_, _ = z.Write(content) // a buffer takes everything
		z.Close()
	}
	t.Logf("%d bytes gzipped", sent.Len())
	if sent.Len() > 3_000_000 || !strings.Contains(strings.Join(server.paths(), " "), "core.wasm") {
		t.Errorf("%d bytes in %q", sent.Len(), server.paths())
	}
}

func TestTheSiteHasItsLicences(t *testing.T) {
	v := openSite(t, laptop)
	v.serverGone.Store(true) // a text has no icon, so Chromium asks the root for one
	v.click("footer a")
	for _, part := range []string{"joyspell", "The Go Authors", "go-toml", "Mozilla Public", "PYTHON SOFTWARE"} {
		v.sees("pre", part)
	}
}

func TestAnEndlessPlanDoesNotHoldUpTheNext(t *testing.T) {
	v := openSite(t, laptop, reducedMotion...)
	// The worker never answers about that text, and the user types again.
	v.eval(`(window.post = Worker.prototype.postMessage, Worker.prototype.postMessage = function (message) {
		if (!message.request?.body.includes('ENDLESS')) return post.call(this, message);
		setTimeout(() => Object.assign(text, { value: 'JAN' }).dispatchEvent(new Event('input')));
	})`)
	v.set("#text", "ENDLESS")
	v.sees("#total", "23")
}

func TestACoreThatDoesNotLoadSaysSo(t *testing.T) {
	var server plainServer
	v := openSiteOn(t, &server, laptop)
	v.serverGone.Store(true)
	server.setBroken("/site/core.wasm")
	v.eval(`fetch('site/core.wasm', {cache: 'reload'})`)
	v.eventually("the error", func() bool {
		v.reload()
		return strings.Contains(v.eval(element("#problem")+".textContent"), "did not load")
	})
}
