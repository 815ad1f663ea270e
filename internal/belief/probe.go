package belief

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/graph"
	"github.com/joyspell/joyspell/internal/simulator"
)

// AgreesOn reports whether a press does the same to the text wherever the
// cursor may be, and is nowhere an unknown move.
func (b Belief) AgreesOn(button int) bool {
	planned, err := b.Likeliest().Clone().Press(button)
	if err != nil {
		return true // it is meant to be an unknown move
	}
	for _, cursor := range b.cursors(b.states()) {
		screen := b.Likeliest().Clone()
		screen.Cursor = cursor
		event, err := screen.Press(button)
		if err != nil || event.Effect != planned.Effect || !slices.Equal(event.Chars, planned.Chars) {
			return false
		}
	}
	return true
}

// Probe returns the fewest harmless moves after which a look would show where
// the cursor is, or at least one place where it is not. It is nil if it finds none.
//
// On a wide space bar, say, it is one press up: the key there shows the column.
func (b Belief) Probe(v View) []int {
	start := b.states()
	places := len(b.cursors(start))
	search := graph.SetSearch[state]{
		Move: b.move,
		Goal: func(states []state) bool {
			cursors := b.cursors(states)
			return len(cursors) < places || b.lookDifferent(cursors, v)
		},
		MaxSets: 1000,
	}
	for button := range b.Likeliest().Rules.Buttons {
		search.Buttons = append(search.Buttons, button)
	}
	return search.Shortest(start).Presses
}

// A state is a guess and a place for its cursor, as guess*cells + cursor. The
// guess matters, since a button may do another job in an empty or a full field.
type state int

func (b Belief) cells() []device.Cell { return b.Likeliest().Rules.Keyboard.Cells }

func (b Belief) states() (states []state) {
	for i, g := range b {
		states = append(states, state(i*len(b.cells())+g.screen.Cursor))
	}
	return states
}

// move returns where a press leads, if it only moves the cursor.
func (b Belief) move(from state, button int) (to state, ok bool) {
	cells := len(b.cells())
	i := int(from) / cells
	screen := b[i].screen.Clone()
	screen.Cursor = int(from) % cells
	event, err := screen.Press(button)
	return state(i*cells + screen.Cursor), err == nil && event.Effect == simulator.Moved
}

// cursors returns the places of the states' cursors, each once.
func (b Belief) cursors(states []state) (places []int) {
	for _, s := range states {
		places = append(places, int(s)%len(b.cells()))
	}
	slices.Sort(places)
	return slices.Compact(places)
}

// lookDifferent reports whether a look like this one could tell some of the places apart.
func (b Belief) lookDifferent(places []int, v View) bool {
	cells := b.cells()
	first := cells[places[0]]
	return slices.ContainsFunc(places, func(place int) bool {
		cell := cells[place]
		key, firstKey := cells[cell.Key], cells[first.Key]
		return (v.Key != "" && cell.Label != first.Label) ||
			(v.Row != 0 && (key.Row != firstKey.Row || key.Column != firstKey.Column)) ||
			(v.Layer != "" && cell.Layer != first.Layer)
	})
}
