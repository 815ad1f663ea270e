// Package target speaks to real screens: the protocols of TVs and players, and
// the programs that press a key or look at the screen.
package target

import (
	"cmp"
	"net"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/words"
)

// Settings are what some targets need besides their address.
type Settings struct {
	Secret bool                // keep what the target says out of errors, where it may quote the text
	Notify func(words.Message) // gives a warning, or asks the user to accept a prompt

	// For Home Assistant.
	Entity    remote.Entity
	EvenIfOff bool
	Token     func() (string, error) // asked for only when presses are to be sent

	// For a TV that pairs.
	ConfigDir func() (string, error) // the user's; keys are kept in its folder joyspell
}

// IsHomeAssistant reports whether an address is one that needs an entity and a token.
func IsHomeAssistant(address string) bool {
	scheme, _, _ := strings.Cut(strings.ToLower(address), "://")
	return scheme == "http" || scheme == "https"
}

// To returns the target at an address, which may be a [drive.Observer] too. It does
// not connect. Its errors leave the address out, since it may hold a secret.
func To(address string, settings Settings) (drive.Target, error) {
	if scheme, serial, ok := strings.Cut(address, "://"); ok && strings.EqualFold(scheme, "adb") {
		return newADB(strings.TrimSuffix(serial, "/"), settings.Secret)
	}
	u, err := url.Parse(address)
	if err != nil || u.Hostname() == "" {
		return nil, device.BadOption("to", words.GiveATarget)
	}
	if port, err := strconv.ParseUint(cmp.Or(u.Port(), "1"), 10, 16); err != nil || port == 0 {
		return nil, device.BadOption("to", words.GiveAPort)
	}
	strayPath := strings.Trim(u.Path, "/") != "" && !IsHomeAssistant(address)
	if u.User != nil || u.RawQuery != "" || u.Fragment != "" || strayPath {
		return nil, device.BadOption("to", words.GiveOnlyHostAndPort)
	}
	withPort := func(usual string) string { return net.JoinHostPort(u.Hostname(), cmp.Or(u.Port(), usual)) }
	switch u.Scheme {
	case "roku":
		return &roku{host: u.Hostname(), port: cmp.Or(u.Port(), "8060")}, nil
	case "retroarch":
		return &retroArch{address: withPort("55400")}, nil
	case "kodi":
		return &kodi{address: withPort("9090")}, nil
	case "webos":
		return &webOS{tv: newTV(u, "3001", "3000", settings)}, nil
	case "samsung":
		return &samsung{tv: newTV(u, "8002", "8001", settings), patience: time.Second}, nil
	case "http", "https":
		return newHomeAssistant(u, settings)
	}
	return nil, device.BadOption("to", words.GiveATarget)
}
