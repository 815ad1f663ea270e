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
	web    *webTarget
	entity remote.Entity
	remote remote.Remote
	token  func() (string, error)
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
	return &homeAssistant{web: web, entity: settings.Entity, remote: r, token: settings.Token}, nil
}

func (h *homeAssistant) Remote() remote.Remote { return h.remote }
func (*homeAssistant) Caveat() words.Message   { return words.HomeAssistantCaveat }
func (*homeAssistant) Close()                  {}

// Open looks the entity up, since a command to one that is missing, unavailable
// or off is answered with success.
func (h *homeAssistant) Open(ctx context.Context) error {
	token, err := h.token()
	if err != nil {
		return err
	}
	h.web.header = http.Header{"Authorization": {"Bearer " + token}, "Content-Type": {"application/json"}}
	a, err := h.web.lookUp(ctx, "states", h.entity.ID)
	if err != nil {
		return err
	}
	var entity struct{ State, Message string }
	_ = json.Unmarshal(a.body, &entity) // see lookUp
	switch {
	case entity.Message == "Entity not found.":
		return words.NoSuchEntity.With(h.entity.ID)
	case entity.State == "unavailable", entity.State == "off", entity.State == "standby":
		return words.EntityIsOff.With(h.entity.ID, entity.State)
	case a.status == http.StatusUnauthorized:
		return h.web.statusError(a.status)
	}
	return nil
}

func (h *homeAssistant) Press(ctx context.Context, p remote.Press) error {
	action := h.entity.Action()
	data := map[string]any{"entity_id": h.entity.ID, action.KeyField: p.Key}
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
