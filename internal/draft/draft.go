// Package draft is a keyboard as the page's form holds it: rows of keys, and a few rules.
//
// The device file is what lasts. [Read] finds the draft in a file, and
// [Draft.Write] puts a changed one back, beside the comments and fields that
// the form does not know. [Draft.Notes] says what is wrong, in the form's terms.
package draft

import (
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
)

// A Draft is a keyboard.
type Draft struct {
	Layers []Layer `json:"layers"`
	// The rules at the edges, as a file has them.
	Horizontal string `json:"horizontal"`
	Vertical   string `json:"vertical"`
	// Offset makes up and down go to the nearest key of the next row, where that has none in the same column.
	Offset bool `json:"offset"`
}

// A Layer is one page of keys.
type Layer struct {
	Name        string     `json:"name"`
	Rows        [][]string `json:"rows"`                   // labels; touching cells with one label are a wide key
	AfterTyping string     `json:"after_typing,omitempty"` // the layer that comes back after one key
	Start       *Cell      `json:"start,omitempty"`        // where the keyboard opens, if in this layer
	Arrival     *Cell      `json:"arrival,omitempty"`      // where a cursor from another layer lands, if its own place has no key
}

// A Cell is a place in a layer, counted from 0.
type Cell struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

func (c Cell) place() string { return device.Cell{Row: c.Row, Column: c.Column}.Place() }

const (
	// shift leads to shiftLayer, and from there back to the first layer.
	shift      = "{shift}"
	shiftLayer = "shift"

	gap     = "{gap}"
	none    = "{none}"
	unknown = device.UnknownToken
)

// keyTo returns the label of a key that leads to a layer.
func keyTo(layer string) string { return "{layer:" + layer + "}" }

// layerOf is the inverse of keyTo.
func layerOf(label string) (layer string, ok bool) {
	layer, ok = strings.CutPrefix(label, "{layer:")
	return strings.TrimSuffix(layer, "}"), ok && device.IsToken(label)
}

// has reports whether a layer has a key at a cell.
func (l Layer) has(c Cell) bool {
	return c.Row >= 0 && c.Row < len(l.Rows) && c.Column >= 0 && c.Column < len(l.Rows[c.Row]) && l.at(c) != gap
}

func (l Layer) at(c Cell) string { return l.Rows[c.Row][c.Column] }

// cells lists those that have a key, in reading order.
func (l Layer) cells() (cells []Cell) {
	for row, labels := range l.Rows {
		for column, label := range labels {
			if label != gap {
				cells = append(cells, Cell{row, column})
			}
		}
	}
	return cells
}

func (l Layer) labels() []string { return slices.Concat(l.Rows...) }

func (d Draft) layerNamed(name string) int {
	return slices.IndexFunc(d.Layers, func(l Layer) bool { return l.Name == name })
}

// shiftLeadsTo returns the layer that the key shift leads to from another.
func (d Draft) shiftLeadsTo(from string) string {
	if from == shiftLayer {
		return d.Layers[0].Name
	}
	return shiftLayer
}
