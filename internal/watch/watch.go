// Package watch sends a text while it looks at the screen after every press.
//
// A [Watcher] keeps a belief: the screens that fit the looks so far. It follows
// the shortest route from the likeliest of them to the text, and plans afresh
// when a look shows something else. It is always in one of four states:
//
//	opening   No key has been seen yet. The first look gives the belief.
//	settling  The next press is chosen. If a mistake in it could not be mended,
//	          the screen must first stand still.
//	awaiting  A press was made. Look until it shows, or must have been lost.
//	closing   The submit was pressed. Look until the keyboard is gone.
//
//	opening -> settling <-> awaiting
//	           settling <-> closing -> stop
//	           settling -> stop, if the text is not to be submitted
//
// The less a look is expected, the longer it must last to be believed. What the
// press should do is believed at once, and what a lost or doubled press explains after
// a moment. Anything else is a surprise, and is believed only after the full patience.
//
// Those judgements may be wrong, which costs presses. The verdict rests only on
// the two assumptions in package belief. Before it submits or ends, the watcher
// presses nothing for the full patience. Then no press is on its way, and the look
// is not stale. So a success claims this:
//
//	always        The text was submitted if and only if that was wanted: the keyboard
//	              stayed away for longer than a blank look can, or its field emptied.
//	              If looks show the text alone, the verdict may say that it saw neither.
//	text seen     That last look showed the text itself.
//	length seen   That last look showed a masked text of the right length.
//	edits seen    Pictures showed that each edit changed the field, but not how (echo.go).
//
// Under a mask, a character is known only by the key that was lit when it was
// typed. So the watcher types in order, and starts again if a surprise puts that in doubt.
package watch

import (
	"cmp"
	"context"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/simulator"
)

// A Watcher is the machine of one watched send.
type Watcher struct {
	job      send.Job
	route    route
	patience belief.Patience
	setbacks setbacks
	echoes   echoes

	state  state
	action machine.Action // the last
	began  time.Time
	due    time.Time // when the wait after the last press ended, or the screen last changed by itself
	sent   int
	last   simulator.Event // what the last press was to do
	made   simulator.Event // the same, unless that press has been withheld

	looks       belief.Streak
	view        belief.View   // the last look that was believed
	belief      belief.Belief // the screens that fit it
	textInDoubt bool          // their text cannot be read and may be wrong, so all of it must be erased

	submitInDoubt bool // it was pressed, but no look could show that it arrived

	stopped *send.Stopped
}

// New returns the machine for a job. It waits at most longestWait for a press to
// show. ctx only bounds planning.
func New(ctx context.Context, scheduler *remote.Scheduler, job send.Job, longestWait time.Duration) *Watcher {
	return &Watcher{
		job:      job,
		route:    route{ctx: ctx, schedulers: map[aim]*remote.Scheduler{enter: scheduler}},
		patience: belief.NewPatience(longestWait),
		setbacks: newSetbacks(),
	}
}

// Next implements [machine.Machine]. A wait follows each press, and a look each wait.
func (w *Watcher) Next(outcome machine.Outcome) machine.Action {
	var next machine.Action
	err := outcome.Err
	switch {
	case outcome.Echo == machine.Withheld || outcome.Echo == machine.Strayed:
		w.action, w.state, w.last = stop, settling, w.made // there was no press
		next = w.waitUntilDue(outcome.Now, 0)
		err = cmp.Or(err, w.hear(outcome.Echo))
	case err != nil:
	case w.action.Kind == machine.Look:
		w.looks.Add(outcome.Seen, outcome.Began) // a look may be slow, so its start is all that is sure
		next, err = w.judge()
	case w.action.Kind == machine.Wait:
		next = machine.Action{Kind: machine.Look}
	case w.action.Kind == machine.Press:
		w.sent, w.made = w.sent+1, w.last
		next, w.action = w.waitUntilDue(outcome.Now, w.action.Press.Wait), stop // the press is in no doubt
		err = w.hear(outcome.Echo)
	default:
		next = w.waitUntilDue(outcome.Now, w.job.Schedule.Binding.LeadIn)
		w.began = w.due
	}
	if err != nil {
		next, w.stopped = stop, w.stoppedBy(err)
	}
	w.action = next
	return next
}

func (w *Watcher) waitUntilDue(now time.Time, wait time.Duration) machine.Action {
	w.due, w.looks = now.Add(wait), belief.Streak{}
	return machine.Action{Kind: machine.Wait, Wait: wait}
}

// waited returns how long after the screen was due the last look was taken.
func (w *Watcher) waited() time.Duration { return w.looks.Latest.Sub(w.due) }

func (w *Watcher) lookAgain() (machine.Action, error) {
	return machine.Action{Kind: machine.Wait, Wait: belief.Pause(w.waited())}, nil
}

func (w *Watcher) report() {
	binding, left := w.job.Schedule.Binding, len(w.route.buttons)
	perPress := binding.Duration(binding.Press(simulator.Event{}))
	if w.sent > 0 {
		perPress = w.looks.Latest.Sub(w.began) / time.Duration(w.sent)
	}
	w.job.Progress(send.Progress{
		Sent:     w.sent,
		Left:     left,
		TimeLeft: perPress * time.Duration(left),
		Screen:   w.belief.Likeliest(),
		Event:    w.last,
	})
}
