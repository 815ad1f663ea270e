package target

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"
)

const rokuLookUp = "GET /query/device-info, "

func rokuTrial(t *testing.T, roku *webStandIn) *trial {
	return newTrial(t, targetAt(t, roku.asRoku(), Settings{}))
}

func TestRoku(t *testing.T) {
	roku := newWebStandIn(t, agree)
	tr := rokuTrial(t, roku)
	tr.job.Resume = 1
	tr.wantSent(t)
	tr.job.Resume = 2
	tr.keys.Hold = new(time.Millisecond)
	tr.keys.Map = map[string]string{"ok": "Lit_/ "}
	tr.wantSent(t)

	want := rokuLookUp + "POST /keypress/Right, POST /keypress/Select, " +
		rokuLookUp + "POST /keydown/Lit_%2F%20, POST /keyup/Lit_%2F%20"
	if got := roku.requests(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestRokuIsCalledByItsAddress(t *testing.T) {
	roku := newWebStandIn(t, func(_ int, w http.ResponseWriter, r *http.Request) {
		if host, _, _ := net.SplitHostPort(r.Host); net.ParseIP(host) == nil {
			w.WriteHeader(http.StatusForbidden)
		}
	})
	byName := strings.Replace(roku.asRoku(), "127.0.0.1", "localhost", 1)
	newTrial(t, targetAt(t, byName, Settings{})).wantSent(t)
}

func TestRokuInStandby(t *testing.T) {
	roku := newWebStandIn(t, func(_ int, w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "<device-info><power-mode>DisplayOff</power-mode></device-info>")
	})
	_, err := rokuTrial(t, roku).send(t.Context())
	wantStopped(t, err, 0, false, "standby")
	if strings.Contains(roku.requests(), "POST") {
		t.Errorf("the requests were %s", roku.requests())
	}
}

func TestALookUpThatCannotBeReadStopsNothing(t *testing.T) {
	for name, lookUp := range map[string]http.HandlerFunc{
		"on":        withBody("<device-info><power-mode>PowerOn</power-mode></device-info>"),
		"not XML":   withBody("<<<"),
		"forbidden": withStatus(http.StatusForbidden),
		"cut off":   breakOff,
		"silent":    neverAnswer,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			roku := newWebStandIn(t, func(posts int, w http.ResponseWriter, r *http.Request) {
				if posts == 0 {
					lookUp(w, r)
				}
			})
			rokuTrial(t, roku).wantSent(t)
		})
	}
}

func withBody(body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, body) }
}

func withStatus(status int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(status)
	}
}

func breakOff(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

func neverAnswer(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

func TestNoPressIsRetried(t *testing.T) {
	for _, c := range []struct {
		says    string
		second  http.HandlerFunc
		inDoubt bool
	}{
		{"Network access", withStatus(http.StatusForbidden), false},
		{"remote access is disabled", withStatus(http.StatusUnauthorized), false},
		{"redirects are not followed", withStatus(http.StatusTemporaryRedirect), false},
		{"503", withStatus(http.StatusServiceUnavailable), true},
		{"broke off", breakOff, true},
	} {
		roku := newWebStandIn(t, func(posts int, w http.ResponseWriter, r *http.Request) {
			if posts == 2 {
				c.second(w, r)
			}
		})
		_, err := rokuTrial(t, roku).send(t.Context())
		wantStopped(t, err, 1, c.inDoubt, c.says)
		if got := roku.requests(); got != rokuLookUp+"POST /keypress/Right, POST /keypress/Right" {
			t.Errorf("%s: the requests were %s", c.says, got)
		}
	}
}

func TestNobodyThere(t *testing.T) {
	roku := newWebStandIn(t, agree)
	roku.Close()
	_, err := rokuTrial(t, roku).send(t.Context())
	wantStopped(t, err, 0, false, "check that the Roku is on")
}

func TestAKeyThatCannotBeReleased(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	roku := newWebStandIn(t, func(posts int, w http.ResponseWriter, _ *http.Request) {
		if posts == 2 {
			interrupt()
			w.WriteHeader(http.StatusForbidden)
		}
	})
	tr := rokuTrial(t, roku)
	tr.keys.Hold = new(time.Millisecond)
	_, err := tr.send(ctx)
	wantStopped(t, err, 0, true, "may still be held")
}
