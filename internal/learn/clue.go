package learn

import "slices"

// A clue is what one walk says of one move: how likely its answer was, for each end that the move may have.
type clue struct {
	*odds
	weights []float64
}

func (c clue) add() {
	for end, weight := range c.weights {
		c.evidence[end] *= weight
	}
	c.refresh()
}

func (c clue) remove() {
	for end, weight := range c.weights {
		c.evidence[end] /= weight
	}
	c.refresh()
}

// tellsAgainstRivals reports whether the walk's answer would most likely have differed, had the move another end.
// That must hold for the keys beside its end too, however unlikely they are: an edge easily swallows an error of one.
func (c clue) tellsAgainstRivals() bool {
	for _, end := range c.beside[c.best] {
		if end != c.best && c.weights[end] > unclear*c.weights[c.best] {
			return false
		}
	}
	rivals := 0.0
	for end, weight := range c.weights {
		if end != c.best {
			rivals += c.prior[end] * weight
		}
	}
	return rivals < (1-c.prior[c.best])*c.weights[c.best]/2
}

// A use is a press that may have been made on a place.
type use struct {
	*place
	button, press int
	share         float64 // the chance of that, over the chance of the answers
	isLikely      bool
	arrived       []float64 // see backwards
	// returned is how likely the answers are if the press left the keyboard, and the opposite arrow undid that.
	returned float64
}

// cluesOf makes one clue for each move. If a walk makes a move twice, only the first time counts,
// because one answer is not two witnesses.
func cluesOf(uses []use) []clue {
	slices.Reverse(uses)
	var clues []clue
	var presses []int
	for _, likely := range []bool{true, false} {
		for _, u := range uses {
			o := u.odds[u.button]
			i := slices.IndexFunc(clues, func(c clue) bool { return c.odds == o })
			if u.isLikely != likely || (i >= 0 && presses[i] != u.press) {
				continue
			}
			if i < 0 {
				i = len(clues)
				clues, presses = append(clues, clue{o, slices.Repeat([]float64{1}, len(o.chances))}), append(presses, u.press)
			}
			u.addTo(clues[i])
		}
	}
	for _, c := range clues {
		const weakest = 1e-6 // no one answer rules an end out for good
		floor := weakest * slices.Max(c.weights)
		for end := range c.weights {
			c.weights[end] = max(c.weights[end], floor)
		}
	}
	return clues
}

// addTo changes a clue by how much more or less likely each end makes the answers.
func (u use) addTo(c clue) {
	through := 0.0
	for end := range c.weights {
		through += c.rest * u.arrived[c.first+end]
	}
	for _, l := range c.likely {
		through += l.of * u.arrived[u.after(u.button, l.end)]
	}
	for end := range c.weights {
		c.weights[end] += u.share * (u.arrived[u.after(u.button, end)] - through)
	}
	c.weights[len(c.weights)-1] += u.share * u.returned
}
