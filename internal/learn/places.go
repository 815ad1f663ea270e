package learn

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
)

// Words that a file has for where a move ends, and for where a landing begins.
const (
	stayWord    = "{stay}"
	unknownWord = "{unknown}"
	noCell      = "no cell"
)

func placeOf(cell device.Cell) string {
	return formatPlace(device.Place{Row: cell.Row + 1, Column: cell.Column + 1})
}

// formatPlace writes a place as a file has it.
func formatPlace(p device.Place) string {
	if p.Label != "" {
		return p.Label
	}
	var parts []string
	for i, n := range []int{p.Row, p.Column} {
		axis := [...]string{"row", "column"}[i]
		switch {
		case n == device.Last:
			parts = append(parts, "last "+axis)
		case n > 0:
			parts = append(parts, fmt.Sprint(axis, " ", n))
		}
	}
	return strings.Join(parts, " ")
}

// placesOf lists the places that name a cell, the easiest to read first.
func (l *layout) placesOf(s device.State) []device.Place {
	places := slices.Collect(l.draft.Keyboard.Places(s))
	rank := func(p device.Place) int {
		switch {
		case p.Label != "":
			return 0
		case p.Row == 0 || p.Column == 0:
			return 1
		}
		return 2
	}
	slices.SortStableFunc(places, func(a, b device.Place) int { return rank(a) - rank(b) })
	return places
}

// targetsFor lists the ways to write that a move from one cell ends on another.
func (l *layout) targetsFor(from, to device.State) []device.Place {
	switch to {
	case nowhere:
		return []device.Place{{Label: unknownWord}}
	case from:
		return []device.Place{{Label: stayWord}}
	}
	return slices.DeleteFunc(l.placesOf(to), func(p device.Place) bool { return p.Label == unknownWord })
}

// resolve returns where a file's target leads in a layer, and whether that is a cell or unknown.
func (l *layout) resolve(target device.Place, from device.State, layer int) (to device.State, valid bool) {
	switch target.Label {
	case unknownWord:
		return nowhere, true
	case stayWord:
		return from, true
	case "":
		target.Row = cmp.Or(target.Row, l.cells[from].Row+1)
		target.Column = cmp.Or(target.Column, l.cells[from].Column+1)
		return l.draft.Keyboard.AtPlace(layer, target)
	}
	if keys := l.labelled(layer, target.Label); len(keys) > 0 {
		return keys[0], true
	}
	return nowhere, false
}

// name returns the simplest place that means one cell of a layer.
func (l *layout) name(s device.State) string {
	cell := l.cells[s]
	if cell.Label != unknownWord && l.isUnique(s) && cell.Key == s {
		return cell.Label
	}
	return placeOf(cell)
}
