package target

import (
	"context"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/words"
)

// What Kodi is asked about its keyboard. A mode's key has a star in its label while the mode is on.
const (
	kodiWindowFile = "Window.Property(xmlfile)" // unlike the window's name, it is the same in every language
	kodiFocusID    = "System.CurrentControlID"
	kodiFocusLabel = "System.CurrentControl"
	kodiText       = "Control.GetLabel(312).index(1)"
	kodiShift      = "Control.GetLabel(302)"
	kodiCaps       = "Control.GetLabel(303)"
	kodiSymbols    = "Control.GetLabel(304)"
)

// kodiInfo is Kodi's answers to the questions above.
type kodiInfo map[string]string

func (k *kodi) info(ctx context.Context) (kodiInfo, error) {
	labels := []string{kodiWindowFile, kodiFocusID, kodiFocusLabel, kodiText, kodiShift, kodiCaps, kodiSymbols}
	result, err := k.call(ctx, "XBMC.GetInfoLabels", kodiParams{Labels: labels})
	if err != nil {
		return nil, err
	}
	var info kodiInfo
	if json.Unmarshal(result, &info) != nil {
		return nil, words.NotKodi.With(k.address)
	}
	return info, nil
}

// focus returns the id of the keyboard's control that has the focus, or 0 if the keyboard is not up.
func (info kodiInfo) focus() int {
	if !strings.HasSuffix(info[kodiWindowFile], "DialogKeyboard.xml") {
		return 0
	}
	id, _ := strconv.Atoi(info[kodiFocusID])
	return id
}

// Observe reads Kodi's keyboard, in the labels and layers of the built-in Kodi devices.
func (k *kodi) Observe(ctx context.Context) (belief.Observation, error) {
	info, err := k.info(ctx)
	key := kodiKey(info.focus(), info[kodiFocusLabel])
	if key == "" {
		return belief.Observation{WayBack: kodiWayBack(info.focus())}, err
	}
	on := func(label string) bool { return strings.Contains(info[label], "*") }
	mode := kodiMode{shift: on(kodiShift), caps: on(kodiCaps), symbols: on(kodiSymbols)}
	return belief.Observation{Key: key, Layer: mode.layer(), Text: info[kodiText], HasText: true}, nil
}

// kodiWayBack is for a focus on one of the other buttons in OK's column, which no
// device file has. The column wraps, so down leads to OK.
func kodiWayBack(id int) (key string) {
	const cancel, addressPad, layout = 301, 307, 309
	if id == cancel || id == addressPad || id == layout {
		return "down"
	}
	return ""
}

// A kodiMode is which of the keyboard's three switches are on.
type kodiMode struct{ shift, caps, symbols bool }

func (m kodiMode) layer() string {
	switch {
	case m.symbols && m.shift:
		return "symbols-shift"
	case m.symbols:
		return "symbols"
	case m.caps && m.shift:
		return "caps-shift"
	case m.caps:
		return "caps"
	case m.shift:
		return "shift"
	}
	return "lower"
}

// kodiKey returns the device file's label for a control of the dialog, or "" if it is not a key.
func kodiKey(id int, caption string) string {
	const firstCharacter, lastCharacter = 100, 179
	if firstCharacter <= id && id <= lastCharacter {
		return caption
	}
	return map[int]string{
		8:   "{delete}",
		32:  "{space}",
		300: "{submit}",
		302: "{shift}",
		303: "{caps}",
		304: "{symbols}",
		305: "{caret-left}",
		306: "{caret-right}",
	}[id]
}
