package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// A chart is what was learnt, in the form of a file: where each button leads from each cell.
//
// A file cannot say how a key was entered. So each cell stands for some of its key's spots,
// and a move is known only if it is proved, and the same, for all of them.
type chart struct {
	*layout
	start   device.State
	entries [][]entry // by cell and button
	holds   [][]*node // by cell: the spots that the cursor may really be on
	// claims holds, by cell of a wide key, the spots that are entered straight along its row or column.
	claims [][]*node
}

// An entry is where a button leads, or why that is unknown.
type entry struct {
	to      device.State // nowhere if it is unknown
	status  status
	reached bool // the cursor can get to this cell, and the button can be tried there
}

// chart fits the spots to the cells. If spots that differ must share a cell, either
// the way out or some ways in become unknown. It chooses whichever makes plans shorter.
func (a *atlas) chart() (best *chart, cost float64) {
	var barred []*node
	best = a.chartWithout(nil)
	cost = best.cost()
	for cell := range best.holds {
		holds, chosen := best.holds[cell], barred
		for _, kept := range holds {
			others := slices.DeleteFunc(slices.Clone(holds), func(n *node) bool { return n.offers(kept) })
			if len(others) == 0 {
				continue
			}
			others = append(others, barred...)
			c := a.chartWithout(others)
			if itsCost := c.cost(); itsCost < cost {
				best, cost, chosen = c, itsCost, others
			}
		}
		barred = chosen
	}
	return best, cost
}

// chartWithout makes the chart in which no known move leads to a barred spot.
func (a *atlas) chartWithout(barred []*node) *chart {
	c := &chart{layout: a.layout, start: a.startCell, holds: make([][]*node, len(a.cells))}
	c.entries = make([][]entry, len(a.cells))
	for cell := range c.entries {
		c.entries[cell] = slices.Repeat([]entry{{to: nowhere}}, len(a.draft.Buttons))
	}
	c.claims = make([][]*node, len(a.cells))
	for _, n := range a.nodes {
		cell := a.cellOf(n.spot)
		if a.isStraight(n.spot) && !slices.Contains(barred, n) && !slices.ContainsFunc(c.claims[cell], n.contradicts) {
			c.claims[cell] = append(c.claims[cell], n)
		}
	}
	for _, n := range a.starts {
		c.spread(n, a.startCell, barred)
	}
	for _, n := range a.nodes { // a lesson that was stopped may have proved moves that no proved move leads to
		if len(c.holdersOf(n.key)) == 0 && !slices.Contains(barred, n) {
			c.spread(n, c.cellOf(n.spot), barred)
		}
	}
	for cell := range device.State(len(c.cells)) {
		for button := range c.entries[cell] {
			c.entries[cell][button] = c.entry(cell, button, barred)
		}
	}
	return c
}

// spread puts a spot on a cell, and then each spot that it leads to on the cell that this one leads to.
func (c *chart) spread(first *node, cell device.State, barred []*node) {
	type placing struct {
		*node
		cell device.State
	}
	var queue []placing
	place := func(n *node, cell device.State) {
		if c.key(cell) == n.key && !slices.Contains(c.holds[cell], n) {
			c.holds[cell], queue = append(c.holds[cell], n), append(queue, placing{n, cell})
		}
	}
	for place(first, cell); len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.typed != nil {
			place(at.typed, c.under(at.cell, c.layer(at.typed.key)))
		}
		for button, next := range at.next {
			if next == nil || slices.Contains(barred, next) {
				continue
			}
			e := &c.entries[at.cell][button]
			if e.to == nowhere {
				e.to = c.cellFor(next, at.cell, button)
			}
			place(next, e.to)
		}
	}
}

// cellFor returns the cell for a spot that a press leads to: the most natural one on which nothing contradicts it.
func (c *chart) cellFor(n *node, from device.State, button int) device.State {
	if n.key == c.key(from) {
		return from
	}
	natural := c.entered(n.key, from, button)
	if !c.isWide(n.key) {
		return natural
	}
	free := slices.DeleteFunc(slices.Clone(c.parts[n.key]), func(cell device.State) bool {
		return slices.ContainsFunc(c.holds[cell], n.contradicts) || slices.ContainsFunc(c.claims[cell], n.contradicts)
	})
	if len(free) == 0 {
		return natural
	}
	return c.nearest(free, natural)
}

func (c *chart) holdersOf(key device.State) (nodes []*node) {
	for _, cell := range c.parts[key] {
		nodes = append(nodes, c.holds[cell]...)
	}
	return nodes
}

// entry returns what a button does on a cell. A move that was not tried stays as a finished file has it.
func (c *chart) entry(cell device.State, button int, barred []*node) entry {
	untried := entry{to: c.drafted(cell, button), status: pending}
	nodes, to := c.holds[cell], c.entries[cell][button].to
	if len(nodes) == 0 && c.finished == nil { // no way in leads here, so it does what the key's other cells agree on
		nodes = c.holdersOf(c.key(cell))
	}
	if len(nodes) == 0 || !slices.Contains(c.buttons[c.key(cell)], button) {
		return untried
	}
	e := entry{to: nowhere, status: tried, reached: true}
	isContradicted := false
	for _, n := range nodes {
		l := n.leads[button]
		isContradicted = isContradicted || (l.to != outside && l.to.key != c.key(untried.to))
		switch {
		case l.status != tried && (e.status == tried || e.status == pending):
			e.status = l.status
		case l.status == tried && (l.to.key != nodes[0].leads[button].to.key || slices.Contains(barred, n.next[button])):
			if e.status == tried {
				e.status = varies
			}
		}
	}
	switch {
	case e.status == pending && !isContradicted:
		e.to = untried.to
	case e.status == tried && to == nowhere:
		e.to = c.cellFor(nodes[0].next[button], cell, button)
	case e.status == tried:
		e.to = to
	}
	return e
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
