package target

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
)

// A webStandIn is a loopback server that notes each request, and lets a test
// decide what to do about it.
type webStandIn struct {
	*httptest.Server
	mu   sync.Mutex
	seen []string
}

// newWebStandIn tells react how many POSTs there have been, this one included.
func newWebStandIn(t *testing.T, react func(posts int, w http.ResponseWriter, r *http.Request)) *webStandIn {
	s := &webStandIn{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		s.mu.Lock()
		s.seen = append(s.seen, strings.TrimSpace(fmt.Sprint(r.Method, " ", r.URL.EscapedPath(), " ", string(body))))
		s.mu.Unlock()
		react(strings.Count(s.requests(), "POST"), w, r)
	}))
	t.Cleanup(s.Close)
	return s
}

func agree(int, http.ResponseWriter, *http.Request) {}

func (s *webStandIn) requests() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return strings.Join(s.seen, ", ")
}

func (s *webStandIn) asRoku() string { return "roku://" + s.Listener.Addr().String() }

// A trial is a send for a test to adjust and run. As it comes, it presses right, right and ok.
type trial struct {
	link   drive.Link
	device *device.Device
	screen device.Options
	keys   remote.Options
	text   string
	job    send.Job
}

func newTrial(t *testing.T, target drive.Target) *trial {
	return &trial{
		link:   drive.Link{Target: target, Timeout: time.Minute},
		device: builtin(t, "youtube-tv"),
		screen: device.Options{NoSubmit: true},
		keys:   remote.Options{Delay: new(time.Duration), LeadIn: new(time.Duration)},
		text:   "C",
	}
}

func (tr *trial) send(ctx context.Context) (send.Result, error) {
	sender, err := drive.NewSender(ctx, tr.link, tr.device, tr.screen, tr.keys)
	if err != nil {
		return send.Result{}, err
	}
	tr.job.Schedule, err = sender.Schedule(ctx, tr.text)
	if err != nil {
		return send.Result{}, err
	}
	return sender.Send(ctx, tr.job)
}

func (tr *trial) sendDirect(ctx context.Context) error {
	direct, err := send.NewDirect(tr.link.Target.Remote(), tr.keys, tr.screen.NoSubmit)
	if err != nil {
		return err
	}
	pieces, err := direct.Cut(tr.text, tr.job.Secret)
	if err != nil {
		return err
	}
	return tr.link.SendDirect(ctx, direct, pieces)
}

func (tr *trial) wantSent(t *testing.T) send.Result {
	t.Helper()
	result, err := tr.send(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// wantStopped also checks that the cause gives away no token and no key.
func wantStopped(t *testing.T, err error, delivered int, inDoubt bool, says string) {
	t.Helper()
	s, ok := errors.AsType[*send.Stopped](err)
	if !ok || s.Delivered != delivered || s.InDoubt != inDoubt || !strings.Contains(err.Error(), says) {
		t.Fatalf("got %v; want %d delivered, in doubt %t, saying %q", err, delivered, inDoubt, says)
	}
	for _, secret := range []string{token, "Right", "keypress"} {
		if strings.Contains(s.Cause.Error(), secret) {
			t.Errorf("the message gives away %q: %v", secret, err)
		}
	}
}

const token = "s3cret"

func targetAt(t *testing.T, address string, settings Settings) drive.Target {
	t.Helper()
	target, err := To(address, settings)
	if err != nil {
		t.Fatal(err)
	}
	return target
}

func builtin(t testing.TB, name string) *device.Device {
	t.Helper()
	d, err := devicefile.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return d
}
