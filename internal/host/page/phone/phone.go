// Package phone adds to the page what a phone needs to drive a real screen:
// sending a text, a pad, and learning a keyboard. docs/remote.md has its routes.
//
// The target is fixed when a Remote is made. No request can name an address, a
// path or a program, and no text is logged or written anywhere.
package phone

import (
	"context"
	"crypto/subtle"
	"embed"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/host/page"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/words"
)

//go:embed *.js *.css
var files embed.FS

// Settings are what the command line has fixed.
type Settings struct {
	Token string
	Link  drive.Link
	Keys  remote.Options

	// Device is the screen for a request that names none, or nil. Options are for it alone.
	Device  *device.Device
	Options device.Options
}

// A Remote does one thing at a time to one real screen.
type Remote struct {
	settings Settings
	ctx      context.Context // the server's, so that a send goes on if the phone disconnects

	turn       sync.Mutex // held by whichever request may press
	connection connection
	pad        *pad
	lesson     *drive.Lesson // nil unless a keyboard is being learnt; a reload does not lose it
	remembered rememberedLayer

	sending sending // which can be read at any time
}

// New checks the settings, and returns a remote that works until ctx ends. It does not connect.
func New(ctx context.Context, s Settings) (*Remote, error) {
	if s.Device != nil {
		if _, err := drive.NewSender(ctx, s.Link, s.Device, s.Options, s.Keys); err != nil {
			return nil, err
		}
	}
	pad, err := newPad(s)
	if err != nil {
		return nil, err
	}
	return &Remote{settings: s, ctx: ctx, pad: pad, connection: connection{link: s.Link}}, nil
}

// Close waits for the press that is under way, so that no key is left held.
func (r *Remote) Close() {
	r.turn.Lock()
	defer r.turn.Unlock()
	r.connection.close()
}

// PageOptions returns the options for a server of the page that has this remote.
func (r *Remote) PageOptions(host string) page.Options {
	get := func(h http.HandlerFunc) http.Handler { return page.Only(http.MethodGet, h) }
	post := func(h http.HandlerFunc) http.Handler { return page.Only(http.MethodPost, h) }
	return page.Options{
		Host:  host,
		Guard: r.needToken,
		Routes: map[string]http.Handler{
			"/extra.js":    get(redirectToTabs),
			"/phone/":      page.Only(http.MethodGet, http.StripPrefix("/phone", page.Files(files))),
			"/api/remote":  get(r.describe),
			"/api/send":    post(r.inTurn(r.send)),
			"/api/sending": get(r.sending.report),
			"/api/stop":    post(r.sending.stop),
			"/api/press":   post(r.inTurn(r.press)),
			"/api/learn":   post(r.inTurn(r.learn)),
		},
	}
}

func redirectToTabs(w http.ResponseWriter, req *http.Request) {
	http.Redirect(w, req, "/phone/phone.js", http.StatusFound)
}

func (r *Remote) needToken(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		scheme, token, _ := strings.Cut(req.Header.Get("Authorization"), " ")
		right := subtle.ConstantTimeCompare([]byte(token), []byte(r.settings.Token)) == 1
		if !right || !strings.EqualFold(scheme, "Bearer") {
			w.Header().Set("WWW-Authenticate", "Bearer")
			page.Refuse(w, req, http.StatusUnauthorized, words.TokenNeeded)
			return
		}
		next.ServeHTTP(w, req)
	})
}

// inTurn lets a handler press, for as long as that takes, unless another is doing so.
func (r *Remote) inTurn(h http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		if !r.turn.TryLock() {
			page.Refuse(w, req, http.StatusConflict, words.RemoteIsBusy)
			return
		}
		defer r.turn.Unlock()
		_ = http.NewResponseController(w).SetWriteDeadline(time.Time{}) // it fails only if there is none
		h(w, req)
	}
}

// describe tells the page what the command line has chosen.
func (r *Remote) describe(w http.ResponseWriter, _ *http.Request) {
	answer := struct {
		source
		Watched bool     `json:"watched"`
		Pad     []string `json:"pad"`
	}{Watched: r.settings.Link.Observer != nil, Pad: r.pad.buttons()}
	if d := r.settings.Device; d != nil {
		answer.source = sourceOf(d)
	}
	page.Answer(w, http.StatusOK, answer)
}
