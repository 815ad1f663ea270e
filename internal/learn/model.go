package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
)

// A model holds the odds of every move.
type model struct {
	*layout
	// places are the spots that the model tells apart. The first are, layer by layer,
	// each key with its way in unknown, and then the outside. Those are the ends of moves.
	places  []*place
	firsts  []int // by layer: its first place; and last, the number of ends
	placeOf map[spot]*place
	hasSide []bool // by layer: some key may be in a side column

	// remembers says whether a move's end may depend on the way in. It is keyed by anyWayInto.
	// It has no entry for a move that nothing has cast doubt on.
	remembers map[move]bool
	odds      map[move]*odds // moves that must end alike share one
	offKeys   []*odds        // by layer: of an arrow that is pressed off the keyboard
	families  families
}

// A place is a spot in the model.
type place struct {
	spot
	index, layer int
	end          int // the place of its key, with the way in unknown

	isAside bool // see layout.isAside

	odds []*odds // by button; nil if the button is not to be pressed here
	// links holds, by button, the ends that lead to a place other than the end's own.
	links [][]link
}

type link struct{ end, place int }

func newModel(l *layout) *model {
	m := &model{layout: l, placeOf: map[spot]*place{}, remembers: map[move]bool{}, odds: map[move]*odds{}}
	for layer, keys := range l.keys {
		m.firsts = append(m.firsts, len(m.places))
		m.hasSide = append(m.hasSide, slices.ContainsFunc(keys, l.isAside))
		for _, key := range append(slices.Clone(keys), nowhere) {
			m.add(anyWayInto(key), layer)
		}
		// Off the keyboard, an arrow is as likely to stay there as to come back.
		off := newOdds(layer, m.firsts[layer], len(keys)+1)
		off.prior[len(keys)], off.foretold = 1, len(keys)
		off.refresh()
		m.offKeys = append(m.offKeys, off)
	}
	m.firsts = append(m.firsts, len(m.places))
	for _, key := range slices.Concat(l.keys...) {
		for _, button := range l.buttons[key] {
			if l.mayRemember(key, button) {
				m.remembers[move{anyWayInto(key), button}] = true
			}
		}
	}
	for _, p := range m.places {
		m.connect(p)
	}
	return m
}

func (m *model) add(s spot, layer int) *place {
	p := &place{spot: s, index: len(m.places), layer: layer, end: len(m.places)}
	p.odds, p.links = make([]*odds, len(m.draft.Buttons)), make([][]link, len(m.draft.Buttons))
	p.isAside = s != outside && m.isAside(s.key)
	if s.from != nowhere {
		p.end = m.placeOf[anyWayInto(s.key)].index
	}
	m.places, m.placeOf[s] = append(m.places, p), p
	return p
}

// connect gives a place the odds of its moves.
func (m *model) connect(p *place) {
	if p.spot == outside {
		for arrow := range dpad.Arrows {
			p.odds[arrow] = m.offKeys[p.layer]
		}
		return
	}
	for _, button := range m.buttons[p.key] {
		shared := m.shared(move{p.spot, button})
		if m.odds[shared] == nil {
			layer, _ := m.leadsTo(p.key, button)
			m.odds[shared] = newOdds(layer, m.firsts[layer], m.firsts[layer+1]-m.firsts[layer])
			m.odds[shared].beside = m.beside(layer)
			m.families.enrol(m, shared, m.odds[shared])
		}
		p.odds[button], p.links[button] = m.odds[shared], nil
		if isArrow(button) {
			p.links[button] = []link{{p.end - m.firsts[p.layer], p.index}}
		}
	}
}

// shared returns the move whose odds this one has.
func (m *model) shared(mv move) move {
	anyWay := move{anyWayInto(mv.key), mv.button}
	if m.remembers[anyWay] {
		return mv
	}
	// Cells that are only assumed to be one key may be several. A press from the last of them would not show that.
	cell := m.cellOf(mv.spot)
	isAssumed := m.isWide(mv.key) && slices.Contains(m.joined, m.cells[cell].Label)
	if mv.from != nowhere && isAssumed && m.isLastPart(cell, mv.button) {
		anyWay.via = noButton
	}
	return anyWay
}

// isLastPart reports whether no cell of a key lies further in an arrow's direction.
func (l *layout) isLastPart(cell device.State, arrow int) bool {
	along, _ := l.position(cell, arrow)
	return !slices.ContainsFunc(l.parts[l.key(cell)], func(part device.State) bool {
		other, _ := l.position(part, arrow)
		return other > along
	})
}

// after returns the index of the place that a button leads to, if it has a given end.
func (p *place) after(button, end int) int {
	for _, l := range p.links[button] {
		if l.end == end {
			return l.place
		}
	}
	return p.odds[button].first + end
}

// guess returns the index of the place that a button most likely leads to.
func (p *place) guess(button int) int {
	if p.odds[button] == nil {
		return p.index
	}
	return p.after(button, p.odds[button].best)
}

// guesses returns every guess, by button and place.
func (m *model) guesses() [][]int {
	all := make([][]int, len(m.draft.Buttons))
	for button := range all {
		all[button] = make([]int, len(m.places))
		for i, p := range m.places {
			all[button][i] = p.guess(button)
		}
	}
	return all
}
