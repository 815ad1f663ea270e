// Package watch sends a text while it looks at the screen after every press,
// and plans afresh from what it finds. Its parts are:
//
//	route.go     the presses from the likeliest screen to the text
//	press.go     making a press, and judging what it did
//	look.go      waiting for it to show
//	patience.go  how long to wait
//	outcome.go   what to say at the end
//
// Package belief knows which screens fit the looks so far.
package watch

import (
	"context"
	"math"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// A Screen is the real screen, and the clock beside it. A watch does nothing
// except through it, so a test can give it a simulated screen and time.
type Screen interface {
	// Press makes one press, but not the wait after it.
	Press(ctx context.Context, p remote.Press) error
	Observe(ctx context.Context) (belief.Observation, error)
	Wait(ctx context.Context, d time.Duration) error
	Now() time.Time
}

// A watch is one send that is under way.
type watch struct {
	tv         Screen
	job        send.Job
	schedulers map[aim]*remote.Scheduler
	patience   patience

	view             belief.View // the last
	belief           belief.Belief
	fieldMasks       bool // the field has been seen to mask its text
	holdsUnknownText bool // the field holds masked characters that we did not type

	route          []int // the buttons still to press; when it is empty, it is planned afresh
	routeAim       aim
	routeIsPartial bool            // the route does not go all the way to the text
	last           simulator.Event // what the last press was to do

	began        time.Time
	unshownSince time.Time // when the first press was made, of those that have not shown
	sent, mends  int
	inDoubt      bool

	// For giving up.
	failures          map[attempt]int
	contradictions    int // since the route was last shorter than ever
	shortestRoute     int
	mostPresses       int // a hard limit
	unpromptedChanges int // changes that came with no press
}

// An attempt is a button pressed on a screen.
type attempt struct {
	screen string
	button int
}

const (
	// maxFailures is how often one attempt may go wrong. If one press in ten is
	// lost, seven in a row are lost once in ten million.
	maxFailures = 7
	// maxContradictions is how often the screen may do what no lost or doubled
	// press explains, without the text getting any nearer.
	maxContradictions = 5
)

// Send presses until the job's text is entered or ctx ends. It waits at most
// longestWait for a press to show. Its error is a [*send.Stopped].
func Send(
	ctx context.Context, screen Screen, scheduler *remote.Scheduler, job send.Job, longestWait time.Duration,
) (send.Result, error) {
	w := &watch{
		tv:            screen,
		job:           job,
		schedulers:    map[aim]*remote.Scheduler{enter: scheduler},
		patience:      newPatience(longestWait),
		failures:      map[attempt]int{},
		shortestRoute: math.MaxInt,
		mostPresses:   math.MaxInt,
	}
	err := w.start(ctx)
	for done := false; err == nil && !done; {
		done, err = w.advance(ctx)
	}
	if ctx.Err() != nil && err != nil && !w.inDoubt {
		err = words.Interrupted // and not whatever that led to
	}
	if err != nil {
		return send.Result{}, w.stopped(err)
	}
	return w.result(), nil
}

// start finds the true screen, and plans from it.
func (w *watch) start(ctx context.Context) error {
	if err := w.tv.Wait(ctx, w.job.Schedule.Binding.LeadIn); err != nil {
		return err
	}
	w.began = w.tv.Now()
	seen, err := w.look(ctx)
	if err != nil {
		return err
	}
	if seen.Left() {
		return words.KeyboardIsNotOpen
	}
	if err := w.resetBelief(seen, w.job.Schedule.ScreenAfter(w.job.Resume)); err != nil {
		return err
	}
	err = w.keepRoute(ctx)
	w.mostPresses = 1000 + 10*(len(w.route)+w.job.Schedule.Len())
	return err
}

// advance makes the next press, unless a last look shows that the screen has changed.
func (w *watch) advance(ctx context.Context) (done bool, err error) {
	if len(w.route) > 0 && !w.belief.AgreesOn(w.route[0]) {
		if w.route = w.belief.Probe(w.view.Layer != ""); w.route == nil {
			return false, words.CursorIsAmbiguous
		}
	}
	changed, err := w.awaitQuiet(ctx, w.quietTimeNeeded())
	switch {
	case err != nil:
		return false, err
	case changed:
	case len(w.route) == 0:
		return true, nil
	default:
		err = w.press(ctx)
	}
	if err != nil {
		return false, err
	}
	if w.belief.Likeliest().Submitted {
		w.report()
		return true, nil
	}
	return false, w.keepRoute(ctx)
}

// quietTimeNeeded returns how long the screen must stand still before the next
// step. A step that cannot be mended must not race with a press that is late.
func (w *watch) quietTimeNeeded() time.Duration {
	if len(w.route) == 0 {
		return w.patience.quietTime()
	}
	screen, next := w.belief.Likeliest(), w.route[0]
	effect := effectOf(screen, next)
	mayBeUnseen := !w.view.ReadsText() || w.view.Text == "" // an empty field may turn out to be masked
	typesUnseen := effect != simulator.Moved && mayBeUnseen
	// Delete is often next to submit, and the move to it may yet arrive again.
	maySubmit := effect == simulator.Submitted || effectOf(screen, w.last.Button, next) == simulator.Submitted
	if typesUnseen || maySubmit {
		return w.patience.quietTime()
	}
	return 0
}

// effectOf returns what the last of some presses would do. An unknown move counts as a move.
func effectOf(screen *simulator.Screen, buttons ...int) simulator.Effect {
	screen = screen.Clone()
	var event simulator.Event
	for _, button := range buttons {
		event, _ = screen.Press(button)
	}
	return event.Effect
}

// keepRoute plans afresh if the route has been dropped, has run out, or serves another aim.
func (w *watch) keepRoute(ctx context.Context) error {
	if len(w.route) == 0 || w.routeAim != w.aim() {
		if err := w.replan(ctx); err != nil {
			return words.CannotMend.With(w.redact(err))
		}
		if !w.routeIsPartial && len(w.route) < w.shortestRoute {
			w.shortestRoute, w.contradictions = len(w.route), 0
		}
	}
	if w.contradictions >= maxContradictions || w.sent > w.mostPresses {
		return words.ScreenContradictsFile
	}
	w.report()
	return nil
}

func (w *watch) report() {
	binding := w.job.Schedule.Binding
	perPress := binding.Duration(binding.Press(simulator.Event{}))
	if w.sent > 0 {
		perPress = w.tv.Now().Sub(w.began) / time.Duration(w.sent)
	}
	w.job.Progress(send.Progress{
		Sent:     w.sent,
		Left:     len(w.route),
		TimeLeft: perPress * time.Duration(len(w.route)),
		Screen:   w.belief.Likeliest(),
		Event:    w.last,
	})
}
