package learn

import (
	"slices"
	"strconv"

	"github.com/joyspell/joyspell/internal/device"
)

// spaceShare is the share of a text's characters that are spaces. The submit key is given as much.
const spaceShare = 1.0 / 6

// mostSources is how many keys the cost is measured from. On a larger keyboard they are a sample.
const mostSources = 64

// cost returns the mean number of presses from one key to the next, with the ok that types it.
// A key that cannot be reached costs more than any detour.
func (c *chart) cost() float64 {
	keys := slices.Concat(c.keys...)
	weights := make([]float64, len(keys))
	for i, key := range keys {
		weights[i] = 1
		if label := c.cells[key].Label; label == "{space}" || label == "{submit}" {
			weights[i] = max(spaceShare*float64(len(c.keys[c.layer(key)])), 1)
		}
	}
	fromStart := c.distances(c.start)
	var sum, total float64
	add := func(distances []int, weight float64) {
		for i, key := range keys {
			sum += weight * weights[i] * float64(distances[key]+1)
			total += weight * weights[i]
		}
	}
	add(fromStart, 1)
	for i, key := range keys {
		cells := slices.DeleteFunc(slices.Clone(c.parts[key]), func(cell device.State) bool { return c.holds[cell] == nil })
		if weights[i] == 1 && i%(len(keys)/mostSources+1) != 0 {
			continue
		}
		if len(cells) == 0 {
			cells = []device.State{key}
		}
		for _, cell := range cells {
			add(c.distances(cell), weights[i]/float64(len(cells)))
		}
	}
	return sum / total
}

// unreachable is the distance to a key that no known presses lead to.
const unreachable = 1000 * MaxCells

// distances returns, by key, the fewest known presses from a cell.
func (c *chart) distances(from device.State) []int {
	toCell := slices.Repeat([]int{unreachable}, len(c.cells))
	toCell[from] = 0
	queue := append(make([]device.State, 0, len(c.cells)), from)
	for i := 0; i < len(queue); i++ {
		for _, e := range c.entries[queue[i]] {
			if e.to != nowhere && toCell[e.to] == unreachable {
				toCell[e.to] = toCell[queue[i]] + 1
				queue = append(queue, e.to)
			}
		}
	}
	for _, cell := range queue {
		toCell[c.key(cell)] = min(toCell[c.key(cell)], toCell[cell])
	}
	return toCell
}

// unreached returns, quoted, the labels that no known presses lead to from the start.
func (c *chart) unreached() (labels []string) {
	distances, named := c.distances(c.start), map[string]bool{}
	for _, key := range slices.Concat(c.keys...) {
		named[c.cells[key].Label] = named[c.cells[key].Label] || distances[key] < unreachable
	}
	for _, cell := range c.cells {
		if !named[cell.Label] {
			named[cell.Label], labels = true, append(labels, strconv.Quote(cell.Label))
		}
	}
	return labels
}
