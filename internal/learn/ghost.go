package learn

import "github.com/joyspell/joyspell/internal/device"

// A ghost is where the cursor would be, had one move led to a rival end.
// An answer rules the rival out if its ghost would have given another answer.
//
// That is not always so. Suppose that right from b really skips to d:
//
//	a b c d |      presses       right  right  down
//	e f g h |      cursor   b    c      d      h
//	               ghost    b    d      d      h
//
// The wall brings the two together, so this walk says nothing against the skip.
type ghost struct {
	node int
	exit int // the button by which it left the keyboard from that node, or onKeys
}

const onKeys = -1

// ghostOf returns the ghost for a button that leads from a node to a key, or off the keyboard.
func (m *model) ghostOf(from, button int, to device.State) ghost {
	switch to {
	case nowhere:
		return ghost{from, button}
	case m.keyAt(from):
		return ghost{from, onKeys}
	}
	return ghost{int(m.nearest(m.parts[to], m.nodes[from].cell)), onKeys}
}

// drift moves a ghost as expected. Off the keyboard, the opposite arrow is taken to lead back in.
func (m *model) drift(g ghost, button int) ghost {
	n := &m.nodes[g.node]
	switch {
	case g.exit != onKeys && isArrow(button) && button == opposite(g.exit):
		return ghost{g.node, onKeys}
	case g.exit != onKeys || n.facts[button] == nil:
		return g
	case n.next[button] == lost:
		return ghost{g.node, button}
	}
	return ghost{n.next[button], onKeys}
}

// keyOf returns the key that a ghost is on, or nowhere.
func (m *model) keyOf(g ghost) device.State {
	if g.exit != onKeys {
		return nowhere
	}
	return m.keyAt(g.node)
}
