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
	at        int   // a node, or noNode if the answer does not say which
	confirmed bool  // the last answer was also what was expected
	visited   []int // the plain nodes that the cursor is known to have been on

	opening           []observation // from the first answer until the cursor's cell was known
	openingIsComplete bool
	exit              int // the arrow that was pressed last before the cursor left the keyboard
	stepsOffKeyboard  int
	locatingSteps     int  // steps since the cursor's cell was last known, except those of the kind Return
	steered           bool // a person has been asked for help, and nothing has been settled since

	questionsWithoutProgress int // questions since a move was last settled
	shifts                   shifts
}

// An observation is some presses, and the keys that fit the answer after them.
type observation struct {
	presses []int
	keys    []device.State
}

// mostIdle is how many questions in a row may settle nothing before the session gives up.
const mostIdle = 40

func newState(m *model) *state {
	return &state{model: m, at: noNode, exit: unknownButton, layer: m.layer(m.draft.Keyboard.Start)}
}

// take updates the state with one answer.
func (s *state) take(e exchange) {
	if e.step.Kind == Consent {
		s.shifts.asked, s.shifts.allowed = true, e.agreed
		return
	}
	m, presses := s.model, slices.Collect(device.EachPress(e.step.Presses))
	ends, _ := m.keysFor(e.answer) // Session.Answer has checked it
	from, wasOn := s.at, s.keys
	if e.step.cursorMayHaveMoved || e.step.Kind == Steer {
		from = noNode
	}
	s.steered = s.steered || (e.step.Kind == Steer && e.step.Key != "")
	s.keys, s.at, s.confirmed = m.onOneLayer(ends, e.step.Layer, s.layer), noNode, false

	switch {
	case e.step.types:
		s.shifts.note(m, wasOn[0], ends)
		s.questionsWithoutProgress = 0
	case from != noNode:
		s.walked(from, presses, ends)
	}
	if len(s.keys) == 1 && s.at == noNode && !m.isWide(s.keys[0]) {
		s.at = int(s.keys[0])
	}
	s.noteOpening(e.step, presses)
	if len(s.keys) == 1 && s.at == noNode && len(s.visited) > 0 {
		s.at = m.nodeSomewhereOn(s.keys[0])
	}
	switch {
	case e.step.Kind == Steer || (s.at != noNode && !m.nodes[s.at].cursorUnknown()):
		s.locatingSteps = 0
	case e.step.Kind == Look:
		s.locatingSteps++
	}

	s.stepsOffKeyboard++
	switch {
	case len(s.keys) > 0:
		s.stepsOffKeyboard, s.layer = 0, m.layer(s.keys[0])
	case len(wasOn) > 0:
		s.stepsOffKeyboard, s.exit = 0, lastArrow(presses)
	}
	if s.at != noNode && m.nodes[s.at].from == nowhere {
		s.visited = append(s.visited, s.at)
	}
	if e.step.Kind == Look {
		s.questionsWithoutProgress++
	}
	s.noteProgress()
}

func lastArrow(presses []int) int {
	for _, button := range slices.Backward(presses) {
		if isArrow(button) {
			return button
		}
	}
	return unknownButton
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
	s.confirmed = s.confirmed && s.at != noNode
}

// noteOpening keeps the first answers, from which the starting cell is worked out in the end.
func (s *state) noteOpening(step Step, presses []int) {
	isFirst := s.opening == nil
	s.openingIsComplete = s.openingIsComplete || (!isFirst && (len(s.visited) > 0 || len(s.keys) == 0 || step.cursorMayHaveMoved))
	if len(s.keys) > 0 && !s.openingIsComplete {
		s.opening = append(s.opening, observation{presses, s.keys})
	}
}

// noteProgress resets idle if some move has been settled for the first time.
func (s *state) noteProgress() {
	for _, f := range s.model.facts {
		if f.status != pending && !f.wasEverSettled {
			f.wasEverSettled, s.questionsWithoutProgress, s.steered = true, 0, false
		}
	}
}

// isTooInconsistent reports whether the screen contradicts itself too much to be learnt.
func (s *state) isTooInconsistent() bool {
	erratics := 0
	for _, f := range s.model.facts {
		if f.status == erratic {
			erratics++
		}
	}
	return s.questionsWithoutProgress >= mostIdle || erratics > max(6, len(s.model.facts)/10)
}

// next decides what to press and ask.
func (s *state) next() Step {
	switch {
	case s.opening == nil && s.stepsOffKeyboard == 0:
		return Step{Kind: Open, Layer: s.layer}
	case s.isTooInconsistent():
		return Step{Kind: Done, Layer: s.layer}
	case len(s.keys) == 0:
		return s.returnToKeyboard()
	case s.at == noNode:
		return s.locateCursor()
	}
	if presses := s.model.plan(s.at, s.confirmed); presses != nil {
		return s.look(presses)
	}
	if way, end, found := s.model.wayTo(s.at, hasPendingMove); found && !s.isStuckInDeadEnd(end) {
		way = append(way, s.model.nodes[end].pendingButton())
		return s.look(s.model.untilNextQuestion(s.at, way, s.confirmed))
	}
	if s.model.nodes[s.at].cursorUnknown() && len(s.model.reach([]int{s.at}, anyMove)) == 1 {
		return s.locateCursor()
	}
	near := s.model.reach([]int{s.at}, anyMove)
	for _, at := range s.model.reach(s.visited, anyMove) {
		if n := s.model.nodes[at]; hasPendingMove(n) && !s.steered && !slices.Contains(near, at) {
			return s.steerTo(n)
		}
	}
	return s.tryShifts()
}

// isStuckInDeadEnd reports whether the cursor is in a dead end, where trying a pending move has not settled it.
// A dead end may have no key that tells the move's rivals apart.
func (s *state) isStuckInDeadEnd(at int) bool {
	n := s.model.nodes[at]
	if len(n.facts[n.pendingButton()].passes) < 2 || len(s.visited) == 0 {
		return false
	}
	return !slices.Contains(s.model.reach([]int{s.at}, anyMove), s.visited[0])
}

// locateCursor tries one arrow after another, to reach a key on which the cursor's cell is certain.
func (s *state) locateCursor() Step {
	m := s.model
	tries := min(len(s.keys), 2) // of each arrow: the first may lead to another key with the same label
	arrows := m.arrowsToLocate(s.keys)
	if s.locatingSteps >= tries*len(arrows) {
		start := m.cells[m.draft.Keyboard.Start]
		if len(s.visited) > 0 {
			start = m.cells[s.visited[0]]
		}
		return Step{Kind: Steer, Layer: start.Layer, Key: start.Label}
	}
	return Step{Kind: Look, Layer: s.layer, Presses: runsOf([]int{arrows[s.locatingSteps/tries]})}
}

func (s *state) look(presses []int) Step {
	p, _ := s.model.follow(s.at, presses)
	return Step{Kind: Look, Presses: runsOf(presses), Layer: s.model.layer(s.model.keyAt(p.end()))}
}

// returnToKeyboard tries to undo the move that left the keyboard.
// A person who holds the remote gets one try, and is then asked to steer.
func (s *state) returnToKeyboard() Step {
	if s.exit != unknownButton {
		arrows := arrowsToReturn(s.exit)
		if s.model.options.ByHand {
			arrows = arrows[:1]
		}
		if s.stepsOffKeyboard < len(arrows) {
			return Step{Kind: Return, Layer: s.layer, Presses: runsOf(arrows[s.stepsOffKeyboard : s.stepsOffKeyboard+1])}
		}
	}
	return Step{Kind: Steer, Layer: s.layer}
}

// steerTo gets out of a dead end. It tries the erratic arrows first, and then asks a person to steer.
func (s *state) steerTo(goal node) Step {
	m := s.model
	mayLeadOut := func(f *fact) bool { return f != nil && isArrow(f.button) && f.status == erratic }
	way, end, found := m.wayTo(s.at, func(n node) bool { return slices.ContainsFunc(n.facts, mayLeadOut) })
	if found && s.questionsWithoutProgress < mostIdle/2 {
		if len(way) > 0 {
			return s.look(m.untilNextQuestion(s.at, way, s.confirmed))
		}
		return s.look([]int{slices.IndexFunc(m.nodes[end].facts, mayLeadOut)})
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

// stillJoined returns the joined labels that still seem to be wide keys.
// Separate keys show when an arrow stays on the label, although the label has another cell ahead.
func (m *model) stillJoined() []string {
	return slices.DeleteFunc(slices.Clone(m.joined), func(label string) bool {
		return slices.ContainsFunc(m.facts, func(f *fact) bool {
			if m.cells[f.cell].Label != label || !isArrow(f.button) || f.explanationShare == 0 {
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
