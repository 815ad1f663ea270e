package learn

import "github.com/joyspell/joyspell/internal/device"

// A rivalPosition is where the cursor would be if one move had led to a rival end.
// An answer rules out the rival if that position would have given another answer.
//
// Some walks cannot do that. Suppose that right from b really skips to d:
//
//	a b c d |      presses       right  right  down
//	e f g h |      cursor   b    c      d      h
//	               rival    b    d      d      h
//
// The edge stops both on d, so this walk cannot show the skip.
type rivalPosition struct {
	node int
	exit int // the button by which it left the keyboard from that node, or onKeys
}

const onKeys = -1

// rivalPositionAfter returns the position after a button leads from a node to a key, or off the keyboard.
func (m *model) rivalPositionAfter(from, button int, to device.State) rivalPosition {
	switch to {
	case nowhere:
		return rivalPosition{from, button}
	case m.keyAt(from):
		return rivalPosition{from, onKeys}
	}
	return rivalPosition{int(m.nearest(m.parts[to], m.nodes[from].cell)), onKeys}
}

// advance moves a position by one press, as the model expects.
// Off the keyboard, the opposite arrow is assumed to lead back in.
func (m *model) advance(position rivalPosition, button int) rivalPosition {
	n := &m.nodes[position.node]
	switch {
	case position.exit != onKeys && isArrow(button) && button == opposite(position.exit):
		return rivalPosition{position.node, onKeys}
	case position.exit != onKeys || n.facts[button] == nil:
		return position
	case n.next[button] == noNode:
		return rivalPosition{position.node, button}
	}
	return rivalPosition{n.next[button], onKeys}
}

// keyOf returns the key at a position, or nowhere.
func (m *model) keyOf(position rivalPosition) device.State {
	if position.exit != onKeys {
		return nowhere
	}
	return m.keyAt(position.node)
}
