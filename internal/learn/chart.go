package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/graph"
)

// A chart is what was learnt, in the form of a file: where each button leads from each cell.
// A file cannot say how a key was entered.
// So each spot of a wide key is given one of the key's cells, and spots that act alike share a cell.
type chart struct {
	*model
	entries      [][]entry // by cell and button
	cellOf       map[int]device.State
	hasConflicts bool // some spots that disagree had to share a cell, or be left out
}

// An entry is where a button leads, or why that is unknown.
type entry struct {
	to      device.State // nowhere if it is unknown
	status  status
	reached bool // the cursor can get to this cell, and the button can be tried there
}

func newChart(m *model, visited []int) *chart {
	reached := m.reach(visited, func(f *fact) bool { return f.status.isKnown() })
	c := &chart{model: m}
	c.fillEntries(reached, nil)

	// If a key's way out depends on the way in, that way out becomes unknown.
	// But then the cursor may be unable to leave the key.
	// On such a trap, the ways in that disagree become unknown instead.
	var traps []device.State
	for _, at := range reached {
		if key := m.keyAt(at); !c.leadsBack(c.cellOf[at], reached) && !slices.Contains(traps, key) {
			traps = append(traps, key)
		}
	}
	c.fillEntries(reached, traps)
	return c
}

// fillEntries fills in the entries. On the strict keys, a spot that fits no cell is left out.
func (c *chart) fillEntries(reached []int, strict []device.State) {
	c.cellOf = map[int]device.State{}
	sharing := make([][]int, len(c.cells))
	for _, at := range c.straightFirst(reached) {
		n := c.nodes[at]
		cells := slices.Clone(c.parts[c.key(n.cell)])
		slices.SortStableFunc(cells, func(a, b device.State) int {
			return c.distance(a, n.cell) - c.distance(b, n.cell)
		})
		i := slices.IndexFunc(cells, func(cell device.State) bool {
			return !slices.ContainsFunc(sharing[cell], func(other int) bool { return disagree(n, c.nodes[other]) })
		})
		c.hasConflicts = c.hasConflicts || i < 0
		if i < 0 && slices.Contains(strict, c.key(n.cell)) {
			c.cellOf[at] = nowhere
			continue
		}
		c.cellOf[at] = cells[max(i, 0)]
		sharing[c.cellOf[at]] = append(sharing[c.cellOf[at]], at)
	}

	c.entries = make([][]entry, len(c.cells))
	for cell := range device.State(len(c.cells)) {
		nodes := sharing[cell]
		if nodes == nil { // no way in leads to this cell, so it does what the key's other cells agree on
			for _, part := range c.parts[c.key(cell)] {
				nodes = append(nodes, sharing[part]...)
			}
		}
		for button := range c.draft.Buttons {
			e := c.entry(cell, button, nodes)
			if sharing[cell] == nil && (c.drafted(cell, button) != nowhere || e.status == erratic) {
				e = c.entry(cell, button, nil)
			}
			c.entries[cell] = append(c.entries[cell], e)
		}
	}
}

// straightFirst orders nodes so that those entered along a row or column get the cell in that line.
func (c *chart) straightFirst(nodes []int) []int {
	rank := func(at int) int {
		n := c.nodes[at]
		switch {
		case n.from == nowhere:
			return 0
		case !isArrow(n.via) || !c.isBroad(n.cell, n.via):
			return 2
		}
		_, before := c.position(n.from, n.via)
		_, after := c.position(n.cell, n.via)
		return min(abs(before-after), 1)
	}
	nodes = slices.Clone(nodes)
	slices.SortStableFunc(nodes, func(a, b int) int { return rank(a) - rank(b) })
	return nodes
}

// disagree reports whether some button is known to do different things on two nodes.
func disagree(a, b node) bool {
	for button, f := range a.facts {
		other := b.facts[button]
		bothSettled := f != nil && other != nil && f.status != pending && other.status != pending
		if bothSettled && a.keys[button] != b.keys[button] {
			return true
		}
	}
	return false
}

// entry returns what a button does on a cell. That is known only if it is known for all of the cell's nodes.
func (c *chart) entry(cell device.State, button int, nodes []int) entry {
	untried := entry{to: c.drafted(cell, button), status: pending}
	result := untried
	for i, at := range nodes {
		n := c.nodes[at]
		f := n.facts[button]
		if f == nil {
			return untried
		}
		e := entry{to: nowhere, status: f.status, reached: true}
		switch {
		case f.status == pending && f.suspicion < leastSuspicion && f.to == c.key(untried.to):
			e.to = untried.to
		case !f.status.isKnown():
		case f.to == c.key(cell):
			e.to = cell
		case c.isWide(cell) && c.isWide(f.to) && c.cellIsUncertain(cell) && c.dependsOnWayIn(f.to):
		default:
			e.to = c.cellOf[n.next[button]]
		}
		if e.to == nowhere && f.status.isKnown() {
			e.status = erratic
		}
		switch {
		case i == 0 || (e.to == nowhere && result.to != nowhere):
			result = e
		case result.to != nowhere && !c.actAlike(e.to, result.to):
			result.to, result.status = nowhere, erratic
		}
	}
	return result
}

// cellIsUncertain reports whether the cursor may be on another cell of a wide key than was first assumed.
// The spots of the next wide key depend on that assumption, so they cannot be trusted from here.
func (c *chart) cellIsUncertain(cell device.State) bool {
	for at, given := range c.cellOf {
		if assumed := c.nodes[at].cell; given != assumed && (cell == given || cell == assumed) {
			return true
		}
	}
	return c.isErratic(c.key(cell))
}

// dependsOnWayIn reports whether the ways out of a wide key may depend on the way in.
func (c *chart) dependsOnWayIn(key device.State) bool {
	return c.isErratic(key) || slices.ContainsFunc(c.parts[key], func(a device.State) bool {
		return slices.ContainsFunc(c.parts[key], func(b device.State) bool { return !c.actAlike(a, b) })
	})
}

// isErratic reports whether a key is wide, and some move from it has led to different keys.
func (c *chart) isErratic(key device.State) bool {
	return c.isWide(key) && slices.ContainsFunc(c.facts, func(f *fact) bool { return f.erratic && c.key(f.cell) == key })
}

// actAlike reports whether two cells are of one key, and no spots on them disagree.
func (c *chart) actAlike(a, b device.State) bool {
	if a == b || c.key(a) != c.key(b) {
		return a == b
	}
	for x, cellOfX := range c.cellOf {
		for y, cellOfY := range c.cellOf {
			if cellOfX == a && cellOfY == b && disagree(c.nodes[x], c.nodes[y]) {
				return false
			}
		}
	}
	return true
}

// isSame reports whether two cells are equally good as the end of a move.
func (c *chart) isSame(a, b device.State) bool {
	if a == b || c.key(a) != c.key(b) {
		return a == b
	}
	return slices.EqualFunc(c.entries[a], c.entries[b], func(x, y entry) bool {
		return x.to == y.to || (x.to == a && y.to == b)
	})
}

// leadsBack reports whether known moves lead from a cell to at least half of the reached keys.
func (c *chart) leadsBack(from device.State, reached []int) bool {
	keys := map[device.State]bool{}
	for _, at := range reached {
		keys[c.keyAt(at)] = true
	}
	found := map[device.State]bool{}
	for _, cell := range c.reachable(from) {
		found[c.key(cell)] = true
	}
	return 2*len(found) >= len(keys)
}

// reachable returns the cells that known moves lead to from one.
func (c *chart) reachable(from device.State) []device.State {
	appendNext := func(next []device.State, at device.State) []device.State {
		for _, e := range c.entries[at] {
			next = append(next, e.to)
		}
		return next
	}
	cells, _ := graph.Reach(len(c.cells), []device.State{from}, appendNext)
	return cells
}

// startCell returns the cell that the first answers fit, and whether any does.
func (c *chart) startCell(opening []observation) (start device.State, fits bool) {
	var cells []device.State
	for _, key := range opening[0].keys {
		cells = append(cells, c.parts[key]...)
	}
	if drafted := c.draft.Keyboard.Start; slices.Contains(cells, drafted) {
		cells = slices.Insert(cells, 0, drafted)
	}
	for _, cell := range cells {
		at, fits := cell, true
		for _, seen := range opening[1:] {
			for _, button := range seen.presses {
				if at != nowhere {
					at = c.entries[at][button].to
				}
			}
			fits = fits && (at == nowhere || slices.Contains(seen.keys, c.key(at)))
		}
		if fits {
			return cell, true
		}
	}
	return cells[0], false
}
