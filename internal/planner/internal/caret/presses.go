package caret

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// A step is an edit in a plan, and where it leaves the cursor.
type step struct {
	edit   // whose caret is for the text as it is just then
	cursor device.State
}

// caretAfter returns where the step leaves the caret.
func (s step) caretAfter() int32 { return s.caret + s.growth }

// firstStep returns a step that does nothing but leave the screen as it starts.
func firstStep(start device.Start) step {
	return step{edit{action: stay, caret: int32(len(start.Text) - start.AfterCaret)}, device.State(start.Cursor)}
}

// presses returns the presses for the steps that a search found, and those that finish.
func (all *graphs) presses(start device.Start, steps []step) (runs []device.Run) {
	length := len(start.Text)
	last := firstStep(start)
	for _, next := range steps {
		g := all.at(length)
		direction, times := caretMove(next.caret - last.caretAfter())
		length += int(next.growth)
		if next.action == deleteAll {
			length, times = 0, 0
		}

		var bestStop, best arrival
		least := int64(Never)
		for _, stop := range g.caretStops(last.cursor, direction, times) {
			for _, x := range g.arrivals(stop.to, next.action) {
				cost := stop.total(times) + x.total(next.times())
				if cost < least && all.cursorAfter(x.to, length) == next.cursor {
					bestStop, best, least = stop, x, cost
				}
			}
		}
		runs = g.walk(runs, last.cursor, bestStop, int(times))
		runs = g.walk(runs, bestStop.to, best, int(next.times()))
		last = next
	}
	g := all.at(length)
	return g.walk(runs, last.cursor, g.arrivals(last.cursor, finish)[0], 1)
}

// caretMove returns the action that moves the caret by shift to the right, and how often to do it.
func caretMove(shift int32) (direction action, times int32) {
	if shift < 0 {
		return caretLeft, -shift
	}
	return caretRight, shift
}

// caretStops returns the places at which to move the caret on the way from a
// state to the next edit. One stop is enough: moving the caret leaves the cursor
// where it is, so all the presses can be made wherever they are cheapest.
func (g *graph) caretStops(from device.State, direction action, times int32) []arrival {
	if times == 0 {
		return g.arrivals(from, stay)
	}
	return g.arrivals(from, direction)
}

// walk appends the moves from a state to an arrival, and then its own button that many times.
func (g *graph) walk(runs []device.Run, from device.State, x arrival, times int) []device.Run {
	last := g.routesFrom(from).last
	var backwards []uint8
	for state := x.from; state != from; state = device.State(last[state].from) {
		backwards = append(backwards, last[state].button)
	}
	for _, button := range slices.Backward(backwards) {
		runs = device.AppendRun(runs, int(button), 1)
	}
	if x.button == noButton {
		return runs
	}
	return device.AppendRun(runs, int(x.button), times)
}
