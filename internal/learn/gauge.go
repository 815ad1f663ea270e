package learn

import (
	"math"

	"github.com/joyspell/joyspell/internal/device"
)

// A surprise may be a lost press or a move that is not understood, and the two look alike.
// So a quiz gauges the faults by walks to and fro along a row, which leave nothing to understand.

const (
	gaugeLength = 12 // presses
	mostGauges  = 20
	// fewSurprises is how many answers may be unexpected before faults are suspected.
	fewSurprises = 9
)

func (q *quiz) gauges() (failed, all int) {
	for _, w := range q.walks {
		if w.purpose == gauging {
			all++
			if w.isSurprise {
				failed++
			}
		}
	}
	return failed, all
}

// faults allows for several in one walk, which fails only once.
func (q *quiz) faults() (faulty, presses float64) {
	failed, all := q.gauges()
	return -math.Log(1-float64(failed)/float64(all+1)) * float64(all), float64(all * gaugeLength)
}

// needsGauging reports whether another such walk is due: one for every third surprise, and four for each that fails.
// It takes them all before the screen is called inconsistent.
func (q *quiz) needsGauging() bool {
	surprises := 0
	for _, w := range q.walks {
		if w.isSurprise && w.purpose != gauging {
			surprises++
		}
	}
	failed, all := q.gauges()
	return all < mostGauges && (all < (surprises-fewSurprises)/3+4*failed || q.isStuck())
}

// gauge returns such a walk if one is due, or the way to where it can be made.
func (q *quiz) gauge() (Step, bool) {
	if !q.needsGauging() {
		return Step{}, false
	}
	way, end, found := q.wayTo(q, func(at spot) bool { return q.toAndFro(q.placeOf[at]) != nil })
	if !found || len(way) > 0 {
		return q.follow(way), found
	}
	return look(gauging, q.toAndFro(q.placeOf[end])...), true
}

// toAndFro returns the presses of a gauge from a place, or nil if there is no room.
func (q *quiz) toAndFro(at *place) (presses []int) {
	for arrow, turns := right, 0; turns < 2 && len(presses) < gaugeLength; {
		// It turns one key before the end of the row, since an edge would swallow a fault.
		if next := q.places[at.guess(arrow)]; q.isPlain(at, arrow) && q.isPlain(next, arrow) {
			presses, at, turns = append(presses, arrow), next, 0
		} else {
			arrow, turns = opposite(arrow), turns+1
		}
	}
	if len(presses) < gaugeLength || !q.limit.allows(presses) {
		return nil
	}
	return presses
}

// isPlain reports whether a move is left or right, and leads from one character to the next as expected.
func (m *model) isPlain(p *place, arrow int) bool {
	if p.spot == outside {
		return false
	}
	next := endOf(m.grids[opens], p.key, arrow)
	return next != nowhere && m.places[p.guess(arrow)].key == next &&
		!device.IsToken(m.cells[p.key].Label) && !device.IsToken(m.cells[next].Label)
}
