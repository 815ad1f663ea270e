package watch

import (
	"slices"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// A state is what a watcher is waiting for. The package comment describes each.
type state int

const (
	opening state = iota
	settling
	awaiting
	closing
)

// stop is the action that ends the send.
var stop machine.Action

// judge decides what to do about the last look.
func (w *Watcher) judge() (machine.Action, error) {
	seen := belief.NewView(w.job.Schedule.Binding.Device, w.looks.Seen, w.view.Field)
	if w.textInDoubt {
		seen = seen.LengthOnly() // it is being erased, so a character that comes into sight is no news
	}
	switch {
	case seen.Left() && !w.looks.Lasted():
		return w.lookAgain()
	case seen.WayBack != "":
		return w.stepBack(seen.WayBack)
	case w.state == opening:
		return w.whileOpening(seen)
	case w.state == closing:
		return w.whileClosing(seen)
	case seen.Left():
		return stop, w.closedEarly(seen)
	case w.state == awaiting:
		return w.whileAwaiting(seen)
	}
	return w.whileSettling(seen)
}

func (w *Watcher) whileOpening(seen belief.View) (machine.Action, error) {
	if seen.Left() {
		return stop, words.KeyboardIsNotOpen
	}
	if err := w.believeFirst(seen); err != nil {
		return stop, err
	}
	return w.settle()
}

func (w *Watcher) whileSettling(seen belief.View) (machine.Action, error) {
	if seen.Observation == w.view.Observation {
		return w.pressWhenStill()
	}
	before := w.belief.Likeliest()
	fitting := w.possible().Fitting(seen)
	if !w.believable(fitting) {
		return w.lookAgain()
	}
	surprised, err := w.believe(seen, fitting, before)
	if err != nil {
		return stop, err
	}
	changed := !seen.Fits(before) // and not only a character going under its mask
	if changed {
		w.due, w.route.buttons = w.looks.First, nil
		w.setbacks.mends++
	}
	if (changed || surprised) && w.setbacks.surpriseIsLast() {
		return stop, words.ScreenChangesByItself
	}
	return w.settle()
}

func (w *Watcher) whileAwaiting(seen belief.View) (machine.Action, error) {
	before, possible := w.belief.Likeliest(), w.possible()
	expected := before.Clone()
	_, unknownMove := expected.Press(w.last.Button)
	fitting := possible.Fitting(seen)
	changed := !seen.Fits(before)
	mustShow := unknownMove != nil || possible.WouldShow(w.view)
	switch {
	case !changed && mustShow && w.waited() < w.waitForPress():
		return w.lookAgain()
	case !seen.Fits(expected) && !w.believable(fitting):
		return w.lookAgain()
	}
	surprised, err := w.believe(seen, fitting, expected)
	if err != nil {
		return stop, err
	}

	switch now := w.belief.Likeliest().ID(); {
	case unknownMove != nil: // the file said nothing, so nothing needs mending
		w.route.buttons, surprised = nil, false
	case now == expected.ID() && !surprised:
		w.route.buttons = w.route.buttons[1:]
		return w.settle()
	case now == before.ID(): // it was lost, so the route still holds
		w.setbacks.mends++
	default:
		w.route.buttons = nil
		w.setbacks.mends++
	}
	isLast := w.setbacks.failureIsLast(before) || (surprised && w.setbacks.surpriseIsLast())
	switch {
	case isLast && changed:
		return stop, words.ScreenContradictsFile
	case isLast:
		return stop, words.ScreenDoesNotReact.With(maxSetbacks)
	}
	return w.settle()
}

// whileClosing presses again only if nothing changed, since a changed keyboard may be another field's.
func (w *Watcher) whileClosing(seen belief.View) (machine.Action, error) {
	before, submitted := w.belief.Likeliest(), w.possible().Likeliest()
	changed := !seen.Fits(before)
	emptied := changed && seen.HasText && seen.Text == "" && w.looks.Lasted()
	switch {
	case emptied && seen.TextAlone && w.mayHaveEmptied(before):
		w.view = seen
		return stop, words.EmptiedOrSubmitted
	case emptied, seen.Fits(submitted):
		w.belief, w.route.buttons = belief.Certain(submitted), nil
		w.report()
		return stop, nil
	case seen.Left():
		return stop, words.SubmittedAnotherText.With(send.DescribeText(seen.Text, w.job.Secret))
	case w.waited() < w.patience.Full():
		return w.lookAgain()
	case seen.TextAlone && changed: // the cursor was on another key
		return w.whileAwaiting(seen)
	case seen.TextAlone: // the keyboard may have closed, and another press would go to whatever came next
		w.belief, w.route.buttons, w.submitInDoubt = belief.Certain(submitted), nil, true
		w.report()
		return stop, nil
	case changed:
		w.view = seen
		return stop, words.SubmitDidSomethingElse
	case w.setbacks.failureIsLast(before):
		return stop, send.Advise(words.SubmitDidNotShow, w.echoes.submitAdvice())
	}
	w.setbacks.mends++
	return w.settle()
}

// mayHaveEmptied reports whether the last press would have emptied a screen's text, had the cursor been elsewhere.
func (w *Watcher) mayHaveEmptied(screen *simulator.Screen) bool {
	for cursor := range screen.Rules.Keyboard.Cells {
		elsewhere := screen.Clone()
		elsewhere.Cursor = cursor
		if _, err := elsewhere.Press(w.last.Button); err == nil && elsewhere.Text() == "" {
			return true
		}
	}
	return false
}

// closedEarly judges a keyboard that went away before we submitted. That is a
// success only if a doubled press has submitted what should be the text.
func (w *Watcher) closedEarly(seen belief.View) error {
	fitting, plan := w.possible().Fitting(seen), w.job.Schedule.Plan
	inDoubt := len(fitting) == 0 || w.aim() == erase || w.view.TextAlone
	if inDoubt || fitting.Likeliest().Text() != plan.Text || !plan.Rules.Submit {
		return words.KeyboardWasLeft
	}
	w.view, w.belief, w.route.buttons = seen, fitting, nil
	w.report()
	return nil
}

// stepBack presses the key that the observer knows to lead towards the keyboard.
func (w *Watcher) stepBack(key string) (machine.Action, error) {
	if w.setbacks.surpriseIsLast() {
		return stop, words.KeyboardWasLeft
	}
	return machine.Action{Kind: machine.Press, Press: remote.Press{Key: key}}, nil
}

// possible returns the screens that the last press may have led to, or may yet lead to by arriving again.
func (w *Watcher) possible() belief.Belief {
	if w.state == settling {
		return slices.Concat(w.belief, w.belief.After(w.last.Button))
	}
	if w.echoes.last >= machine.Changed {
		return w.belief.After(w.last.Button).Arrived()
	}
	return w.belief.After(w.last.Button)
}

// settle chooses the next press, after the belief has changed.
func (w *Watcher) settle() (machine.Action, error) {
	w.state = settling
	if err := w.keepRoute(); err != nil {
		return stop, err
	}
	w.report()
	return w.pressWhenStill()
}

func (w *Watcher) pressWhenStill() (machine.Action, error) {
	if w.waited() < w.stillnessNeeded() {
		return w.lookAgain()
	}
	if len(w.route.buttons) == 0 {
		return stop, nil
	}
	w.last = eventOf(w.belief.Likeliest(), w.route.buttons[0])
	w.state = awaiting
	if w.last.Effect == simulator.Submitted {
		w.state = closing
	}
	return machine.Action{
		Kind:  machine.Press,
		Press: w.job.Schedule.Binding.Press(w.last),
		Edit:  editOf(w.belief.Likeliest(), w.last.Button),
		Wait:  w.patience.Full(),
	}, nil
}
