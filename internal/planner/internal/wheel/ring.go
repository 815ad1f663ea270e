package wheel

import (
	"context"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// A ring is the slots of one text. Where the cursor cannot cross the ends,
// they are still treated as a ring, and the cost of crossing is never.
type ring struct {
	solver *Solver
	start  device.Start
	slots  []device.Char // as they must become
	blanks []nearestBlanks
}

// An opening is the presses that bring the cursor to a known slot.
type opening struct {
	presses sequence
	slot    int
}

func (s *Solver) solveRing(ctx context.Context, start device.Start, slots []device.Char) (solution, error) {
	r := &ring{solver: s, start: start, slots: slots}
	turning, err := r.turning(ctx)
	if err != nil {
		return solution{}, err
	}
	openings := r.openings()
	if len(openings) == 0 {
		return solution{}, device.ErrNoHome
	}

	r.findBlanks()
	best := route{cost: never}
	for _, o := range openings {
		if found := r.cheapestRoute(o); found.cost < best.cost {
			best = found
		}
	}
	if start.Anywhere && turning == 0 { // there may be no need to find the cursor
		if finish := r.finishFromAnywhere(); finish.cost < best.cost {
			return solution{cost: finish.cost, runs: func() []device.Run { return finish.press(nil) }}, nil
		}
	}
	if best.cost == never {
		return solution{}, r.whyNot(openings[0].slot)
	}
	return solution{cost: turning + best.cost, runs: func() []device.Run { return r.follow(best) }}, nil
}

// turning returns the cost of turning every slot to its character.
func (r *ring) turning(ctx context.Context) (int64, error) {
	const checkEvery = 1 << 16
	var sum int64
	var stuck *device.TextError
	for slot, char := range r.slots {
		maySearch := slot < len(r.start.Text)
		if (maySearch || slot%checkEvery == 0) && ctx.Err() != nil {
			return 0, ctx.Err()
		}
		cost := r.solver.turner.cost(r.initial(slot), char)
		switch {
		case cost < never:
			sum += cost
		case stuck == nil:
			stuck = r.solver.unreachable(r.slots, slot, words.CannotTurn)
		default:
			stuck.Add(r.solver.rules.Chars.String(char))
		}
	}
	if stuck != nil {
		return 0, stuck
	}
	return sum, nil
}

func (r *ring) initial(slot int) device.Char { return r.solver.wheel.Initial(r.start, slot) }
func (r *ring) mustChange(slot int) bool     { return r.slots[slot] != r.initial(slot) }

// openings lists the ways to begin. A cursor that could be anywhere is pushed
// against an end that stops it, and either end may be the better.
func (r *ring) openings() []opening {
	s, last := r.solver, len(r.slots)-1
	if !r.start.Anywhere || last == 0 {
		return []opening{{slot: r.start.Cursor}}
	}
	var ends []opening
	if s.left.exists() && !s.wrapLeft.exists() {
		ends = append(ends, opening{s.left.repeat(last), 0})
	}
	right := cheapest(s.rules, device.Right) // "next" might submit
	if right.exists() && !s.wrapRight.exists() {
		ends = append(ends, opening{right.repeat(last), last})
	}
	return ends
}

// finishFromAnywhere returns the presses that finish on whichever slot the cursor is.
func (r *ring) finishFromAnywhere() sequence {
	s := r.solver
	if s.wheel.End != device.EndAnywhere {
		return sequence{cost: never}
	}
	return s.finishOn(!slices.ContainsFunc(r.slots, s.isNotBlank))
}

// follow returns a route's presses. Each slot is turned on the first visit.
func (r *ring) follow(best route) []device.Run {
	s := r.solver
	runs, at := best.opening.presses.press(nil), best.opening.slot
	turned := make([]bool, len(r.slots))
	turn := func() {
		if !turned[at] {
			runs = s.turner.press(runs, r.initial(at), r.slots[at])
			turned[at] = true
		}
	}
	turn()
	for _, leg := range [...]int{best.legs[0], best.legs[1], best.ending.leg} {
		step, move, wrap := 1, s.right, s.wrapRight
		if leg < 0 {
			step, move, wrap = -1, s.left, s.wrapLeft
		}
		for range leg * step {
			next := r.slot(at + step)
			if next == at+step {
				runs = move.press(runs, 1)
			} else {
				runs = wrap.press(runs, 1)
			}
			at = next
			turn()
		}
	}
	switch {
	case !s.rules.Submit:
		return runs
	case best.ending.submit.exists():
		return best.ending.submit.press(runs, 1)
	}
	return s.confirm.press(runs)
}

// whyNot explains a text that no route from a slot enters.
func (r *ring) whyNot(from int) error {
	for slot := range r.slots {
		if _, cost := r.shorterLeg(from, slot); cost == never && r.mustChange(slot) {
			return r.solver.unreachable(r.slots, slot, words.CannotReachSlot)
		}
	}
	return device.Unreachable(words.CannotFinish)
}
