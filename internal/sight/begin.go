package sight

import (
	"slices"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
	"github.com/joyspell/joyspell/internal/words"
)

// stops is how many places the cursor stands on, to show the layer with no key lit. The median
// hides the highlight even if three of them turn out to be the same.
const stops = 7

// begin photographs a layer with no key lit, and finds the place that the cursor began on. That is presumed to be a cell.
func (w *walk) begin(cell device.State) *crawl {
	c := &crawl{walk: w, layer: w.keyboard.Cells[cell].Layer, at: noKey, doubt: 2}
	c.budget = 20*c.cells() + 100
	first := w.takeLike(w.first.span.Low)
	by := newSteadier(spanOf(w.first.steady(first)))
	var opening []frame
	spells := w.wander(cell, by, w.spell(first, func(f frame) frame {
		opening = append(opening, by.steady(f))
		return opening[len(opening)-1]
	}))
	if c.page = (&page{Unlit: medianSpan(spells)}); w.err != nil {
		return c
	}

	var brightest blob // a highlight that blinks is in only some of the frames
	for _, f := range opening {
		if b := c.highlight(f, c.page.Unlit); b.mass > brightest.mass {
			brightest, c.last = b, f
		}
	}
	if brightest.Empty() {
		w.fail(words.NoHighlight)
		return c
	}
	w.brightness = brightest.peak
	c.places[c.add(c.last, brightest.Rectangle)].cell = cell
	if c.at = c.find(); c.at == noKey {
		c.comeBack(dpad.Up)
	}
	c.goTo(0) // from where the file's moves can guide the crawl
	return c
}

// wander adds a spell at each new place that it can bring the cursor to, until there are enough.
// It heads for the middle of the layer, where a lost press cannot lead off the keys.
func (w *walk) wander(cell device.State, by *steadier, here span) []span {
	visits := map[device.State]int{w.keyboard.Cells[cell].Key: 1}
	var failures [dpad.Arrows]int
	spells := []span{here}
	for tries := 0; len(spells) < stops && tries < 2*stops && w.err == nil; tries++ {
		if len(spells) == 1 && tries == 2*dpad.Arrows {
			break
		}
		arrow := slices.MinFunc([]int{dpad.Right, dpad.Down, dpad.Left, dpad.Up}, func(a, b int) int {
			return w.wanderCost(cell, a, visits) - w.wanderCost(cell, b, visits) + (failures[a]-failures[b])*len(w.keyboard.Cells)
		})
		w.push(arrow)
		w.wait(belief.Moment)
		spell := w.spell(here.Low, by.steady)
		isSame := func(other span) bool { return spell.changes(other, 2*max(faint, by.noise(spell)), area{}.has) == nil }
		if isSame(here) {
			failures[arrow]++
			continue
		}
		cell, here = w.keyboard.Guess(cell, arrow), spell
		if visits[w.keyboard.Cells[cell].Key]++; !slices.ContainsFunc(spells, isSame) {
			spells = append(spells, spell)
		}
	}
	return spells
}

// wanderCost is lowest for a move that the file knows, to a new key, near the middle.
func (w *walk) wanderCost(from device.State, arrow int, visits map[device.State]int) int {
	k := w.keyboard
	to := k.Cells[k.Guess(from, arrow)]
	cells, distance := w.cellsOf(to.Layer), 0
	for _, other := range cells {
		distance += abs(other.Row-to.Row) + abs(other.Column-to.Column)
	}
	cost := distance/len(cells) + 2*len(k.Cells)*visits[to.Key]
	if w.Trusting && w.filed(from, arrow) == noCell {
		cost += 4 * len(k.Cells)
	}
	return cost
}
