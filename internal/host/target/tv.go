package target

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/coder/websocket"

	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// A tv is the part that LG and Samsung sets have in common: a websocket, under
// TLS on all but old sets, and a prompt that gives a key for next time.
type tv struct {
	host               string
	tlsPort, plainPort string // they are the same if the user gave one
	settings           Settings

	name        string // of its pairing
	pairing     *pairing
	certificate string // of the TV that has answered, or "" without TLS
}

func newTV(address *url.URL, tlsPort, plainPort string, settings Settings) tv {
	t := tv{host: address.Hostname(), tlsPort: tlsPort, plainPort: plainPort, settings: settings}
	if port := address.Port(); port != "" {
		t.tlsPort, t.plainPort = port, port
	}
	t.name = address.Scheme + "-" + t.host + "-" + t.tlsPort
	return t
}

// load reads the pairing, which must come before connect.
func (t *tv) load() error {
	var err error
	t.certificate = ""
	t.pairing, err = loadPairing(t.settings.ConfigDir, t.name)
	return err
}

// connect opens the first websocket. It goes without TLS only for a TV that has never had it.
func (t *tv) connect(ctx context.Context, path url.URL) (*websocket.Conn, error) {
	conn, err := t.dial(ctx, t.tlsPort, true)
	if err != nil && t.pairing.Certificate == "" {
		conn, err = t.dial(ctx, t.plainPort, false)
	}
	if err != nil {
		return nil, err
	}
	return upgrade(ctx, conn, path)
}

// dial connects to one of the TV's ports. With TLS it insists on the pinned certificate, if there is one.
func (t *tv) dial(ctx context.Context, port string, withTLS bool) (net.Conn, error) {
	const longestWait = 5 * time.Second // ctx allows for a person at the prompt
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	address := net.JoinHostPort(t.host, port)
	dial := new(net.Dialer).DialContext
	if withTLS {
		dial = (&tls.Dialer{Config: &tls.Config{InsecureSkipVerify: true}}).DialContext // it is checked below
	}
	conn, err := dial(ctx, "tcp", address)
	if err != nil {
		return nil, send.Refuse(words.CannotConnect.With(address, err, words.TVUnreachable))
	}
	if secure, ok := conn.(*tls.Conn); ok {
		shown := fingerprint(secure.ConnectionState().PeerCertificates[0].Raw)
		if pinned := t.pairing.Certificate; pinned != "" && shown != pinned {
			conn.Close()
			return nil, send.Refuse(words.CertificateChanged.With(t.host, t.pairing.path))
		}
		t.certificate = shown
	}
	return conn, nil
}

// upgrade makes a connection into a websocket.
func upgrade(ctx context.Context, conn net.Conn, path url.URL) (*websocket.Conn, error) {
	path.Scheme, path.Host = "ws", conn.RemoteAddr().String() // TLS, if any, is beneath it already
	//nolint:bodyclose // the library closes it
	socket, _, err := websocket.Dial(ctx, path.String(), &websocket.DialOptions{HTTPClient: over(conn)})
	if err != nil { // which quotes the address, and so the key
		conn.Close()
		return nil, words.NotThatTV(path.Host)
	}
	socket.SetReadLimit(maxAnswer)
	return socket, nil
}

// over returns a client that speaks only over one connection.
func over(conn net.Conn) *http.Client {
	dialled := func(context.Context, string, string) (net.Conn, error) { return conn, nil }
	return &http.Client{
		Transport:     &http.Transport{DialContext: dialled},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// accepted keeps the key and the certificate, if they are new.
func (t *tv) accepted(key string) {
	before := *t.pairing
	t.pairing.Key = cmp.Or(key, before.Key)
	t.pairing.Certificate = t.certificate
	if *t.pairing == before {
		return
	}
	if err := t.pairing.save(); err != nil {
		t.settings.Notify(words.Warning(words.PairingNotSaved.With(err)))
	}
}

// refused forgets a key that the TV no longer takes, so that the next try prompts.
func (t *tv) refused() words.Message {
	if t.pairing.Key == "" {
		return words.PairingRefused
	}
	if err := t.pairing.forgetKey(); err != nil {
		return words.PairingUnreadable.With(t.pairing.path)
	}
	return words.KeyWasRevoked
}

// unanswered is the error for a socket that failed while we waited to be let in.
func unanswered(ctx context.Context, hungUp error) error {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return send.Refuse(words.PromptNotAnswered)
	}
	return hungUp
}
