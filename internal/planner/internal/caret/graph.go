package caret

import (
	"slices"
	"sync/atomic"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/planner/internal/moves"
)

// A stroke is one press of a button, in one state of the cursor.
type stroke struct {
	from, to device.State
	button   int32 // or noButton
	price    int64
}

// noButton is the button of a stroke that presses nothing.
const noButton = -1

// A graph is a keyboard's strokes, sorted by what they do, and the distances
// between them, which it works out as they are needed (distance.go).
type graph struct {
	moves   [][]stroke // by state: those that only move the cursor
	strokes [][]stroke // by action
	price   []int64    // by action: that of its cheapest stroke, or Never
	// anywhere marks the actions that every state can do at that price and
	// without moving the cursor, as a button of their own does.
	anywhere []bool

	routes []atomic.Pointer[routes] // by state
	gaps   []atomic.Pointer[[]gap]  // by action
}

// graphs are the graphs of one keyboard, whose rules may differ while the text is empty or full.
type graphs struct {
	table              *moves.Table
	usual, empty, full *graph
}

func newGraphs(table *moves.Table, keys *keys) *graphs {
	usual := graphOf(table, moves.Usual, keys)
	all := &graphs{table: table, usual: usual, empty: usual, full: usual}
	if table.Differs(moves.Empty) {
		all.empty = graphOf(table, moves.Empty, keys)
	}
	if table.Jumps { // nothing else matters, since no plan types into a full text
		all.full = graphOf(table, moves.Full, keys)
	}
	return all
}

// at returns the graph for a text of that length.
func (all *graphs) at(length int) *graph {
	switch all.table.FieldOf(length) {
	case moves.Empty:
		return all.empty
	case moves.Full:
		return all.full
	}
	return all.usual
}

// landing returns where the cursor is after an edit that leads to a state, and
// leaves a text of that length.
func (all *graphs) landing(to device.State, length int) device.State {
	if length == all.table.Rules.MaxLength {
		return all.table.AfterFilling(to)
	}
	return to
}

// graphOf sorts a field's presses by what they do.
func graphOf(table *moves.Table, field moves.Field, keys *keys) *graph {
	cursorMoves, strokes := make([][]stroke, table.States()), make([][]stroke, len(keys.texts))
	for state := range device.State(table.States()) {
		strokes[stay] = append(strokes[stay], stroke{state, state, noButton, 0})
		presses := table.From(field, state)
		for _, button := range table.Buttons {
			press := presses[button]
			s := stroke{state, press.To, int32(button), table.Rules.Buttons[button].Cost}
			a, acts := keys.actionOf(press)
			cannotRepeat := (a == caretLeft || a == caretRight) && s.to != state
			switch {
			case press.Effect == device.None:
				cursorMoves[state] = append(cursorMoves[state], s)
			case acts && !cannotRepeat:
				strokes[a] = append(strokes[a], s)
			}
		}
	}
	if !table.Rules.Submit {
		strokes[finish] = strokes[stay]
	}
	return newGraph(cursorMoves, strokes)
}

func newGraph(cursorMoves, strokes [][]stroke) *graph {
	g := &graph{
		moves:    cursorMoves,
		strokes:  strokes,
		price:    slices.Repeat([]int64{Never}, len(strokes)),
		anywhere: make([]bool, len(strokes)),
		routes:   make([]atomic.Pointer[routes], len(cursorMoves)),
		gaps:     make([]atomic.Pointer[[]gap], len(strokes)),
	}
	for a, list := range strokes {
		for _, s := range list {
			g.price[a] = min(g.price[a], s.price)
		}
		states := 0 // from the first, that can do it where they are; the list is in order of state
		for _, s := range list {
			if int(s.from) == states && s.to == s.from && s.price == g.price[a] {
				states++
			}
		}
		g.anywhere[a] = states == len(cursorMoves)
	}
	return g
}

// leastPrice returns the least that an edit's own strokes cost.
func (g *graph) leastPrice(e edit) int64 {
	if g.price[e.action] == Never {
		return Never
	}
	return g.price[e.action] * int64(e.times())
}

// withJunk returns graphs on which a plan without junk is as cheap as any plan
// on the real ones. They are the real ones if junk cannot help.
//
// Lemma 1. Suppose that a full or empty text changes no rule, and that no key
// of several characters types one that is wanted. Take any presses that enter
// the text. Leave out those that delete junk, those that move the caret over
// junk, and those that do nothing. None of them moved the cursor, so what is
// left would still work, were it not for the presses that typed the junk. Those
// may have moved it, by releasing a one-shot shift. So let each such press be a
// move, at its own price and that of the deletion that it needed. That makes a
// plan without junk, which costs no more.
func (all *graphs) withJunk() *graphs {
	removal := all.usual.price[deleteOne]
	if all.usual.price[deleteAll] < Never {
		removal = 0 // one press removes any amount
	}
	if removal == Never {
		return all
	}
	relaxed := all.usual.withTypingAsMoves(func(s stroke) int64 { return s.price + removal })
	if relaxed == all.usual {
		return all
	}
	return &graphs{table: all.table, usual: relaxed, empty: relaxed, full: relaxed}
}

// withTypingAsMoves returns a graph that also has, for each stroke that types
// and moves the cursor, a move that only does the latter. It returns g itself
// if g's own moves are as good.
func (g *graph) withTypingAsMoves(price func(stroke) int64) *graph {
	cursorMoves, added := slices.Clone(g.moves), false
	for _, list := range g.strokes[firstKey:] {
		for _, s := range list {
			s.price = price(s)
			asGood := func(move stroke) bool { return move.to == s.to && move.price <= s.price }
			if s.to != s.from && !slices.ContainsFunc(cursorMoves[s.from], asGood) {
				cursorMoves[s.from] = append(slices.Clip(cursorMoves[s.from]), s)
				added = true
			}
		}
	}
	if !added {
		return g
	}
	return newGraph(cursorMoves, g.strokes)
}
