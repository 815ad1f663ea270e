package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// A rule is one way that screens are built. Rules only choose what to expect
// and what to try next. A move goes into the file when the screen has shown it.
type rule int

const (
	goAhead rule = iota
	goBeside
	stay
	wrap
	wrapBeside
	flow
	flowRound
	leave
	goBack    // to the key that the cursor came from
	keepPlace // a change of layer keeps the row and column
	asDrafted
	asTwin // as on another layer of the same shape
	ruleCount
)

// A terrain is what lies in a move's way.
type terrain int

const (
	open    terrain = iota // the next key touches this one
	gap                    // the next key in line is further off
	ragged                 // there is a next row, but it is too short
	edge                   // there is nothing
	landing                // another layer, which has a cell in the same place
	hole                   // another layer, which has none there
)

// oddMoveChance is the chance that a move follows none of the rules.
var oddMoveChance = [...]float64{open: 0.003, gap: 0.04, ragged: 0.04, edge: 0.02, landing: 0.01, hole: 0.2}

// An option is where a rule says that a move ends, and how common that rule is.
type option struct {
	rule   rule
	to     device.State // a key
	chance float64
}

// optionsFor returns a move's terrain, and its end under each rule.
func (l *layout) optionsFor(m move) (terrain, []option) {
	list := l.landingOptions
	if isArrow(m.button) {
		list = l.arrowOptions
	}
	ground, options := list(m)
	for i, o := range options {
		options[i].to = l.key(o.to)
		if o.to == nowhere && o.rule != leave {
			options[i].to = l.key(m.cell)
		}
	}
	if to := l.drafted(m.cell, m.button); to != nowhere {
		options = append(options, option{asDrafted, l.key(to), 30})
	}
	return ground, options
}

func (l *layout) arrowOptions(m move) (terrain, []option) {
	s, arrow := m.cell, m.button
	ahead, beside := l.ahead(s, arrow), l.beside(s, arrow)
	var ground terrain
	var options []option
	switch {
	case ahead != nowhere && l.touches(s, ahead):
		ground, options = open, []option{{goAhead, ahead, 1}}
	case ahead != nowhere:
		ground, options = gap, []option{{goAhead, ahead, 0.5}, {goBeside, beside, 0.35}, {stay, s, 0.15}}
	case beside != nowhere && isVertical(arrow):
		ground, options = ragged, []option{
			{goBeside, beside, 0.45}, {stay, s, 0.25}, {wrap, l.wrap(s, arrow), 0.2},
			{flow, l.flow(s, arrow, false), 0.03}, {leave, nowhere, 0.07},
		}
	default:
		ground, options = edge, []option{
			{stay, s, 0.36}, {wrap, l.wrap(s, arrow), 0.34}, {wrapBeside, l.wrapBeside(s, arrow), 0.06},
			{flow, l.flow(s, arrow, false), 0.07}, {flowRound, l.flow(s, arrow, true), 0.04},
			{leave, nowhere, 0.13},
		}
	}
	if m.from != nowhere {
		back := options[0].to
		if isArrow(m.via) && arrow == opposite(m.via) {
			back = m.from
		}
		options = append(options, option{goBack, back, 0.1})
	}
	return ground, options
}

func (l *layout) landingOptions(m move) (terrain, []option) {
	layer, _ := l.leadsTo(m.cell, m.button)
	if under := l.under(m.cell, layer); under != nowhere {
		return landing, []option{{keepPlace, under, 1}, {stay, m.cell, 0.01}}
	}
	keys := l.keys[layer]
	sameRow := slices.DeleteFunc(slices.Clone(keys), func(key device.State) bool {
		return l.cells[key].Row != l.cells[m.cell].Row
	})
	if len(sameRow) > 0 {
		keys = sameRow
	}
	return hole, []option{{goBeside, l.nearest(keys, m.cell), 1}, {stay, m.cell, 0.01}}
}

// A group is moves that most screens treat alike, such as those off one edge of a layer.
type group struct {
	terrain terrain
	button  int
	layer   int
	part    int // separates the rows in open terrain, and each broad key from the rest
}

func (l *layout) groupOf(m move, ground terrain) group {
	g := group{terrain: ground, button: m.button, layer: l.layer(m.cell)}
	switch {
	case !isArrow(m.button):
		g.part, _ = l.leadsTo(m.cell, m.button)
	case m.from != nowhere && l.isWide(m.cell):
		g.part = -2 - int(l.key(m.cell))
	case m.from != nowhere:
		g.part = -1
	case ground == open:
		along, _ := l.position(m.cell, m.button)
		g.part = abs(along)
	}
	return g
}

// side returns the group of all such moves by this button, in every layer.
func (g group) side() group { return group{terrain: g.terrain, button: g.button, layer: -1} }

// axis returns the group of all such moves by this button or its opposite.
func (g group) axis() group {
	button := g.button
	if isArrow(button) {
		button = min(button, opposite(button))
	}
	return group{terrain: g.terrain, button: button, layer: -2}
}
