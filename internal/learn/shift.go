package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// shifts is what is known of layers that last for one key. Only typing can show that.
type shifts struct {
	asked, allowed bool
	after          map[int]afterTyping // by layer
}

// afterTyping is what was seen on typing a key.
type afterTyping struct {
	key  device.State
	ends []device.State // the keys that fit the answer
}

func (s *shifts) note(m *model, key device.State, ends []device.State) {
	if s.after == nil {
		s.after = map[int]afterTyping{}
	}
	s.after[m.layer(key)] = afterTyping{key, ends}
}

// tryShifts types one character on each layer, if the user agrees.
func (s *state) tryShifts() Step {
	m, done := s.model, Step{Kind: Done, Layer: s.layer}
	if len(m.keys) == 1 || !m.options.has(okButton) || (s.shifts.asked && !s.shifts.allowed) {
		return done
	}
	mostToldApart := make([]int, len(m.keys)) // by layer: the highest layersToldApart of its keys
	for _, at := range m.reach([]int{s.at}, anyMove) {
		key := m.keyAt(at)
		mostToldApart[m.layer(key)] = max(mostToldApart[m.layer(key)], m.layersToldApart(key))
	}
	way, _, found := m.wayTo(s.at, func(n node) bool {
		layer := m.layer(n.cell)
		_, typed := s.shifts.after[layer]
		return !typed && mostToldApart[layer] > 0 && m.layersToldApart(n.cell) == mostToldApart[layer]
	})
	switch {
	case !found:
		return done
	case !s.shifts.asked:
		return Step{Kind: Consent, Layer: s.layer}
	case len(way) > 0 || !s.confirmed:
		return s.look(m.untilNextQuestion(s.at, way, s.confirmed))
	}
	return Step{Kind: Look, Layer: s.layer, Presses: runsOf([]int{okButton}), types: true}
}

// layersToldApart returns how many layers show another label in the place of a key.
// It is 0 unless the key types a character, because no other key may be pressed.
func (l *layout) layersToldApart(key device.State) int {
	label, k := l.cells[key].Label, l.draft.Keyboard
	jobs := k.Transitions(key)
	types := jobs[okButton].Effect == device.Type && jobs[k.Empty.Button(okButton)].Effect == device.Type
	if !types || device.IsToken(label) || l.isWide(key) || !l.isUnique(key) {
		return 0
	}
	count := 0
	for layer := range l.keys {
		if under := l.under(key, layer); under != nowhere && l.cells[under].Label != label {
			count++
		}
	}
	return count
}

// layerAfterTyping returns the layer that typing on this one leads to, which may be itself.
// It is not known if nothing was typed, or if the cursor did not keep its place.
func (s *shifts) layerAfterTyping(l *layout, layer int) (after int, known bool) {
	seen, typed := s.after[layer]
	if !typed {
		return layer, false
	}
	var fitting []int
	for other := range l.keys {
		if under := l.under(seen.key, other); under != nowhere && slices.Contains(seen.ends, l.key(under)) {
			fitting = append(fitting, other)
		}
	}
	drafted := s.draftedAfter(l, layer)
	switch {
	case len(fitting) == 0:
		return layer, false
	case slices.Contains(fitting, drafted):
		return drafted, true
	}
	// Layers may look alike, as shift and caps do. Typing leads to one that lasts.
	lasts := func(other int) bool { return slices.Contains(s.after[other].ends, s.after[other].key) }
	return fitting[max(slices.IndexFunc(fitting, lasts), 0)], true
}

// draftedAfter is layerAfterTyping as the draft has it.
func (s *shifts) draftedAfter(l *layout, layer int) int {
	return l.layer(l.draft.Keyboard.Transitions(s.after[layer].key)[okButton].To)
}
