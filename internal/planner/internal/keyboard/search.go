package keyboard

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/planner/internal/queue"
	"github.com/joyspell/joyspell/internal/words"
)

// A search answers any question, by Dijkstra's algorithm over nodes: a state,
// and the length of the junk after the prefix.
//
// Take the row of keys below, and the text ".co". After ".c" one item of the
// frontier is on .com, with its tail "om" still on the screen. The goal is "o".
//
//	              .com       {delete}      .        c        o
//	junk 2        seed  ──→     ●
//	                            │ ok
//	junk 1                      ●
//	                            │ ok
//	junk 0                      ●   ──→    ●  ──→   ●  ──→   ● ─ ok: an arrival
//
// The tail begins with the goal, so the seed is also an arrival itself, at no
// cost and with "m" left over. The two arrivals make the next frontier.
//
// Lemma 1. If a state was settled with less junk, and so at no greater cost,
// more junk there is useless. Whatever presses follow can be copied, leaving
// out some deletions. That fails only where junk changes the rules. It may
// make the text full, so that the cursor jumps. Or it may make the text not
// empty, so that two buttons stop trading jobs.
//
// Lemma 2. Once every state has been settled without junk, every arrival has
// been found, since a goal is reached only without junk. The exception is the
// last place of a text in which typing replaces what is there.
type search struct {
	solver *Solver
	states int // how many the cursor can reach
	q      question

	queue     *queue.Queue
	nodes     []node  // the first are the seeds, one for each item of the frontier
	best      []int64 // by junk, then state: the least cost found so far
	leastJunk []int32 // by state: with which it has been settled
	arrivals  []arrival
	scratch   []item

	roomUsed int32 // the most that the search has added to the prefix, had there been room
	overflow bool  // there were more than maxNodes
}

// maxNodes limits one search: cells × the longest junk that it tries.
const maxNodes = 1 << 22

// A node is a point of the search, and the press that led there.
type node struct {
	state device.State
	junk  int32
	press press
}

// A press is a button, pressed at a node.
type press struct{ node, button int32 }

// noButton is the button of a seed, and of an arrival that takes no press.
const noButton = -1

// An arrival is an item of the next frontier, and the press that reaches it.
type arrival struct {
	item  item
	press press
}

// run fills in s.arrivals with the cheapest way to each item of the next frontier.
func (s *search) run(ctx context.Context, q question) error {
	s.reset(q)
	s.seed()
	for unsettled := s.states; unsettled > 0 || s.overwrites(); { // lemma 2
		id, cost, ok := s.queue.Pop()
		if !ok || s.overflow {
			break
		}
		if id%4096 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		n := s.nodes[id]
		if cost > s.best[s.index(n)] || s.useless(n) {
			continue
		}
		if n.junk == 0 {
			unsettled--
		}
		if !s.junkChangesRules(n) {
			s.leastJunk[n.state] = n.junk
		}
		s.expand(id, cost)
	}
	if s.overflow {
		cells := len(s.leastJunk)
		return device.PastLimit(words.JunkLimit.With(maxNodes/cells-1, cells))
	}
	s.arrivals = cheapestOfEach(s.arrivals, func(a arrival) item { return a.item })
	return nil
}

// cheapestOfEach keeps the cheapest of the things whose items differ only in
// cost, and the first of equals. It leaves them in a frontier's order.
func cheapestOfEach[T arrival | source](things []T, itemOf func(T) item) []T {
	slices.SortStableFunc(things, func(x, y T) int {
		a, b := itemOf(x), itemOf(y)
		return cmp.Or(cmp.Compare(a.state, b.state), cmp.Compare(a.extra, b.extra), cmp.Compare(a.cost, b.cost))
	})
	things = slices.CompactFunc(things, func(x, y T) bool {
		a, b := itemOf(x), itemOf(y)
		return a.state == b.state && a.extra == b.extra
	})
	slices.SortStableFunc(things, func(x, y T) int { return cmp.Compare(itemOf(x).cost, itemOf(y).cost) })
	return things
}

func (s *search) reset(q question) {
	if s.queue == nil {
		s.queue = queue.New(s.solver.rules.Buttons)
		s.leastJunk = make([]int32, len(s.solver.rules.Keyboard.Cells))
	}
	for _, n := range s.nodes {
		s.best[s.index(n)] = math.MaxInt64
	}
	for i := range s.leastJunk {
		s.leastJunk[i] = math.MaxInt32
	}
	s.queue.Reset()
	s.q = q
	s.nodes, s.arrivals = s.nodes[:0], s.arrivals[:0]
	s.roomUsed, s.overflow = 1, false
}

// seed starts from every item. One whose extra begins with the goal has already arrived.
func (s *search) seed() {
	for i, it := range s.q.from.items {
		noPress := press{int32(i), noButton}
		if rest, ok := s.extraWrites(it.extra); ok {
			s.arrivals = append(s.arrivals, arrival{item{it.cost, it.state, rest}, noPress})
		}
		length := it.extra.held() + s.solver.tails[it.extra.tail()].length
		n := node{it.state, s.addJunk(0, length), noPress}
		improved := s.improves(n, it.cost)
		if s.overflow {
			return
		}
		if improved {
			s.queue.Seed(int32(i), it.cost)
		}
		s.nodes = append(s.nodes, n)
	}
}

// offer queues a node if it is the best way yet to its state and junk.
func (s *search) offer(n node, cost int64) {
	if !s.useless(n) && s.improves(n, cost) {
		s.queue.Push(int(n.press.button), int32(len(s.nodes)), cost)
		s.nodes = append(s.nodes, n)
	}
}

// improves records a node's cost, if that is the least so far.
func (s *search) improves(n node, cost int64) bool {
	if int64(n.junk+1)*int64(len(s.leastJunk)) > maxNodes {
		s.overflow = true
		return false
	}
	i := s.index(n)
	for i >= len(s.best) {
		s.best = append(s.best, math.MaxInt64)
	}
	if cost >= s.best[i] {
		return false
	}
	s.best[i] = cost
	return true
}

func (s *search) index(n node) int { return int(n.junk)*len(s.leastJunk) + int(n.state) }

// useless is lemma 1.
func (s *search) useless(n node) bool { return n.junk >= s.leastJunk[n.state] }

// junkChangesRules is the exception to lemma 1.
func (s *search) junkChangesRules(n node) bool {
	return s.solver.moves.Jumps || (s.isEmpty(n) && s.solver.moves.Swaps)
}

// deepWork returns the size of the last search in workUnits, if junk made it far larger than the keyboard.
func (s *search) deepWork() uint16 {
	const usualJunk = 16
	if len(s.nodes) <= usualJunk*len(s.leastJunk) {
		return 0
	}
	return uint16(min(len(s.nodes)/workUnit, math.MaxUint16))
}

// items returns the next frontier, in memory that the next search reuses.
func (s *search) items() []item {
	s.scratch = s.scratch[:0]
	for _, a := range s.arrivals {
		s.scratch = append(s.scratch, a.item)
	}
	return s.scratch
}

// trail returns the presses that lead to an item of the next frontier.
func (s *search) trail(to int32) trail {
	var t trail
	p := s.arrivals[to].press
	for {
		if p.button != noButton {
			t.presses = device.AppendRun(t.presses, int(p.button), 1)
		}
		if int(p.node) < len(s.q.from.items) { // a seed
			t.from = p.node
			return t
		}
		p = s.nodes[p.node].press
	}
}
