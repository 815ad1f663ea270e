package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
)

// A kind is a kind of group.
type kind int

const (
	alongRow  kind = iota // left or right, to a key beside
	toNextRow             // up or down, between two rows
	offSide               // left or right, from the ends of the rows
	offRim                // up from the top row, or down from the bottom one
	offWide               // from one wide key, across its broad side
	landing               // a change of layer
	kindCount
)

// A family is a way in which screens are made.
type family int

const (
	grid     family = iota // to the next cell of the row or column
	offset                 // to the nearest key, in rows that are shifted
	uneven                 // the same, but the keys differ in width
	fixed                  // to one key, from all of the group
	back                   // to the key that the cursor came from
	stopping               // the edge rules
	wrapping
	flowing
	leaving
	familyCount
)

// usual holds the chance of each family, for each kind. These are round guesses.
// A wrong one costs questions, but proves no move: see [odds.isProved].
var usual = [kindCount][familyCount]float64{
	alongRow:  {grid: 1},
	toNextRow: {grid: 0.5, offset: 0.3, uneven: 0.15, fixed: 0.05},
	offSide:   {stopping: 0.4, wrapping: 0.3, flowing: 0.1, leaving: 0.1, fixed: 0.1},
	offRim:    {stopping: 0.4, wrapping: 0.4, leaving: 0.2},
	offWide:   {grid: 0.25, back: 0.3, fixed: 0.4, leaving: 0.05},
	landing:   {grid: 0.7, fixed: 0.3},
}

// A groupName says which group a move is in. Layers of one shape share their groups.
type groupName struct {
	kind                   kind
	shape, toShape, button int
	row, column            int // as far as they matter
}

func (m *model) groupOf(mv move) groupName {
	cell := m.cells[mv.key]
	to, _ := m.leadsTo(mv.key, mv.button)
	name := groupName{shape: m.shape[cell.Layer], toShape: m.shape[to], button: mv.button}
	isAlone := m.remembers[move{anyWayInto(mv.key), mv.button}] && (m.isWide(mv.key) || device.IsToken(cell.Label))
	isAlone = isAlone || (isVertical(mv.button) && m.isAside(mv.key))
	if isAlone || mv.button == dpad.OK {
		name.row, name.column = cell.Row, cell.Column+1
	}
	switch {
	case !isArrow(mv.button):
		name.kind = landing
	case isVertical(mv.button) && m.isRim(mv.key, mv.button):
		name.kind = offRim
	case !isVertical(mv.button) && m.isEdge(mv.key, mv.button):
		name.kind = offSide
		if m.isAside(mv.key) {
			name.column = -1
		}
	case isAlone:
		name.kind = offWide
	case mv.button == dpad.Down:
		name.kind, name.row = toNextRow, cell.Row
	case mv.button == dpad.Up:
		name.kind, name.row, name.button = toNextRow, m.cells[m.nextRow(mv.key, dpad.Up)[0]].Row, dpad.Down
	}
	return name
}

// isAside reports whether a key may be in a column of its own: it is a token at the end of a row of characters.
func (l *layout) isAside(key device.State) bool {
	for _, arrow := range []int{dpad.Left, dpad.Right} {
		inner := endOf(l.grids[stops], key, dpad.Opposite(arrow))
		if device.IsToken(l.cells[key].Label) && !l.isWide(key) && l.isEdge(key, arrow) && !device.IsToken(l.cells[inner].Label) {
			return true
		}
	}
	return false
}

// isRim reports whether no row lies beyond a key.
func (l *layout) isRim(key device.State, arrow int) bool {
	along, _ := l.position(l.furthest(l.parts[key], arrow), arrow)
	last, _ := l.position(l.furthest(l.keys[l.layer(key)], arrow), arrow)
	return along >= last
}

func (l *layout) furthest(cells []device.State, arrow int) device.State {
	return slices.MaxFunc(cells, func(a, b device.State) int {
		first, _ := l.position(a, arrow)
		second, _ := l.position(b, arrow)
		return first - second
	})
}
