package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// A spot is where the cursor is, and how it got there if the screen may remember that.
// Nobody can see which cell of a wide key the cursor is on.
// So each way into a wide key is a separate spot, and its ways out are learnt separately.
// The same holds for a key that was entered from another row or column.
type spot struct {
	cell device.State
	from device.State // nowhere if the way in cannot matter
	via  int          // the button that led in
}

func plainSpot(cell device.State) spot { return spot{cell: cell, from: nowhere} }

// unknownButton stands for a button that is not known, such as the way into a wide key.
const unknownButton = -1

// somewhereOn returns the spot for a cursor that is on an unknown cell of a wide key.
// From there, a move can be predicted only if it is the same from every cell of the key.
func somewhereOn(key device.State) spot { return spot{cell: key, from: key, via: unknownButton} }

func (s spot) cursorUnknown() bool { return s.via == unknownButton }

// A move is one thing to learn: where a button leads from a spot.
type move struct {
	spot
	button int
}

// moveAt returns the move of a button from a spot. It drops the way in if that cannot matter.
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

// entrance returns the cell of a wide key that the cursor lands on, by the rules of a device file.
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
