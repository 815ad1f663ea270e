package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// A state is the model, and where the cursor is in it.
type state struct {
	model *model

	keys      []device.State // those that fit the last answer; none if the cursor is off the keyboard
	layer     int
	at        int   // a node, or lost if the answer does not say which
	confirmed bool  // the last answer was also what was expected
	visited   []int // the plain nodes that the cursor is known to have been on

	opening []sighting // from the first answer until the cursor's cell was known
	opened  bool       // there is no more to add to that
	exit    int        // the arrow that was pressed last before the cursor left the keyboard
	tries   int        // steps since the cursor left the keyboard
	groping int        // steps since the cursor's cell was last known, not counting those to come back
	steered bool       // a person has been asked for help, and nothing has been settled since

	idle   int // walks since then
	shifts shifts
}

// A sighting is some presses, and the keys that fit the answer after them.
type sighting struct {
	presses []int
	keys    []device.State
}

// mostIdle is how many questions in a row may settle nothing, before the screen is given up on.
const mostIdle = 40

func newState(m *model) *state {
	return &state{model: m, at: lost, exit: lost, layer: m.layer(m.draft.Keyboard.Start)}
}

// take moves the state on by one answer.
func (s *state) take(e exchange) {
	if e.step.Kind == Consent {
		s.shifts.asked, s.shifts.allowed = true, e.agreed
		return
	}
	m, presses := s.model, slices.Collect(device.EachPress(e.step.Presses))
	ends, _ := m.keysFor(e.answer) // Session.Answer has checked it
	from, wasOn := s.at, s.keys
	if e.step.anew || e.step.Kind == Steer {
		from = lost
	}
	s.steered = s.steered || (e.step.Kind == Steer && e.step.Key != "")
	s.keys, s.at, s.confirmed = m.onOneLayer(ends, e.step.Layer, s.layer), lost, false

	switch {
	case e.step.types:
		s.shifts.note(m, wasOn[0], ends)
		s.idle = 0
	case from != lost:
		s.walked(from, presses, ends)
	}
	if len(s.keys) == 1 && s.at == lost && !m.isWide(s.keys[0]) {
		s.at = int(s.keys[0])
	}
	s.noteOpening(e.step, presses)
	if len(s.keys) == 1 && s.at == lost && len(s.visited) > 0 {
		s.at = m.adrift(s.keys[0])
	}
	switch {
	case e.step.Kind == Steer || (s.at != lost && !m.nodes[s.at].isAdrift()):
		s.groping = 0
	case e.step.Kind == Look:
		s.groping++
	}

	s.tries++
	switch {
	case len(s.keys) > 0:
		s.tries, s.layer = 0, m.layer(s.keys[0])
	case len(wasOn) > 0:
		s.tries, s.exit = 0, lastArrow(presses)
	}
	if s.at != lost && m.nodes[s.at].from == nowhere {
		s.visited = append(s.visited, s.at)
	}
	if e.step.Kind == Look {
		s.idle++
	}
	s.noteProgress()
}

func lastArrow(presses []int) int {
	for _, button := range slices.Backward(presses) {
		if isArrow(button) {
			return button
		}
	}
	return lost
}

// walked learns from presses that began on a known node, and finds the node that they ended on.
func (s *state) walked(from int, presses []int, ends []device.State) {
	m := s.model
	p, whole := m.follow(from, presses)
	if !whole {
		return
	}
	s.confirmed = slices.Contains(ends, m.keyAt(p.end()))
	if len(presses) > 0 {
		m.learn(&trial{start: from, presses: presses, ends: ends})
		p, whole = m.follow(from, presses)
	}
	sure := 1.0
	for _, f := range p.facts {
		sure *= 1 - f.doubt()
	}
	if whole && sure > 0.75 && slices.Contains(ends, m.keyAt(p.end())) {
		s.at, s.keys = p.end(), []device.State{m.keyAt(p.end())}
	}
	s.confirmed = s.confirmed && s.at != lost
}

// noteOpening keeps the first answers, from which the starting cell is worked out in the end.
func (s *state) noteOpening(step Step, presses []int) {
	isFirst := s.opening == nil
	s.opened = s.opened || (!isFirst && (len(s.visited) > 0 || len(s.keys) == 0 || step.anew))
	if len(s.keys) > 0 && !s.opened {
		s.opening = append(s.opening, sighting{presses, s.keys})
	}
}

// noteProgress ends an idle spell if some move has been settled for the first time.
func (s *state) noteProgress() {
	for _, f := range s.model.facts {
		if f.status != wanted && !f.counted {
			f.counted, s.idle, s.steered = true, 0, false
		}
	}
}

// isHopeless reports whether the screen contradicts itself too much to be learnt.
func (s *state) isHopeless() bool {
	erratics := 0
	for _, f := range s.model.facts {
		if f.status == erratic {
			erratics++
		}
	}
	return s.idle >= mostIdle || erratics > max(6, len(s.model.facts)/10)
}

// next decides what to press and ask.
func (s *state) next() Step {
	switch {
	case s.opening == nil && s.tries == 0:
		return Step{Kind: Open, Layer: s.layer}
	case s.isHopeless():
		return Step{Kind: Done, Layer: s.layer}
	case len(s.keys) == 0:
		return s.comeBack()
	case s.at == lost:
		return s.grope()
	}
	if presses := s.model.plan(s.at, s.confirmed); presses != nil {
		return s.look(presses)
	}
	if way, end, found := s.model.wayTo(s.at, hasWantedMove); found && !s.isGoingRound(end) {
		way = append(way, s.model.nodes[end].wantedButton())
		return s.look(s.model.firstLeg(s.at, way, s.confirmed))
	}
	if s.model.nodes[s.at].isAdrift() && len(s.model.reach([]int{s.at}, anyMove)) == 1 {
		return s.grope()
	}
	near := s.model.reach([]int{s.at}, anyMove)
	for _, at := range s.model.reach(s.visited, anyMove) {
		if n := s.model.nodes[at]; hasWantedMove(n) && !s.steered && !slices.Contains(near, at) {
			return s.steerTo(n)
		}
	}
	return s.tryShifts()
}

// isGoingRound reports whether a node's wanted move has been made before to no
// avail, in a dead end. There may be no key there that tells its rivals apart.
func (s *state) isGoingRound(at int) bool {
	n := s.model.nodes[at]
	if len(n.facts[n.wantedButton()].passes) < 2 || len(s.visited) == 0 {
		return false
	}
	return !slices.Contains(s.model.reach([]int{s.at}, anyMove), s.visited[0])
}

// grope tries one arrow after another, to reach a key on which the cursor's cell is plain to see.
func (s *state) grope() Step {
	m := s.model
	tries := min(len(s.keys), 2) // of each arrow: the first may lead to another key with the same label
	arrows := m.waysOff(s.keys)
	if s.groping >= tries*len(arrows) {
		start := m.cells[m.draft.Keyboard.Start]
		if len(s.visited) > 0 {
			start = m.cells[s.visited[0]]
		}
		return Step{Kind: Steer, Layer: start.Layer, Key: start.Label}
	}
	return Step{Kind: Look, Layer: s.layer, Presses: runsOf([]int{arrows[s.groping/tries]})}
}

func (s *state) look(presses []int) Step {
	p, _ := s.model.follow(s.at, presses)
	return Step{Kind: Look, Presses: runsOf(presses), Layer: s.model.layer(s.model.keyAt(p.end()))}
}

// comeBack tries to undo the move that left the keyboard. Someone who holds the remote will do better after one try.
func (s *state) comeBack() Step {
	if s.exit != lost {
		arrows := waysBack(s.exit)
		if s.model.options.ByHand {
			arrows = arrows[:1]
		}
		if s.tries < len(arrows) {
			return Step{Kind: Return, Layer: s.layer, Presses: runsOf(arrows[s.tries : s.tries+1])}
		}
	}
	return Step{Kind: Steer, Layer: s.layer}
}

// steerTo gets out of a dead end. The arrows that are not known may lead out, and otherwise a person has to.
func (s *state) steerTo(goal node) Step {
	m := s.model
	isDoor := func(f *fact) bool { return f != nil && isArrow(f.button) && f.status == erratic }
	way, end, found := m.wayTo(s.at, func(n node) bool { return slices.ContainsFunc(n.facts, isDoor) })
	if found && s.idle < mostIdle/2 {
		if len(way) > 0 {
			return s.look(m.firstLeg(s.at, way, s.confirmed))
		}
		return s.look([]int{slices.IndexFunc(m.nodes[end].facts, isDoor)})
	}
	return Step{Kind: Steer, Layer: m.layer(goal.cell), Key: m.cells[goal.cell].Label}
}

// reachableFacts returns the moves that the cursor can be brought to.
func (s *state) reachableFacts() []*fact {
	from := s.visited
	if len(from) == 0 {
		from = []int{int(s.model.draft.Keyboard.Start)}
	}
	var facts []*fact
	listed := map[*fact]bool{nil: true}
	for _, at := range s.model.reach(from, anyMove) {
		for _, f := range s.model.nodes[at].facts {
			if !listed[f] {
				listed[f], facts = true, append(facts, f)
			}
		}
	}
	return facts
}

// stillJoined returns the joined labels whose cells have not turned out to be separate keys.
// That shows as an arrow that seems to stay on the key, although there is another ahead.
func (m *model) stillJoined() []string {
	return slices.DeleteFunc(slices.Clone(m.joined), func(label string) bool {
		return slices.ContainsFunc(m.facts, func(f *fact) bool {
			if m.cells[f.cell].Label != label || !isArrow(f.button) || f.blamed == 0 {
				return false
			}
			along, _ := m.position(f.cell, f.button)
			hasCellAhead := slices.ContainsFunc(m.parts[m.key(f.cell)], func(part device.State) bool {
				further, _ := m.position(part, f.button)
				return further > along
			})
			return hasCellAhead && f.to == m.key(f.cell) && f.group.terrain == open
		})
	})
}
