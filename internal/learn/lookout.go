package learn

import (
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/remote"
)

// A Lookout is the machine that takes the steps of an [Unattended] session.
// It makes a step's press, looks until the screen has settled, and answers.
//
// It stops when the session is done, or needs a person. When the person has
// done as the step says, it may be run again.
type Lookout struct {
	// Answered, if not nil, is called after each answer, with a warning if the draft lacks the key.
	Answered func(seen belief.Observation, warning error)

	session  *Session
	binding  *remote.Binding
	patience belief.Patience
	err      error

	last      machine.Kind // the latest action
	pressedAt time.Time
	hasShown  bool               // some look has shown the press
	rest      time.Duration      // what the remote needs before its next press
	before    belief.Observation // what the step began on
	looks     belief.Streak
	agreeing  int  // the number of looks in the streak
	flickers  bool // some look has gone back to an earlier picture
}

// NewLookout returns a lookout that waits no longer than limit for a press to show.
func NewLookout(s *Session, b *remote.Binding, limit time.Duration) *Lookout {
	return &Lookout{session: s, binding: b, patience: belief.NewPatience(limit)}
}

// Err returns what stopped the last run, if it failed.
func (l *Lookout) Err() error { return l.err }

// Next returns what to do, after what has just happened.
func (l *Lookout) Next(o machine.Outcome) machine.Action {
	action := l.decide(o)
	l.last = action.Kind
	return action
}

func (l *Lookout) decide(o machine.Outcome) machine.Action {
	if l.err = o.Err; l.err != nil {
		l.session.Disturb()
		return machine.Action{}
	}
	switch l.last {
	case machine.Stop:
		return l.begin(o.Now)
	case machine.Press:
		l.pressedAt = o.Now
		return machine.Action{Kind: machine.Look}
	case machine.Wait:
		return machine.Action{Kind: machine.Look}
	}
	l.see(o.Seen, o.Now)
	if !l.hasSettled() {
		return machine.Action{Kind: machine.Wait, Wait: belief.Pause(o.Now.Sub(l.pressedAt))}
	}
	if l.err = l.answer(o.Seen); l.err != nil || l.session.step.Kind == Steer {
		return machine.Action{}
	}
	return l.begin(o.Now)
}

func (l *Lookout) begin(now time.Time) machine.Action {
	step := l.session.step
	l.before, l.looks, l.pressedAt, l.rest = l.looks.Seen, belief.Streak{}, now, 0
	l.hasShown = len(step.Presses) == 0
	switch {
	case step.Kind == Done || step.Kind == Consent:
		return machine.Action{}
	case len(step.Presses) == 0:
		return machine.Action{Kind: machine.Look}
	}
	press := l.binding.Press(l.session.Event(int(step.Presses[0].Button)))
	if l.before.WayBack != "" {
		press = remote.Press{Key: l.before.WayBack}
	}
	l.rest = press.Wait
	return machine.Action{Kind: machine.Press, Press: press}
}

func (l *Lookout) see(seen belief.Observation, now time.Time) {
	seen.Text, seen.HasText = "", false // only the cursor matters here
	if !l.looks.First.IsZero() && seen != l.looks.Seen && seen == l.before {
		l.flickers = true
	}
	if !l.hasShown && seen != l.before && !seen.Left() {
		l.hasShown = true
		l.patience.Saw(now.Sub(l.pressedAt))
	}
	l.looks.Add(seen, now)
	if l.agreeing++; l.looks.First.Equal(now) {
		l.agreeing = 1
	}
}

// hasSettled reports whether the latest looks show what the step has led to.
// A sighting that is wrong all the same is outvoted, so the waits are the usual ones and not the longest.
func (l *Lookout) hasSettled() bool {
	step, seen := l.session.step, l.looks.Seen
	waited, lasted := l.looks.Latest.Sub(l.pressedAt), l.looks.Latest.Sub(l.looks.First)
	enough := 2
	if l.flickers { // stale looks can come in a row
		enough = 4
	}
	switch {
	case l.agreeing < enough || waited < l.rest:
		return false
	case len(step.Presses) == 0: // ok may be pressed next, or the keyboard be taken for closed
		return l.looks.Lasted()
	case seen.Left() || step.purpose == typing:
		return lasted >= l.patience.Settle()
	case seen == l.before:
		return waited >= l.patience.Usual() && l.agreeing > enough
	}
	return true
}

func (l *Lookout) answer(seen belief.Observation) error {
	warning, err := l.session.AnswerSeen(seen)
	if l.Answered != nil {
		l.Answered(seen, warning)
	}
	return err
}
