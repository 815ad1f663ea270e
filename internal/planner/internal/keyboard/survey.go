package keyboard

import (
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/graph"
	"github.com/joyspell/joyspell/internal/planner/internal/moves"
)

// Survey returns the keys, each by its first cell, that the cursor cannot reach
// from the start, and those that it can reach but not leave. A key that submits
// need not be left.
func Survey(table *moves.Table) (unreached, traps []device.State) {
	k, ok := table.Rules.Keyboard, table.Rules.Button("ok")
	reached := make([]bool, len(k.Cells)) // by key
	hasExit := make([]bool, len(k.Cells)) // by key
	states, _ := graph.Reach(table.States(), []device.State{k.Start}, table.AppendNext)
	var next []device.State
	for _, from := range states {
		key := k.Cells[from].Key
		reached[key] = true
		if table.From(moves.Usual, from)[ok].Effect == device.Submit {
			hasExit[key] = true
		}
		next = table.AppendNext(next[:0], from)
		for _, to := range next {
			if k.Cells[to].Key != key {
				hasExit[key] = true
			}
		}
	}

	keys := 0
	for state, cell := range k.Cells {
		if int(cell.Key) != state {
			continue
		}
		keys++
		if !reached[state] {
			unreached = append(unreached, cell.Key)
		} else if !hasExit[state] {
			traps = append(traps, cell.Key)
		}
	}
	if keys == 1 { // there is nowhere to go
		return nil, nil
	}
	return unreached, traps
}
