package caret

import (
	"cmp"
	"slices"
	"sync/atomic"

	"github.com/joyspell/joyspell/internal/device"
)

// routes are the cheapest moves from one state to every other.
type routes struct {
	travel   []int64                     // by state: what they cost, or Never
	last     []lastMove                  // by state: the last of them
	arrivals []atomic.Pointer[[]arrival] // by action
}

// A lastMove ends a route. It is small, since there is one for each pair of states.
type lastMove struct {
	from   uint16
	button uint8
}

// An arrival is a press, and the cost of the moves that lead to it.
type arrival struct {
	press
	travel int64
}

// routesFrom returns the routes from a state, and works them out on first use.
//
// Two goroutines may work out the same entry of a graph's tables at once. They
// get the same answer, so it does not matter whose is kept.
func (g *graph) routesFrom(from device.State) *routes {
	if known := g.routes[from].Load(); known != nil {
		return known
	}
	r := &routes{travel: g.unreached(), arrivals: make([]atomic.Pointer[[]arrival], len(g.presses))}
	r.travel[from] = 0
	r.last = g.spread(r.travel)
	g.routes[from].Store(r)
	return r
}

// unreached returns a cost for each state, none of which has been reached.
func (g *graph) unreached() []int64 { return slices.Repeat([]int64{Never}, len(g.moves)) }

// spread lowers each state's cost to that of moving there from any other, and
// returns the last move of each way. It is the Bellman-Ford algorithm with a
// queue, which is a breadth-first search when every move has the same cost.
func (g *graph) spread(cost []int64) (last []lastMove) {
	last = make([]lastMove, len(cost))
	queued := make([]bool, len(cost))
	queue := make([]device.State, 0, len(cost))
	for state := range device.State(len(cost)) {
		if cost[state] < Never {
			queue, queued[state] = append(queue, state), true
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		queued[from] = false
		for _, move := range g.moves[from] {
			if cost[from]+move.cost >= cost[move.to] {
				continue
			}
			cost[move.to], last[move.to] = cost[from]+move.cost, lastMove{uint16(from), uint8(move.button)}
			if !queued[move.to] {
				queue, queued[move.to] = append(queue, move.to), true
			}
		}
	}
	return last
}

// arrivals returns the ways to do an action from a state that are worth trying,
// the cheapest first. Most often there is just one.
func (g *graph) arrivals(from device.State, a action) []arrival {
	if r := g.routes[from].Load(); r != nil {
		if known := r.arrivals[a].Load(); known != nil {
			return *known
		}
	}
	return g.findArrivals(from, a)
}

func (g *graph) findArrivals(from device.State, a action) []arrival {
	r := g.routesFrom(from)
	presses := g.pressesWorthTrying(from, a)
	open := make([]arrival, 0, len(presses))
	for _, s := range presses {
		if r.travel[s.from] < Never {
			open = append(open, arrival{s, r.travel[s.from]})
		}
	}
	var worthwhile []arrival
	for len(open) > 0 {
		cheapest := slices.MinFunc(open, func(x, y arrival) int { return cmp.Compare(x.total(1), y.total(1)) })
		worthwhile = append(worthwhile, cheapest)
		open = slices.DeleteFunc(open, func(other arrival) bool { return g.dominates(cheapest, other, a) })
	}
	r.arrivals[a].Store(&worthwhile)
	return worthwhile
}

// pressesWorthTrying returns an action's presses. If the action has its own
// button and never moves the cursor, only those on the spot are worth trying.
func (g *graph) pressesWorthTrying(from device.State, a action) []press {
	all := g.presses[a]
	if !g.anywhere[a] || a >= firstKey {
		return all
	}
	byState := func(s press, state device.State) int { return cmp.Compare(s.from, state) }
	first, _ := slices.BinarySearchFunc(all, from, byState)
	end, _ := slices.BinarySearchFunc(all, from+1, byState)
	return all[first:end]
}

// total returns the cost of going to the press, and making it that many times.
func (x arrival) total(times int32) int64 { return x.travel + int64(times)*x.cost }

// dominates reports whether x, and then moving to where y leaves the cursor, is as cheap as y.
//
// That also holds for a press that is repeated. Such a press does not move the
// cursor, and no route to y is cheaper than y's own. So x's button costs no more than y's.
func (g *graph) dominates(x, y arrival, a action) bool {
	if a == finish {
		return x.total(1) <= y.total(1)
	}
	return x.total(1)+g.routesFrom(x.to).travel[y.to] <= y.total(1)
}

// A gap is the least travel from doing one action to being ready for another,
// whichever presses are used for them.
type gap struct {
	direct      int64
	left, right int64 // by way of a press that moves the caret
}

// across returns the least cost of a gap in which the caret moves by shift to the right.
func (g *graph) across(between gap, shift int32) int64 {
	switch {
	case shift < 0 && between.left < Never:
		return between.left - int64(shift)*g.cost[caretLeft]
	case shift > 0 && between.right < Never:
		return between.right + int64(shift)*g.cost[caretRight]
	case shift == 0:
		return between.direct
	}
	return Never
}

// gapsAfter returns the gaps from one action to each other.
func (g *graph) gapsAfter(a action) []gap {
	if known := g.gaps[a].Load(); known != nil {
		return *known
	}
	direct := g.unreached()
	for _, s := range g.presses[a] {
		direct[s.to] = 0
	}
	g.spread(direct)
	left, right := g.byWayOf(caretLeft, direct), g.byWayOf(caretRight, direct)

	gaps := make([]gap, len(g.presses))
	for next := range action(len(gaps)) {
		gaps[next] = gap{g.nearest(next, direct), g.nearest(next, left), g.nearest(next, right)}
	}
	g.gaps[a].Store(&gaps)
	return gaps
}

// byWayOf returns the travel to each state that passes one where an action can be done.
func (g *graph) byWayOf(a action, travel []int64) []int64 {
	onward := g.unreached()
	for _, s := range g.presses[a] {
		onward[s.from] = travel[s.from]
	}
	g.spread(onward)
	return onward
}

// nearest returns the least travel to a state where an action can be done.
func (g *graph) nearest(a action, travel []int64) int64 {
	least := int64(Never)
	for _, s := range g.presses[a] {
		least = min(least, travel[s.from])
	}
	return least
}
