package sight

import (
	"maps"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
	"github.com/joyspell/joyspell/internal/words"
)

// A row is the keys of one row of a file, from left to right.
type row []rowKey

type rowKey struct {
	cell device.State // its first
	// isLetter says that it has one cell and one character, and so is of the usual size.
	isLetter bool
	isTall   bool
}

// rowsOf returns the rows of a layer, with the cells that are wanted. If joined,
// touching cells that have one label are one key, whatever the file says.
func rowsOf(k *device.Keyboard, layer int, joined bool, isWanted func(device.State) bool) (rows []row) {
	first, cells := map[device.State]device.State{}, map[device.State][]device.Cell{}
	for s := k.Layers[layer].First; s < k.Layers[layer].End; s++ {
		cell := k.Cells[s]
		first[s] = cell.Key
		for _, before := range [][2]int{{cell.Row - 1, cell.Column}, {cell.Row, cell.Column - 1}} {
			if other, found := k.At(layer, before[0], before[1]); joined && found && k.Cells[other].Label == cell.Label {
				first[s] = first[other]
			}
		}
		cells[first[s]] = append(cells[first[s]], cell)
	}
	byRow := map[int]row{}
	for s := k.Layers[layer].First; s < k.Layers[layer].End; s++ {
		parts, cell := cells[first[s]], k.Cells[s]
		next := rowKey{
			cell:     first[s],
			isLetter: len(parts) == 1 && len(device.Split(cell.Label)) == 1,
			isTall:   parts[0].Row != parts[len(parts)-1].Row,
		}
		if isWanted(s) && !slices.Contains(byRow[cell.Row], next) {
			byRow[cell.Row] = append(byRow[cell.Row], next)
		}
	}
	for _, n := range slices.Sorted(maps.Keys(byRow)) {
		rows = append(rows, byRow[n])
	}
	return rows
}

// A naming gives the key of each place that has one.
type naming map[int]device.State

// A laying is one way to lay a row on the places.
type laying struct {
	places []int // by key
	y      int
}

// match returns the one way to lay the rows on the places, from top to bottom.
// Places may be left over, such as a Cancel button. If there are two ways, it refuses.
func (s *survey) match(k *device.Keyboard, rows []row) (naming, error) {
	layings := make([][]laying, len(rows))
	for n, r := range rows {
		for at := range s.places {
			if l, fits := s.lay(r, at); fits {
				layings[n] = append(layings[n], l)
			}
		}
		if layings[n] == nil {
			return nil, words.RowIsNotOnScreen.With(k.Cells[r[r.anchor()].cell].Row+1, len(r))
		}
	}
	var found []naming
	var try func(n, above int, named naming)
	try = func(n, above int, named naming) {
		if n == len(rows) {
			found = append(found, named)
			return
		}
		for _, l := range layings[n] {
			if len(found) > 1 || 2*(l.y-above) <= s.pitch[dpad.Down] {
				continue
			}
			if more, agrees := named.with(rows[n], l); agrees {
				try(n+1, l.y, more)
			}
		}
	}
	try(0, -s.pitch[dpad.Down], naming{})
	switch len(found) {
	case 0:
		return nil, words.RowsAreOutOfOrder
	case 1:
		return found[0], nil
	}
	return nil, words.RowsFitTwice
}

// anchor returns the first key that is in this row alone.
func (r row) anchor() int {
	return max(slices.IndexFunc(r, func(k rowKey) bool { return !k.isTall }), 0)
}

// lay puts a row's anchor on a place, and the other keys on the places to either side.
func (s *survey) lay(r row, at int) (_ laying, fits bool) {
	places := make([]int, len(r))
	for arrow, way := range map[int]int{dpad.Left: -1, dpad.Right: 1} {
		n := r.anchor()
		for places[n] = at; n+way >= 0 && n+way < len(r); n += way {
			if places[n+way] = s.next(places[n], arrow); places[n+way] == noKey {
				return laying{}, false
			}
		}
		if s.goesOn(places[n], arrow, r[n]) {
			return laying{}, false
		}
	}
	var ys []int
	for n, k := range r {
		if k.isLetter && !s.isUsual(places[n]) {
			return laying{}, false
		}
		if !k.isTall || n == r.anchor() {
			ys = append(ys, centre(s.places[places[n]].rect).Y)
		}
	}
	return laying{places, median(ys)}, true
}

// goesOn reports whether the screen's row seems to have a key beyond the file's last.
// A large button beside a letter is no such key. Beside a job, it may be the one that the file means.
func (s *survey) goesOn(end, arrow int, last rowKey) bool {
	beyond := s.inLine(end, arrow)
	if beyond == noKey || last.isTall {
		return false
	}
	if s.isUsual(beyond) {
		return s.beside(end, arrow) == beyond
	}
	return !last.isLetter && s.isUsual(end) && s.places[end].rect.Inset(-s.pitch[arrow]).Overlaps(s.places[beyond].rect)
}

// with adds a row, unless that gives a place two keys, or a key two places.
func (n naming) with(r row, l laying) (_ naming, agrees bool) {
	more := maps.Clone(n)
	for i, k := range r {
		for at, cell := range more {
			if (at == l.places[i]) != (cell == k.cell) {
				return nil, false
			}
		}
		more[l.places[i]] = k.cell
	}
	return more, true
}
