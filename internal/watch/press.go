package watch

import (
	"context"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// press makes the route's next press, and updates the belief by what it did.
func (w *watch) press(ctx context.Context) error {
	button := w.route[0]
	before, route := w.belief.Likeliest(), w.route
	expected := before.Clone()
	event, unknownMove := expected.Press(button)
	event.Button = button
	w.last = event
	press := w.job.Schedule.Binding.Press(w.last)
	if ctx.Err() != nil {
		return words.Interrupted
	}
	if err := w.tv.Press(ctx, press); err != nil {
		w.inDoubt = !send.IsRefusal(err)
		return err
	}
	pressedAt := w.tv.Now()
	w.sent++
	w.route = w.route[1:]
	w.belief = w.belief.After(button)
	if err := w.tv.Wait(ctx, press.Wait); err != nil {
		return err
	}

	mustShow := unknownMove != nil || w.belief.WouldShow(w.view)
	seen, err := w.awaitReaction(ctx, expected, mustShow)
	if err != nil {
		return err
	}
	reacted := seen.Observation != w.view.Observation
	if expected.Submitted && reacted {
		return w.judgeSubmit(seen, expected)
	}
	contradictions := w.contradictions
	if err := w.updateBelief(seen, expected); err != nil {
		return err
	}
	tried := attempt{before.ID(), button}
	if unknownMove != nil {
		w.contradictions = contradictions // the file said nothing, so it was not contradicted
		w.failures[tried]++
	} else if w.belief.Likeliest().ID() != expected.ID() {
		w.route = restOfRoute(route, before, w.belief.Likeliest())
		w.mends++
		w.failures[tried]++
	}

	switch {
	case w.failures[tried] == maxFailures && reacted:
		return words.ScreenContradictsFile
	case w.failures[tried] == maxFailures && expected.Submitted:
		return words.SubmitDidNotShow
	case w.failures[tried] == maxFailures:
		return words.ScreenDoesNotReact.With(maxFailures)
	case reacted && !w.unshownSince.IsZero():
		return w.awaitLatePresses(ctx)
	case !reacted && mustShow && w.unshownSince.IsZero():
		w.unshownSince = pressedAt
	}
	return nil
}

// updateBelief keeps the guesses that fit a view. If none does, it starts afresh from the view.
func (w *watch) updateBelief(seen belief.View, expected *simulator.Screen) error {
	fitting := w.belief.Fitting(seen)
	if seen.Left() {
		// This is a success only if a doubled press submitted the right text.
		if len(fitting) > 0 && fitting.Likeliest().Text() == w.job.Schedule.Plan.Text && w.aim() != erase {
			w.belief = fitting
			return nil
		}
		return words.KeyboardWasLeft
	}
	if len(fitting) == 0 {
		w.contradictions++
		w.holdsUnknownText = w.holdsUnknownText || w.last.Effect != simulator.Moved // it may have typed anything
		return w.resetBelief(seen, expected)
	}
	w.view, w.belief = seen, fitting
	w.fieldMasks = w.fieldMasks || seen.Masked
	w.holdsUnknownText = w.holdsUnknownText && seen.Masked
	return nil
}

// judgeSubmit judges a change after the press that submits. Nothing more is
// pressed in any case, since the keyboard may be another field's by now.
func (w *watch) judgeSubmit(seen belief.View, submitted *simulator.Screen) error {
	switch {
	case seen.Text == "", seen.Fits(submitted):
	case seen.Left():
		return words.SubmittedAnotherText.With(send.DescribeText(seen.Text, w.job.Secret))
	default:
		w.view = seen
		return words.SubmitDidSomethingElse
	}
	w.belief = belief.Certain(submitted)
	return nil
}

// resetBelief believes a view, whatever came before it.
func (w *watch) resetBelief(seen belief.View, expected *simulator.Screen) error {
	w.view, w.route = seen, nil
	if room := expected.Rules.MaxLength; room > 0 && len(seen.Chars) > room {
		return words.SeenTextTooLong.With(len(seen.Chars), room)
	}
	fresh := belief.Fresh(seen, expected)
	if len(fresh) == 0 {
		return words.SeenKeyIsNotInFile.With(expected.Rules.Name)
	}
	w.belief = fresh
	w.fieldMasks = w.fieldMasks || seen.Masked
	w.holdsUnknownText = seen.Masked && (w.holdsUnknownText || !seen.FitsText(expected))
	return nil
}
