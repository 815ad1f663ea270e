package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// The indexes of the buttons that every keyboard has.
const (
	up = iota
	down
	left
	right
	okButton
)

// arrowCount is the number of arrows. They are the first buttons.
const arrowCount = 4

func isArrow(button int) bool     { return button < arrowCount }
func isVertical(button int) bool  { return button == up || button == down }
func perpendicular(arrow int) int { return arrow ^ 2 }
func opposite(arrow int) int      { return arrow ^ 1 }

// nowhere stands for no cell. As the end of a move, it is off the keyboard.
const nowhere device.State = -1

// A layout is what the draft shows of the screen: where its keys are.
// A key is known by its first cell.
type layout struct {
	draft    *device.Device   // without its moves and landings
	finished *device.Keyboard // with them, if the draft is a finished file; otherwise nil
	cells    []device.Cell
	keys     [][]device.State // by layer
	parts    [][]device.State // by key: its cells
	shape    []int            // by layer: the first layer that has its keys in the same places

	// joined holds labels whose touching cells are assumed to be one wide key.
	// The draft does not list them as wide.
	joined []string
}

func newLayout(draft *device.Device, finished *device.Keyboard, joined []string) *layout {
	k := draft.Keyboard
	l := &layout{draft: draft, finished: finished, cells: slices.Clone(k.Cells), joined: joined}
	for s, cell := range l.cells {
		if before := l.sameLabelBefore(cell); before != nowhere && slices.Contains(joined, cell.Label) {
			l.cells[s].Key = l.key(before)
		}
	}
	l.keys = make([][]device.State, len(k.Layers))
	l.parts = make([][]device.State, len(l.cells))
	for s, cell := range l.cells {
		if cell.Key == device.State(s) {
			l.keys[cell.Layer] = append(l.keys[cell.Layer], cell.Key)
		}
		l.parts[cell.Key] = append(l.parts[cell.Key], device.State(s))
	}
	for _, layer := range k.Layers {
		l.shape = append(l.shape, slices.IndexFunc(k.Layers, func(other device.Layer) bool {
			return l.sameShape(layer, other)
		}))
	}
	return l
}

// sameLabelBefore returns the cell to the left of this one or above it, if it has the same label.
func (l *layout) sameLabelBefore(cell device.Cell) device.State {
	for _, s := range []device.State{
		l.at(cell.Layer, cell.Row, cell.Column-1),
		l.at(cell.Layer, cell.Row-1, cell.Column),
	} {
		if s != nowhere && l.cells[s].Label == cell.Label {
			return s
		}
	}
	return nowhere
}

// repeatedLabels lists the labels of cells that touch, have one label, and yet are separate keys.
func repeatedLabels(draft *device.Device) []string {
	l := newLayout(draft, nil, nil)
	var labels []string
	for _, cell := range l.cells {
		before := l.sameLabelBefore(cell)
		if before != nowhere && l.key(before) != cell.Key && !slices.Contains(labels, cell.Label) {
			labels = append(labels, cell.Label)
		}
	}
	return labels
}

func (l *layout) sameShape(a, b device.Layer) bool {
	return slices.EqualFunc(l.cells[a.First:a.End], l.cells[b.First:b.End], func(x, y device.Cell) bool {
		return x.Row == y.Row && x.Column == y.Column && x.Key-a.First == y.Key-b.First
	})
}

func (l *layout) key(s device.State) device.State {
	if s == nowhere {
		return nowhere
	}
	return l.cells[s].Key
}

func (l *layout) layer(s device.State) int { return l.cells[s].Layer }

func (l *layout) isWide(s device.State) bool { return len(l.parts[l.key(s)]) > 1 }

func (l *layout) at(layer, row, column int) device.State {
	if s, found := l.draft.Keyboard.At(layer, row, column); found {
		return s
	}
	return nowhere
}

// under returns the cell of a layer that has the same row and column as s.
func (l *layout) under(s device.State, layer int) device.State {
	if s == nowhere {
		return nowhere
	}
	return l.at(layer, l.cells[s].Row, l.cells[s].Column)
}

// labelled returns the keys of a layer that have a label.
func (l *layout) labelled(layer int, label string) []device.State {
	var keys []device.State
	for _, key := range l.keys[layer] {
		if l.cells[key].Label == label {
			keys = append(keys, key)
		}
	}
	return keys
}

// isUnique reports whether no other key of its layer has the same label.
func (l *layout) isUnique(s device.State) bool {
	return len(l.labelled(l.layer(s), l.cells[s].Label)) == 1
}

// position returns how far a cell is in an arrow's direction, and which row or column it is in.
func (l *layout) position(s device.State, arrow int) (along, across int) {
	along, across = l.cells[s].Column, l.cells[s].Row
	if isVertical(arrow) {
		along, across = across, along
	}
	if arrow == up || arrow == left {
		along = -along
	}
	return along, across
}

// isBroad reports whether a key lies in several of the rows or columns that an arrow runs along.
func (l *layout) isBroad(s device.State, arrow int) bool {
	_, line := l.position(s, arrow)
	return slices.ContainsFunc(l.parts[l.key(s)], func(part device.State) bool {
		_, across := l.position(part, arrow)
		return across != line
	})
}

func (l *layout) distance(a, b device.State) int {
	return abs(l.cells[a].Row-l.cells[b].Row) + abs(l.cells[a].Column-l.cells[b].Column)
}

func (l *layout) nearest(cells []device.State, to device.State) device.State {
	return slices.MinFunc(cells, func(a, b device.State) int { return l.distance(a, to) - l.distance(b, to) })
}

func abs(n int) int { return max(n, -n) }

// leadsTo returns the other layer that a button changes to, if that is all that it does on a cell.
func (l *layout) leadsTo(s device.State, button int) (layer int, changes bool) {
	k := l.draft.Keyboard
	t := k.Transitions(s)[button]
	layer = l.layer(t.To)
	tradesJobs := k.Empty.Button(button) != button && k.Transitions(s)[k.Empty.Button(button)] != t
	return layer, t.Effect == device.None && layer != l.layer(s) && !tradesJobs
}

// drafted returns where a finished file says that a button leads, or nowhere.
func (l *layout) drafted(s device.State, button int) device.State {
	if l.finished == nil || l.finished.Transitions(s)[button].Effect == device.Unknown {
		return nowhere
	}
	return l.finished.Transitions(s)[button].To
}

// isHarmless reports whether a button leaves the text alone wherever the cursor is.
func (l *layout) isHarmless(button int) bool {
	if isArrow(button) {
		return true
	}
	for s := range device.State(len(l.cells)) {
		_, changes := l.leadsTo(s, button)
		if !changes && l.draft.Keyboard.Transitions(s)[button].Effect != device.None {
			return false
		}
	}
	return button != okButton
}
