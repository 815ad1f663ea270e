package learn

import (
	"cmp"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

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
		return []device.Place{{Label: device.UnknownToken}}
	case from:
		return []device.Place{{Label: device.StayToken}}
	}
	return slices.DeleteFunc(l.placesOf(to), func(p device.Place) bool { return p.Label == device.UnknownToken })
}

// resolve returns where a file's target leads in a layer, and whether that is a cell or unknown.
func (l *layout) resolve(target device.Place, from device.State, layer int) (to device.State, valid bool) {
	switch target.Label {
	case device.UnknownToken:
		return nowhere, true
	case device.StayToken:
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
	if cell.Label != device.UnknownToken && l.isUnique(s) && cell.Key == s {
		return cell.Label
	}
	return cell.Place()
}
