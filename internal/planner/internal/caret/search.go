package caret

import (
	"context"
	"math/bits"

	"github.com/joyspell/joyspell/internal/device"
)

// A question asks for the cheapest order of a script that costs less than a bound.
type question struct {
	graphs    *graphs
	start     device.Start
	script    script
	bound     int64
	limits    limits
	estimator estimator
}

// An estimator says what the rest of a script would cost after each pending
// edit. A search is exact only if the estimate is never too high.
type estimator interface {
	estimate(edits []pending)
}

// An answer is the outcome of a search.
type answer struct {
	found bool
	cost  int64
	steps []step
	exact bool // whether every order was tried or ruled out
	work  int
}

// A search answers questions, one at a time.
//
// Lemma 3. The set of edits that are done fixes the text on the screen. So two
// orders of one set that leave the caret and the cursor in the same places can
// go on in the same ways, and only the cheaper is kept.
//
// That is the Held-Karp algorithm for the travelling salesman. Round k has the
// sets of k edits, and makes those of the next round by doing one edit more.
// For 918 in the package's example, with the least cost of each screen:
//
//	round 1    round 2               round 3
//	9|   9     91| 18    9|1  11     918| 14
//	1|   1     98| 11    9|8  11     91|8 20
//	8|   8     18|  9    1|8  17     9|18 13
//
// Most sets are never made, because lemma 4 shows that they cannot beat the
// bound. If a round still has more than the limits allow, the least promising
// are dropped, which makes it a beam search.
type search struct {
	q question

	// The sets of a round have a bit for each edit from first up to end. Those
	// before first are done, and those from end on are not.
	first, end int
	length     int // of the text, if all edits before end were done

	this, next round
	trail      trail

	pending []pending // of the set that is being visited
	parents []node
}

// A pending edit is one that a set has still to do. Its caret is where the caret must be now.
type pending struct {
	edit
	index int   // into the script's edits
	rest  int64 // an estimate of the cost of all the others, after this one
}

// run answers a question. If the context ends, so does the search, with nothing found.
func (s *search) run(ctx context.Context, q question) (a answer) {
	s.begin(q)
	a.exact = len(q.script.edits) <= min(q.limits.choices, q.limits.window)
	for done := range len(q.script.edits) {
		s.extendWindow(min(done+q.limits.choices, len(q.script.edits)))
		a.work += len(s.this.sets)
		if a.work > q.limits.work || ctx.Err() != nil {
			return answer{work: a.work}
		}
		s.next.reset()
		for _, from := range s.this.sets {
			s.visit(from)
		}
		s.this, s.next = s.next, s.this
		if len(s.this.sets) > q.limits.width {
			s.this.keepBest(q.limits.width)
			a.exact = false
		}
		s.trail.prune(s.this.nodes)
	}
	a.cost, a.steps, a.found = s.finish()
	return a
}

// begin makes the first round, whose one set has no edit done.
func (s *search) begin(q question) {
	s.q, s.first, s.end, s.length = q, 0, 0, len(q.start.Text)
	s.trail.reset()
	s.this.reset()
	if q.script.clears {
		for _, x := range q.graphs.at(s.length).arrivals(device.State(q.start.Cursor), deleteAll) {
			s.this.offer(0, node{trace: trace{step{edit{action: deleteAll}, x.to}, none}, cost: x.total(1)})
		}
		s.length = 0
	} else {
		s.this.offer(0, node{trace: trace{firstStep(q.start), none}})
	}
	s.this.addToSet(0, 0)
}

// extendWindow lets the sets choose among the edits before end. If that is more than
// the window holds, it slides past an edit that visit has made every set do.
func (s *search) extendWindow(end int) {
	for ; s.end < end; s.end++ {
		s.length += int(s.q.script.edits[s.end].growth)
		slide := max(s.end-s.first+1-s.q.limits.window, 0)
		s.first += slide
		for i := range s.this.sets {
			s.this.sets[i].toDo = s.this.sets[i].toDo>>slide | 1<<(s.end-s.first)
		}
	}
}

// visit adds to the next round every set that has one more edit done.
func (s *search) visit(from set) {
	length := s.listPending(from.toDo)
	s.q.estimator.estimate(s.pending)

	// A node joins the trail only now, since most never get this far.
	s.parents = s.parents[:0]
	for i := from.node; i != none; i = s.this.nodes[i].sibling {
		n := s.this.nodes[i]
		if n.score > s.this.worst {
			continue
		}
		n.parent = s.trail.add(n.trace)
		s.parents = append(s.parents, n)
	}

	allowed := s.pending
	windowSlides := s.end-s.first == s.q.limits.window && s.end < len(s.q.script.edits)
	if windowSlides && from.toDo&1 != 0 {
		allowed = allowed[:1] // the window is about to slide past this edit
	}
	maxLength := s.q.graphs.table.Rules.MaxLength
	for _, e := range allowed {
		if maxLength == 0 || length+int(e.growth) <= maxLength {
			s.do(e, from.toDo&^(1<<(e.index-s.first)), length)
		}
	}
}

// listPending fills in s.pending for a set, and returns the length of its text.
func (s *search) listPending(toDo uint64) (length int) {
	s.pending = s.pending[:0]
	growth := int32(0) // of the pending edits so far
	for ; toDo != 0; toDo &= toDo - 1 {
		index := s.first + bits.TrailingZeros64(toDo)
		e := s.q.script.edits[index]
		e.caret -= growth
		s.pending = append(s.pending, pending{edit: e, index: index})
		growth += e.growth
	}
	return s.length - int(growth)
}

// do does one edit from each of s.parents, whose text has that length.
func (s *search) do(e pending, toDo uint64, length int) {
	g, bound := s.q.graphs.at(length), s.q.bound-e.rest
	firstChild := len(s.next.nodes)
	for i := range s.parents {
		parent := &s.parents[i]
		direction, times := caretMove(e.caret - parent.caretAfter())
		for _, stop := range g.caretStops(parent.cursor, direction, times) {
			atStop := parent.cost + stop.total(times)
			if atStop >= bound {
				continue
			}
			for _, x := range g.arrivals(stop.to, e.action) {
				cost := atStop + x.total(e.times())
				if cost >= bound {
					continue
				}
				cursor := s.q.graphs.cursorAfter(x.to, length+int(e.growth))
				last := trace{step{e.edit, cursor}, parent.parent}
				s.next.offer(firstChild, node{trace: last, cost: cost, score: cost + e.rest})
			}
		}
	}
	s.next.addToSet(toDo, firstChild)
}

// finish returns the cheapest plan through the last round, if it beats the bound.
func (s *search) finish() (cost int64, steps []step, found bool) {
	g := s.q.graphs.at(s.length)
	var last trace
	cost = s.q.bound
	for _, n := range s.this.nodes {
		ends := g.arrivals(n.cursor, finish)
		if len(ends) > 0 && n.cost+ends[0].total(1) < cost {
			cost, last, found = n.cost+ends[0].total(1), n.trace, true
		}
	}
	if !found {
		return 0, nil, false
	}
	steps = s.trail.stepsTo(last)
	if !s.q.script.clears {
		steps = steps[1:] // firstStep presses nothing
	}
	return cost, steps, true
}
