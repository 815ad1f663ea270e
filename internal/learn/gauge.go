package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
)

// A surprise may be a lost press or a move that is not understood, and the two look alike.
// So a quiz gauges the faults by a walk to and fro along a row, which must end where it began.

var toAndFro = slices.Repeat([]int{dpad.Right, dpad.Right, dpad.Left, dpad.Left}, 3)

const (
	fewGauges, mostGauges = 8, 20
	// mostFaultsInWalks is the share of presses that may go wrong. Beyond it, a person would be asked about every few.
	mostFaultsInWalks = 0.05
	// usualSurprises is how many unexpected answers an ordinary screen gives, with no fault.
	usualSurprises = 9
)

// gauges counts the gauges that were made, their faults, and the other answers that were unexpected.
// Faults to the left and right cancel, as steps at random do. So their number is the square of the distance.
func (q *quiz) gauges() (all, faults, surprises int) {
	const furthest = 3 // so that one wrong answer counts for no more than a few faults
	for _, w := range q.walks {
		switch {
		case w.purpose == gauging && w.seen[0] == nowhere:
			all, faults = all+1, faults+1
		case w.purpose == gauging:
			from := w.start
			distance := min(q.distance(from, q.nearestIn(q.layer(from), w.seen, from)), furthest)
			all, faults = all+1, faults+distance*distance
		case w.isSurprise && w.Kind == Look:
			surprises++
		}
	}
	return all, faults, surprises
}

func (q *quiz) faults() (faulty, presses float64) {
	all, faults, _ := q.gauges()
	return float64(faults), float64(all * len(toAndFro))
}

// isTooFaulty judges by the last gauge, or sooner if the answer is plain.
func (q *quiz) isTooFaulty() bool {
	all, _, _ := q.gauges()
	faulty, presses := q.faults()
	if all >= mostGauges {
		return faulty > mostFaultsInWalks*presses
	}
	return all >= fewGauges && exceeds(faulty, presses, mostFaultsInWalks)
}

// gauge returns a gauge if one is due, or the way to where there is room for it. One is due for
// every third surprise, and four for each fault. All are, before the screen is given up.
func (q *quiz) gauge() (Step, bool) {
	all, faults, surprises := q.gauges()
	if all >= mostGauges || (all >= (surprises-usualSurprises)/3+4*faults && !q.isStuck()) {
		return Step{}, false
	}
	way, _, found := q.wayTo(q, func(at spot) bool { return q.hasRoom(at.key) })
	if len(way) > 0 || !q.isSure() {
		return q.follow(way), found
	}
	step := look(gauging, toAndFro...)
	step.start = q.here().key
	return step, found
}

// hasRoom reports whether a gauge from a character has one more to spare on each side. An edge would swallow a fault.
func (l *layout) hasRoom(key device.State) bool {
	cell := l.cells[key]
	for column := cell.Column - 1; column <= cell.Column+3; column++ {
		if s := l.at(cell.Layer, cell.Row, column); s == nowhere || device.IsToken(l.cells[s].Label) {
			return false
		}
	}
	return true
}
