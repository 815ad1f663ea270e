package keyboard

import (
	"context"

	"github.com/joyspell/joyspell/internal/device"
)

// A Spelt text has been planned over all of its spellings.
type Spelt struct {
	Text   string // as the device shows it
	Runs   []device.Run
	Proved bool // false if a cheaper plan might commit Hangul that it then deletes
}

// PlanSpellings is Plan for a text that keys may join to make. See device.Keyboard.Joins.
func (s *Solver) PlanSpellings(ctx context.Context, start device.Start, text string) (Spelt, error) {
	from, err := s.origin(ctx, start)
	if err != nil {
		return Spelt{}, err
	}
	a := s.borrow(from.state)
	defer a.release()
	plan := a.planJoined
	if s.rules.Keyboard.Hangul {
		plan = a.planHangul
	}
	return plan(ctx, from, start, text)
}

// plan returns the plan that a walk has found.
func (w *walk) plan(ctx context.Context, from origin, text string) (Spelt, error) {
	if _, possible := w.cost(); !possible {
		return Spelt{}, w.whyNot(text)
	}
	presses, err := w.trace(ctx)
	return Spelt{Text: text, Runs: presses.after(from.homing), Proved: true}, err
}

func (a *automaton) planJoined(ctx context.Context, from origin, start device.Start, text string) (Spelt, error) {
	rules := a.solver.rules
	spellings, err := rules.Chars.Spell(text)
	if err != nil {
		return Spelt{}, err
	}
	if shortest := spellings.Shortest(); rules.MaxLength > 0 && len(shortest) > rules.MaxLength {
		return Spelt{}, rules.Chars.TooLong(shortest, rules.MaxLength)
	}
	g, err := a.solver.graphOf(spellings)
	if err != nil {
		return Spelt{}, err
	}
	w, err := a.walk(ctx, g, from.state, start.Text)
	if err != nil {
		return Spelt{}, err
	}
	return w.plan(ctx, from, spellings.Text)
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
