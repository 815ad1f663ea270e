package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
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
	// times is how often it was seen. A layer that seems to last may be a lost press.
	times int
}

func (s *shifts) note(l *layout, key device.State, ends []device.State) {
	if s.after == nil {
		s.after = map[int]afterTyping{}
	}
	s.after[l.layer(key)] = afterTyping{key, ends, s.after[l.layer(key)].times + 1}
}

// tryShifts types a character on each layer, if the user agrees.
func (c *course) tryShifts() Step {
	if len(c.keys) == 1 || !c.options.has(dpad.OK) || (c.shifts.asked && !c.shifts.allowed) {
		return Step{Kind: Done}
	}
	mostToldApart := make([]int, len(c.keys)) // by layer: the highest layersToldApart of its keys
	for _, at := range c.reach(c.student.lead, c.student.here()) {
		mostToldApart[c.layer(at.key)] = max(mostToldApart[c.layer(at.key)], c.layersToldApart(at.key))
	}
	way, _, found := c.wayTo(c.student, func(at spot) bool {
		layer := c.layer(at.key)
		return !c.isShiftSettled(layer) && mostToldApart[layer] > 0 && c.layersToldApart(at.key) == mostToldApart[layer]
	})
	switch {
	case !found:
		return Step{Kind: Done}
	case !c.shifts.asked:
		return Step{Kind: Consent}
	case len(way) > 0 || !c.student.isSure():
		return c.student.follow(way)
	}
	return look(typing, dpad.OK)
}

// isShiftSettled reports whether enough was typed on a layer. Once is enough, unless presses get lost.
func (c *course) isShiftSettled(layer int) bool {
	seen := c.shifts.after[layer]
	faulty, presses := c.student.faults()
	if faulty >= 1 && slices.Contains(seen.ends, seen.key) {
		return seen.times >= marginFor(faulty, presses)
	}
	return seen.times > 0
}

// layersToldApart returns how many layers show another label in the place of a key.
// It is 0 unless the key types a character, because no other key may be pressed.
func (l *layout) layersToldApart(key device.State) int {
	label, k := l.cells[key].Label, l.draft.Keyboard
	jobs := k.Transitions(key)
	types := jobs[dpad.OK].Effect == device.Type && jobs[k.Empty.Button(dpad.OK)].Effect == device.Type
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
	return l.layer(l.draft.Keyboard.Transitions(s.after[layer].key)[dpad.OK].To)
}

// typesInto returns the layer that follows typing on one: as it was seen, or else as the draft has it.
func (c *course) typesInto(layer int) int {
	if after, known := c.shifts.layerAfterTyping(c.layout, layer); known {
		return after
	}
	for _, key := range c.keys[layer] {
		if t := c.draft.Keyboard.Transitions(key)[dpad.OK]; t.Effect == device.Type && c.layer(t.To) != layer {
			return c.layer(t.To)
		}
	}
	return layer
}
