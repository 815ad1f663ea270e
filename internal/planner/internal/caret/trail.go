package caret

import "slices"

// A trace is the last step to a screen.
type trace struct {
	step
	parent int32 // an index into the trail, or none
}

// A trail has the traces of the nodes that a search has visited. A trace comes after its parent.
type trail struct {
	traces []trace
	kept   int     // how many the last prune left
	moved  []int32 // memory for prune
}

func (t *trail) reset() { t.traces, t.kept = t.traces[:0], 0 }

// add appends a trace, and returns its index.
func (t *trail) add(last trace) int32 {
	t.traces = append(t.traces, last)
	return int32(len(t.traces) - 1)
}

// stepsTo returns the steps that end with a trace. The first is the one that has no parent.
func (t *trail) stepsTo(last trace) []step {
	steps := []step{last.step}
	for last.parent != none {
		last = t.traces[last.parent]
		steps = append(steps, last.step)
	}
	slices.Reverse(steps)
	return steps
}

// prune drops the traces that lead to none of the nodes, and renumbers the rest.
//
// Most traces lead nowhere. Where a character is on many keys, they would take
// tens of kilobytes for each character of the text. Prune waits until the trail
// has doubled, so its time in all is linear.
func (t *trail) prune(nodes []node) {
	const smallTrail = 1 << 16
	if len(t.traces) < max(2*t.kept, smallTrail) {
		return
	}
	const unused, used = -1, 0
	t.moved = slices.Grow(t.moved[:0], len(t.traces))[:len(t.traces)]
	for i := range t.moved {
		t.moved[i] = unused
	}
	for _, n := range nodes {
		for i := n.parent; i != none && t.moved[i] == unused; i = t.traces[i].parent {
			t.moved[i] = used
		}
	}

	all := t.traces
	t.reset()
	for i, old := range all {
		if t.moved[i] == unused {
			continue
		}
		if old.parent != none {
			old.parent = t.moved[old.parent]
		}
		t.moved[i] = t.add(old)
	}
	for i := range nodes {
		nodes[i].parent = t.moved[nodes[i].parent]
	}
	t.kept = len(t.traces)
}
