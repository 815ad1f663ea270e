package devicefile

import (
	"cmp"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

type layerLabel struct {
	layer int
	label string
}

// goTo returns the cell at a place, in the layer of the cursor.
func (c *compiler) goTo(place string, cursor device.State) (device.State, error) {
	return c.resolve(place, c.Cells[cursor].Layer, cursor)
}

// resolve returns the cell of a layer that a place names, as seen from the cursor.
func (c *compiler) resolve(place string, layer int, cursor device.State) (device.State, error) {
	p, parsed := c.places[place]
	if !parsed {
		var err error
		if p, err = device.ParsePlace(place); err != nil {
			return 0, err
		}
		c.places[place] = p
	}
	if to, ok := c.find(p, layer, c.Cells[cursor]); ok {
		return to, nil
	}
	advice := words.NameACell
	closest := words.Closest(place, append(labelsOf(c.Keyboard), stay, unknown))
	if closest != "" && closest != place {
		advice = words.DidYouMean.With(closest)
	}
	return 0, words.NoSuchDestination.With(c.Describe(cursor), place, c.Layers[layer].Name, advice)
}

// find returns the cell of a layer that a place names.
// A row or column that the place leaves out is taken from near.
// If several cells have the label, the first is used.
func (c *compiler) find(p device.Place, layer int, near device.Cell) (device.State, bool) {
	if p.Label == "" {
		p.Row = cmp.Or(p.Row, near.Row+1)
		p.Column = cmp.Or(p.Column, near.Column+1)
		return c.AtPlace(layer, p)
	}
	if c.labelled == nil {
		c.labelled = map[layerLabel]device.State{}
		for s, cell := range slices.Backward(c.Cells) {
			c.labelled[layerLabel{cell.Layer, cell.Label}] = device.State(s)
		}
	}
	s, ok := c.labelled[layerLabel{layer, p.Label}]
	return s, ok
}

// labelsOf returns a keyboard's distinct labels, sorted.
func labelsOf(k *device.Keyboard) []string {
	labels := make([]string, len(k.Cells))
	for s, cell := range k.Cells {
		labels[s] = cell.Label
	}
	slices.Sort(labels)
	return slices.Compact(labels)
}

func noSuchKey(where path, key string, labels []string) error {
	advice := words.WriteLabelAsInRows
	if closest := words.Closest(key, labels); closest != "" && closest != key {
		advice = words.DidYouMean.With(closest)
	}
	return where.wrong(words.NoSuchCell.With(key, advice))
}
