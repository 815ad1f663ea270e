package learn

import (
	"math"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
)

// A walk is a step's presses, and the answer after them.
type walk struct {
	Step
	presses []int
	seen    []device.State // the keys that fit the answer
	// isSurprise says that the answer was not the expected one.
	isSurprise bool

	// What the model made of it, when it was last read:
	clues []clue
	from  *place    // where it most likely began
	ends  []float64 // by place: the chance that it ended there, by the answers up to its own
	ahead []float64 // by place: how likely the later answers are, had it ended there
	slip  float64   // the chance that the answer was wrong
}

// noise is how often things go wrong, from 0 to 1.
type noise struct {
	fault float64 // a press is lost or doubled, each as often
	slip  float64 // an answer names the wrong key, or the cursor is moved unasked
}

// The noise that is assumed. The fault rate then follows the gauge, and counts there as faultWeight presses.
const usualFault, usualSlip, faultWeight = 0.002, 0.005, 100

// read works out a walk's clues afresh, from the walks before and after it and the odds that the others give.
//
// It runs the presses forwards from the start and backwards from the answer, along every
// way that they may have gone. So a clue allows for other wrong moves, for faults, and for edges.
func (m *model) read(w, before *walk, n noise) {
	for _, c := range w.clues {
		c.remove()
	}
	guesses := m.guesses()
	there := [][]float64{m.startOf(w, before, n)} // by press and place: the chance of being there before it
	for i, button := range w.presses {
		there = append(there, m.forwards(there[i], button, guesses[button], n))
	}

	w.ends = there[len(w.presses)]
	onwards := make([]float64, len(m.places)) // by place: how likely the answers are from there
	whole, slipped := 0.0, 0.0
	for i, p := range m.places {
		fit, later := 1-n.slip, 1.0
		if w.ahead != nil {
			later = w.ahead[p.end]
			if i < len(w.ahead) {
				later = w.ahead[i]
			}
		}
		if !slices.Contains(w.seen, p.key) {
			fit = n.slip * m.mistaken(p, w.seen[0])
			slipped += w.ends[i] * fit * later
		}
		onwards[i] = fit * later
		w.ends[i] *= fit
		whole += w.ends[i] * later
	}
	normalise(w.ends)
	w.slip = slipped / whole

	var uses []use
	var returned [dpad.Arrows][]float64 // by arrow: arrived, for its next press
	for i, button := range slices.Backward(w.presses) {
		arrived, before := m.backwards(onwards, button, guesses[button], n)
		for j, p := range m.places {
			// A walk says little of a move that it is unlikely to have made, whatever the answer.
			const slight = 0.02
			if weight := there[i][j] * max(1, before[j]/whole); weight > slight && p.odds[button] != nil && p.spot != outside {
				u := use{p, button, i, there[i][j] * (1 - n.fault/2) / whole, weight > 0.5, arrived, 0}
				if isArrow(button) && returned[dpad.Opposite(button)] != nil {
					u.returned = returned[dpad.Opposite(button)][j]
				}
				uses = append(uses, u)
			}
		}
		if isArrow(button) {
			returned[button] = arrived
		}
		onwards = before
	}
	earlier := w.clues
	w.clues = cluesOf(uses)
	for _, c := range w.clues {
		// A clue moves only half of the way. Otherwise two walks may pass the blame to and fro for ever.
		if i := slices.IndexFunc(earlier, func(old clue) bool { return old.odds == c.odds }); i >= 0 {
			for end, old := range earlier[i].weights {
				c.weights[end] = math.Sqrt(old * c.weights[end])
			}
		}
		c.add()
	}

	w.from = m.places[0]
	for i, p := range m.places {
		if there[0][i]*onwards[i] > there[0][w.from.index]*onwards[w.from.index] {
			w.from = p
		}
	}
	if before != nil {
		before.ahead = m.aheadOf(w, onwards, n)
	}
}

// mistaken returns the chance that a wrong answer names a given key. Half of them name one that is next to the right one.
func (m *model) mistaken(p *place, named device.State) float64 {
	chance := 0.5 / float64(len(m.keys[p.layer]))
	for arrow := range dpad.Arrows {
		if p.spot != outside && m.places[p.guess(arrow)].key == named {
			chance += 0.5 / dpad.Arrows
		}
	}
	return chance
}

// unmoved returns the chance that the cursor was where the last walk left it, when a walk began.
func (w *walk) unmoved(n noise) float64 {
	if w.jumps() {
		return 0
	}
	return 1 - n.slip/10
}

// strayed returns the chance, for each end, that something moves the cursor there. That seldom changes the layer.
func (m *model) strayed(from, to int) float64 {
	const changesLayer = 0.01
	if from == to {
		return (1 - changesLayer) / float64(len(m.keys[to])+1)
	}
	return changesLayer / float64(m.firsts[len(m.keys)]+to)
}

func (m *model) startOf(w, before *walk, n noise) []float64 {
	start, inLayer := make([]float64, len(m.places)), make([]float64, len(m.keys))
	if before == nil {
		inLayer[m.layer(m.draft.Keyboard.Start)] = 1
	} else {
		for i, p := range before.ends {
			start[i] = p * w.unmoved(n)
			inLayer[m.places[i].layer] += p
		}
	}
	for _, p := range m.places[:m.firsts[len(m.keys)]] {
		for layer, share := range inLayer {
			start[p.index] += (1 - w.unmoved(n)) * share * m.strayed(layer, p.layer)
		}
	}
	return start
}

// aheadOf is startOf, backwards.
func (m *model) aheadOf(w *walk, onwards []float64, n noise) []float64 {
	strayed := make([]float64, len(m.keys))
	for _, p := range m.places[:m.firsts[len(m.keys)]] {
		for layer := range strayed {
			strayed[layer] += m.strayed(layer, p.layer) * onwards[p.index]
		}
	}
	ahead := make([]float64, len(m.places))
	for i, p := range m.places {
		ahead[i] = w.unmoved(n)*onwards[i] + (1-w.unmoved(n))*strayed[p.layer]
	}
	normalise(ahead)
	return ahead
}

// forwards returns the chance of each place after a press.
func (m *model) forwards(there []float64, button int, guesses []int, n noise) []float64 {
	arrived, next := make([]float64, len(there)), make([]float64, len(there))
	rests := make([]float64, len(m.keys))
	for i, p := range m.places {
		o := p.odds[button]
		if o == nil || there[i] < negligible {
			arrived[guesses[i]] += there[i]
			continue
		}
		for _, c := range o.likely {
			arrived[p.after(button, c.end)] += there[i] * c.of
		}
		rests[o.layer] += there[i] * o.rest
	}
	for i, p := range m.places {
		if p.end == i {
			arrived[i] += rests[p.layer]
		}
		next[i] += n.fault/2*there[i] + (1-n.fault)*arrived[i]
		next[guesses[i]] += n.fault / 2 * arrived[i]
	}
	return next
}

// backwards returns how likely the answers are from each place, just after a press has arrived and just before it.
func (m *model) backwards(onwards []float64, button int, guesses []int, n noise) (arrived, before []float64) {
	arrived, before = make([]float64, len(onwards)), make([]float64, len(onwards))
	sums, repeats := make([]float64, len(m.keys)), n.fault/(2-n.fault)
	for i, p := range m.places {
		arrived[i] = (1-repeats)*onwards[i] + repeats*onwards[guesses[i]]
		if p.end == i {
			sums[p.layer] += arrived[i]
		}
	}
	for i, p := range m.places {
		through := arrived[i]
		if o := p.odds[button]; o != nil {
			through = o.rest * sums[o.layer]
			for _, c := range o.likely {
				through += c.of * arrived[p.after(button, c.end)]
			}
		}
		before[i] = n.fault/2*onwards[i] + (1-n.fault/2)*through
	}
	return arrived, before
}

func normalise(chances []float64) {
	sum := 0.0
	for _, p := range chances {
		sum += p
	}
	for i := range chances {
		chances[i] /= sum
	}
}
