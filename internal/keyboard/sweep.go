package keyboard

import (
	"cmp"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// A sweepTable is an ordinary keyboard boiled down for speed. On such a one all
// presses cost the same, and each key types one character and leaves the cursor
// be, so junk cannot pay and the search is breadth-first over states alone.
type sweepTable struct {
	cost int64
	// moves has, for each four buttons that ever move the cursor, where they
	// lead by state. A fixed four lets the sweep do without an inner loop.
	moves  [][][4]uint16
	typers [][]uint16 // by Char: the states that can type it
}

// newSweepTable returns nil for a keyboard that is not ordinary.
func newSweepTable(p *Planner) *sweepTable {
	k := p.Keyboard
	if p.typingMoves || p.jumps || len(p.buttons) == 0 ||
		slices.ContainsFunc(k.Texts, func(text []device.Char) bool { return len(text) > 1 }) {
		return nil
	}
	table := &sweepTable{cost: p.Buttons[p.buttons[0]].Cost, typers: make([][]uint16, p.Chars.Len())}
	var moving []int
	for _, b := range p.buttons {
		if p.Buttons[b].Cost != table.cost {
			return nil
		}
		for s := range device.State(len(k.Cells)) {
			if t := k.Transitions(s)[b]; t.Effect == device.None && t.To != s {
				moving = append(moving, b)
				break
			}
		}
	}
	for range (len(moving) + 3) / 4 {
		table.moves = append(table.moves, make([][4]uint16, len(k.Cells)))
	}
	for s := range device.State(len(k.Cells)) {
		transitions := k.Transitions(s)
		for i := range 4 * len(table.moves) {
			to := s // which the sweep has already seen
			if i < len(moving) && transitions[moving[i]].Effect == device.None {
				to = transitions[moving[i]].To
			}
			table.moves[i/4][s][i%4] = uint16(to)
		}
		for _, b := range p.buttons {
			if t := transitions[b]; t.Effect == device.Type && p.reachable[s] {
				typers := &table.typers[k.Texts[t.Text][0]]
				if n := len(*typers); n == 0 || (*typers)[n-1] != uint16(s) {
					*typers = append(*typers, uint16(s))
				}
			}
		}
	}
	return table
}

// canSweep reports whether a sweep answers a question as the search would.
func (p *Planner) canSweep(q question) bool {
	return p.sweeps != nil && q.char != end && !p.swapped(q.from) &&
		(len(p.From) == 0 || !slices.ContainsFunc(q.from.items, func(it item) bool { return it.rest != 0 }))
}

// A sweeper holds a sweep's memory. Its arrays have a place for every uint16,
// which spares the sweep its bounds checks; pages never touched cost nothing.
type sweeper struct {
	*sweepTable
	seen, wanted *[device.MaxStates]uint8
	queue        []uint16
	items        []item
}

// sweep returns the next frontier, in memory that the next sweep reuses.
func (w *sweeper) sweep(q question) []item {
	if w.seen == nil {
		w.seen, w.wanted = new([device.MaxStates]uint8), new([device.MaxStates]uint8)
		w.queue = make([]uint16, device.MaxStates+1)
	}
	seen, wanted, queue := w.seen, w.wanted, w.queue
	typers, seeds, items := w.typers[q.char], q.from.items, w.items[:0]
	for _, s := range typers {
		wanted[s] = 1
	}

	head, tail := 0, 0
	for cost := int64(0); len(items) < len(typers) && (head < tail || len(seeds) > 0); cost += w.cost {
		if head == tail {
			cost = seeds[0].cost
		}
		for ; len(seeds) > 0 && seeds[0].cost == cost; seeds = seeds[1:] {
			tail = visit(seen, queue, tail, uint16(seeds[0].state))
		}
		level, found := queue[head:tail], len(items)
		head = tail
		for _, s := range level {
			if wanted[s] != 0 {
				items = append(items, item{cost: cost + w.cost, state: device.State(s)})
			}
		}
		if len(items) > found+1 {
			slices.SortFunc(items[found:], func(a, b item) int { return cmp.Compare(a.state, b.state) })
		}
		for _, moves := range w.moves {
			for _, s := range level {
				to := &moves[s]
				tail = visit(seen, queue, tail, to[0])
				tail = visit(seen, queue, tail, to[1])
				tail = visit(seen, queue, tail, to[2])
				tail = visit(seen, queue, tail, to[3])
			}
		}
	}

	for _, s := range typers {
		wanted[s] = 0
	}
	for _, s := range queue[:tail] {
		seen[s] = 0
	}
	w.items = items
	return items
}

// visit queues a state unless it has been seen. Whether it has is a toss-up
// that the processor would mispredict, so this does it without a branch.
func visit(seen *[device.MaxStates]uint8, queue []uint16, tail int, s uint16) int {
	queue[tail] = s
	tail += int(seen[s] ^ 1)
	seen[s] = 1
	return tail
}
