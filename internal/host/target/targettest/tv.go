// Package targettest has stand-ins for TVs that cannot run in a test. They
// listen on loopback, and follow what is known of the real sets.
package targettest

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"
)

// An Owner is what the person at the TV does about a prompt.
type Owner int

// The owners.
const (
	Accepts Owner = iota
	Refuses
	IsAway
	HasDenied // once, in the set's list of devices, so there is no prompt
)

// A TV is a stand-in. It is safe for concurrent use.
type TV struct {
	server *httptest.Server

	mu          sync.Mutex
	owner       Owner
	certificate tls.Certificate
	granted     []string            // keys
	permissions map[string][]string // of an LG's keys
	shown       []string            // the keys that clients have shown, good or bad
	prompts     int
	presses     []string
	trouble     Trouble
	field       Field
}

// A Trouble is a failure that people have reported of real sets.
type Trouble string

// The troubles of a Samsung. An LG's is the error with which it answers, such as "403 too many pairing requests".
const (
	ExpiredAtOnce  Trouble = "says that an old token has expired as the client connects"
	ExpiredOnPress Trouble = "lets an old token in, and then refuses its commands"
	OtherSubnet    Trouble = "times out at once"
)

// SetTrouble says what goes wrong from now on, or with "" that nothing does.
func (tv *TV) SetTrouble(trouble Trouble) {
	tv.mu.Lock()
	defer tv.mu.Unlock()
	tv.trouble = trouble
}

func (tv *TV) troubled() Trouble {
	tv.mu.Lock()
	defer tv.mu.Unlock()
	return tv.trouble
}

// A Field is the text field that has the focus.
type Field struct {
	Text      string
	Submitted bool
	Ignores   bool // it is an app's own, which the set's keyboard cannot reach
	Closed    bool // there is none, and an LG says so
}

// SetField gives the focus to a field.
func (tv *TV) SetField(field Field) {
	tv.mu.Lock()
	defer tv.mu.Unlock()
	tv.field = field
}

func (tv *TV) edit(change func(*Field)) {
	tv.mu.Lock()
	defer tv.mu.Unlock()
	if !tv.field.Ignores {
		change(&tv.field)
	}
}

func newTV(t testing.TB, withTLS bool, serve func(*TV, http.ResponseWriter, *http.Request)) *TV {
	tv := &TV{permissions: map[string][]string{}}
	tv.ChangeCertificate(t)
	tv.server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		serve(tv, w, r)
	}))
	tv.server.Config.ErrorLog = log.New(io.Discard, "", 0)
	if withTLS {
		tv.server.TLS = &tls.Config{GetConfigForClient: func(*tls.ClientHelloInfo) (*tls.Config, error) {
			tv.mu.Lock()
			defer tv.mu.Unlock()
			return &tls.Config{Certificates: []tls.Certificate{tv.certificate}}, nil
		}}
		tv.server.StartTLS()
	} else {
		tv.server.Start()
	}
	t.Cleanup(tv.server.Close)
	return tv
}

// Address returns the TV's host and port.
func (tv *TV) Address() string { return tv.server.Listener.Addr().String() }

// ChangeCertificate gives the TV a new one, signed by itself.
func (tv *TV) ChangeCertificate(t testing.TB) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour)}
	signed, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		t.Fatal(err)
	}
	tv.mu.Lock()
	defer tv.mu.Unlock()
	tv.certificate = tls.Certificate{Certificate: [][]byte{signed}, PrivateKey: key}
}

// SetOwner says what happens to prompts from now on.
func (tv *TV) SetOwner(owner Owner) {
	tv.mu.Lock()
	defer tv.mu.Unlock()
	tv.owner = owner
}

// Revoke forgets every key.
func (tv *TV) Revoke() {
	tv.mu.Lock()
	defer tv.mu.Unlock()
	tv.granted = nil
}

// A Record is what a TV has been through.
type Record struct {
	Prompts   int
	KeysShown []string
	Presses   []string
	Field     Field
}

// Record returns what the TV has been through so far.
func (tv *TV) Record() Record {
	tv.mu.Lock()
	defer tv.mu.Unlock()
	return Record{Prompts: tv.prompts, KeysShown: slices.Clone(tv.shown), Presses: slices.Clone(tv.presses), Field: tv.field}
}

func (tv *TV) knows(key string) bool {
	tv.mu.Lock()
	defer tv.mu.Unlock()
	if key != "" {
		tv.shown = append(tv.shown, key)
	}
	return slices.Contains(tv.granted, key)
}

// prompt returns a new key if the owner accepts.
func (tv *TV) prompt() (Owner, string) {
	tv.mu.Lock()
	defer tv.mu.Unlock()
	tv.prompts++
	if tv.owner != Accepts {
		return tv.owner, ""
	}
	key := strconv.Itoa(73_000_000 + tv.prompts)
	tv.granted = append(tv.granted, key)
	return Accepts, key
}

func (tv *TV) press(key string) {
	tv.mu.Lock()
	defer tv.mu.Unlock()
	tv.presses = append(tv.presses, key)
}
