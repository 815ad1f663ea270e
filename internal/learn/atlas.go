package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
)

// A node is a spot and its moves.
type node struct {
	spot
	leads []lead  // by button
	next  []*node // by button; nil unless the move is proved
	// typed is where the cursor is after typing here, if that changes the layer. It keeps its place.
	typed *node
}

// An atlas is what a student knows, from one start.
type atlas struct {
	*layout
	nodes     []*node
	bySpot    map[spot]*node
	starts    []*node // the keyboard opened on one of these
	startCell device.State
	// isDoubtful says that the first move from the start was unlike any later one.
	isDoubtful bool
}

// An opening is what is known of where a keyboard opens.
type opening struct {
	cell  device.State    // of the right key
	mayBe func(spot) bool // reports whether a way into that key fits the first press
}

// newAtlas collects the spots that the cursor can reach. typesInto gives the layer that follows typing on another.
func newAtlas(l *layout, leadOf func(move) lead, o opening, typesInto func(layer int) int) *atlas {
	a := &atlas{layout: l, bySpot: map[spot]*node{}}
	starts := a.findStarts(leadOf, o)
	for _, s := range l.reach(leadOf, starts...) {
		n := a.add(s)
		for _, button := range l.buttons[s.key] {
			n.leads[button] = leadOf(move{s, button})
		}
	}
	a.starts = a.nodes[:len(starts)]
	for _, n := range a.nodes {
		for button, ld := range n.leads {
			switch layer, _ := l.leadsTo(n.key, button); {
			case ld.status != tried:
			case l.layer(ld.to.key) == layer:
				n.next[button] = a.bySpot[ld.to]
			default:
				n.leads[button].status = erratic
			}
		}
	}
	for _, n := range a.nodes {
		if l.draft.Keyboard.Transitions(n.key)[dpad.OK].Effect == device.Type {
			n.typed = a.twinOf(n, typesInto(l.layer(n.key)))
		}
	}
	return a
}

func (a *atlas) add(s spot) *node {
	n := &node{spot: s, leads: make([]lead, len(a.draft.Buttons)), next: make([]*node, len(a.draft.Buttons))}
	a.nodes, a.bySpot[s] = append(a.nodes, n), n
	return n
}

// findStarts returns the spots that the keyboard may have opened on. The first is on the cell that the file starts on.
func (a *atlas) findStarts(leadOf func(move) lead, o opening) []spot {
	start := anyWayInto(a.key(o.cell))
	waysIn := slices.DeleteFunc(a.reach(leadOf, start), func(s spot) bool { return s.key != start.key || s == start })
	if len(waysIn) == 0 {
		waysIn = []spot{start}
	}
	starts := slices.DeleteFunc(slices.Clone(waysIn), func(s spot) bool { return !o.mayBe(s) })
	if a.isDoubtful = len(starts) == 0; a.isDoubtful {
		starts = waysIn
	}
	if i := slices.IndexFunc(starts, func(s spot) bool { return a.cellOf(s) == o.cell }); i >= 0 {
		starts[0], starts[i] = starts[i], starts[0]
	}
	a.startCell = a.cellOf(starts[0])
	return starts
}

// twinOf returns the node in the same place on another layer, after the same way in, or nil.
func (a *atlas) twinOf(n *node, layer int) *node {
	under := func(key device.State) device.State { return a.key(a.under(key, layer)) }
	twin := spot{key: under(n.key), from: under(n.from), via: n.via, through: under(n.through)}
	if layer == a.layer(n.key) || twin.key == nowhere {
		return nil
	}
	if found := a.bySpot[twin]; found != nil {
		return found
	}
	// That way in was never tried. What all the others agree on holds for it too.
	others := slices.DeleteFunc(slices.Clone(a.nodes), func(other *node) bool { return other.key != twin.key })
	if len(others) == 0 {
		return nil
	}
	made := a.add(twin)
	for button := range made.leads {
		made.leads[button], made.next[button] = others[0].leads[button], others[0].next[button]
		if slices.ContainsFunc(others, func(other *node) bool { return other.leads[button].to.key != made.leads[button].to.key }) {
			made.leads[button].status, made.next[button] = varies, nil
		}
	}
	return made
}

// offers reports whether a node has every proved way out that another has.
func (n *node) offers(other *node) bool {
	for button, next := range other.next {
		if next != nil && next.key != n.key && (n.next[button] == nil || n.next[button].key != next.key) {
			return false
		}
	}
	return true
}

// contradicts reports whether some button is proved to lead to different keys from two nodes.
func (n *node) contradicts(other *node) bool {
	for button, next := range other.next {
		if next != nil && n.next[button] != nil && n.next[button].key != next.key {
			return true
		}
	}
	return false
}
