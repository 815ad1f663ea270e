package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// A spot is where the cursor is, with all that a screen may remember of how it
// got there. Nobody can see which cell of a wide key the cursor stands on, so
// each way into one is a spot of its own, and its ways out are learnt apart.
// So is a key that was entered from another row or column than its own.
type spot struct {
	cell device.State
	from device.State // nowhere if the way in cannot matter
	via  int          // the button that led in
}

func plainSpot(cell device.State) spot { return spot{cell: cell, from: nowhere} }

// unseen stands for the button by which a wide key was entered, when nobody knows.
const unseen = -1

// adriftOn returns the spot for a cursor that is somewhere on a wide key.
// Only the moves that are the same from all of the key can be foreseen from there.
func adriftOn(key device.State) spot { return spot{cell: key, from: key, via: unseen} }

func (s spot) isAdrift() bool { return s.via == unseen }

// A move is one thing to learn: where a button leads from a spot.
type move struct {
	spot
	button int
}

// moveAt forgets whatever of a spot cannot matter to a button.
func (l *layout) moveAt(s spot, button int) move {
	var matters bool
	switch {
	case !l.isWide(s.cell):
		matters = isArrow(button) && button == opposite(s.via)
	case isArrow(button):
		matters = l.isBroad(s.cell, button) || slices.Contains(l.joined, l.cells[s.cell].Label)
	default:
		layer, _ := l.leadsTo(s.cell, button)
		matters = slices.ContainsFunc(l.parts[l.key(s.cell)], func(part device.State) bool {
			return l.key(l.under(part, layer)) != l.key(l.under(s.cell, layer))
		})
	}
	if !matters {
		s = plainSpot(l.key(s.cell))
	}
	return move{s, button}
}

// arrive returns the spot that a button reaches, given the key.
func (l *layout) arrive(s spot, button int, key device.State) spot {
	switch {
	case key == l.key(s.cell):
		return s
	case l.isWide(key):
		return spot{cell: l.entrance(s.cell, button, key), from: s.cell, via: button}
	case !isArrow(button) || l.isWide(s.cell):
		return plainSpot(key)
	}
	_, before := l.position(s.cell, button)
	_, after := l.position(key, button)
	if before == after || key == l.flow(s.cell, button, true) {
		return plainSpot(key)
	}
	return spot{cell: key, from: s.cell, via: button}
}

// entrance returns the cell of a wide key that a file would have the cursor land on.
func (l *layout) entrance(from device.State, button int, key device.State) device.State {
	if s := l.drafted(from, button); l.key(s) == key {
		return s
	}
	if isArrow(button) {
		for _, s := range []device.State{l.ahead(from, button), l.wrap(from, button), l.flow(from, button, true)} {
			if l.key(s) == key {
				return s
			}
		}
	}
	return l.nearest(l.parts[key], from)
}
