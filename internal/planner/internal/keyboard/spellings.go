package keyboard

import (
	"context"

	"github.com/joyspell/joyspell/internal/device"
)

// Spellings is the method for a text that keys may join to make. See [device.Device.Joins].
func Spellings(ctx context.Context, s *Solver, task Task) (Solution, error) {
	rules, start := s.rules, device.State(task.Start.Cursor)
	spellings, err := rules.Chars.Spell(task.Text)
	if err != nil {
		return Solution{}, err
	}
	if err := rules.CheckLength(spellings.Shortest()); err != nil {
		return Solution{}, err
	}
	g, err := s.graphOf(spellings)
	if err != nil {
		return Solution{}, err
	}
	a := s.borrow(start)
	defer a.release()
	w, err := a.walk(ctx, g, start, task.Start.Text)
	if err != nil {
		return Solution{}, err
	}
	return w.solution(ctx, spellings.Text)
}

// graphOf makes a stage of each point of the spellings. Under a maximum length
// it makes one for each number of characters that the point can be reached by,
// since they leave different room.
func (s *Solver) graphOf(spellings *device.Spellings) (*stageGraph, error) {
	type reached struct{ point, length int }
	g := &stageGraph{}
	stageOf := map[reached]int32{}
	var waiting []reached
	stageFor := func(r reached) int32 {
		if s.rules.MaxLength == 0 {
			r.length = 0
		}
		id, ok := stageOf[r]
		if !ok {
			id = g.add(stage{written: spellings.Points[r.point].Written, room: s.room(r.length), empty: r.point == 0})
			stageOf[r] = id
			waiting = append(waiting, r)
		}
		return id
	}
	stageFor(reached{})
	g.done = g.add(stage{})

	for ; len(waiting) > 0; waiting = waiting[1:] {
		here := waiting[0]
		from := stageOf[here]
		if here.point == spellings.End {
			g.link(from, finish, g.done)
		}
		if g.stages[from].room == 0 {
			continue
		}
		for _, next := range spellings.Points[here.point].Next {
			s.linkChar(g, from, next.Char, stageFor(reached{next.Point, here.length + 1}))
		}
		if len(g.stages) > device.MaxPoints {
			return nil, errTooManySpellings()
		}
	}
	return g, nil
}

// linkChar adds each way to make a character: its own key, or another character and then a mark.
func (s *Solver) linkChar(g *stageGraph, from int32, char device.Char, to int32) {
	g.link(from, char, to)
	for i, mark := range s.rules.Keyboard.Marks {
		if unmarked, ok := mark.Undoes[char]; ok {
			between := g.add(stage{written: g.stages[from].written, room: g.stages[to].room})
			s.linkChar(g, from, unmarked, between)
			g.link(between, markGoal(int32(i)), to)
		}
	}
}
