package watch

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// A route is the presses that are still to make, and the means to plan them.
type route struct {
	buttons []int // when there are none, they are planned afresh
	aim     aim

	ctx        context.Context
	schedulers map[aim]*remote.Scheduler
}

// An aim is what a route is for.
type aim int

const (
	enter        aim = iota // the text, in the fewest presses
	enterInOrder            // a text that cannot be read, where a lost press of a caret key would go unseen
	erase                   // a masked text that is in doubt, or characters that the device lacks
)

func (w *Watcher) aim() aim {
	switch _, allLegible := w.view.Legible(); {
	case w.textInDoubt, !w.view.Masked && !allLegible:
		return erase
	case w.view.ReadsText():
		return enter
	}
	return enterInOrder
}

// keepRoute plans afresh if the route has been dropped, has run out, or serves another aim.
// If its next press is safe only on some screens of the belief, a probe takes its place.
// With the text alone there is no probe: only typing shows where the cursor is.
func (w *Watcher) keepRoute() error {
	r := &w.route
	if len(r.buttons) == 0 || r.aim != w.aim() {
		if err := w.replan(); err != nil {
			return w.job.CannotMend(err)
		}
	}
	if len(r.buttons) > 0 && !w.view.TextAlone && !w.belief.AgreesOn(r.buttons[0]) {
		r.buttons = w.belief.Probe(w.view)
		if r.buttons == nil || w.setbacks.failureIsLast(w.belief.Likeliest()) {
			return words.CursorIsAmbiguous
		}
	}
	return nil
}

// replan plans from the likeliest screen.
//
// A file may know no way out of some key, such as Netflix's delete. Unseen, that
// is a dead end. Here we can delete what is wrong, try a move, and look.
func (w *Watcher) replan() error {
	r, screen, wanted := &w.route, w.belief.Likeliest(), w.job.Schedule.Plan.Text
	if r.aim = w.aim(); r.aim == erase {
		legible, _ := w.view.Legible()
		return r.plan(erase, screen, legible)
	}
	err := r.plan(r.aim, screen, wanted)
	if err == nil {
		w.setbacks.planned(len(r.buttons))
	}
	if !errors.Is(err, device.ErrUnreachable) {
		return err
	}
	right := commonPrefix(screen.Text(), wanted)
	if right != screen.Text() && r.plan(erase, screen, right) == nil {
		return nil
	}
	if button, ok := unknownMoveInward(screen); ok {
		r.buttons = []int{button}
		return nil
	}
	return err
}

func (r *route) plan(a aim, from *simulator.Screen, text string) (err error) {
	if r.schedulers[a] == nil {
		options := r.schedulers[enter].Planner.Options
		options.InOrder = true
		options.NoSubmit = options.NoSubmit || a == erase
		if r.schedulers[a], err = remote.NewScheduler(r.ctx, r.schedulers[enter].Binding, options); err != nil {
			return err
		}
	}
	schedule, err := r.schedulers[a].ScheduleFrom(r.ctx, from.Start(), text)
	if err != nil {
		return err
	}
	r.buttons = slices.Collect(device.EachPress(schedule.Plan.Runs))
	return nil
}

func commonPrefix(a, b string) string {
	first := device.Split(a)
	return strings.Join(first[:device.CommonPrefix(first, device.Split(b))], "")
}

// unknownMoveInward returns an arrow whose move the file does not know, but that points at other keys.
func unknownMoveInward(s *simulator.Screen) (button int, ok bool) {
	k, cursor := s.Rules.Keyboard, device.State(s.Cursor)
	for _, button := range []int{dpad.Down, dpad.Up, dpad.Right, dpad.Left} {
		unknown := k.Transitions(cursor)[button].Effect == device.Unknown
		if unknown && k.Guess(cursor, button) != cursor && s.Rules.Usable[button] {
			return button, true
		}
	}
	return 0, false
}
