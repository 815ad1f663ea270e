package learn

import (
	"math"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
)

// A rule gives the end of a move, from the cell that the cursor is taken to be on.
type rule struct {
	family family
	share  float64 // of its family's chance
	blur   float64 // the chance that it is out by one key
	end    func(mv move, cell device.State) device.State
}

// rulesFor lists the rules that a group may follow, whose moves end in a layer.
func (m *model) rulesFor(k kind, layer int) []rule {
	var rules []rule
	add := func(f family, share float64, more ...rule) {
		for _, r := range more {
			r.family, r.share = f, r.share*share
			rules = append(rules, r)
		}
	}
	switch k {
	case alongRow:
		add(grid, 1, m.gridRule(stops))
	case toNextRow: // the edge rules differ where a row is short
		add(grid, 0.2, m.gridRule(stops), m.gridRule(wraps), m.gridRule(flows), m.gridRule(opens), m.offsetRule(0, 0, false))
		add(offset, 1, m.offsetRules(0.01)...)
		add(uneven, 1, m.offsetRules(0.4)...)
		add(fixed, 1, m.fixedRules(layer)...)
	case offSide:
		add(stopping, 1, m.gridRule(stops))
		add(wrapping, 1, m.gridRule(wraps))
		add(flowing, 1, m.gridRule(flows))
		add(leaving, 1, m.gridRule(opens))
		add(fixed, 0.5, m.fixedRules(layer)...)
		add(fixed, 0.5, rule{share: 1, end: m.toSideKey})
	case offRim:
		add(stopping, 1, m.gridRule(stops))
		add(leaving, 1, m.gridRule(opens))
		add(wrapping, 0.4, m.gridRule(wraps))
		add(wrapping, 0.1, m.gridRule(flows))
		add(wrapping, 0.2, m.offsetRules(0.01)...)
		add(wrapping, 0.1, m.offsetRules(0.4)...)
		add(wrapping, 0.1, m.fixedRules(layer)...)
		add(wrapping, 0.1, m.backRules(layer)...)
	case offWide:
		add(grid, 0.5, m.gridRule(stops), m.offsetRule(0, 0, false))
		add(leaving, 1, rule{share: 1, end: func(move, device.State) device.State { return nowhere }})
		add(back, 1, m.backRules(layer)...)
		add(fixed, 1, m.fixedRules(layer)...)
	case landing:
		add(grid, 1, rule{share: 1, end: func(mv move, cell device.State) device.State {
			to, _ := m.leadsTo(mv.key, mv.button)
			return m.nearestIn(to, m.keys[to], cell)
		}})
		add(fixed, 1, m.fixedRules(layer)...)
	}
	return rules
}

func (l *layout) gridRule(edges int) rule {
	return rule{share: 1, end: func(mv move, cell device.State) device.State {
		return endOf(l.grids[edges], cell, mv.button)
	}}
}

// anywhere is the end that a rule gives if it has no opinion.
const anywhere = nowhere - 1

// backRules lead back to the key that the cursor came from. After a way in from the side,
// each leads to one key. Where the cursor passes straight through depends on widths that the draft does not give.
func (l *layout) backRules(layer int) []rule {
	rules := l.fixedRules(layer)
	for i, r := range rules {
		rules[i].end = func(mv move, cell device.State) device.State {
			switch {
			case mv.from == nowhere || mv.via == mv.button || !isArrow(mv.via) || l.layer(mv.from) != l.layer(cell):
				return anywhere
			case mv.via == dpad.Opposite(mv.button) || l.isAside(mv.key):
				return mv.from
			}
			return r.end(mv, cell)
		}
	}
	return rules
}

// toSideKey returns the key in the nearest row that may be in a side column.
func (l *layout) toSideKey(mv move, cell device.State) device.State {
	best := cell
	for _, key := range l.keys[l.layer(cell)] {
		rows := func(s device.State) int { return abs(l.cells[s].Row - l.cells[cell].Row) }
		if l.isAside(key) && l.isEdge(key, mv.button) && (best == cell || rows(key) < rows(best)) {
			best = key
		}
	}
	return best
}

// fixedRules has a rule for each key. They name it by its rank, which is the same in each layer of one shape.
func (l *layout) fixedRules(layer int) []rule {
	rules := make([]rule, len(l.keys[layer]))
	for i := range rules {
		rules[i] = rule{share: 1 / float64(len(rules)), end: func(mv move, _ device.State) device.State {
			to, _ := l.leadsTo(mv.key, mv.button)
			return l.keys[to][i]
		}}
	}
	return rules
}

// offsetRules has a rule for each shift of up to three keys. Each further key is half as likely.
// Rows that are offset by half a key have ties, and may break them so that the way up is one key out.
func (l *layout) offsetRules(blur float64) []rule {
	const most, sum = 3, 2.75
	var rules []rule
	for shift := -most; shift <= most; shift++ {
		for i, share := range [...]float64{0.05, 0.5, 0.05, 0.4} {
			r := l.offsetRule(shift, i-1-shift, false)
			if i == 3 {
				r = l.offsetRule(shift, -shift, true)
			}
			r.share, r.blur = share*math.Exp2(-float64(abs(shift)))/sum, blur
			rules = append(rules, r)
		}
	}
	return rules
}

// offsetRule leads to the nearest key of the next row, which is shifted, and may be stretched to the same length.
func (l *layout) offsetRule(goingDown, goingUp int, stretched bool) rule {
	return rule{share: 1, end: func(mv move, cell device.State) device.State {
		if !isVertical(mv.button) {
			return endOf(l.grids[stops], cell, mv.button)
		}
		from := l.cells[cell]
		own, next := l.row(from.Layer, from.Row), l.nextRow(cell, mv.button)
		x := float64(from.Column)
		if stretched {
			x = (x+0.5)*float64(l.cells[next[len(next)-1]].Column+1)/float64(l.cells[own[len(own)-1]].Column+1) - 0.5
		}
		x += float64([...]int{dpad.Up: goingUp, dpad.Down: goingDown}[mv.button])
		nearest := next[0]
		for _, s := range next {
			if math.Abs(float64(l.cells[s].Column)-x) < math.Abs(float64(l.cells[nearest].Column)-x) {
				nearest = s
			}
		}
		return nearest
	}}
}

func (l *layout) row(layer, row int) (cells []device.State) {
	bounds := l.draft.Keyboard.Layers[layer]
	for s := bounds.First; s < bounds.End; s++ {
		if l.cells[s].Row == row {
			cells = append(cells, s)
		}
	}
	return cells
}

// nextRow returns the cells of the first row beyond a key, going round at the rim.
func (l *layout) nextRow(s device.State, arrow int) []device.State {
	last := l.cells[l.furthest(l.parts[l.key(s)], arrow)]
	rows, step := l.cells[l.draft.Keyboard.Layers[last.Layer].End-1].Row+1, 1
	if arrow == dpad.Up {
		step = rows - 1
	}
	for row := last.Row + step; ; row += step {
		if cells := l.row(last.Layer, row%rows); cells != nil {
			return cells
		}
	}
}

// endIn returns which end of a layer a cell is.
func (m *model) endIn(layer int, cell device.State) int {
	switch cell {
	case nowhere:
		return len(m.keys[layer])
	case anywhere:
		return noEnd
	}
	return m.placeOf[anyWayInto(m.key(cell))].index - m.firsts[layer]
}

// beside returns, for each end of a layer, those to its left and right. Where there is none, it is the end itself.
func (m *model) beside(layer int) [][2]int {
	var pairs [][2]int
	for _, key := range m.keys[layer] {
		pairs = append(pairs, [2]int{
			m.endIn(layer, endOf(m.grids[stops], key, dpad.Left)),
			m.endIn(layer, endOf(m.grids[stops], key, dpad.Right)),
		})
	}
	return append(pairs, [2]int{len(pairs), len(pairs)})
}
