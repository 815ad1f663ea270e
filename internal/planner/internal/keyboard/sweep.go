package keyboard

import (
	"context"
	"slices"
	"sync"

	"github.com/joyspell/joyspell/internal/device"
)

// WorthSweeping reports whether [Sweep] can count a text, and is quicker than
// [Automaton]. It is for a short first text, since Automaton fills a cache that may never be used again.
func (s *Solver) WorthSweeping(start device.Start, text []device.Char) bool {
	const short = 64
	r := s.regionOf(device.State(start.Cursor))
	if r.used.Load() {
		return false
	}
	sweepsSuffice := r.sweeps != nil && !s.moves.Swaps && s.rules.Submit && len(start.Text) == 0
	return sweepsSuffice && 0 < len(text) && len(text) <= int(min(short, s.room(0)))
}

// Sweep is the method that counts a text by sweeps alone. It finds no presses.
func Sweep(ctx context.Context, s *Solver, task Task) (Solution, error) {
	start := device.State(task.Start.Cursor)
	r := s.regionOf(start)
	r.markUsed()
	w := sweeper{table: r.sweeps}
	items := []item{{state: start}}
	for _, char := range task.Chars {
		items = w.sweep(items, char)
	}
	if items = w.sweep(items, finish); len(items) == 0 {
		return Automaton(ctx, s, task) // which says why the text cannot be entered
	}
	return Solution{Cost: items[0].cost, Proved: true}, nil
}

// canSweep reports whether a sweep answers a question as the search would.
func (a *automaton) canSweep(q question) bool {
	switch {
	case a.region.sweeps == nil || q.from.held > 0:
		return false
	case q.goal == finish:
		return a.solver.rules.Submit && !q.from.empty
	}
	return q.goal >= 0 && (!q.from.empty || !a.solver.moves.Swaps)
}

// A sweeper holds a sweep's memory.
type sweeper struct {
	table *sweepTable
	rank  []int32 // by state: 0, wanted, or its index in ranks + 1
	queue []uint16
	ranks []rank
	items []item
}

const wanted = -1

// stateMarks has a place for every uint16, so it needs no bounds checks.
type stateMarks [device.MaxStates]uint8

// cleanMarks holds marks that are all 0. Making them takes longer than a sweep
// does, and a sweep leaves them clean, so all keyboards share them.
var cleanMarks = sync.Pool{New: func() any { return new(stateMarks) }}

// A rank is the wanted states that were found at one cost.
type rank struct {
	cost int64
	next int // where the next of them goes among the items
}

// sweep returns the next frontier, in memory that the next sweep reuses.
func (w *sweeper) sweep(from []item, goal goal) []item {
	if w.rank == nil {
		w.rank = make([]int32, w.table.states)
		w.queue = make([]uint16, w.table.states+1)
	}
	goals, enough := w.table.submitters, 1
	if goal != finish {
		goals, enough = w.table.typers[goal], len(w.table.typers[goal])
	}
	for _, s := range goals {
		w.rank[s] = wanted
	}
	found := w.spread(from, enough)

	// The goals are in order of state, so placing them by rank sorts them.
	w.items = slices.Grow(w.items[:0], found)[:found]
	for _, s := range goals {
		if w.rank[s] != wanted {
			r := &w.ranks[w.rank[s]-1]
			w.items[r.next] = item{cost: r.cost, state: device.State(s)}
			r.next++
		}
		w.rank[s] = 0
	}
	if goal == finish && found > 0 {
		return append(w.items[:0], item{cost: w.items[0].cost})
	}
	return w.items
}

// spread ranks wanted states, nearest first, until it has found enough.
func (w *sweeper) spread(seeds []item, enough int) (found int) {
	seen := cleanMarks.Get().(*stateMarks)
	defer cleanMarks.Put(seen)
	ranked, queue := w.rank, w.queue
	head, tail := 0, 0
	w.ranks = w.ranks[:0]
	for cost := int64(0); found < enough && (head < tail || len(seeds) > 0); cost += w.table.cost {
		if head == tail {
			cost = seeds[0].cost
		}
		for ; len(seeds) > 0 && seeds[0].cost == cost; seeds = seeds[1:] {
			tail = visit(seen, queue, tail, uint16(seeds[0].state))
		}
		level, before := queue[head:tail], found
		head = tail
		for _, s := range level {
			if ranked[s] == wanted {
				ranked[s] = int32(len(w.ranks) + 1)
				found++
			}
		}
		if found > before {
			w.ranks = append(w.ranks, rank{cost + w.table.cost, before})
		}
		if found >= enough {
			break
		}
		for _, targets := range w.table.moves {
			for _, s := range level {
				to := &targets[s]
				tail = visit(seen, queue, tail, to[0])
				tail = visit(seen, queue, tail, to[1])
				tail = visit(seen, queue, tail, to[2])
				tail = visit(seen, queue, tail, to[3])
			}
		}
	}
	for _, s := range queue[:tail] {
		seen[s] = 0
	}
	return found
}

// visit queues a state unless it has been seen. The processor cannot predict
// that, so this uses no branch.
func visit(seen *stateMarks, queue []uint16, tail int, s uint16) int {
	queue[tail] = s
	tail += int(seen[s] ^ 1)
	seen[s] = 1
	return tail
}
