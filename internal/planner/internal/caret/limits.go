package caret

import (
	"math"
	"math/bits"
)

// limits say how much of a script's orders to search.
type limits struct {
	choices int // how many edits to choose among: the leftmost that are not yet done
	window  int // how many edits those may span, at most the 64 bits of a set
	width   int // how many sets of edits to keep in each round: the most promising
	work    int // how many sets to visit in all, before giving up
}

// leftToRight allows one order.
var leftToRight = limits{choices: 1, window: 1, width: 1, work: math.MaxInt}

// everyOrder allows a short script any order.
func everyOrder(work int) limits {
	return limits{choices: maxTabled, window: maxTabled, width: math.MaxInt, work: work}
}

// beamFor returns the limits of the quick search for that many edits. Their
// numbers come from trials with random codes on switch-code.
func beamFor(edits int) limits {
	if edits <= maxTabled { // a proof will follow, and needs only a good cost to beat
		return limits{choices: maxTabled, window: maxTabled, width: 1 << min(max(edits/2-2, 0), 8), work: math.MaxInt}
	}
	// The rounds share a fixed number of sets, but each gets at least leastWidth.
	// So the time for a long text is linear in its length.
	const sets, leastWidth = 1 << 15, 7
	width := max(sets/edits, leastWidth)
	choices := bits.Len(uint(width)) * 3 / 2 // A small beam must consider fewer edits.
	return limits{choices: choices, window: 2*choices - 1, width: width, work: math.MaxInt}
}
