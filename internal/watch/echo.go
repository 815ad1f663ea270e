package watch

import (
	"strings"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// echoes is what pictures of the field have shown of the edits. They show that
// the text changed, but not what it is. Without pictures it stays empty.
type echoes struct {
	last      machine.Echo
	shown     int
	unclear   int
	untouched *simulator.Screen // as it was before the first edit
}

// editOf returns what a press should do to a screen's text.
func editOf(before *simulator.Screen, button int) machine.Edit {
	after := before.Clone()
	switch event, _ := after.Press(button); {
	case event.Effect == simulator.Moved:
		return machine.NoEdit
	case event.Effect == simulator.Submitted:
		return machine.Submits
	case strings.TrimSpace(before.Text()) == strings.TrimSpace(after.Text()):
		return machine.MayNotShow
	}
	return machine.Shows
}

// hear takes the echo of the last press.
func (w *Watcher) hear(echo machine.Echo) error {
	e := &w.echoes
	if e.last = echo; echo == machine.NoEcho { // there may be no belief yet, on the way back to the keyboard
		return nil
	}
	before := w.belief.Likeliest()
	if e.untouched == nil {
		e.untouched = before
	}
	switch echo {
	case machine.Withheld:
		if w.setbacks.surpriseIsLast() {
			return words.ScreenChangesByItself
		}
	case machine.Strayed:
		w.textInDoubt = true
		return words.FieldChangedByItself
	case machine.Unclear:
		e.unclear++
	case machine.Unchanged: // it was lost, so the route still holds
		w.state = settling
		if w.setbacks.mends++; w.setbacks.failureIsLast(before) {
			return words.ScreenDoesNotReact.With(maxSetbacks)
		}
	case machine.Changed:
		e.shown++
	case machine.ChangedFirst:
		e.shown, e.unclear = 1, 0
		return w.forgetLostEdits(before)
	}
	return nil
}

// forgetLostEdits is for the first edit that shows. Those before it were taken
// on trust, since the field might not have been in the picture. Now they are known to be lost.
func (w *Watcher) forgetLostEdits(believed *simulator.Screen) error {
	untouched := w.echoes.untouched.Clone()
	if untouched.Text() == believed.Text() {
		return nil
	}
	// Or else the field is out of sight, and what showed was a list of results. They often wait for a few letters.
	if lost := len(device.Split(believed.Text())) - len(device.Split(untouched.Text())); lost > 1 || lost < -1 {
		w.textInDoubt = true
		return send.Advise(words.FirstEditsDidNotShow, words.ShowTheField)
	}
	untouched.Cursor = believed.Cursor
	w.belief, w.route.buttons = belief.Certain(untouched), w.route.buttons[:1]
	w.setbacks.mends++
	return nil
}

// submitAdvice is for a press that should have submitted, and showed nothing.
func (e echoes) submitAdvice() words.Message {
	if e.shown == 0 && e.unclear > 0 {
		return words.CheckTheOKButton
	}
	return words.SubmitByHand
}

// caveat says what a send that could not read the text has confirmed.
func (e echoes) caveat() words.Message {
	switch {
	case e.shown+e.unclear == 0:
		return words.TextWasNotSeen
	case e.unclear > 0 || e.shown < 2: // a single change may have been a clock's
		return words.EditsWereUnclear
	}
	return words.EditsWereSeen
}
