package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// This file finds the cells that an arrow may lead to, on different screens.

// first returns the cell with the lowest rank, among the other keys in the layer of s.
// Ranks are compared item by item. A cell with a nil rank is skipped.
func (l *layout) first(s device.State, arrow int, rank func(along, across int) []int) device.State {
	layer := l.draft.Keyboard.Layers[l.layer(s)]
	along, across := l.position(s, arrow)
	best, bestRank := nowhere, []int(nil)
	for other := layer.First; other < layer.End; other++ {
		if l.key(other) == l.key(s) {
			continue
		}
		otherAlong, otherAcross := l.position(other, arrow)
		r := rank(otherAlong-along, otherAcross-across)
		if r != nil && (best == nowhere || slices.Compare(r, bestRank) < 0) {
			best, bestRank = other, r
		}
	}
	return best
}

// ahead returns the next key in the same row or column, past any gaps.
func (l *layout) ahead(s device.State, arrow int) device.State {
	return l.first(s, arrow, func(along, across int) []int {
		if along <= 0 || across != 0 {
			return nil
		}
		return []int{along}
	})
}

// beside returns the nearest key of the next row or column, which may be shorter.
func (l *layout) beside(s device.State, arrow int) device.State {
	return l.first(s, arrow, func(along, across int) []int {
		if along <= 0 {
			return nil
		}
		return []int{along, abs(across)}
	})
}

// wrap returns the key at the other end of the same row or column.
func (l *layout) wrap(s device.State, arrow int) device.State {
	return l.first(s, arrow, func(along, across int) []int {
		if across != 0 {
			return nil
		}
		return []int{along}
	})
}

// wrapBeside returns the nearest key at the other side of the keyboard.
func (l *layout) wrapBeside(s device.State, arrow int) device.State {
	return l.first(s, arrow, func(along, across int) []int { return []int{along, abs(across)} })
}

// flow returns the key that begins the next row or column. After the last of
// them comes the first, if wraps is set.
func (l *layout) flow(s device.State, arrow int, wraps bool) device.State {
	return l.first(s, arrow, func(along, across int) []int {
		if arrow == up || arrow == left {
			across = -across
		}
		switch {
		case across > 0:
			return []int{0, across, along}
		case wraps:
			return []int{1, across, along}
		}
		return nil
	})
}

// touches reports whether a cell is next to some cell of the key at s.
func (l *layout) touches(s, other device.State) bool {
	return l.distance(l.nearest(l.parts[l.key(s)], other), other) <= 1
}
