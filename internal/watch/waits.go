package watch

import (
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device/dpad"
	"github.com/joyspell/joyspell/internal/simulator"
)

// believable reports whether to believe a look that is not what we expected, given the screens that explain it.
func (w *Watcher) believable(fitting belief.Belief) bool {
	return (len(fitting) > 0 && w.looks.Lasted()) || w.waited() >= w.patience.Full()
}

// waitForPress returns how long a press may fail to show, before it is taken for lost.
//
// The short wait is a bet: a press that was only late will arrive twice. It is made only
// where that would be seen and mended, only once for each press, and only after a fault.
func (w *Watcher) waitForPress() time.Duration {
	screen, button := w.belief.Likeliest(), w.last.Button
	// Under a mask, an extra arrow still shows after the next letter. An extra shift may not.
	isArrow := button < dpad.Arrows
	wouldBeSeen := w.view.Field == belief.Plain || (w.view.HasText && isArrow)
	switch {
	case w.setbacks.mends == 0:
		return w.patience.First()
	case wouldBeSeen && !w.setbacks.failedOn(screen):
		return w.patience.Usual()
	}
	return w.patience.Full()
}

// stillnessNeeded returns how long the screen must stand still before the next step.
func (w *Watcher) stillnessNeeded() time.Duration {
	screen := w.belief.Likeliest()
	if len(w.route.buttons) == 0 || submits(screen, w.route.buttons[0]) {
		return w.patience.Full() // the verdict rests on this wait
	}
	// The last press may yet arrive again, just before the next or just after it.
	last, next := w.last.Button, w.route.buttons[0]
	maySubmit := submits(screen, last, next) || submits(screen, next, last)
	typesUnseen := eventOf(screen, next).Effect != simulator.Moved && w.view.Field != belief.Plain
	switch {
	case maySubmit && w.setbacks.mends > 0:
		return w.patience.Full()
	case maySubmit, typesUnseen:
		return w.patience.Settle()
	}
	return 0
}

func submits(screen *simulator.Screen, buttons ...int) bool {
	return eventOf(screen, buttons...).Effect == simulator.Submitted
}

// eventOf returns what the last of some presses would do. An unknown move counts as a move.
func eventOf(screen *simulator.Screen, buttons ...int) (event simulator.Event) {
	screen = screen.Clone()
	for _, button := range buttons {
		event, _ = screen.Press(button)
		event.Button = button
	}
	return event
}
