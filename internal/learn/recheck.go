package learn

import (
	"github.com/joyspell/joyspell/internal/device/dpad"
	"math"
	"slices"
)

// When the moves seem to be enough, a quiz tests them: it makes again the walks that they contradict, and then fresh ones.

const (
	// mostRepeats is how often a walk may go wrong in the same way, before that is no slip.
	mostRepeats = 3
	// checksPerLayer is how many fresh walks must agree with the moves.
	checksPerLayer = 3
)

// retry makes again a walk whose answer the proved moves do not explain. A slip will not happen twice.
func (q *quiz) retry() (Step, bool) {
	for i, w := range q.walks {
		if w.purpose == retrying || !q.contradicts(w) {
			continue
		}
		repeats, isCleared := 0, false
		for _, again := range q.walks[i:] {
			if again.purpose == retrying && again.repeats == i {
				repeats++
				isCleared = isCleared || !slices.Equal(again.seen, w.seen)
			}
		}
		way, _, found := q.wayTo(q, func(at spot) bool { return at == w.from.spot })
		if isCleared || !found {
			continue
		}
		if q.isUnsettled = repeats >= mostRepeats; q.isUnsettled {
			return look(exploring), true // after which there is trouble
		}
		whole := append(way, w.presses...) //nolint:gocritic // way is not used again
		step := q.follow(whole)
		if len(step.buttons()) < len(whole) {
			return q.follow(whole[:len(whole)-len(w.presses)]), true
		}
		step.purpose, step.repeats = retrying, i
		return step, true
	}
	return Step{}, false
}

// isInconsistent reports whether the proved moves contradict more answers than faults and slips can account for.
func (q *quiz) isInconsistent() bool {
	faulty, presses := q.faults()
	rate := min(2*faulty/max(presses, 1), 1) // it may be twice its estimate
	var wrong, expected float64
	for _, w := range q.walks {
		expected += 1 - (1-q.noise.slip)*math.Pow(1-rate, float64(len(w.presses)))
		if q.contradicts(w) {
			wrong++
		}
	}
	return wrong > max(expected+2*math.Sqrt(expected), 1)
}

// contradicts reports whether a walk is made of proved moves, and yet ended elsewhere.
func (q *quiz) contradicts(w *walk) bool {
	at := w.from
	for _, button := range w.presses {
		if at.spot == outside || at.odds[button] == nil || !at.odds[button].isProved() {
			return false
		}
		at = q.places[at.guess(button)]
	}
	return len(w.presses) > 0 && !w.jumps() && !slices.Contains(w.seen, at.key)
}

// check returns a fresh walk along proved moves. Any of them that is wrong should change its answer.
func (q *quiz) check() (Step, bool) {
	way, _, found := q.wayTo(q, func(at spot) bool { return q.checks[q.layer(at.key)] < checksPerLayer })
	switch {
	case !found || !q.stock.isEnough:
		return Step{}, false
	case len(way) > 0:
		return q.follow(way), true
	}
	r := q.router()
	r.mayOK = false
	r.isBarred = func(o *odds) bool { return !o.isProved() }
	for _, o := range q.odds {
		if o.doubt > 0 {
			r.goals[o] = o.enough() / 1e4 // so the least sure are worth the most
		}
	}
	presses := r.best(nil, q.random())
	if len(presses) == 0 { // no proved move leads away from here
		return q.escape(), true
	}
	return look(checking, presses...), true
}

// escape returns a step that leaves a key by a move that is not proved, or else asks for help.
// Asking counts as a check, since there may be nothing to check.
func (q *quiz) escape() Step {
	for arrow := range dpad.Arrows {
		if to := q.lead(move{q.here(), arrow}).to; to != outside && to != q.here() {
			return look(exploring, arrow)
		}
	}
	return Step{Kind: Steer, Key: q.cells[q.walks[0].from.key].Label, purpose: checking}
}
