package caret

import (
	"math/bits"
	"slices"
)

// A candidate is a script and a lower bound on its cost.
//
// Lemma 2. In whatever order a script is done, it costs at least the sum of
// its path through the grid, the press that finishes, and the shortest tour of
// the keys that it needs. These three share no press.
type candidate struct {
	script
	lowerBound int64
}

// The limits on listing a grid's scripts.
const (
	maxListing = 1 << 15 // steps: points of the grid visited, and tours worked out
	maxStops   = 7       // keys on a tour; any more are left out, which only shortens it
)

// A lister walks the paths of a grid, depth first.
type lister struct {
	grid  *grid
	bound int64
	steps int // that are left

	edits []edit // on the path so far
	found []candidate

	stopLimit int
	stops     []action       // the actions met so far, which number the bits of a set of stops
	tours     map[tour]int64 // the least travel of each
}

// A tour goes from the cursor's first place, by way of a set of stops in any order, to one more action.
type tour struct {
	stops uint64
	last  action
}

// scriptsBelow returns the scripts that may cost less than a bound, and whether
// that is all of them. If they are too many, it returns the most promising.
func (g *grid) scriptsBelow(bound int64) (found []candidate, all bool) {
	cost := g.graph.cost[finish]
	if g.clears {
		cost += g.graph.cost[deleteAll]
	}
	l := &lister{grid: g, bound: bound, stopLimit: maxStops, tours: map[tour]int64{}}
	if len(g.from) == 0 { // there are few scripts, so it is not worth the tours
		l.stopLimit = 0
	}
	for {
		l.steps, l.found = maxListing, l.found[:0]
		l.visit(link{action: finish}, cost, 0)
		if l.steps >= 0 || len(l.found) == 0 {
			return l.found, l.steps >= 0 && l.bound == bound
		}
		// Try again with a bound halfway down to the least lower bound that was seen.
		least := l.bound
		for _, c := range l.found {
			least = min(least, c.lowerBound)
		}
		if l.bound == least+1 {
			return l.found, false
		}
		l.bound = least + 1 + (min(l.bound, 2*least)-least-1)/2
	}
}

// visit lists the scripts that go on from a link, whose path has that cost and needs those stops.
func (l *lister) visit(from link, cost int64, stops uint64) {
	l.steps--
	g, edits := l.grid, len(l.edits)
	travel := l.travel(tour{stops, finish})

	// A script ends at its last edit, and not after a kept character, so that each is listed once.
	lowerBound := cost + travel + g.costToStop(from.i, from.j, edits > 0)
	if from.action != stay && lowerBound < l.bound {
		l.found = append(l.found, candidate{l.script(), lowerBound})
	}
	for next := range g.links(from.i, from.j, edits > 0) {
		lowerBound := cost + next.cost + travel
		if edits > 0 || next.action != stay {
			lowerBound += g.leastAfter(next)
		}
		if l.steps < 0 || lowerBound >= l.bound || l.isRedundant(from, next) {
			continue
		}
		if next.action != stay {
			l.edits = append(l.edits, g.keys.edit(next.action, from.j))
		}
		l.visit(next, cost+next.cost, l.with(l.with(stops, next.action), next.passes))
		l.edits = l.edits[:edits]
	}
}

// isRedundant reports whether a path types just to the right of a character that it
// deletes, although deleting can be done anywhere.
//
// In that case it never costs more to delete a character as soon as the caret is
// after it. So no script needs to type there.
func (l *lister) isRedundant(from, next link) bool {
	return from.action == deleteOne && next.action >= firstKey && l.grid.graph.anywhere[deleteOne]
}

// script returns the script of the path so far.
func (l *lister) script() script {
	s := script{l.grid.clears, slices.Clone(l.edits)}
	if l.canJoinDeletions() {
		return s.joinDeletions(l.grid.caret)
	}
	return s
}

// canJoinDeletions reports whether it never costs more to do the path's
// adjacent deletions together.
//
// The caret ends in the same place after each. So if deleting can be done
// anywhere, they can all be done where it is cheapest to move the caret right.
// That may be at the last of them. Until then the characters stay in the text,
// so there must be room for them.
func (l *lister) canJoinDeletions() bool {
	g := l.grid
	longest := len(g.from)
	for _, e := range l.edits {
		longest += int(max(e.growth, 0))
	}
	hasRoom := g.maxLength == 0 || longest <= g.maxLength
	return g.graph.anywhere[deleteOne] && (hasRoom || g.graph.anywhere[caretRight])
}

// with adds an action to a set of stops, if there is room and it takes any travel.
func (l *lister) with(stops uint64, a action) uint64 {
	if l.grid.graph.anywhere[a] || bits.OnesCount64(stops) == l.stopLimit {
		return stops
	}
	if !slices.Contains(l.stops, a) {
		l.stops = append(l.stops, a)
	}
	return stops | 1<<slices.Index(l.stops, a) // past the 64th it adds nothing
}

func (l *lister) travel(t tour) int64 {
	if known, ok := l.tours[t]; ok {
		return known
	}
	l.steps--
	g := l.grid.graph
	least := int64(Never)
	if t.stops == 0 {
		least = g.nearest(t.last, g.routesFrom(l.grid.cursor).travel)
	}
	for rest := t.stops; rest != 0; rest &= rest - 1 {
		bit := bits.TrailingZeros64(rest)
		before := tour{t.stops &^ (1 << bit), l.stops[bit]}
		least = min(least, l.travel(before)+g.gapsAfter(before.last)[t.last].direct)
	}
	l.tours[t] = least
	return least
}
