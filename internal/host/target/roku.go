package target

import (
	"context"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// roku speaks the External Control Protocol.
type roku struct {
	host, port string
	web        *webTarget
}

func (*roku) Remote() remote.Remote { return remote.Roku() }
func (*roku) Caveat() words.Message { return words.RokuCaveat }
func (*roku) Close()                {}

// Open finds the Roku's IP address, since it refuses a request that calls it by
// a name. It also asks whether the Roku is in standby, where it takes presses and drops them.
func (r *roku) Open(ctx context.Context) error {
	addresses, err := net.DefaultResolver.LookupIPAddr(ctx, r.host)
	if err != nil {
		return send.Refuse(words.CannotConnect.With(r.host, err, words.RokuUnreachable))
	}
	firstIPv4 := slices.IndexFunc(addresses, func(a net.IPAddr) bool { return a.IP.To4() != nil })
	address := addresses[max(firstIPv4, 0)]
	r.web = &webTarget{
		name:   "Roku",
		base:   &url.URL{Scheme: "http", Host: net.JoinHostPort(address.String(), r.port)},
		advice: words.RokuUnreachable,
		adviceByStatus: map[int]words.Message{
			http.StatusUnauthorized: words.RokuAccessIsOff,
			http.StatusForbidden:    words.RokuForbids,
			http.StatusBadRequest:   words.CheckKeyNames,
		},
	}

	a, err := r.web.lookUp(ctx, "query", "device-info")
	if err != nil {
		return err
	}
	// For one word, encoding/xml is not worth what it adds to every command's start.
	_, rest, _ := strings.Cut(string(a.body), "<power-mode>")
	mode, _, found := strings.Cut(rest, "</power-mode>")
	mode = strings.TrimSpace(mode)
	if found && mode != "" && mode != "PowerOn" {
		return words.RokuInStandby
	}
	return nil
}

func (r *roku) Press(ctx context.Context, p remote.Press) error {
	post := func(action string) func(context.Context) error {
		return func(ctx context.Context) error { return r.web.post(ctx, "", action, rokuEscape(p.Key)) }
	}
	if p.Hold == 0 {
		return post("keypress")(ctx)
	}
	return holdKey(ctx, p.Hold, post("keydown"), post("keyup"))
}

// Type takes one code point.
func (r *roku) Type(ctx context.Context, piece string, _ bool) error {
	return r.Press(ctx, remote.Press{Key: "Lit_" + piece})
}

// rokuEscape escapes more than a path needs: a Roku takes a + for a space.
func rokuEscape(key string) string { return strings.ReplaceAll(url.QueryEscape(key), "+", "%20") }
