package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// A trial is a walk from a known spot, and where it was seen to end.
type trial struct {
	start    int // a node
	presses  []int
	ends     []device.State         // the keys that fit the answer, or just nowhere
	expected map[*fact]device.State // what was expected of its moves before the answer
}

// A path is the way that a trial went, if the model is right.
type path struct {
	nodes []int // before each press, and after the last
	facts []*fact
}

func (p path) end() int { return p.nodes[len(p.nodes)-1] }

// follow returns the expected path of some presses. It stops at a move that is unusable.
func (m *model) follow(start int, presses []int) (p path, whole bool) {
	p.nodes = []int{start}
	for _, button := range presses {
		n := m.nodes[p.end()]
		if n.next[button] == noNode {
			return p, false
		}
		p.nodes, p.facts = append(p.nodes, n.next[button]), append(p.facts, n.facts[button])
	}
	return p, true
}

func (m *model) keyAt(node int) device.State { return m.key(m.nodes[node].cell) }

// fits reports whether a trial would have had its answer if the move at one
// step led to another key, and all the others were as expected.
func (m *model) fits(t *trial, p path, step int, to device.State) bool {
	position := rivalPosition{p.nodes[step], onKeys}
	for _, button := range t.presses[step:] {
		if position.exit == onKeys && m.nodes[position.node].facts[button] == p.facts[step] {
			position = m.rivalPositionAfter(position.node, button, to)
		} else {
			position = m.advance(position, button)
		}
	}
	return slices.Contains(t.ends, m.keyOf(position))
}

// weighEvidence rules out the rivals that would have changed an answer.
//
// Only a walk that ended as expected is evidence.
// A model that was changed to fit an answer is not proved by that answer.
// So a surprise counts only after other trials confirm every move that was changed to explain it.
func (m *model) weighEvidence() {
	var explained, surprises []int
	for i, t := range m.trials {
		p, whole := m.follow(t.start, t.presses)
		switch {
		case !whole:
		case !slices.Contains(t.ends, m.keyAt(p.end())):
			surprises = append(surprises, i)
		case len(t.changed(p)) > 0:
			explained = append(explained, i)
		default:
			m.countAsEvidence(i, p)
		}
	}
	for _, i := range explained {
		p, _ := m.follow(m.trials[i].start, m.trials[i].presses)
		if !slices.ContainsFunc(m.trials[i].changed(p), func(f *fact) bool { return !f.isProved() }) {
			m.countAsEvidence(i, p)
		}
	}
	m.suspects = nil
	for _, i := range surprises {
		m.suspect(i)
	}
	for _, f := range m.facts {
		m.settle(f)
	}
	for _, f := range m.facts {
		if f.status == pending && f.suspicion < leastSuspicion && m.canInfer(f) {
			f.status = inferred
		}
	}
}

// changed returns the moves of a path that were expected to lead elsewhere when it was walked.
func (t *trial) changed(p path) []*fact {
	return slices.DeleteFunc(slices.Clone(p.facts), func(f *fact) bool {
		before, wasExpected := t.expected[f]
		return !wasExpected || before == f.to
	})
}

// countAsEvidence counts a trial as evidence for each move on its path.
func (m *model) countAsEvidence(trial int, p path) {
	t := m.trials[trial]
	for step, f := range p.facts {
		if slices.Index(p.facts, f) == step {
			f.passes = append(f.passes, trial)
			f.rivals = slices.DeleteFunc(f.rivals, func(r rival) bool { return !m.fits(t, p, step, r.to) })
		}
	}
}

// markRivals marks the rivals that must be ruled out. Usually that is all of them.
//
// An edge that stops the cursor hides the differences that came before it in a walk.
// So does a wide key with one way out.
// Ruling out every rival there would take one question for each move.
// So those moves are tested only against the ends that some rule gives.
func (m *model) markRivals(f *fact) {
	staysPut := f.to == m.key(f.cell)
	sharesItsEnd := f.from != nowhere && m.tallies[f.group].ends[f.to] >= 2
	for i, r := range f.rivals {
		f.rivals[i].matters = r.favoured || (!staysPut && !sharesItsEnd)
	}
}

func (f *fact) isProved() bool {
	if len(f.passes) == 0 {
		return false
	}
	return !slices.ContainsFunc(f.rivals, func(r rival) bool { return r.matters })
}

const (
	leastSuspicion = 0.01 // a move is tried again while it is this likely to have caused a surprise
	mostPasses     = 12   // after this many trials, a rival is too similar to the expected end to rule out
)

func (m *model) settle(f *fact) {
	if f.status != pending || len(f.passes) == 0 {
		return
	}
	if f.doubt() < 0.01 {
		f.believed = true
	}
	triedEnough := len(f.passes) >= mostPasses && f.believed
	if f.suspicion < leastSuspicion && (f.isProved() || triedEnough) {
		f.status = tried
	}
}

// canInfer reports whether a person may skip a move, because many similar moves went as expected.
func (m *model) canInfer(f *fact) bool {
	if !m.options.ByHand || f.explanationShare > 0 {
		return false
	}
	if !isArrow(f.button) {
		alike := m.tallies[f.group]
		return f.group.terrain == landing && alike.hits[keepPlace] >= 4 && alike.misses[keepPlace] == 0
	}
	if m.hasOneWayOut(f) {
		return true
	}
	twin, layer := m.twinOf(f), m.tallies[layerGroup(f.layer)]
	if twin == nil || twin.status != tried || f.to != m.under(twin.to, f.layer) {
		return false
	}
	return layer.hits[asTwin] >= min(16, len(m.keys[f.layer])) && layer.misses[asTwin] == 0
}

// hasOneWayOut reports whether an arrow has led to one key from every cell of a wide key,
// so that the way in cannot matter.
func (m *model) hasOneWayOut(f *fact) bool {
	alike := m.tallies[f.group]
	if f.from == nowhere || !m.isWide(f.cell) || alike.ends[f.to] != alike.moves {
		return false
	}
	for _, part := range m.parts[m.key(f.cell)] {
		isTried := func(other *fact) bool {
			return other.group == f.group && other.cell == part && other.status == tried
		}
		if !slices.ContainsFunc(m.facts, isTried) {
			return false
		}
	}
	return true
}
