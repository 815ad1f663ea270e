package watch

import (
	"math"

	"github.com/joyspell/joyspell/internal/simulator"
)

// maxSetbacks is how many of one kind end a send. If one press in ten is lost,
// seven in a row are lost once in ten million.
const maxSetbacks = 7

// setbacks counts what has gone wrong. A route that is followed ends the send,
// and none is dropped without a setback. So these two counts bound every send.
type setbacks struct {
	failures  map[string]int // by screen: the presses there that did not lead on
	surprises int            // changes that no lost or doubled press explains, since the shortest route
	shortest  int            // the fewest presses that have been left to make
	mends     int            // all faults, for the verdict
}

func newSetbacks() setbacks { return setbacks{failures: map[string]int{}, shortest: math.MaxInt} }

// failureIsLast counts a failure on a screen, and reports whether to give up.
func (s *setbacks) failureIsLast(screen *simulator.Screen) bool {
	s.failures[screen.ID()]++
	return s.failures[screen.ID()] >= maxSetbacks
}

func (s *setbacks) failedOn(screen *simulator.Screen) bool { return s.failures[screen.ID()] > 0 }

// surpriseIsLast counts a surprise, and reports whether to give up.
func (s *setbacks) surpriseIsLast() bool {
	s.surprises++
	return s.surprises >= maxSetbacks
}

// planned forgives the surprises so far, if the text is nearer than ever.
func (s *setbacks) planned(presses int) {
	if presses < s.shortest {
		s.shortest, s.surprises = presses, 0
	}
}
