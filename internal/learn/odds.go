package learn

import "slices"

// odds says how likely each end of one move is. The ends are the keys of one layer, and last the outside.
type odds struct {
	layer  int
	first  int      // the place of the first end
	beside [][2]int // by end: those to its left and right

	prior    []float64 // from the families
	evidence []float64 // the product of the clues, with 1 as the highest
	chances  []float64 // the two together

	best  int     // the likeliest end
	doubt float64 // the chance of any other

	// likely and rest are chances in short: the ends that stand out, and one chance for every end.
	likely []chance
	rest   float64

	// foretold is the end that an answer has borne out after it was predicted, or noEnd.
	// An end that only fits earlier answers may be one of two errors that cancel.
	foretold int

	tries int // the walks that tried it while it was not proved
}

type chance struct {
	end int
	of  float64
}

func newOdds(layer, first, ends int) *odds {
	ones := slices.Repeat([]float64{1}, ends)
	prior := slices.Repeat([]float64{1 / float64(ends)}, ends)
	o := &odds{layer: layer, first: first, foretold: noEnd, prior: prior, evidence: ones, chances: slices.Clone(ones)}
	o.refresh()
	return o
}

// isProved reports whether all other ends together are less likely than any one of them was, before any answer.
// So the answers have told against every one, however well the move fits a family.
func (o *odds) isProved() bool { return o.doubt < o.enough() }

// unclear is the doubt above which the likeliest end is no more than a guess.
const unclear = 0.1

func (o *odds) isGuess() bool { return o.doubt > unclear }

func (o *odds) enough() float64 { return oddMove / float64(2*len(o.chances)) }

// tiny keeps a product of many clues from becoming zero.
const tiny = 1e-200

func (o *odds) refresh() {
	scale, sum := 1/slices.Max(o.evidence), 0.0
	for end, evidence := range o.evidence {
		o.evidence[end] = max(evidence*scale, tiny)
		o.chances[end] = o.prior[end] * o.evidence[end]
		sum += o.chances[end]
		if end == 0 || o.chances[end] > o.chances[o.best] {
			o.best = end
		}
	}
	if o.best != o.foretold {
		o.holdBack(sum)
	}
	o.doubt = 1 - o.chances[o.best]/sum

	const standsOut = 1.0 / 16 // of the doubt
	o.likely, o.rest = o.likely[:0], o.enough()/100/float64(len(o.chances))
	for end := range o.chances {
		o.chances[end] /= sum
		if p := o.chances[end]; end == o.best || p > max(standsOut*o.doubt, o.enough()/100) {
			o.likely = append(o.likely, chance{end, p})
		} else {
			o.rest += p / float64(len(o.chances))
		}
	}
}

// holdBack keeps some doubt about an end that was never foretold, however well it fits.
// If the families did not expect it either, it stays a guess.
func (o *odds) holdBack(sum float64) {
	least, expected := oddMove, o.prior[o.best]
	if expected < unclear {
		least = 2 * unclear
	}
	excess := o.chances[o.best] - (1-least)*sum
	if excess <= 0 {
		return
	}
	for end, prior := range o.prior {
		o.chances[end] += excess * prior / (1 - expected)
	}
	o.chances[o.best] = (1 - least) * sum
}
