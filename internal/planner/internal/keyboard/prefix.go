package keyboard

import (
	"context"

	"github.com/joyspell/joyspell/internal/device"
)

// A reader treats the starting text as junk. It searches all of it again for
// each character that could be kept, which takes quadratic time.
//
// A graph deletes it only once, a character at a time. It may begin to type
// wherever the characters that are left are a prefix of the text:
//
//	held   abc  ─→ ab ─→ a ─→ ""         for abcd to abx
//	               ↓     ↓    ↓
//	text    abx ←─ ab ←─ a ←─ ""
//
// The last character held is still junk, since a full text may overwrite it.

// WorthKeepingPrefix reports whether [Automaton] would spend longer on the starting text than on the new one.
func WorthKeepingPrefix(held, text []device.Char) bool {
	kept := device.CommonPrefix(held, text)
	return kept > 1 && int64(kept)*int64(len(held)) > int64(len(text))
}

// KeepPrefix is the method for a text whose start the screen already holds.
func KeepPrefix(ctx context.Context, s *Solver, task Task) (Solution, error) {
	start, held, text := device.State(task.Start.Cursor), task.Start.Text, task.Chars
	if err := s.rules.CheckLength(text); err != nil {
		return Solution{}, err
	}
	a := s.borrow(start)
	defer a.release()
	last := len(held) - 1
	w, err := a.walk(ctx, s.mendingGraph(held[:last], text), start, held[last:])
	if err != nil {
		return Solution{}, err
	}
	cost, possible := w.cost()
	switch {
	case !possible:
		r := a.reader(held, text)
		return Solution{}, r.whyNot(w.furthest())
	case task.CostOnly:
		return Solution{Cost: cost, Proved: true}, nil
	}
	return w.solution(ctx, s.rules.Chars.String(text...))
}

func (s *Solver) mendingGraph(held, text []device.Char) *stageGraph {
	g := &stageGraph{}
	kept := device.CommonPrefix(held, text)

	holding := make([]int32, len(held)+1) // by length
	for n := len(held); n >= 0; n-- {
		holding[n] = g.add(stage{written: min(n, kept), room: s.room(n), empty: n == 0})
	}
	for n := 1; n <= len(held); n++ {
		g.link(holding[n], erase, holding[n-1])
		g.link(holding[n], eraseAll, holding[0])
	}

	typed := holding[0]
	for i, char := range text {
		n := i + 1
		next := g.add(stage{written: n, room: s.room(n)})
		g.link(typed, char, next)
		if n <= kept {
			g.link(holding[n], nothingToDo, next)
		}
		typed = next
	}
	g.done = g.add(stage{})
	g.link(typed, finish, g.done)
	return g
}
