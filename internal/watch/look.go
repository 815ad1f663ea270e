package watch

import (
	"context"
	"slices"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// look observes the screen. If the cursor has strayed, and the observer knows the way back, it goes there first.
func (w *watch) look(ctx context.Context) (belief.View, error) {
	const mostSteps = 12
	for steps := 0; ; steps++ {
		seen, err := w.tv.Observe(ctx)
		view := belief.NewView(w.job.Schedule.Binding.Device, seen)
		if err != nil || seen.WayBack == "" || steps == mostSteps {
			return view, err
		}
		if err := w.tv.Press(ctx, remote.Press{Key: seen.WayBack}); err != nil {
			return view, err
		}
		w.sent++
		if err := w.tv.Wait(ctx, w.patience.forRetry()); err != nil {
			return view, err
		}
	}
}

// awaitReaction looks until the screen shows what a press did, or patience runs out.
func (w *watch) awaitReaction(ctx context.Context, expected *simulator.Screen, mustShow bool) (belief.View, error) {
	patience := w.patience.forPress()
	switch {
	case !w.unshownSince.IsZero():
		patience = w.patience.forRetry()
	case expected.Submitted:
		patience = w.patience.forSubmit()
	}
	began, previous := w.tv.Now(), w.view
	for looks := 0; ; looks++ {
		waited := w.tv.Now().Sub(began) // before the look, which may be slow itself
		seen, err := w.look(ctx)
		if err != nil {
			return belief.View{}, err
		}
		reacted := seen.Observation != w.view.Observation
		if reacted && looks > 0 && previous.Observation == w.view.Observation {
			w.patience.sawLag(waited)
		}
		// A surprise must be seen twice, since a look may catch the screen half drawn.
		asExpected := seen.Fits(expected) && (reacted || !mustShow)
		explained := reacted && seen.Observation == previous.Observation && len(w.belief.Fitting(seen)) > 0
		if asExpected || explained || waited >= patience {
			return seen, nil
		}
		previous = seen
		if err := w.tv.Wait(ctx, pollEvery); err != nil {
			return belief.View{}, err
		}
	}
}

// awaitLatePresses is for a screen that reacted only after a press was repeated.
// If it is the first press that showed, the repeats are on their way, and will take as long.
func (w *watch) awaitLatePresses(ctx context.Context) error {
	took := w.tv.Now().Sub(w.unshownSince)
	w.unshownSince = time.Time{}
	for late := false; ; late = true {
		changed, err := w.awaitQuiet(ctx, min(took*5/4, w.patience.most))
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

// awaitQuiet watches the screen for a while. It returns early if the screen
// changes, and takes the change for the last press arriving again.
func (w *watch) awaitQuiet(ctx context.Context, still time.Duration) (changed bool, err error) {
	began := w.tv.Now()
	for waited := time.Duration(0); waited < still; {
		if err := w.tv.Wait(ctx, pollEvery); err != nil {
			return false, err
		}
		waited = w.tv.Now().Sub(began)
		seen, err := w.look(ctx)
		if err != nil {
			return false, err
		}
		if seen.Observation == w.view.Observation {
			continue
		}
		before := w.belief.Likeliest()
		if !seen.Fits(before) {
			w.mends++
		}
		w.route = nil
		if w.unpromptedChanges++; w.unpromptedChanges > w.sent+maxFailures {
			return true, words.ScreenChangesByItself
		}
		w.belief = slices.Concat(w.belief, w.belief.After(w.last.Button))
		return true, w.updateBelief(seen, before)
	}
	return false, nil
}
