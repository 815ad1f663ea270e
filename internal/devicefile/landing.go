package devicefile

import (
	"cmp"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// readLandings checks each layer's land table, and indexes it by place.
func (c *compiler) readLandings() error {
	c.landings = make([]map[device.Place]string, len(c.Layers))
	var exists map[device.Place]bool
	for i, layer := range c.file.Layers {
		if len(layer.Land) == 0 {
			continue
		}
		if exists == nil {
			exists = c.allPlaces()
		}
		c.landings[i] = map[device.Place]string{}
		for _, from := range sortedKeys(layer.Land) {
			if from == device.NoCell {
				continue
			}
			where := at("layer").item(i).key("land").key(from)
			p, err := device.ParsePlace(from)
			if err != nil {
				return where.wrong(err)
			}
			if !exists[p] {
				return noSuchKey(where, from, labelsOf(c.Keyboard))
			}
			c.landings[i][p] = from
		}
	}
	return nil
}

func (c *compiler) allPlaces() map[device.Place]bool {
	places := map[device.Place]bool{}
	for s := range device.State(len(c.Cells)) {
		for p := range c.Places(s) {
			places[p] = true
		}
	}
	return places
}

// land makes a transition from a cell end in a layer.
// If the landing is unknown, the whole press is unknown, and only its layer is kept.
func (c *compiler) land(t device.Transition, from device.State, layer int) (device.Transition, error) {
	cell := c.Cells[from]
	if cell.Layer == layer {
		return t, nil
	}
	entry, ruled := c.landingRule(from, layer)
	place := c.file.Layers[layer].Land[entry]
	if !ruled {
		if to, ok := c.At(layer, cell.Row, cell.Column); ok {
			t.To = to
			return t, nil
		}
		entry, place = device.NoCell, c.file.Layers[layer].Land[device.NoCell]
		if place == "" && c.file.reading != asDraft {
			return t, words.LandsOnNoCell.With(c.Describe(from), c.Layers[layer].Name)
		}
		place = cmp.Or(place, unknown)
	}
	if place == unknown && c.file.reading != literally { // a literal reading takes it for a key's label
		c.file.reinterpreted = c.file.reinterpreted || ruled
		return device.Transition{To: c.Layers[layer].First, Effect: device.Unknown}, nil
	}
	var err error
	if t.To, err = c.resolve(place, layer, from); err != nil {
		return t, at("layer").item(layer).key("land").key(entry).wrong(err)
	}
	return t, nil
}

// landingRule returns the name of the most exact entry of a layer's land table that names a cell.
func (c *compiler) landingRule(from device.State, layer int) (string, bool) {
	if c.landings[layer] == nil {
		return "", false
	}
	for p := range c.Places(from) {
		if entry, ok := c.landings[layer][p]; ok {
			return entry, true
		}
	}
	return "", false
}
