package caret

// A tree estimates what the pending edits of a long script cost. Any order of
// them is a path through them all, so a minimum spanning tree is a fair guess at
// the cheapest. It tells a beam search which sets have costly edits still to do.
type tree struct {
	graph   *graph
	outside []vertex // not yet joined
}

// A vertex is a pending edit.
type vertex struct {
	action action
	caret  int32 // before the edit, as the text is now
	growth int32
	gaps   []gap
	link   int64 // the least weight that joins it to the tree
}

func (t *tree) estimate(edits []pending) {
	cost := int64(0)
	t.outside = t.outside[:0]
	for _, e := range edits {
		cost += t.graph.leastCost(e.edit)
		if !t.graph.anywhere[e.action] { // such an edit would join all the others at no cost
			t.outside = append(t.outside, vertex{e.action, e.caret, e.growth, t.graph.gapsAfter(e.action), Never})
		}
	}
	cost += t.weight()
	for i := range edits {
		edits[i].rest = cost - t.graph.leastCost(edits[i].edit)
	}
}

// weight returns the weight of a minimum spanning tree, by Prim's algorithm. The
// vertices are from left to right.
func (t *tree) weight() (total int64) {
	outside, nearest := t.outside, 0
	for len(outside) > 1 {
		joined := outside[nearest]
		outside = append(outside[:nearest], outside[nearest+1:]...)
		for i := range outside[:nearest] {
			outside[i].link = min(outside[i].link, t.edge(&outside[i], &joined))
		}
		for i := nearest; i < len(outside); i++ {
			outside[i].link = min(outside[i].link, t.edge(&joined, &outside[i]))
		}
		nearest = 0
		for i := range outside {
			if outside[i].link < outside[nearest].link {
				nearest = i
			}
		}
		total += outside[nearest].link
	}
	return total
}

// edge returns the cost of doing one of two edits straight after the other, whichever way is cheaper.
func (t *tree) edge(left, right *vertex) int64 {
	between := right.caret - left.caret
	return min(
		t.graph.across(left.gaps[right.action], between),
		t.graph.across(right.gaps[left.action], -between-right.growth))
}
