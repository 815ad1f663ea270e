package learn

import "github.com/joyspell/joyspell/internal/device"

// A surprise may be a lost press or a move that is not understood, and the two look alike.
// So a quiz measures the faults only on plain moves, which leave nothing to understand.

// enoughPlainPresses is how many presses show a fault rate of a few in a hundred.
const enoughPlainPresses = 120

// isPlain reports whether a move is left or right, from one character to the next.
func (m *model) isPlain(p *place, button int) bool {
	if p.spot == outside || (button != left && button != right) {
		return false
	}
	next := endOf(m.grids[opens], p.key, button)
	return next != nowhere && m.places[p.guess(button)].key == next &&
		!device.IsToken(m.cells[p.key].Label) && !device.IsToken(m.cells[next].Label)
}

func (q *quiz) faults() (faulty, presses float64) {
	for _, w := range q.walks {
		if w.isPlain {
			faulty, presses = faulty+w.faults, presses+float64(len(w.presses))
		}
	}
	return faulty, presses
}

// gauge returns a walk to and fro along a row, if more is blamed on faults than the plain moves bear out.
func (q *quiz) gauge() (Step, bool) {
	var blamed, all float64
	for _, w := range q.walks {
		blamed, all = blamed+w.faults, all+float64(len(w.presses))
	}
	faulty, plain := q.faults()
	if plain >= enoughPlainPresses*(1+min(faulty, 2)) || !exceeds(blamed, all, q.noise.fault) {
		return Step{}, false
	}
	var presses []int
	at, arrow := q.place(), right
	most := int(1 / (3 * q.noise.fault)) // several faults in one walk may cancel
	for turns := 0; turns < 2 && len(presses) < most && q.limit.allows(append(presses, arrow)); {
		// It turns one key before the end of the row, since an edge would swallow a fault.
		if next := q.places[at.guess(arrow)]; q.isPlain(at, arrow) && q.isPlain(next, arrow) {
			presses, at, turns = append(presses, arrow), next, 0
		} else {
			arrow, turns = opposite(arrow), turns+1
		}
	}
	return look(gauging, presses...), len(presses) > 2
}
