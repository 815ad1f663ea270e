package device

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/joyspell/joyspell/internal/words"
)

// A Place names cells of a layer: by label, or as "row 2", "last column" or
// "row 2 column 3". Labels have no spaces, so the two cannot be confused.
type Place struct {
	Label       string
	Row, Column int // from 1, or Last; 0 if not given
}

// Last is the Row of a layer's last row, and the Column of each row's last cell.
const Last = -1

// String writes a place as a file has it.
func (p Place) String() string {
	if p.Label != "" {
		return p.Label
	}
	var parts []string
	for i, n := range []int{p.Row, p.Column} {
		axis := [...]string{"row", "column"}[i]
		switch {
		case n == Last:
			parts = append(parts, "last "+axis)
		case n > 0:
			parts = append(parts, axis+" "+strconv.Itoa(n))
		}
	}
	return strings.Join(parts, " ")
}

// Place returns a cell's row and column, as a file has them.
func (c Cell) Place() string { return Place{Row: c.Row + 1, Column: c.Column + 1}.String() }

// ParsePlace reads a place.
func ParsePlace(s string) (Place, error) {
	s = norm.NFC.String(s)
	fields := strings.Fields(s)
	switch {
	case s == IdeographicSpace:
		return Place{Label: s}, nil
	case len(fields) == 1:
		return Place{Label: fields[0]}, nil
	}
	var p Place
	p.Row, fields = cutCoordinate(fields, "row")
	p.Column, fields = cutCoordinate(fields, "column")
	if len(fields) > 0 || p == (Place{}) {
		return p, words.NotAPlace.With(s)
	}
	return p, nil
}

// cutCoordinate reads "row 2" or "last row" off the front of fields. It gives 0 if neither is there.
func cutCoordinate(fields []string, axis string) (n int, rest []string) {
	if len(fields) < 2 {
		return 0, fields
	}
	if fields[0] == "last" && fields[1] == axis {
		return Last, fields[2:]
	}
	n, err := strconv.Atoi(fields[1])
	if fields[0] != axis || err != nil || n < 1 {
		return 0, fields
	}
	return n, fields[2:]
}

// Places yields every place that names a cell, the most exact first.
func (k *Keyboard) Places(s State) iter.Seq[Place] {
	return func(yield func(Place) bool) {
		cell := k.Cells[s]
		rows, columns := []int{cell.Row + 1, Last}, []int{cell.Column + 1, Last}
		if cell.Row != k.lastRow(cell.Layer) {
			rows = rows[:1]
		}
		if !k.EndsRow(s) {
			columns = columns[:1]
		}

		places := make([]Place, 0, 9)
		for _, row := range rows {
			for _, column := range columns {
				places = append(places, Place{Row: row, Column: column})
			}
		}
		places = append(places, Place{Label: cell.Label})
		for _, column := range columns {
			places = append(places, Place{Column: column})
		}
		for _, row := range rows {
			places = append(places, Place{Row: row})
		}
		for _, p := range places {
			if !yield(p) {
				return
			}
		}
	}
}

// EndsRow reports whether a cell is the last of its row.
func (k *Keyboard) EndsRow(s State) bool {
	cell := k.Cells[s]
	return s+1 == k.Layers[cell.Layer].End || k.Cells[s+1].Row != cell.Row
}

func (k *Keyboard) lastRow(layer int) int { return k.Cells[k.Layers[layer].End-1].Row }

// At returns the state at a row and column of a layer, all counted from 0.
// If there is no cell there, it returns the next one and false.
func (k *Keyboard) At(layer, row, column int) (State, bool) {
	l := k.Layers[layer]
	i, ok := slices.BinarySearchFunc(k.Cells[l.First:l.End], Cell{Row: row, Column: column}, func(c, want Cell) int {
		return cmp.Or(c.Row-want.Row, c.Column-want.Column)
	})
	return l.First + State(i), ok
}

// AtPlace is At for a place that has both a row and a column.
func (k *Keyboard) AtPlace(layer int, p Place) (State, bool) {
	row := p.Row - 1
	if p.Row == Last {
		row = k.lastRow(layer)
	}
	if p.Column != Last {
		return k.At(layer, row, p.Column-1)
	}
	nextRow, _ := k.At(layer, row+1, 0)
	last := nextRow - 1
	return last, last >= k.Layers[layer].First && k.Cells[last].Row == row
}

// Locate returns the state that "PLACE", "LAYER:PLACE" or "LAYER" names. A
// bare place is looked for in the starting layer first.
func (k *Keyboard) Locate(s string) (State, error) {
	state, _, err := k.locate(s)
	return state, err
}

// locate is Locate, and also reports whether s is only a layer's name.
func (k *Keyboard) locate(s string) (state State, bareLayer bool, err error) {
	for _, l := range k.Layers {
		if place, ok := strings.CutPrefix(s, l.Name+":"); ok {
			state, err = k.locateIn(l, place)
			return state, place == "", err
		}
	}
	state, err = k.locateIn(k.LayerOf(k.Start), s)
	if err == nil {
		return state, false, nil
	}
	label := norm.NFC.String(s)
	if i := slices.IndexFunc(k.Cells, func(c Cell) bool { return c.Label == label }); i >= 0 {
		return State(i), false, nil
	}
	if layer := k.LayerNamed(s); layer >= 0 {
		return k.Layers[layer].First, true, nil
	}
	return 0, false, err
}

// locateIn returns the first cell of a layer that a place names.
func (k *Keyboard) locateIn(l Layer, place string) (State, error) {
	if place == "" {
		return l.First, nil
	}
	want, err := ParsePlace(place)
	if err != nil {
		return 0, err
	}
	var labels []string
	for s := l.First; s < l.End; s++ {
		for p := range k.Places(s) {
			if p == want {
				return s, nil
			}
		}
		labels = append(labels, k.Cells[s].Label)
	}
	return 0, words.NoSuchPlace.With(l.Name, place, words.Instead(place, labels))
}

// Describe names a state for a message.
func (k *Keyboard) Describe(s State) words.Message {
	c := k.Cells[s]
	return words.KeyAt.With(c.Label, k.Layers[c.Layer].Name, c.Row+1, c.Column+1)
}
