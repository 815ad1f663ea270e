package wheel

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// This file bounds from below what it costs to finish a line.
//
// In the end each slot has either been deleted or been turned to what its
// place in the text wants, so the slots line up with the text as in an edit
// distance. Besides those presses, the cursor must get to every slot that
// changes, and if there are some on both sides, come back from one side.
//
// A slot that is visited once needs the case button just if the mode that the
// cursor brings is wrong for it. One that is visited again might get its mode
// from a neighbour, but the second visit takes a press too. So a wrong mode is
// counted as the cheaper of the two, and as 0 on a side that the cursor comes
// back over anyway. The bound ignores that blanks can stop the cursor.
//
// A place is an index into the text. Those from len(text) on come after it.

// boundCosts are the costs that the bound counts, besides moves and turns.
type boundCosts struct {
	remove    int64
	wrongMode int64
	submit    int64
	mustReach int // the cursor must get to this place to submit; or -1
}

func (s *Solver) boundCosts(text []device.Char) boundCosts {
	p := boundCosts{remove: cheapest(s.rules, device.Remove).cost, submit: s.finishOn(true).cost, mustReach: -1}
	if s.wheel.HasCaseMode() {
		p.wrongMode = min(cheapest(s.rules, device.CaseMode).cost, s.left.cost, s.right.cost, p.remove)
	}
	if s.finishOn(false).cost == never && !slices.Contains(text, s.wheel.Blank) {
		p.mustReach = len(text)
	}
	return p
}

// An approach is how the cursor comes to the top of a stack. It is a set of flags.
type approach uint8

const (
	inFlippedMode approach = 1 << iota
	byRemoving             // a delete brings it there, with no move
	andBack                // it must come back afterwards
	approaches             // how many sets there are
)

func (a approach) has(flag approach) bool { return a&flag != 0 }

func (a approach) with(flag approach, set bool) approach {
	if set {
		return a | flag
	}
	return a &^ flag
}

// bounds are for one stack, where it meets one place. A stack on the right
// starts at that place, and one on the left ends just before it.
type bounds struct {
	correct      bool // it holds what those places want
	needsNoVisit bool // it is correct, and the cursor need not go there to submit
	cost         [approaches]int64
}

// boundsAt returns a stack's bounds for a place.
func (s *search) boundsAt(on *side, slots *stack, place int) *bounds {
	if slots.bounds == nil {
		s.makeBounds(on, slots)
	}
	return &slots.bounds[min(place, len(slots.bounds)-1)]
}

// makeBounds makes one for each place that a stack could meet, and one more for all later places.
func (s *search) makeBounds(on *side, slots *stack) {
	last := slots.size + 1 // a place that this stack is too short to reach
	if on.isRight {
		last = len(s.text) + 1
	}
	slots.bounds = make([]bounds, last+1)
	s.work += len(slots.bounds) * workPerBounds
	for place := last; place >= 0; place-- {
		b := &slots.bounds[place]
		b.correct = s.isCorrect(on, slots, place)
		b.needsNoVisit = b.correct && (!on.isRight || place > s.boundCosts.mustReach)
		if b.needsNoVisit {
			continue
		}
		for how := range approaches {
			b.cost[how] = s.boundStack(on, slots, place, how)
		}
	}
}

// topPlace returns the place of a stack's top if it is kept, and the place that the rest then meets.
func (on *side) topPlace(place int) (top, rest int) {
	if on.isRight {
		return place, place + 1
	}
	return place - 1, place - 1
}

func (s *search) isCorrect(on *side, slots *stack, place int) bool {
	switch {
	case slots.size == 0 && on.isRight:
		return place >= len(s.text)
	case !on.isRight && place != slots.size:
		return false
	case slots.size == 0:
		return true
	}
	top, rest := on.topPlace(place)
	return s.fits(slots.top, top) && s.boundsAt(on, slots.rest, rest).correct
}

// boundStack bounds the cost of a stack that the cursor must go to.
func (s *search) boundStack(on *side, slots *stack, place int, how approach) int64 {
	move := on.out.cost
	if slots.size == 0 {
		if !on.isRight {
			return never
		}
		if how.has(byRemoving) && place == 0 { // deleting the only slot leaves a fresh one
			move = 0
		}
		return add(move, s.boundKeeping(on, s.wheel.Blank, slots, place, how))
	}
	if how.has(byRemoving) {
		move = 0
	}
	keeping := s.boundKeeping(on, slots.top, slots.rest, place, how)
	return add(move, min(keeping, s.boundRemoving(on, slots, place, how)))
}

// boundKeeping bounds the cost of turning a slot for its place, and of the rest beyond it.
func (s *search) boundKeeping(on *side, char device.Char, rest *stack, place int, how approach) int64 {
	top, restPlace := on.topPlace(place)
	if top < 0 {
		return never
	}
	wrong, flipped := s.modeFor(top, s.modeOn(char, how.has(inFlippedMode)))
	var extra int64
	if how.has(andBack) {
		extra = on.back.cost
	} else if wrong {
		extra = s.boundCosts.wrongMode
	}
	onward := how.with(inFlippedMode, flipped).with(byRemoving, false)
	return add(s.turnCost(char, top), extra, s.boundsAt(on, rest, restPlace).cost[onward])
}

// boundRemoving bounds the cost of deleting a stack's top, and of the rest beyond it.
func (s *search) boundRemoving(on *side, slots *stack, place int, how approach) int64 {
	cost := s.boundCosts.remove
	if cost == never {
		return never
	}
	// A delete takes the cursor right, or left from the last slot. Where that is
	// back to a slot that it has been on, it is a second visit at no extra cost.
	goesOn := how.has(byRemoving)
	if on.isRight {
		goesOn = slots.rest.size > 0
	}
	if !goesOn {
		cost -= s.boundCosts.wrongMode
	}
	onward := how.with(byRemoving, goesOn || on.isRight)
	inItsMode := onward.with(inFlippedMode, s.modeOn(slots.top, how.has(inFlippedMode)))
	rest := s.boundsAt(on, slots.rest, place)
	return add(cost, min(rest.cost[onward], rest.cost[inItsMode]))
}

// lowerBound returns at most what it costs to finish from a screen.
func (s *search) lowerBound(l line) int64 {
	best := int64(never)
	first := 0
	if s.boundCosts.remove == never {
		first = l.before.size
	}
	for place := first; place <= l.before.size; place++ {
		left := s.boundsAt(s.left, l.before, place)
		right := s.boundsAt(s.right, l.after, place+1)
		keeping := min(s.boundEndingOn(right, left, l, place), s.boundEndingOn(left, right, l, place))
		best = min(best, add(s.turnCost(l.under, place), keeping))
		if s.boundCosts.remove < never {
			best = min(best, s.boundRemovingUnder(left, s.boundsAt(s.right, l.after, place)))
		}
		s.work++
	}
	return add(best, s.boundCosts.submit)
}

// boundEndingOn bounds the cost of both sides when the slot under the cursor
// is kept, and the cursor edits the first side before the last.
func (s *search) boundEndingOn(last, first *bounds, l line, place int) int64 {
	wrong, flipped := s.modeFor(place, l.flipped)
	if !first.needsNoVisit {
		return add(first.cost[andBack], min(last.cost[0], last.cost[inFlippedMode]))
	}
	cost := last.cost[approach(0).with(inFlippedMode, flipped)]
	if wrong {
		return add(cost, s.boundCosts.wrongMode)
	}
	return cost
}

// boundRemovingUnder bounds the cost of deleting the slot under the cursor, and of both sides.
func (s *search) boundRemovingUnder(left, right *bounds) int64 {
	inAnyMode := func(b *bounds) int64 { return min(b.cost[byRemoving], b.cost[byRemoving|inFlippedMode]) }
	leftAndBack := left.cost[byRemoving|andBack]
	if leftAndBack < never && s.solver.right.exists() { // the last move back may be one that adds a slot
		leftAndBack = max(leftAndBack-s.solver.right.cost, 0)
	}
	leftFirst := add(leftAndBack, inAnyMode(right))
	rightFirst := add(right.cost[byRemoving|andBack], inAnyMode(left))
	return add(s.boundCosts.remove, min(leftFirst, rightFirst))
}

// isEntered reports whether a screen shows the text.
func (s *search) isEntered(l line) bool {
	place := l.before.size
	return s.fits(l.under, place) &&
		s.boundsAt(s.left, l.before, place).correct &&
		s.boundsAt(s.right, l.after, place+1).correct
}

// wanted returns the character for a place, or NoChar if any will do.
func (s *search) wanted(place int) device.Char {
	switch {
	case place < len(s.text):
		return s.text[place]
	case place > len(s.text) && s.wheel.BlankEndsText:
		return device.NoChar
	}
	return s.wheel.Blank
}

func (s *search) fits(char device.Char, place int) bool {
	wanted := s.wanted(place)
	return wanted == char || wanted == device.NoChar
}

// modeFor says whether a case mode is wrong for a place, and gives the mode that it leaves.
func (s *search) modeFor(place int, flipped bool) (wrong, after bool) {
	after = flipped
	if place < len(s.text) {
		after = s.modeOn(s.text[place], flipped)
	}
	return after != flipped, after
}

// turnCost returns the cost of turning a character for a place, leaving the case mode aside.
func (s *search) turnCost(char device.Char, place int) int64 {
	char = s.wheel.InCase(char, false)
	costs := s.turning[char]
	if costs == nil {
		costs = make([]int64, len(s.text)+2)
		for i := range costs {
			if wanted := s.wanted(i); wanted != device.NoChar {
				costs[i] = s.solver.turner.cost(char, s.wheel.InCase(wanted, false))
			}
		}
		s.turning[char] = costs
		s.work += (len(costs) + s.rules.Chars.Len()) * workPerBounds / 8
	}
	return costs[min(place, len(costs)-1)]
}
