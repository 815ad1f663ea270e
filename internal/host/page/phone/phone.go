// Package phone adds to the page what a phone needs to drive a real screen:
// sending a text, a pad, and learning a keyboard. docs/remote.md has its routes.
//
// The server holds one state (state.go). The page draws that, and changes it only by an action (act.go).
// A shortcut has routes of its own onto the same state (shortcut.go).
//
// The target is fixed when a Remote is made. No request can name an address, a
// path or a program, and no text is logged or written anywhere.
package phone

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"embed"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/host/page"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

//go:embed *.js *.css
var files embed.FS

// Settings are what the command line has fixed.
type Settings struct {
	Token string
	Link  drive.Link
	Keys  remote.Options
	// Tell, if set, is given the whole reason why a press or a look failed. A phone gets only a plain cause.
	Tell func(cause error)

	// Direct and Loose are for a shortcut's request that does not say.
	Direct, Loose bool

	// Device is the screen for a request that names none, or nil. Options are for it alone.
	// But NoSubmit is also for a direct send, and for every screen if there is no Device.
	Device  *device.Device
	Options device.Options
}

func (s Settings) direct() (*send.Direct, error) {
	return send.NewDirect(s.Link.Target.Remote(), s.Keys, s.Options.NoSubmit)
}

// A Remote does one thing at a time to one real screen.
type Remote struct {
	settings Settings
	ctx      context.Context // the server's, so that a job goes on if the phone disconnects
	pad      *pad

	// These are for whoever has the turn.
	connection connection
	remembered rememberedLayer

	state
}

// New checks the settings, and returns a remote that works until ctx ends. It does not connect.
func New(ctx context.Context, s Settings) (*Remote, error) {
	if s.Device != nil {
		if _, err := drive.NewSender(ctx, s.Link, s.Device, s.Options, s.Keys); err != nil {
			return nil, err
		}
	}
	if _, err := s.direct(); err != nil && s.Direct {
		return nil, err
	}
	pad, err := newPad(s)
	if err != nil {
		return nil, err
	}
	r := &Remote{settings: s, ctx: ctx, pad: pad, connection: connection{link: s.Link}}
	r.stamp.Run = rand.Text()
	r.screen.ID = r.stamp.Run
	if s.Device != nil {
		r.screen.source = sourceOf(s.Device)
	}
	return r, nil
}

// Close waits for the press that is under way, so that no key is left held.
func (r *Remote) Close() {
	r.mu.Lock()
	last := r.turn
	r.mu.Unlock()
	if last != nil {
		<-last.ended
	}
	r.connection.close()
}

// plainCause returns what a phone is told of a failed press or look. It is nil for a stop that was asked for.
func (r *Remote) plainCause(err error) error {
	if err == nil || errors.Is(err, words.Interrupted) {
		return nil
	}
	if r.settings.Tell != nil {
		r.settings.Tell(err)
	}
	return words.PlainCause(err)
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
			"/api/send":    post(mayTakeLong(r.sendAndAnswer)),
			"/api/sending": get(r.reportSending),
			"/api/stop":    post(r.stopSending),
			"/api/state":   get(r.reportState),
			"/api/act":     post(mayTakeLong(r.act)),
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

// mayTakeLong lets a handler press for as long as that takes.
func mayTakeLong(h http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		_ = http.NewResponseController(w).SetWriteDeadline(time.Time{}) // it fails only if there is none
		h(w, req)
	}
}
