package draft

import (
	"slices"

	"github.com/joyspell/joyspell/internal/devicefile/filetext"
)

// A sidestep is a move up or down into a row that has no key in the cursor's column.
type sidestep struct {
	arrow    string
	from, to Cell // to is that row's nearest key, or of two the left one
}

func (d Draft) sidesteps(l Layer) (steps []sidestep) {
	cells := l.cells()
	columns := make([][]int, len(l.Rows)) // by row: those that have a key
	for _, c := range cells {
		columns[c.Row] = append(columns[c.Row], c.Column)
	}
	for _, from := range cells {
		for i, row := range []int{from.Row - 1, from.Row + 1} {
			if d.Vertical == "wrap" {
				row = (row + len(l.Rows)) % len(l.Rows)
			}
			if row >= 0 && row < len(l.Rows) && len(columns[row]) > 0 && !l.has(Cell{row, from.Column}) {
				steps = append(steps, sidestep{[]string{"up", "down"}[i], from, Cell{row, nearest(columns[row], from.Column)}})
			}
		}
	}
	return steps
}

func nearest(sorted []int, to int) int {
	i, _ := slices.BinarySearch(sorted, to)
	if i == len(sorted) || (i > 0 && to-sorted[i-1] <= sorted[i]-to) {
		return sorted[i-1]
	}
	return sorted[i]
}

// offsetMoves returns the move rules that a layer needs if its rows are offset.
func (d Draft) offsetMoves(l Layer) (moves []string) {
	if !d.Offset {
		return nil
	}
	for _, step := range d.sidesteps(l) {
		moves = append(moves, filetext.Table(
			filetext.Pair("layer", l.Name),
			filetext.Pair("from", step.from.place()),
			filetext.Pair(step.arrow, step.to.place())))
	}
	return moves
}
