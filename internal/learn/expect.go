package learn

import (
	"math"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// A tally sums up the moves of a group that are believed so far.
type tally struct {
	moves  int
	odd    int                  // those that no rule explains
	hits   [ruleCount]int       // those that each rule gets right
	misses [ruleCount]int       // and wrong
	ends   map[device.State]int // those that end on each key
}

// tallyBelieved counts the believed moves. The other moves are predicted from these counts.
func (m *model) tallyBelieved() {
	m.tallies, m.twins = map[group]tally{}, map[move]*fact{}
	for _, f := range m.facts {
		if f.believed && !f.erratic {
			if twin := m.twinMove(f.move); m.twins[twin] == nil {
				m.twins[twin] = f
			}
		}
	}
	for _, f := range m.facts {
		if !f.believed || f.erratic {
			continue
		}
		for _, g := range []group{f.group, f.group.side(), f.group.axis(), layerGroup(m.layer(f.cell))} {
			m.tallies[g] = m.tallies[g].with(f.to, m.optionsWithTwin(f))
		}
	}
}

// layerGroup is the group of all a layer's moves.
func layerGroup(layer int) group { return group{button: -1, layer: layer} }

func (t tally) with(end device.State, options []option) tally {
	if t.ends == nil {
		t.ends = map[device.State]int{}
	}
	explained := t.ends[end] > 0
	for _, o := range options {
		if o.to == end {
			t.hits[o.rule]++
			explained = true
		} else {
			t.misses[o.rule]++
		}
	}
	if !explained {
		t.odd++
	}
	t.moves++
	t.ends[end]++
	return t
}

// twinMove returns the same arrow move on the first layer of the same shape.
func (m *model) twinMove(of move) move {
	if isArrow(of.button) {
		shape := m.shape[m.layer(of.cell)]
		of.cell, of.from = m.under(of.cell, shape), m.under(of.from, shape)
	}
	return of
}

// twinOf returns a believed fact about the same move on another layer, or nil.
func (m *model) twinOf(f *fact) *fact {
	twin := m.twins[m.twinMove(f.move)]
	if twin == nil || m.layer(twin.cell) == m.layer(f.cell) {
		return nil
	}
	return twin
}

func (m *model) optionsWithTwin(f *fact) []option {
	twin := m.twinOf(f)
	if twin == nil {
		return f.options
	}
	return append(slices.Clip(f.options), option{asTwin, m.under(twin.to, m.layer(f.cell)), 30})
}

// How much a rule loses for each move that it gets wrong: in the same group, and on the same axis.
const (
	groupMiss = 0.02
	axisMiss  = 0.2
)

// likelyEnds returns the ends that a rule or a similar move suggests. Their chances sum to 1.
func (m *model) likelyEnds(f *fact) []option {
	options := slices.Clone(m.optionsWithTwin(f))
	// A file that is wrong once is often wrong again. Trusting it further would blame the wrong moves.
	if m.tallies[layerGroup(m.layer(f.cell))].misses[asDrafted] > 0 {
		options = slices.DeleteFunc(options, func(o option) bool { return o.rule == asDrafted })
	}
	own, axis := m.tallies[f.group], m.tallies[f.group.axis()]
	fewest := math.MaxInt
	for _, o := range options {
		fewest = min(fewest, axis.misses[o.rule])
	}
	for i, o := range options {
		if o.rule != asTwin {
			options[i].chance *= math.Pow(axisMiss, float64(min(axis.misses[o.rule]-fewest, 4)))
		}
	}
	normalise(options)
	for i, o := range options {
		options[i].chance *= math.Pow(groupMiss, float64(min(own.misses[o.rule], 50)))
	}

	// A whole group may lead to one key, as the ways out of a wide key often do.
	isWayOut := f.from != nowhere && m.isWide(f.cell)
	for _, key := range m.keys[f.layer] {
		var chance float64
		switch {
		case isWayOut && isArrow(f.button) && m.isWayOut(f, key):
			chance = 0.6 / float64(len(m.parts[m.key(f.cell)]))
		case own.ends[key] > 0 && f.group.terrain == open && !isWayOut:
			chance = 0.005
		case own.ends[key] > 0:
			chance = 0.03
		default:
			continue
		}
		misses := min(own.moves-own.ends[key], 50)
		options = append(options, option{ruleCount, key, chance * math.Pow(groupMiss, float64(misses))})
	}
	normalise(options)
	return options
}

// isWayOut reports whether a fact's arrow could reach a key from some cell of its own wide key.
func (m *model) isWayOut(f *fact, key device.State) bool {
	if f.waysOut == nil {
		for _, part := range m.parts[m.key(f.cell)] {
			f.waysOut = append(f.waysOut, m.key(m.ahead(part, f.button)))
			if f.group.terrain != open {
				f.waysOut = append(f.waysOut, m.key(m.wrap(part, f.button)))
			}
		}
	}
	return slices.Contains(f.waysOut, key)
}

func normalise(options []option) {
	var total float64
	for _, o := range options {
		total += o.chance
	}
	for i := range options {
		options[i].chance /= total
	}
}

// expect chooses where a move should lead, and lists every other end as a rival.
func (m *model) expect(f *fact) {
	const weight = 6 // of the usual rate of odd moves, compared with the group's own rate
	own := m.tallies[f.group]
	odd := (oddMoveChance[f.group.terrain]*weight + float64(own.odd)/2) / float64(weight+own.moves)

	rivals := f.rivals[:0]
	rivals = append(rivals, rival{to: nowhere, chance: odd / 10, favoured: true})
	for _, key := range m.keys[f.layer] {
		chance := odd / 2 / float64(len(m.keys[f.layer]))
		if m.distance(key, f.cell) <= 2 {
			chance += odd / 30
		}
		rivals = append(rivals, rival{to: key, chance: chance})
	}
	for _, o := range m.likelyEnds(f) {
		i := slices.IndexFunc(rivals, func(r rival) bool { return r.to == o.to })
		if i < 0 {
			i, rivals = len(rivals), append(rivals, rival{to: o.to})
		}
		rivals[i].chance += o.chance * (1 - odd)
		rivals[i].favoured = true
	}

	best := 1 // rival 0 is off the keyboard, which only a surprise can show
	for i, r := range rivals {
		if f.believed && r.to == f.to {
			best = i
			break
		}
		if i > 0 && r.chance > rivals[best].chance {
			best = i
		}
	}
	if !f.believed {
		f.to = rivals[best].to
	}
	f.chance = max(rivals[best].chance, f.explanationShare*10)
	f.rivals = slices.Delete(rivals, best, best+1)
	for i := range f.rivals {
		f.rivals[i].chance /= f.chance
	}
}
