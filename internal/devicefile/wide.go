package devicefile

import (
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// As a destination, the label of a wide key means its first cell. The real screen
// may use another, or keep the cursor's column, and then a plan leaves the key in the wrong place.

// warnAboutWideKeys warns of each jump where that would matter. Arrows and
// landings get no warning, since a lesson tries those, and writes labels for what it saw.
func (c *compiler) warnAboutWideKeys() {
	if c.labelled == nil { // no destination is a label
		return
	}
	warnings := c.wideKeyWarnings()
	check := func(where path, layer int, place string) {
		if warning, ok := warnings[layerLabel{layer, nfc(place)}]; ok {
			c.file.warn(where.wrong(warning))
		}
	}
	checkJobs := func(where path, layer int, jobs map[string]string) {
		for _, name := range sortedKeys(jobs) {
			if place, ok := strings.CutPrefix(jobs[name], goToPrefix); ok {
				check(where.key(name), layer, place)
			}
		}
	}

	checkJobs(at("buttons"), anyLayer, c.file.Buttons)
	check(at("full", "go-to"), anyLayer, c.file.Full.GoTo)
	for i, layer := range c.file.Layers {
		checkJobs(at("layer").item(i).key("jobs"), i, layer.Jobs)
	}
}

// wideKeyWarnings has a warning for each label whose key is left for different keys from different cells.
func (c *compiler) wideKeyWarnings() map[layerLabel]words.Message {
	warnings := map[layerLabel]words.Message{}
	for s, cell := range c.Cells {
		if cell.Key == device.State(s) || c.labelled[layerLabel{cell.Layer, cell.Label}] != cell.Key {
			continue
		}
		if button, ok := c.buttonThatParts(cell.Key, device.State(s)); ok {
			first := c.Cells[cell.Key]
			warning := words.WideKeyIsGuessed.With(cell.Label, c.device.Buttons[button].Name, first.Row+1, first.Column+1)
			warnings[layerLabel{cell.Layer, cell.Label}] = warning
			warnings[layerLabel{anyLayer, cell.Label}] = warning
		}
	}
	return warnings
}

// buttonThatParts returns a button that a plan may press on a key's first cell, and that does something else on another.
func (c *compiler) buttonThatParts(first, other device.State) (button int, ok bool) {
	for button, t := range c.Transitions(first) {
		u := c.Transitions(other)[button]
		if t.Effect != device.Unknown && (u.Effect != t.Effect || c.Cells[u.To].Key != c.Cells[t.To].Key) {
			return button, true
		}
	}
	return 0, false
}
