package target

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/remote"
)

var den = remote.Entity{ID: "remote.den", Integration: "roku"}

func homeAssistantTrial(t *testing.T, address string, entity remote.Entity) *trial {
	settings := Settings{Entity: entity, Token: func() (string, error) { return token, nil }}
	return newTrial(t, targetAt(t, address, settings))
}

func TestHomeAssistant(t *testing.T) {
	for entity, want := range map[remote.Entity]string{
		{ID: "remote.den", Integration: "broadlink", Device: "tv"}: `remote/send_command ` +
			`{"command":"ok","delay_secs":0,"device":"tv","entity_id":"remote.den"}`,
		{ID: "remote.den", Integration: "braviatv"}: `remote/send_command ` +
			`{"command":"Confirm","delay_secs":0,"entity_id":"remote.den"}`,
		{ID: "media_player.den", Integration: "webostv"}: `webostv/button ` +
			`{"button":"ENTER","entity_id":"media_player.den"}`,
		{ID: "media_player.den", Integration: "samsungtv_smart"}: `media_player/play_media ` +
			`{"entity_id":"media_player.den","media_content_id":"KEY_ENTER","media_content_type":"send_key"}`,
	} {
		server := newWebStandIn(t, func(_ int, w http.ResponseWriter, r *http.Request) {
			if r.Header.Get("Authorization") != "Bearer "+token || r.Header.Get("Content-Type") != "application/json" {
				w.WriteHeader(http.StatusUnauthorized)
			}
			fmt.Fprint(w, `{"state":"unknown"}`)
		})
		tr := homeAssistantTrial(t, server.URL+"/ha/", entity)
		tr.text = "A"
		tr.wantSent(t)
		want = "GET /ha/api/states/" + entity.ID + ", POST /ha/api/services/" + want
		if got := server.requests(); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAppleTVHasALongPress(t *testing.T) {
	server := newWebStandIn(t, agree)
	tr := homeAssistantTrial(t, server.URL, remote.Entity{ID: "remote.den", Integration: "apple_tv"})
	tr.device, tr.text = builtin(t, "flipper-zero"), "q"
	tr.wantSent(t)
	if got := server.requests(); !strings.HasSuffix(got, `"remote.den","hold_secs":1}`) { // less is a short press
		t.Errorf("the requests were %s", got)
	}
}

func TestHomeAssistantRefuses(t *testing.T) {
	elsewhere := newWebStandIn(t, agree)
	for _, c := range []struct {
		status     int
		body, says string
	}{
		{http.StatusUnauthorized, token + " is not valid", "long-lived access token"},
		{http.StatusForbidden, "", "ip_bans.yaml"},
		{http.StatusNotFound, `{"message":"Entity not found."}`, "there is no remote.den"},
		{http.StatusOK, `{"state":"unavailable"}`, "turn the device on"},
		{http.StatusOK, `{"state":"off"}`, "turn the device on"},
		{http.StatusBadRequest, "", "check entity and integration"},
		{http.StatusInternalServerError, "", "may not know the key's name"},
		{http.StatusPermanentRedirect, "", "redirects are not followed"},
	} {
		server := newWebStandIn(t, func(_ int, w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", elsewhere.URL)
			w.WriteHeader(c.status)
			fmt.Fprint(w, c.body)
		})
		_, err := homeAssistantTrial(t, server.URL, den).send(t.Context())
		wantStopped(t, err, 0, c.status == http.StatusInternalServerError, c.says)
	}
	if got := elsewhere.requests(); got != "" {
		t.Errorf("a redirect was followed: %s", got)
	}
}

func TestHomeAssistantChecksCertificates(t *testing.T) {
	server := httptest.NewTLSServer(http.NotFoundHandler())
	defer server.Close()
	_, err := homeAssistantTrial(t, server.URL, den).send(t.Context())
	wantStopped(t, err, 0, false, "certificate")
}
