package remote

import (
	"strings"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// An Entity is what presses keys in Home Assistant: a remote, or a media player.
type Entity struct {
	ID          string // such as remote.living_room
	Integration string
	Device      string // for a hub such as a Broadlink: the device that the commands are for
}

// An Action is how an integration is told to press a key.
type Action struct {
	Name     string            // such as remote.send_command
	KeyField string            // the field of its data that takes the key's name
	Data     map[string]string // the fields that are the same for every press
	// HonoursDelay says that it takes a list of keys, and waits delay_secs between them.
	HonoursDelay bool
}

// SendCommand is the action of every remote entity. It alone takes delay_secs and hold_secs.
const SendCommand = "remote.send_command"

type integration struct {
	name     string
	domain   string // of its entities
	action   Action
	keys     map[string]string
	holding  Holding
	busy     time.Duration
	checkKey func(string) error
	features int // the supported_features of its remotes
}

// OtherIntegration stands for any integration whose names for the keys the user must give.
const OtherIntegration = "other"

// Home Assistant's bits for the features of a remote.
const (
	learnsCommands = 1 | 2
	hasActivities  = 4
)

func integrations() []integration {
	paced := Action{Name: SendCommand, KeyField: "command", HonoursDelay: true}
	unpaced := Action{Name: SendCommand, KeyField: "command"}
	button := Action{Name: "webostv.button", KeyField: "button"}
	sendKey := Action{
		Name:     "media_player.play_media",
		KeyField: "media_content_id",
		Data:     map[string]string{"media_content_type": "send_key"},
	}
	android := dpad("DPAD_UP", "DPAD_DOWN", "DPAD_LEFT", "DPAD_RIGHT", "DPAD_CENTER")
	roku := dpad("up", "down", "left", "right", "select")
	fireTV := dpad("UP", "DOWN", "LEFT", "RIGHT", "CENTER", "BACK")
	// It knows whatever it was taught, so these names are a guess.
	taught := dpad("up", "down", "left", "right", "ok")
	return []integration{
		{name: "androidtv_remote", domain: "remote", action: paced, keys: android, holding: HoldIfAsked, features: hasActivities},
		{name: "androidtv", domain: "remote", action: unpaced, keys: fireTV, busy: androidCall, checkKey: checkFireTVKey},
		{name: "apple_tv", domain: "remote", action: paced, keys: appleKeys(), holding: LongOnly},
		{name: "roku", domain: "remote", action: unpaced, keys: roku},
		// Its library sleeps for a second after each key.
		{name: "samsungtv", domain: "remote", action: unpaced, keys: samsungKeys(), busy: time.Second},
		{name: "broadlink", domain: "remote", action: paced, keys: taught, features: learnsCommands},
		{name: "braviatv", domain: "remote", action: unpaced, keys: dpad("Up", "Down", "Left", "Right", "Confirm")},
		{name: "webostv", domain: "media_player", action: button, keys: lgKeys()},
		{name: "samsungtv_smart", domain: "media_player", action: sendKey, keys: samsungKeys()},
		{name: "samsungtv_tizen", domain: "media_player", action: sendKey, keys: samsungKeys()},
		{name: OtherIntegration, domain: "remote", action: unpaced, keys: dpad()},
	}
}

// Integrations lists the names that an entity may give.
func Integrations() []string {
	var names []string
	for _, i := range integrations() {
		names = append(names, i.name)
	}
	return names
}

func (e Entity) integration() integration {
	for _, i := range integrations() {
		if i.name == e.Integration {
			return i
		}
	}
	return integration{}
}

// WithPlaceholders fills in what was left out, for a script that its user will edit.
func (e Entity) WithPlaceholders() Entity {
	if e.Integration == "" {
		e.Integration = Integrations()[0]
	}
	if e.ID == "" {
		e.ID = e.integration().domain + ".tv"
	}
	return e
}

// Action returns how the entity is told to press a key.
func (e Entity) Action() Action {
	action := e.integration().action
	if e.Device != "" {
		action.Data = map[string]string{"device": e.Device}
	}
	return action
}

// Remote checks an entity, and returns its remote. Its error is a *device.OptionError.
func (e Entity) Remote() (Remote, error) {
	i := e.integration()
	if err := e.check(i); err != nil {
		return Remote{}, err
	}
	const delay = 400 * time.Millisecond // Home Assistant's own default
	return Remote{
		Name:     i.name,
		Keys:     i.keys,
		CheckKey: i.checkKey,
		Caution:  e.Mismatch(e.ID, nil),
		Holding:  i.holding,
		Delay:    delay,
		Busy:     i.busy,
	}, nil
}

// Mismatch warns if an entity's name, or its features if they are known, look like another
// integration's. That is all there is to go by: an entity's state does not name its integration.
func (e Entity) Mismatch(name string, features *int) words.Message {
	i := e.integration()
	if i.name == OtherIntegration {
		return words.Message{}
	}
	name = strings.NewReplacer(" ", "", "_", "").Replace(strings.ToLower(name))
	for _, brand := range []struct{ name, integration string }{
		{"firetv", "androidtv"}, {"firestick", "androidtv"}, {"appletv", "apple_tv"}, {"roku", "roku"},
	} {
		// A Broadlink's name says only what it points at.
		if strings.Contains(name, brand.name) && i.name != brand.integration && i.features != learnsCommands {
			return words.LooksLikeAnother.With(e.ID, i.name, words.NameSuggests.With(brand.integration))
		}
	}
	if features != nil && i.domain == "remote" && *features != i.features {
		return words.LooksLikeAnother.With(e.ID, i.name, words.FeaturesDiffer)
	}
	return words.Message{}
}

func (e Entity) check(i integration) error {
	domain, name, _ := strings.Cut(e.ID, ".")
	wellFormed := name != "" && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789_") == ""
	switch {
	case i.name == "": // the nearest name may well be another product's, so none is proposed
		return device.BadOption("integration", words.GiveAnIntegration.With(words.Or(Integrations())))
	case len(e.ID) > maxName:
		return device.BadOption("entity", words.RemoteNameTooLong.With(maxName))
	case domain == "media_player" && i.name == "samsungtv":
		return device.BadOption("entity", words.SamsungPlayerNeedsCustom)
	case domain != i.domain || !wellFormed:
		return device.BadOption("entity", words.GiveAnEntity.With(i.name, i.domain))
	case (i.name == "broadlink") != (e.Device != "") && i.name != OtherIntegration:
		return device.BadOption("broadlink_device", words.OnlyForBroadlink)
	case e.Device == "":
		return nil
	}
	if err := checkPlain(e.Device); err != nil {
		return device.BadOption("broadlink_device", err)
	}
	return nil
}
