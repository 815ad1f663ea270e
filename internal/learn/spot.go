package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// A spot is a key, and the way that the cursor came onto it.
// Many screens remember that: up from the space bar leads back to the same column.
type spot struct {
	key  device.State // nowhere if the cursor is off the keyboard
	from device.State // the key that it came from; nowhere if that is unknown, or does not matter
	via  int          // the button that brought it
	// through is the key just before, if that key passed on its own from; otherwise nowhere.
	through device.State
}

func anyWayInto(key device.State) spot { return spot{key: key, from: nowhere, through: nowhere} }

var outside = anyWayInto(nowhere)

// A move is a button pressed on a spot.
type move struct {
	spot
	button int
}

// A status says what is known of a move.
type status int

const (
	pending status = iota // it is still to be tried
	tried                 // its end is proved
	leaves                // it leaves the keyboard
	erratic               // it has ended on different keys
	varies                // its end depends on the way in, and the file cannot say how
	skipped               // it is not proved, and plans hardly need it
)

// A lead is where a move most likely ends: outside if there is no telling.
type lead struct {
	to     spot
	status status
}

// A student finds out where the moves lead. There are two: the crawl and the quiz.
type student interface {
	// take learns from a step, and from the keys that fit its answer.
	take(step Step, seen []device.State)
	// next returns a step that learns or checks something, if one can be taken from here.
	next() (step Step, found bool)
	// follow returns a step that goes along a way, or along the first part of it.
	follow(way []int) Step

	lead(move) lead
	here() spot
	// isSure reports whether the cursor's key is so certain that ok may be pressed.
	isSure() bool
	// doubtsOpening reports whether later answers speak against those that told where the keyboard opens.
	doubtsOpening() bool
	// exit returns the arrow that most likely took the cursor off the keyboard.
	exit() int
	// faults returns how many presses seem to have been lost or doubled, and of how many.
	faults() (faulty, presses float64)
	// trouble says why more steps would not help. It is usually zero.
	trouble() words.Message
}

// A trail is a spot that was reached, and the last press of a shortest way to it.
type trail struct {
	spot
	before int // an index into the same list
	button int
}

// search follows the leads from some spots, nearest first, until it comes to one that is wanted.
// It returns the spots reached, with that one last.
func (l *layout) search(leadOf func(move) lead, from []spot, isWanted func(spot) bool) (trails []trail, found bool) {
	seen := map[spot]bool{outside: true}
	add := func(t trail) bool {
		if seen[t.spot] {
			return false
		}
		seen[t.spot], trails = true, append(trails, t)
		return isWanted(t.spot)
	}
	for _, s := range from {
		if add(trail{spot: s, before: -1}) {
			return trails, true
		}
	}
	for i := 0; i < len(trails); i++ { //nolint:intrange // the list grows meanwhile
		for _, button := range l.buttons[trails[i].key] {
			if add(trail{leadOf(move{trails[i].spot, button}).to, i, button}) {
				return trails, true
			}
		}
	}
	return trails, false
}

// reach returns the spots that the leads go to, from some.
func (l *layout) reach(leadOf func(move) lead, from ...spot) []spot {
	trails, _ := l.search(leadOf, from, func(spot) bool { return false })
	spots := make([]spot, len(trails))
	for i, t := range trails {
		spots[i] = t.spot
	}
	return spots
}

// wayTo returns the fewest presses that should take a student's cursor to a wanted spot, and that spot.
func (l *layout) wayTo(s student, isWanted func(spot) bool) (way []int, end spot, found bool) {
	trails, found := l.search(s.lead, []spot{s.here()}, isWanted)
	if !found {
		return nil, outside, false
	}
	last := len(trails) - 1
	return wayAlong(trails, last), trails[last].spot, true
}

func wayAlong(trails []trail, to int) (way []int) {
	for t := trails[to]; t.before >= 0; t = trails[t.before] {
		way = append(way, t.button)
	}
	slices.Reverse(way)
	return way
}

// hasPending returns a function that reports whether a student has something still to try on a spot.
func (l *layout) hasPending(s student) func(spot) bool {
	return func(at spot) bool {
		return slices.ContainsFunc(l.buttons[at.key], func(button int) bool { return s.lead(move{at, button}).status == pending })
	}
}

// pendingButtons returns the buttons that a student has still to try on a spot.
func (l *layout) pendingButtons(s student, at spot) []int {
	var buttons []int
	for _, button := range l.buttons[at.key] {
		if s.lead(move{at, button}).status == pending {
			buttons = append(buttons, button)
		}
	}
	return buttons
}

// cellOf returns the cell that a spot is most naturally on.
func (l *layout) cellOf(s spot) device.State { return l.entered(s.key, s.from, s.via) }

// isStraight reports whether a spot is on a wide key's broad side, in line with the key before.
func (l *layout) isStraight(s spot) bool {
	if s.from == nowhere || s.through != nowhere || !isArrow(s.via) || !l.isBroad(s.key, s.via) {
		return false
	}
	_, before := l.position(s.from, s.via)
	_, after := l.position(l.cellOf(s), s.via)
	return before == after
}
