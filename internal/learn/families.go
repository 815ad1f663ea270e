package learn

import "slices"

// The model of a screen, before any answer.
//
// The moves fall into groups, such as "down from row 2". One rule gives the ends of a whole group.
// Rules come in families, such as "a grid" or "offset rows". Groups of one kind mostly keep to one family.
const (
	// oddMove is the chance that a move ignores its group's rule, and may end anywhere.
	oddMove = 0.02
	// oddGroup is the chance that a group ignores the family that its kind keeps to.
	oddGroup = 0.1
	// asWritten is the chance that a finished file is right about a move.
	asWritten = 0.9
)

// odd returns the chance that a group of this kind goes its own way. Each pair of rows has its own offset.
func (k kind) odd() float64 {
	if k == toNextRow {
		return 0.7
	}
	return oddGroup
}

// families works out the prior of each move from the evidence about all the others.
type families struct {
	groups []*group
	byName map[groupName]*group
}

// A group is moves that follow one rule.
type group struct {
	kind    kind
	rules   []rule
	members []member
}

const noEnd = -1

// negligible is a chance too small to be worth the time of adding up.
const negligible = 1e-8

// A member is a move of a group.
type member struct {
	*odds
	ends    []int // by rule: the end that it gives, or noEnd
	drafted int   // the end in a finished file, or noEnd
}

func (f *families) enrol(m *model, mv move, o *odds) {
	name := m.groupOf(mv)
	if f.byName[name] == nil {
		if f.byName == nil {
			f.byName = map[groupName]*group{}
		}
		f.byName[name] = &group{kind: name.kind, rules: m.rulesFor(name.kind, o.layer)}
		f.groups = append(f.groups, f.byName[name])
	}
	g, layer := f.byName[name], o.layer
	one := member{odds: o, drafted: noEnd}
	cell := m.cellOf(mv.spot)
	for _, r := range g.rules {
		one.ends = append(one.ends, m.endIn(layer, r.end(mv, cell)))
	}
	if to := m.drafted(cell, mv.button); to != nowhere && m.layer(to) == layer {
		one.drafted = m.endIn(layer, to)
	}
	g.members = append(g.members, one)
}

// fit returns how well a rule fits the evidence about a move.
func (one member) fit(r rule, end int, mean float64) float64 {
	if end == noEnd {
		return mean
	}
	beside := (one.evidence[one.beside[end][0]] + one.evidence[one.beside[end][1]]) / 2
	return oddMove*mean + (1-oddMove)*((1-r.blur)*one.evidence[end]+r.blur*beside)
}

// weigh gives every move its prior.
func (f *families) weigh() {
	fits := make([][]float64, len(f.groups))     // by group and rule
	supports := make([][]float64, len(f.groups)) // by group and family: its fit, if its kind keeps to that family
	habits := usual                              // by kind and family: the chance that it does
	for i, g := range f.groups {
		fits[i] = g.fits()
		supports[i] = g.supports(fits[i])
		for family, support := range supports[i] {
			habits[g.kind][family] *= support
		}
		normalise(habits[g.kind][:])
	}
	for i, g := range f.groups {
		others := habits[g.kind]
		for family, support := range supports[i] {
			others[family] /= support
		}
		normalise(others[:])
		for j, r := range g.rules {
			fits[i][j] *= r.share * ((1-g.kind.odd())*others[r.family] + g.kind.odd()*usual[g.kind][r.family])
		}
		normalise(fits[i])
		for _, one := range g.members {
			one.setPrior(g.rules, fits[i])
		}
	}
}

func (g *group) fits() []float64 {
	fits := slices.Repeat([]float64{1}, len(g.rules))
	for _, one := range g.members {
		mean := meanOf(one.evidence)
		if mean > 1-negligible { // no answer has said anything of it
			continue
		}
		for j, r := range g.rules {
			fits[j] *= one.fit(r, one.ends[j], mean)
		}
		normalise(fits)
	}
	return fits
}

func (g *group) supports(fits []float64) []float64 {
	byFamily, anyFamily := make([]float64, familyCount), 0.0
	for j, r := range g.rules {
		byFamily[r.family] += r.share * fits[j]
		anyFamily += usual[g.kind][r.family] * r.share * fits[j]
	}
	for family := range byFamily {
		byFamily[family] = (1-g.kind.odd())*byFamily[family] + g.kind.odd()*anyFamily
	}
	return byFamily
}

// setPrior mixes the rules' ends. The weights of the rules include this move's own evidence, so that is taken out.
func (one member) setPrior(rules []rule, weights []float64) {
	clear(one.prior)
	mean, spread := meanOf(one.evidence), 0.0
	for j, r := range rules {
		if weights[j] < negligible {
			continue
		}
		end := one.ends[j]
		weight := weights[j] / one.fit(r, end, mean)
		if end == noEnd {
			spread += weight / float64(len(one.prior))
			continue
		}
		one.prior[end] += weight * (1 - r.blur)
		one.prior[one.beside[end][0]] += weight * r.blur / 2
		one.prior[one.beside[end][1]] += weight * r.blur / 2
	}
	for end := range one.prior {
		one.prior[end] += spread
	}
	normalise(one.prior)
	if one.drafted != noEnd {
		one.prior[one.drafted] += asWritten / (1 - asWritten)
		normalise(one.prior)
	}
	for end := range one.prior {
		one.prior[end] = (1-oddMove)*one.prior[end] + oddMove/float64(len(one.prior))
	}
	one.refresh()
}

func meanOf(values []float64) (mean float64) {
	for _, v := range values {
		mean += v
	}
	return mean / float64(len(values))
}
