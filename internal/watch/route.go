package watch

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/simulator"
)

// An aim is what a watched send is trying to do just now.
type aim int

const (
	// enter is to finish the text in the fewest presses.
	enter aim = iota
	// enterInOrder is for a text that cannot be read. A lost press of a caret key would then go unseen.
	enterInOrder
	// erase is to delete what cannot be read: a masked text that was there
	// before, or characters that the device does not have.
	erase
)

func (w *watch) aim() aim {
	switch {
	case w.holdsUnknownText, w.view.ReadsText() && w.view.Legible < len(w.view.Chars):
		return erase
	case !w.view.HasText, w.fieldMasks:
		return enterInOrder
	}
	return enter
}

// replan plans from the likeliest screen.
//
// A file may know no way out of some key, such as Netflix's delete. Unseen, that
// is a dead end. Here we can delete what is wrong, try a move, and look.
func (w *watch) replan(ctx context.Context) error {
	w.routeAim = w.aim()
	wanted := w.job.Schedule.Plan.Text
	if w.routeAim == erase {
		return w.planFor(ctx, erase, strings.Join(w.view.Chars[:w.view.Legible], ""))
	}
	err := w.planFor(ctx, w.routeAim, wanted)
	if !errors.Is(err, device.ErrUnreachable) {
		return err
	}
	screen := w.belief.Likeliest()
	if right := commonPrefix(screen.Text(), wanted); right != screen.Text() && w.planFor(ctx, erase, right) == nil {
		w.routeIsPartial = true
		return nil
	}
	if button, ok := unknownMoveInward(screen); ok {
		w.route, w.routeIsPartial = []int{button}, true
		return nil
	}
	return err
}

func (w *watch) planFor(ctx context.Context, a aim, text string) error {
	scheduler, err := w.schedulerFor(ctx, a)
	if err != nil {
		return err
	}
	schedule, err := scheduler.ScheduleFrom(ctx, w.belief.Likeliest().Start(), text)
	if err != nil {
		return err
	}
	w.route, w.routeIsPartial = slices.Collect(device.EachPress(schedule.Plan.Runs)), a == erase
	return nil
}

func (w *watch) schedulerFor(ctx context.Context, a aim) (*remote.Scheduler, error) {
	if scheduler := w.schedulers[a]; scheduler != nil {
		return scheduler, nil
	}
	options := w.schedulers[enter].Planner.Options
	options.InOrder = a == enterInOrder
	options.NoSubmit = options.NoSubmit || a == erase
	scheduler, err := remote.NewScheduler(ctx, w.job.Schedule.Binding, options)
	w.schedulers[a] = scheduler
	return scheduler, err
}

func commonPrefix(a, b string) string {
	first, second := device.Split(a), device.Split(b)
	n := 0
	for n < min(len(first), len(second)) && first[n] == second[n] {
		n++
	}
	return strings.Join(first[:n], "")
}

// unknownMoveInward returns an arrow whose move the file does not know, but that points at other keys.
func unknownMoveInward(s *simulator.Screen) (button int, ok bool) {
	k := s.Rules.Keyboard
	cell := k.Cells[s.Cursor]
	for _, arrow := range []struct {
		name        string
		down, right int
	}{{"down", 1, 0}, {"up", -1, 0}, {"right", 0, 1}, {"left", 0, -1}} {
		button := s.Rules.Button(arrow.name)
		_, inward := k.At(cell.Layer, cell.Row+arrow.down, cell.Column+arrow.right)
		if button < 0 || !s.Rules.Usable[button] || !inward {
			continue
		}
		if k.Transitions(device.State(s.Cursor))[button].Effect == device.Unknown {
			return button, true
		}
	}
	return 0, false
}

// restOfRoute returns the rest of a route, if a lost or doubled press has left the screen at one of
// its first few steps. The rest of a shortest route is shortest too, so that saves planning.
func restOfRoute(route []int, from, now *simulator.Screen) []int {
	screen, id := from.Clone(), now.ID()
	for i, button := range route[:min(len(route), 3)] {
		if screen.ID() == id {
			return route[i:]
		}
		if _, err := screen.Press(button); err != nil {
			break
		}
	}
	return nil
}
