package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
	"github.com/joyspell/joyspell/internal/graph"
)

// mayRemember reports whether the draft gives reason to think that a move depends on the way in.
func (l *layout) mayRemember(key device.State, button int) bool {
	if to, changes := l.leadsTo(key, button); changes {
		return l.isWide(key) && l.shape[to] != l.shape[l.layer(key)]
	}
	return l.isBroad(key, button) || (l.isAside(key) && !isVertical(button))
}

func (m *model) remembersAny(key device.State) bool {
	return slices.ContainsFunc(m.buttons[key], func(button int) bool { return m.remembers[move{anyWayInto(key), button}] })
}

// grow tells apart the likely ways into each key that may remember. It reports whether anything changed.
func (m *model) grow() (changed bool) {
	if m.reviewMemory() {
		changed = true
		for _, p := range m.places {
			m.connect(p)
		}
	}
	for grew := true; grew; changed = changed || grew {
		grew = m.linkLikelyEnds()
	}
	if changed {
		m.families.weigh()
	}
	return changed
}

func (m *model) linkLikelyEnds() (changed bool) {
	for _, p := range append(m.likelyPlaces(), m.places[:m.firsts[len(m.keys)]]...) {
		for button, o := range p.odds {
			if o == nil || p.spot == outside || o.isGuess() {
				continue
			}
			changed = m.link(p, button, o.best) || changed
			// A move that is out by one key may come to a key that remembers too, and the next move hide that.
			for _, end := range o.beside[o.best] {
				changed = (isVertical(button) && m.link(p, button, end)) || changed
			}
		}
	}
	return changed
}

// link gives one end of a move a place of its own, if its key may remember. It reports whether that is new.
func (m *model) link(p *place, button, end int) bool {
	plain := m.places[p.odds[button].first+end]
	if plain.spot == outside || p.after(button, end) != plain.index || plain.key == p.key || !m.remembersAny(plain.key) {
		return false
	}
	to := m.spotAfter(move{p.spot, button}, plain.key)
	if to.from == nowhere {
		return false
	}
	if m.placeOf[to] == nil {
		m.connect(m.add(to, plain.layer))
	}
	p.links[button] = append(p.links[button], link{end, m.placeOf[to].index})
	return true
}

// spotAfter returns the spot that a move comes to, on a key that may remember.
func (m *model) spotAfter(mv move, key device.State) spot {
	to := spot{key: key, from: mv.key, via: mv.button, through: nowhere}
	isTurn := mv.from != nowhere && isArrow(mv.via) && isVertical(mv.button) != isVertical(mv.via)
	switch {
	case !isArrow(mv.button) && m.remembersAny(mv.key): // a change of layer keeps the column
		to.from = m.key(m.under(mv.from, m.layer(key)))
		if to.from == nowhere {
			to.from = mv.from
		}
	case m.isAside(mv.key) && m.isAside(key): // a side column remembers as a whole; one step shows whether it does
		to.from, to.through = mv.from, mv.key
		if mv.through != nowhere {
			to.from = nowhere
		}
	case m.isAside(key) && !isVertical(mv.button): // it remembers the key before, and never that key's way in
	case m.remembers[move{anyWayInto(mv.key), mv.button}] && !isTurn: // moving on keeps the memory
		to.from = mv.from
	}
	return to
}

// forgetsSide reports whether a side key has led back to another key than the one that the cursor came from.
func (m *model) forgetsSide(p *place) bool {
	cameFromBeside := p.from != nowhere && isArrow(p.via) && (p.through != nowhere || !isVertical(p.via))
	if !p.isAside || !cameFromBeside || m.isAside(p.from) {
		return false
	}
	for _, arrow := range []int{dpad.Left, dpad.Right} {
		o, isInwards := p.odds[arrow], !m.isEdge(p.key, arrow)
		if isInwards && m.remembers[move{anyWayInto(p.key), arrow}] && o.isProved() && m.places[p.guess(arrow)].key != p.from {
			return !m.hasShownMemory(p.key, arrow)
		}
	}
	return false
}

// likelyPlaces returns the places that the likeliest ends lead to, and the keys that do not remember.
func (m *model) likelyPlaces() []*place {
	var starts []int
	for _, p := range m.places[:m.firsts[len(m.keys)]] {
		if p.spot != outside && !m.remembersAny(p.key) {
			starts = append(starts, p.index)
		}
	}
	reached, _ := graph.Reach(len(m.places), starts, func(next []int, at int) []int {
		for button := range m.places[at].odds {
			next = append(next, m.places[at].guess(button))
		}
		return next
	})
	var places []*place
	for _, i := range reached {
		if p := m.places[i]; p.spot != outside && (p.from != nowhere || !m.remembersAny(p.key)) {
			places = append(places, p)
		}
	}
	return places
}

// reviewMemory finds out which keys may remember the way in. It reports whether that changed.
//
// A key that one arrow leads to from several others may be wider than the draft has it, and remember which it was.
// It does not if the way back is the same after the two outermost of them.
func (m *model) reviewMemory() (changed bool) {
	sources := map[move][]*place{} // by a key, and the arrow that leads to it
	var funnels []move
	for _, p := range m.likelyPlaces() {
		if m.forgetsSide(p) {
			m.remembers[move{anyWayInto(p.key), dpad.Left}], m.remembers[move{anyWayInto(p.key), dpad.Right}] = false, false
			changed = true
		}
		for arrow, o := range p.odds[:dpad.Arrows] {
			into := move{m.places[o.first+o.best].spot, arrow}
			if o.isGuess() || into.spot == outside || into.key == p.key {
				continue
			}
			if sources[into] = append(sources[into], p); len(sources[into]) == 2 {
				funnels = append(funnels, into)
			}
		}
	}
	for _, into := range funnels {
		byLine := func(a, b *place) int { return m.lineOf(a.key, into.button) - m.lineOf(b.key, into.button) }
		first, last := slices.MinFunc(sources[into], byLine), slices.MaxFunc(sources[into], byLine)
		wayBack := move{into.spot, dpad.Opposite(into.button)}
		remembers, isKnown := m.remembers[wayBack]
		switch {
		case first.key == last.key:
		case !isKnown && max(first.odds[into.button].doubt, last.odds[into.button].doubt) < oddMove/2:
			m.remembers[into], m.remembers[wayBack], changed = true, true, true
		case remembers && m.leadBackAlike(first, last, into.button) && !m.hasShownMemory(into.key, wayBack.button):
			m.remembers[wayBack], changed = false, true
			// The way on forgets too, unless it is the way back from other keys and can be tested in turn.
			if len(sources[wayBack]) < 2 && !m.hasShownMemory(into.key, into.button) {
				m.remembers[into] = false
			}
		}
	}
	return changed
}

// hasShownMemory reports whether answers have borne out different ends of a move, after different ways in.
func (m *model) hasShownMemory(key device.State, button int) bool {
	end := noEnd
	for _, p := range m.places {
		if o := p.odds[button]; p.key == key && p.from != nowhere && o.foretold == o.best {
			if end != noEnd && end != o.best {
				return true
			}
			end = o.best
		}
	}
	return false
}

// leadBackAlike reports whether an arrow and then its opposite are proved to end on one key, from two places.
func (m *model) leadBackAlike(first, last *place, arrow int) bool {
	a, b := m.places[first.guess(arrow)], m.places[last.guess(arrow)]
	fromA, fromB := a.odds[dpad.Opposite(arrow)], b.odds[dpad.Opposite(arrow)]
	areToldApart := a.from != nowhere && b.from != nowhere && fromA != fromB
	return areToldApart && fromA.isProved() && fromB.isProved() && fromA.best == fromB.best
}

// lineOf returns the column of a key if an arrow is vertical, and otherwise its row.
func (l *layout) lineOf(key device.State, arrow int) int {
	_, line := l.position(key, arrow)
	return line
}
