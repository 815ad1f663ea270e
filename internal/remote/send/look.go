package send

import (
	"context"
	"slices"
	"time"

	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// A guide is an observer that may know a press that leads back to the keyboard.
type guide interface {
	wayBack(ctx context.Context) (key string, err error)
}

// look observes the screen. If the cursor has strayed, and the observer knows the way back, it goes there first.
func (w *watch) look(ctx context.Context) (view, error) {
	const mostSteps = 12
	seen, err := w.link.Observe(ctx)
	g, hasGuide := w.link.Observer.(guide)
	for steps := 0; hasGuide && err == nil && seen.Key == "" && steps < mostSteps; steps++ {
		if stepped, err := w.stepBack(ctx, g); !stepped {
			return view{}, err
		}
		seen, err = w.link.Observe(ctx)
	}
	return newView(w.job.Schedule.Binding.Device, seen), err
}

func (w *watch) stepBack(ctx context.Context, g guide) (stepped bool, err error) {
	limited, cancel := context.WithTimeout(ctx, w.link.Timeout)
	defer cancel()
	key, err := g.wayBack(limited)
	if key == "" {
		return false, err
	}
	if err := w.link.Press(ctx, remote.Press{Key: key}); err != nil {
		return false, err
	}
	w.sent++
	err = Pause(ctx, w.patience.forRetry())
	return err == nil, err
}

// awaitReaction looks until the screen shows what a press did, or patience runs out.
func (w *watch) awaitReaction(ctx context.Context, expected *simulator.Screen, mustShow bool) (view, error) {
	patience := w.patience.forPress()
	switch {
	case !w.unanswered.IsZero():
		patience = w.patience.forRetry()
	case expected.Submitted:
		patience = w.patience.forSubmit()
	}
	began, previous := time.Now(), w.view
	for looks := 0; ; looks++ {
		waited := time.Since(began) // before the look, which may be slow itself
		seen, err := w.look(ctx)
		if err != nil {
			return view{}, err
		}
		reacted := seen.Observation != w.view.Observation
		if reacted && looks > 0 && previous.Observation == w.view.Observation {
			w.patience.sawLag(waited)
		}
		// A surprise must be seen twice, since a look may catch the screen half drawn.
		asExpected := seen.fits(expected) && (reacted || !mustShow)
		explained := reacted && seen.Observation == previous.Observation && len(w.belief.fitting(seen)) > 0
		if asExpected || explained || waited >= patience {
			return seen, nil
		}
		previous = seen
		if err := Pause(ctx, pollEvery); err != nil {
			return view{}, err
		}
	}
}

// awaitLatePresses is for a screen that reacted only after a press was repeated.
// If it is the first press that showed, the repeats are on their way, and will take as long.
func (w *watch) awaitLatePresses(ctx context.Context) error {
	took := time.Since(w.unanswered)
	w.unanswered = time.Time{}
	for late := false; ; late = true {
		changed, err := w.awaitStillness(ctx, min(took*5/4, w.link.Timeout))
		switch {
		case err != nil:
			return err
		case changed:
			w.patience.sawLag(took)
			continue
		case !late:
			w.patience.sawLoss()
		}
		return nil
	}
}

// awaitStillness watches the screen for a while. It returns early if the screen
// changes, having taken that in as the last press arriving again.
func (w *watch) awaitStillness(ctx context.Context, still time.Duration) (changed bool, err error) {
	began := time.Now()
	for waited := time.Duration(0); waited < still; {
		if err := Pause(ctx, pollEvery); err != nil {
			return false, err
		}
		waited = time.Since(began)
		seen, err := w.look(ctx)
		if err != nil {
			return false, err
		}
		if seen.Observation == w.view.Observation {
			continue
		}
		before := w.belief.likeliest()
		if !seen.fits(before) {
			w.mends++
		}
		w.route = nil
		if w.restless++; w.restless > w.sent+maxFailures {
			return true, words.ScreenIsRestless
		}
		w.belief = slices.Concat(w.belief, w.belief.after(w.last.Button))
		return true, w.takeIn(seen, before)
	}
	return false, nil
}
