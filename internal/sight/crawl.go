package sight

import (
	"cmp"
	"image"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
	"github.com/joyspell/joyspell/internal/words"
)

// A crawl finds the places of one layer, by pressing arrows.
//
// It presses only where it may find something new: outwards from the places
// that it has. First come the moves that the file says lead to a new key, so it stays on
// the keys while a true file knows the way. But the file only guides it. The picture names the keys.
type crawl struct {
	*walk
	page  *page // its keys are the places, in the same order
	layer int

	places []*place
	frames []frame // in which each was first seen
	survey *survey
	at     int
	last   frame
	// doubt is how often an arrow must do nothing, before that is taken for an edge and not for lost presses.
	doubt  int
	named  naming
	budget int // the presses that are left
}

// name crawls until the places match the file's rows, and nothing is left to try near them.
func (c *crawl) name() {
	const mostDoubt = 4
	for c.err == nil {
		var mismatch error
		c.named, mismatch = c.match()
		arrow, found := c.probe()
		switch {
		case c.named != nil && (!found || c.Trusting):
			c.restoreColumns()
			return
		case len(c.places) > 2*c.cells()+10 || c.budget <= 0 || (!found && c.doubt == mostDoubt):
			c.fail(words.KeysDoNotMatch.With(len(c.places), c.keyboard.Layers[c.layer].Name, cmp.Or[error](mismatch, words.MovesKeepComing)))
		case found:
			c.move(arrow)
		default:
			c.doubt++
		}
	}
}

// restoreColumns goes back to each key in a column of buttons, if the crawl has
// been on one that is no key. Otherwise the column might remember Cancel in place of OK.
func (c *crawl) restoreColumns() {
	for key := range c.places {
		_, isKey := c.named[key]
		for other := range c.places {
			if _, isAlso := c.named[other]; isKey && !isAlso && c.survey.areStacked(key, other) {
				c.goTo(key)
			}
		}
	}
}

func (c *crawl) cells() int { return len(c.cellsOf(c.layer)) }

// match tries each way to read the file's rows. It returns why the first failed.
func (c *crawl) match() (named naming, first error) {
	all := func(device.State) bool { return true }
	readings := [][]row{rowsOf(c.keyboard, c.layer, true, all), rowsOf(c.keyboard, c.layer, false, all)}
	if c.Trusting { // a finished file knows its wide keys, and may have keys that no plan reaches
		readings = [][]row{rowsOf(c.keyboard, c.layer, false, c.isReached), readings[1], readings[0]}
	}
	for _, rows := range slices.Backward(readings) {
		if found, err := c.survey.match(c.keyboard, rows); found != nil {
			named = found
		} else {
			first = err
		}
	}
	return named, first
}

// lead returns where an arrow should lead from a place: as it did, or else to the place beside it.
func (c *crawl) lead(from, arrow int) int {
	switch p := c.places[from]; {
	case p.ends[arrow] != untried:
		return p.ends[arrow]
	case p.stays[arrow] >= c.doubt:
		return from
	}
	if to := c.survey.beside(from, arrow); to != noKey {
		return to
	}
	return untried
}

// search returns the first arrow of the shortest way that ends with a wanted press.
func (c *crawl) search(isWanted func(from, arrow int) bool) (first int, found bool) {
	firsts := map[int]int{}
	for queue := []int{c.at}; len(queue) > 0; queue = queue[1:] {
		for _, arrow := range []int{dpad.Right, dpad.Left, dpad.Down, dpad.Up} {
			from := queue[0]
			if first = arrow; from != c.at {
				first = firsts[from]
			}
			if isWanted(from, arrow) {
				return first, true
			}
			to := c.lead(from, arrow)
			if _, isKnown := firsts[to]; to >= 0 && to != c.at && !isKnown {
				firsts[to], queue = first, append(queue, to)
			}
		}
	}
	return 0, false
}

// probe returns the arrow to press next, on the way to a move that may find a new place.
func (c *crawl) probe() (arrow int, found bool) {
	presumed := map[device.State]bool{}
	for _, p := range c.places {
		if p.cell != noCell {
			presumed[c.keyboard.Cells[p.cell].Key] = true
		}
	}
	isPromised := func(from, arrow int) bool {
		p, to := c.places[from], c.filed(c.places[from].cell, arrow)
		return to != noCell && !presumed[c.keyboard.Cells[to].Key] && p.ends[arrow] == untried && p.stays[arrow] < c.doubt
	}
	isOpen := func(from, arrow int) bool { return c.lead(from, arrow) == untried }
	for _, isWanted := range []func(from, arrow int) bool{
		isPromised,
		func(from, arrow int) bool {
			return isOpen(from, arrow) && c.filed(c.places[from].cell, arrow) != noCell
		},
		func(from, arrow int) bool { // out of a dead end, the way back is the safest
			return isOpen(from, arrow) && c.Trusting && c.survey.cameBy(dpad.Opposite(arrow), from) != noKey
		},
		func(from, arrow int) bool { return isOpen(from, arrow) && c.survey.isUsual(from) },
		func(from, arrow int) bool {
			_, isKey := c.named[from]
			return isOpen(from, arrow) && (isKey || c.named == nil)
		},
	} {
		if arrow, found = c.search(isWanted); found {
			break
		}
	}
	return arrow, found
}

// goTo brings the cursor to a place, and reports whether it did.
func (c *crawl) goTo(to int) bool {
	for c.err == nil && c.at != to && c.budget > 0 {
		arrow, found := c.search(func(from, arrow int) bool { return c.lead(from, arrow) == to })
		if !found { // try the untried arrow that points there best
			step := centre(c.places[to].rect).Sub(centre(c.places[c.at].rect))
			arrow, found = c.towards(step)
		}
		if !found {
			return false
		}
		c.move(arrow)
	}
	return c.at == to
}

func (c *crawl) towards(step image.Point) (best int, found bool) {
	most := 0
	for arrow := range dpad.Arrows {
		if ahead, _ := along(step, arrow); ahead > most && c.lead(c.at, arrow) == untried {
			best, most = arrow, ahead
		}
	}
	if most > 0 {
		return best, true
	}
	return c.search(func(from, arrow int) bool { return c.lead(from, arrow) == untried })
}

// move presses an arrow, and notes where it led.
func (c *crawl) move(arrow int) {
	from := c.places[c.at]
	c.budget--
	c.push(arrow)
	to := c.find()
	if to == c.at {
		if from.stays[arrow]++; from.stays[arrow] >= 2*c.doubt { // so what it once did was a late press's work
			from.ends[arrow] = untried
		}
		return
	}
	from.ends[arrow], from.stays[arrow], c.at = to, 0, to
	if to == noKey {
		c.comeBack(dpad.Opposite(arrow))
	} else if c.places[to].cell == noCell {
		c.places[to].cell = c.filed(from.cell, arrow)
	}
}

// comeBack tries the way back first, and then the other arrows.
func (c *crawl) comeBack(back int) {
	aside := dpad.Perpendicular(back)
	for _, arrow := range slices.Repeat([]int{back, back, back, aside, dpad.Opposite(aside), dpad.Opposite(back)}, 2) {
		if c.push(arrow); c.err == nil {
			c.at = c.find()
		}
		if c.at != noKey {
			return
		}
	}
	c.fail(words.HighlightWasLost)
}
