// Package machine is how the core works a real screen without touching it.
//
// A [Machine] says what to do next: press, look, wait or stop. A host does that,
// and tells the machine what came of it and what time it is. A send, a watched
// send and a lesson are all machines. So one loop drives them all, and a test
// can drive them with a simulated screen and clock.
package machine

import (
	"image"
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
	Edit  Edit          // for Press: what it should do to the text
	Wait  time.Duration // for Wait; or, with an Edit, how long that may take to show
}

// An Edit is what a press should do to the text. A host that has pictures of the field answers it with an [Echo].
type Edit int

// The edits.
const (
	NoEdit     Edit = iota
	Shows           // it adds or removes a character that can be seen
	MayNotShow      // it adds a space, say
	Submits
)

// An Echo is what pictures of the field showed of an edit.
type Echo int

// The echoes.
const (
	NoEcho       Echo = iota // nobody looked
	Withheld                 // the press was not made, since the cursor had moved or a look failed
	Strayed                  // the press was not made, since the field had changed by itself
	Unclear                  // there is no telling
	Unchanged                // the press was lost
	Changed                  // it took effect
	ChangedFirst             // it took effect, and no edit before it had
)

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

	Seen    belief.Observation // after Look
	Picture image.Image        // after Look, in place of Seen, from a host that has only a camera
	Echo    Echo               // after Press
	// Err says that the action failed or was interrupted. The machine must then stop.
	// A press may have arrived all the same, unless Err is a refusal or the press was withheld.
	Err error
}
