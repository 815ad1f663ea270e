package caret

import "slices"

// A round of a search is the sets that have the same number of edits done.
type round struct {
	sets  []set
	nodes []node
	worst int64 // the greatest score of a node that is still worth a visit

	index  map[uint64]int32 // into sets, while the round is being made
	widest int              // the most that index has held
	scores []int64          // memory for keepBest

	// lastAt has, by cursor, the node that was last added with it. It is never
	// cleared, so an entry counts only if that node still has the cursor.
	lastAt *[maxCells]int32
}

// A set is a choice of edits that are done.
type set struct {
	toDo  uint64 // a bit for each edit that is not
	score int64  // the least among its nodes
	node  int32  // the first in its list
}

// A node is one screen that a set can leave, and the least cost of it.
type node struct {
	trace
	sibling int32 // the next in its set's list, or none
	cost    int64
	score   int64 // an estimate of the cheapest plan through it
}

const none = -1

// reset empties a round, and keeps its memory.
func (r *round) reset() {
	if r.lastAt == nil {
		r.lastAt = new([maxCells]int32)
	}
	// The time to clear a map depends on its largest size, so a shrunken one is replaced.
	r.widest = max(r.widest, len(r.index))
	if r.index == nil || r.widest > 16*(len(r.index)+16) {
		r.index, r.widest = map[uint64]int32{}, 0
	}
	clear(r.index)
	r.sets, r.nodes, r.worst = r.sets[:0], r.nodes[:0], Never
}

// offer adds a node, unless one from first on has its cursor at no more cost.
// Those have all done the same edit last, so their carets are the same.
func (r *round) offer(first int, n node) {
	i := int(r.lastAt[n.cursor])
	known := first <= i && i < len(r.nodes) && r.nodes[i].cursor == n.cursor
	switch {
	case !known:
		r.lastAt[n.cursor] = int32(len(r.nodes))
		r.nodes = append(r.nodes, n)
	case n.cost < r.nodes[i].cost:
		r.nodes[i] = n
	}
}

// addToSet puts the nodes from first on into the list of their set.
func (r *round) addToSet(toDo uint64, first int) {
	if first == len(r.nodes) {
		return
	}
	at, known := r.index[toDo]
	if !known {
		at = int32(len(r.sets))
		r.index[toDo] = at
		r.sets = append(r.sets, set{toDo: toDo, score: Never, node: none})
	}
	to := &r.sets[at]
	for i := first; i < len(r.nodes); i++ {
		r.nodes[i].sibling, to.node = to.node, int32(i)
		to.score = min(to.score, r.nodes[i].score)
	}
}

// keepBest keeps width sets: those of least score, and of equals the earliest.
func (r *round) keepBest(width int) {
	r.scores = r.scores[:0]
	for _, s := range r.sets {
		r.scores = append(r.scores, s.score)
	}
	slices.Sort(r.scores)
	r.worst = r.scores[width-1]
	roomForWorst := width - slices.Index(r.scores, r.worst)
	r.sets = slices.DeleteFunc(r.sets, func(s set) bool {
		if s.score == r.worst {
			roomForWorst--
			return roomForWorst < 0
		}
		return s.score > r.worst
	})
}
