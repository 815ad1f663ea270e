package target

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"

	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/words"
)

// homeAssistant calls an action over REST, once for each press, so that the
// waits are ours whether or not the integration honours its own.
type homeAssistant struct {
	web      *webTarget
	remote   remote.Remote
	settings Settings
}

func newHomeAssistant(address *url.URL, settings Settings) (drive.Target, error) {
	r, err := settings.Entity.Remote()
	if err != nil {
		return nil, err
	}
	web := &webTarget{
		name:   "Home Assistant",
		base:   address.JoinPath("api"),
		advice: words.HomeAssistantUnreachable,
		adviceByStatus: map[int]words.Message{
			http.StatusUnauthorized:        words.HomeAssistantTokenRefused,
			http.StatusForbidden:           words.HomeAssistantBanned,
			http.StatusBadRequest:          words.HomeAssistantBadRequest,
			http.StatusInternalServerError: words.HomeAssistantFailed,
		},
	}
	return &homeAssistant{web: web, remote: r, settings: settings}, nil
}

func (h *homeAssistant) Remote() remote.Remote { return h.remote }
func (*homeAssistant) Caveat() words.Message   { return words.HomeAssistantCaveat }
func (*homeAssistant) Close()                  {}

// Open looks the entity up, since a command is answered with success even if the
// entity is missing, unavailable, off, or of an integration that does not know the key.
func (h *homeAssistant) Open(ctx context.Context) error {
	token, err := h.settings.Token()
	if err != nil {
		return err
	}
	h.web.header = http.Header{"Authorization": {"Bearer " + token}, "Content-Type": {"application/json"}}
	a, err := h.web.lookUp(ctx, "states", h.settings.Entity.ID)
	if err != nil {
		return err
	}
	var entity struct {
		State, Message string
		Attributes     struct {
			Name     string `json:"friendly_name"`
			Features *int   `json:"supported_features"`
		}
	}
	_ = json.Unmarshal(a.body, &entity) // see lookUp
	switch {
	case entity.Message == "Entity not found.":
		return words.NoSuchEntity.With(h.settings.Entity.ID)
	case entity.State == "unavailable":
		return words.EntityIsUnavailable.With(h.settings.Entity.ID)
	case (entity.State == "off" || entity.State == "standby") && !h.settings.EvenIfOff:
		return words.EntityIsOff.With(h.settings.Entity.ID, entity.State)
	case a.status == http.StatusUnauthorized:
		return h.web.statusError(a.status)
	}
	mismatch := h.settings.Entity.Mismatch(entity.Attributes.Name, entity.Attributes.Features)
	if !mismatch.IsZero() && h.remote.Caution.IsZero() { // a caution has said so already
		h.settings.Notify(words.Warning(mismatch))
	}
	return nil
}

func (h *homeAssistant) Press(ctx context.Context, p remote.Press) error {
	action := h.settings.Entity.Action()
	data := map[string]any{"entity_id": h.settings.Entity.ID, action.KeyField: p.Key}
	for field, value := range action.Data {
		data[field] = value
	}
	if action.Name == remote.SendCommand {
		data["delay_secs"] = 0 // or some would wait 0.4 s after the press
	}
	if p.Hold > 0 {
		data["hold_secs"] = p.Hold.Seconds()
	}
	body, err := json.Marshal(data)
	if err != nil {
		return err
	}
	domain, service, _ := strings.Cut(action.Name, ".")
	return h.web.post(ctx, string(body), "services", domain, service)
}
