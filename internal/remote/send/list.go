package send

import (
	"time"

	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/words"
)

// A List is a machine that makes presses that are known beforehand, each with the wait after it.
type List struct {
	presses []remote.Press // still to make
	wait    time.Duration  // still owed to the last press
	waiting bool
	err     error
}

// NewList returns a machine that makes these presses.
func NewList(presses []remote.Press) *List { return &List{presses: presses} }

// Next implements [machine.Machine].
func (l *List) Next(outcome machine.Outcome) machine.Action {
	switch {
	case outcome.Err != nil && l.waiting:
		l.err = Refuse(words.Interrupted) // no press was under way
	case outcome.Err != nil:
		l.err = outcome.Err
	case l.wait > 0 && !l.waiting:
		l.waiting = true
		return machine.Action{Kind: machine.Wait, Wait: l.wait}
	case len(l.presses) > 0:
		press := l.presses[0]
		l.presses, l.wait, l.waiting = l.presses[1:], press.Wait, false
		return machine.Action{Kind: machine.Press, Press: press}
	}
	return machine.Action{}
}

// Err says why the list stopped early, if it did. It is a [Refusal] if no press is in doubt.
func (l *List) Err() error { return l.err }
