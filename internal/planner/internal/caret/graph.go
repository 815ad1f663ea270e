package caret

import (
	"slices"
	"sync/atomic"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/planner/internal/moves"
)

// A press is a button, pressed in one state of the cursor.
type press struct {
	from, to device.State
	button   int32 // or noButton
	cost     int64
}

// noButton is the button of the action stay.
const noButton = -1

// A graph is a keyboard's presses, sorted by what they do. It works out the
// distances between them as they are needed (distance.go).
type graph struct {
	moves   [][]press // by state: those that only move the cursor
	presses [][]press // by action
	cost    []int64   // by action: that of its cheapest press, or Never
	// anywhere marks the actions that every state can do at that cost, without
	// moving the cursor. An action that has its own button is one.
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
	switch all.table.FullnessOf(length) {
	case moves.Empty:
		return all.empty
	case moves.Full:
		return all.full
	}
	return all.usual
}

// cursorAfter returns where the cursor is after an edit that leads to a state, and
// leaves a text of that length.
func (all *graphs) cursorAfter(to device.State, length int) device.State {
	if length == all.table.Rules.MaxLength {
		return all.table.AfterFilling(to)
	}
	return to
}

// graphOf sorts the presses for one fullness by what they do.
func graphOf(table *moves.Table, fullness moves.Fullness, keys *keys) *graph {
	cursorMoves, presses := make([][]press, table.States()), make([][]press, len(keys.texts))
	for state := range device.State(table.States()) {
		presses[stay] = append(presses[stay], press{state, state, noButton, 0})
		transitions := table.From(fullness, state)
		for _, button := range table.Buttons {
			t := transitions[button]
			s := press{state, t.To, int32(button), table.Rules.Buttons[button].Cost}
			a, acts := keys.actionOf(t)
			cannotRepeat := (a == caretLeft || a == caretRight) && s.to != state
			switch {
			case t.Effect == device.None:
				cursorMoves[state] = append(cursorMoves[state], s)
			case acts && !cannotRepeat:
				presses[a] = append(presses[a], s)
			}
		}
	}
	if !table.Rules.Submit {
		presses[finish] = presses[stay]
	}
	return newGraph(cursorMoves, presses)
}

func newGraph(cursorMoves, presses [][]press) *graph {
	g := &graph{
		moves:    cursorMoves,
		presses:  presses,
		cost:     slices.Repeat([]int64{Never}, len(presses)),
		anywhere: make([]bool, len(presses)),
		routes:   make([]atomic.Pointer[routes], len(cursorMoves)),
		gaps:     make([]atomic.Pointer[[]gap], len(presses)),
	}
	for a, list := range presses {
		for _, s := range list {
			g.cost[a] = min(g.cost[a], s.cost)
		}
		states := 0 // from the first, that can do it where they are; the list is in order of state
		for _, s := range list {
			if int(s.from) == states && s.to == s.from && s.cost == g.cost[a] {
				states++
			}
		}
		g.anywhere[a] = states == len(cursorMoves)
	}
	return g
}

// leastCost returns the least that an edit's own presses cost.
func (g *graph) leastCost(e edit) int64 {
	if g.cost[e.action] == Never {
		return Never
	}
	return g.cost[e.action] * int64(e.times())
}

// withJunk returns graphs on which a plan without junk is as cheap as any plan
// on the real ones. They are the real ones if junk cannot help.
//
// Lemma 1. Suppose that a full or empty text changes no rule, and that no key
// of several characters types one that is wanted. Take any presses that enter
// the text. Leave out those that delete junk, those that move the caret over
// junk, and those that do nothing. None of them moved the cursor, so what is
// left would still work, except for the presses that typed the junk. Those
// may have moved it, by releasing a one-shot shift. So let each such press be a
// move, at its own cost plus that of the deletion that it needed. That makes a
// plan without junk, which costs no more.
func (all *graphs) withJunk() *graphs {
	removal := all.usual.cost[deleteOne]
	if all.usual.cost[deleteAll] < Never {
		removal = 0 // one press removes any amount
	}
	if removal == Never {
		return all
	}
	relaxed := all.usual.withTypingAsMoves(func(s press) int64 { return s.cost + removal })
	if relaxed == all.usual {
		return all
	}
	return &graphs{table: all.table, usual: relaxed, empty: relaxed, full: relaxed}
}

// withTypingAsMoves returns a graph that also has, for each press that types
// and moves the cursor, a move that only does the latter. It returns g itself
// if g's own moves are as good.
func (g *graph) withTypingAsMoves(cost func(press) int64) *graph {
	cursorMoves, added := slices.Clone(g.moves), false
	for _, list := range g.presses[firstKey:] {
		for _, s := range list {
			s.cost = cost(s)
			asGood := func(move press) bool { return move.to == s.to && move.cost <= s.cost }
			if s.to != s.from && !slices.ContainsFunc(cursorMoves[s.from], asGood) {
				cursorMoves[s.from] = append(slices.Clip(cursorMoves[s.from]), s)
				added = true
			}
		}
	}
	if !added {
		return g
	}
	return newGraph(cursorMoves, g.presses)
}
