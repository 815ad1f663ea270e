// Package machine is how the core works a real screen without touching it.
//
// A [Machine] says what to do next: press, look, wait or stop. A host does that,
// and tells the machine what came of it and what time it is. A send, a watched
// send and a lesson are all machines. So one loop drives them all, and a test
// can drive them with a simulated screen and clock.
package machine

import (
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/remote"
)

// A Machine decides each action from the outcome of the one before.
// After it has said to stop, its own methods give its verdict.
type Machine interface {
	Next(Outcome) Action
}

// An Action is one thing for a host to do. The zero Action is to stop.
type Action struct {
	Kind  Kind
	Press remote.Press  // for Press. The wait after it is a separate action
	Wait  time.Duration // for Wait
}

// A Kind is a kind of action.
type Kind int

// The kinds of action.
const (
	Stop Kind = iota
	Press
	Look
	Wait
)

// An Outcome is what came of an action. The first has only the time.
type Outcome struct {
	Began, Now time.Time // when the action began and ended

	Seen belief.Observation // after Look
	// Err says that the action failed or was interrupted. The machine must then stop.
	// A press may have arrived all the same, unless Err is a refusal.
	Err error
}
