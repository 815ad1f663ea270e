package caret

import (
	"math"
	"math/bits"
	"slices"
)

// A table has a lower bound on what the pending edits of a short script cost.
//
// Lemma 4. Choose some of the edits. Between one chosen edit and the next, any
// plan pays at least the gap between their keys, and a caret move for each
// character between them that was kept, or is chosen and already typed. The
// cheapest order under those weights is therefore a lower bound on the plan's
// travel, and each edit's own press can be added to it.
//
// The table has that order's cost for each set of chosen edits that are still
// to do, after each edit that may have been done last. Each edit that is not
// chosen halves its size, and weakens the bound. An edit weakens it least if a
// neighbour is on nearly the same key, since it then adds little travel.
type table struct {
	graph  *graph // on which typing moves the cursor at no cost, so that edits can be left out
	script script
	unit   int64 // of the entries, so that they fit in 16 bits

	chosen []int    // indexes into the script's edits
	bitOf  []uint32 // by edit: its bit in a set of chosen edits, or 0
	least  []uint16 // by set still to do, then by the edit done last

	// weights has an entry for each edit, each chosen edit to follow it, and each
	// difference of their ranks. A rank is the number of chosen edits to the
	// left that are typed. Any uint16 is a valid index, which saves checking it.
	weights [1 << 16]uint16
}

// The limits of a table. Its weights have 24 × 18 × 37 entries at most.
const (
	maxTabled = 24 // edits in the script
	maxChosen = 18
	ranks     = 2*maxChosen + 1
)

// prepare makes the table for a script, and returns how many sets that took.
// No cost that matters is above the bound.
func (t *table) prepare(g *graph, s script, bound int64) (work int) {
	t.graph, t.script, t.unit = g, s, bound/math.MaxInt16+1
	t.choose()
	t.weigh()
	t.fill()
	return 1 << len(t.chosen)
}

// choose decides which edits the table covers.
func (t *table) choose() {
	edits := t.script.edits
	t.chosen = t.chosen[:0]
	for i, e := range edits {
		// An edit that can be done anywhere is no distance from any key, and would make two keys seem adjacent.
		if !t.graph.anywhere[e.action] {
			t.chosen = append(t.chosen, i)
		}
	}

	// Leaving out one in six saves more time here than it costs the search.
	keep := min(len(t.chosen)-len(t.chosen)/6, maxChosen)
	for len(t.chosen) > keep {
		easiest, least := 0, int64(math.MaxInt64)
		for at, i := range t.chosen {
			for _, j := range t.chosen {
				apart := t.graph.gapsAfter(edits[j].action)[edits[i].action].direct
				apart += int64(max(i-j, j-i)) * min(t.graph.cost[caretLeft], t.graph.cost[caretRight])
				if i != j && apart < least {
					easiest, least = at, apart
				}
			}
		}
		t.chosen = slices.Delete(t.chosen, easiest, easiest+1)
	}

	t.bitOf = append(t.bitOf[:0], make([]uint32, len(edits))...)
	for at, i := range t.chosen {
		t.bitOf[i] = 1 << at
	}
}

// weigh fills in the weights.
func (t *table) weigh() {
	edits := t.script.edits
	var kept [maxTabled]int32 // by edit: the characters to its left that were there from the start, and stay
	typed := int32(0)
	for i, e := range edits {
		kept[i] = e.left() - typed
		typed += max(e.growth, 0)
	}
	for i, last := range edits {
		gaps := t.graph.gapsAfter(last.action)
		for at, j := range t.chosen {
			weights := t.weights[(i*maxChosen+at)*ranks:][:ranks]
			for between := range int32(min(max(i-j, j-i), maxChosen)) {
				var difference, shift int32
				if i < j { // the caret must pass a character to delete it
					difference = between + t.rankOf(i)
					shift = kept[j] - kept[i] + between - min(edits[j].growth, 0)
				} else { // and one that it has just typed, to go left
					difference = -between
					shift = kept[j] - kept[i] - between - max(last.growth, 0)
				}
				weights[maxChosen+difference] = t.inUnits(t.graph.across(gaps[edits[j].action], shift))
			}
		}
	}
}

// rankOf returns what an edit adds to the rank of those to its right, once it is done.
func (t *table) rankOf(edit int) int32 {
	if t.bitOf[edit] != 0 && t.script.edits[edit].growth > 0 {
		return 1
	}
	return 0
}

// inUnits rounds a cost down, which keeps it a lower bound.
func (t *table) inUnits(cost int64) uint16 { return uint16(min(cost/t.unit, math.MaxUint16)) }

// fill works out each set's entries from those of the sets with one edit less to do.
// A proof spends most of its time here.
func (t *table) fill() {
	edits := len(t.script.edits)
	t.least = slices.Grow(t.least[:0], edits<<len(t.chosen))[:edits<<len(t.chosen)]
	var editOf [maxChosen]uint32 // as a bit
	var ranked uint32
	for at, i := range t.chosen {
		editOf[at] = 1 << i
		ranked |= uint32(t.rankOf(i)) << i
	}
	for i, e := range t.script.edits {
		t.least[i] = t.inUnits(t.graph.gapsAfter(e.action)[finish].direct)
	}

	var room [maxChosen]choice
	for set := 1; set < 1<<len(t.chosen); set++ {
		choices, done := room[:0], uint32(1)<<edits-1
		for rest := uint32(set); rest != 0; rest &= rest - 1 {
			at := bits.TrailingZeros32(rest)
			done &^= editOf[at] // which is enough for the ranks, as they go from left to right
			rank := bits.OnesCount32(done & ranked & (editOf[at] - 1))
			after := t.least[(set^1<<at)*edits+t.chosen[at]]
			choices = append(choices, choice{uint16(at*ranks + maxChosen + rank), after})
		}
		row, rank := t.least[set*edits:][:edits], 0
		for ; done != 0; done &= done - 1 {
			last := bits.TrailingZeros32(done)
			row[last] = t.cheapest(uint16(last*maxChosen*ranks-rank), choices)
			rank += int(ranked >> last & 1)
		}
	}
}

// A choice is an edit to do next.
type choice struct {
	offset uint16 // its share of the index of a weight
	after  uint16 // the least cost of what is then to do
}

func (t *table) cheapest(base uint16, choices []choice) uint16 {
	least := uint32(math.MaxUint16)
	for _, c := range choices {
		least = min(least, uint32(t.weights[base+c.offset])+uint32(c.after))
	}
	return uint16(least)
}

// estimate never overestimates, by lemma 4.
func (t *table) estimate(edits []pending) {
	set, pressCost := uint32(0), t.graph.cost[finish]
	for _, e := range edits {
		set |= t.bitOf[e.index]
		pressCost += t.graph.leastCost(e.edit)
	}
	for i := range edits {
		e := &edits[i]
		travel := t.least[int(set&^t.bitOf[e.index])*len(t.bitOf)+e.index]
		e.rest = pressCost - t.graph.leastCost(e.edit) + int64(travel)*t.unit
	}
}
