package target

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/words"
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
		{ID: "remote.den", Integration: "androidtv"}: `remote/send_command ` +
			`{"command":"CENTER","delay_secs":0,"entity_id":"remote.den"}`,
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

func TestAnyOtherIntegration(t *testing.T) {
	server := newWebStandIn(t, agree)
	tr := homeAssistantTrial(t, server.URL, remote.Entity{ID: "remote.hub", Integration: "other", Device: "TV"})
	tr.text, tr.keys.Map = "A", map[string]string{"ok": "Select"}
	tr.wantSent(t)
	if got := server.requests(); !strings.Contains(got, `{"command":"Select","delay_secs":0,"device":"TV"`) {
		t.Errorf("the requests were %s", got)
	}
	tr.text = "B" // which needs an arrow
	if _, err := tr.send(t.Context()); err == nil || !strings.Contains(err.Error(), "has no key for up") {
		t.Errorf("got %v", err)
	}
}

func TestAStaleStateCanBePassed(t *testing.T) {
	for state, passes := range map[string]bool{"off": true, "standby": true, "unavailable": false} {
		server := newWebStandIn(t, func(_ int, w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, `{"state":%q}`, state)
		})
		tr := homeAssistantTrial(t, server.URL, den)
		tr.link.Target.(*homeAssistant).settings.EvenIfOff = true
		if _, err := tr.send(t.Context()); (err == nil) != passes {
			t.Errorf("%s: %v", state, err)
		}
	}
}

func TestAnEntityOfAnotherIntegration(t *testing.T) {
	const (
		fireTV    = `"friendly_name":"Fire TV 192.168.1.40","supported_features":0`
		plain     = `"friendly_name":"Den","supported_features":0`
		androidTV = `"friendly_name":"Den","activity_list":[],"current_activity":null,"supported_features":4`
		broadlink = `"friendly_name":"Roku blaster","supported_features":3`
	)
	for _, c := range []struct{ integration, attributes, warning string }{
		{"androidtv_remote", fireTV, "name suggests androidtv."},
		{"androidtv_remote", plain, "it has other features"},
		{"androidtv", androidTV, "it has other features"},
		{"androidtv", fireTV, ""},
		{"androidtv_remote", androidTV, ""},
		{"androidtv_remote", "", ""},
		{"broadlink", broadlink, ""},
	} {
		server := newWebStandIn(t, func(_ int, w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, `{"state":"unknown","attributes":{%s}}`, c.attributes)
		})
		entity := remote.Entity{ID: "remote.den", Integration: c.integration}
		if c.integration == "broadlink" {
			entity.Device = "tv"
		}
		tr := homeAssistantTrial(t, server.URL, entity)
		var told string
		tr.link.Target.(*homeAssistant).settings.Notify = func(m words.Message) { told += m.Error() }
		tr.wantSent(t)
		if !strings.Contains(told, c.warning) || (c.warning == "") != (told == "") {
			t.Errorf("%+v: the user was told %q", c, told)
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
		{http.StatusOK, `{"state":"off"}`, "add --even-if-off"},
		{http.StatusBadRequest, "", "check --entity and --integration"},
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
