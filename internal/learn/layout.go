package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/devicefile/filetext"
)

func isArrow(button int) bool    { return button < dpad.Arrows }
func isVertical(button int) bool { return button == dpad.Up || button == dpad.Down }

// nowhere stands for no cell. As the end of a move, it is off the keyboard.
const nowhere device.State = -1

// The rules for an edge, as indexes into edgeRules.
const (
	stops = iota
	wraps
	flows
	opens
)

var edgeRules = [...]string{stops: "stop", wraps: "wrap", flows: "flow", opens: "unknown"}

// A layout is what the draft shows of the screen: where its keys are.
// A key is known by its first cell.
type layout struct {
	draft    *device.Device   // without its moves and landings
	finished *device.Keyboard // with them, if the draft is a finished file; otherwise nil
	cells    []device.Cell
	keys     [][]device.State // by layer
	parts    [][]device.State // by key: its cells
	shape    []int            // by layer: the first layer that has its keys in the same places

	// grids holds the draft under each of the edgeRules, with no other move.
	grids [len(edgeRules)]*device.Keyboard
	// buttons holds, by key, those that a lesson may press there.
	buttons [][]int

	// joined holds labels whose touching cells are assumed to be one wide key.
	// The draft does not list them as wide.
	joined []string
}

// newLayout lays out a draft. The touching cells of each joined label make one key.
func newLayout(draft *device.Device, joined []string, o Options) (*layout, error) {
	l := &layout{joined: joined}
	text := filetext.Read(draft.File)
	if isFinished(draft) {
		l.finished = draft.Keyboard
	}
	if len(joined) > 0 {
		text = text.Set(filetext.Top, "wide", formatWide(draft.Keyboard, joined))
	}
	text = withoutMoves(text, draft.Keyboard)
	for i, rule := range edgeRules {
		grid, err := compile(draft.Name, text.Set(filetext.Top, "edges", formatEdges([dpad.Arrows]string{rule, rule, rule, rule})))
		if err != nil {
			return nil, err
		}
		l.draft, l.grids[i] = grid, grid.Keyboard
	}
	k := l.draft.Keyboard
	l.cells = k.Cells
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
	l.findButtons(o)
	return l, nil
}

// withoutMoves returns a file with only its keys. Each layer gets a default landing, so that it compiles.
func withoutMoves(text filetext.Text, k *device.Keyboard) filetext.Text {
	text = text.Set(filetext.Top, "edges", "").Set(filetext.Top, "move", "")
	for i, layer := range k.Layers {
		first := k.Cells[layer.First].Place()
		text = text.Set(i, "land", filetext.Table(filetext.Pair(filetext.Quote(device.NoCell), first)))
	}
	return text
}

func compile(name string, text filetext.Text) (*device.Device, error) {
	return devicefile.Parse(name, []byte(text.String()))
}

// isFinished reports whether a draft says how the cursor moves.
func isFinished(draft *device.Device) bool {
	text := filetext.Read(draft.File)
	return draft.Builtin || text.Has("edges") || text.Has("move")
}

// findButtons allows the arrows, and whatever only changes the layer.
func (l *layout) findButtons(o Options) {
	l.buttons = make([][]int, len(l.cells))
	for button := range l.draft.Buttons {
		if !o.has(button) || (button != dpad.OK && !l.isHarmless(button)) {
			continue
		}
		for _, key := range slices.Concat(l.keys...) {
			if _, changes := l.leadsTo(key, button); changes || isArrow(button) {
				l.buttons[key] = append(l.buttons[key], button)
			}
		}
	}
}

// repeatedLabels lists the labels of cells that touch, have one label, and yet are separate keys.
func repeatedLabels(k *device.Keyboard) []string {
	var labels []string
	for _, cell := range k.Cells {
		for _, before := range [][2]int{{cell.Row, cell.Column - 1}, {cell.Row - 1, cell.Column}} {
			s, found := k.At(cell.Layer, before[0], before[1])
			isRepeated := found && k.Cells[s].Label == cell.Label && k.Cells[s].Key != cell.Key
			if isRepeated && !slices.Contains(labels, cell.Label) {
				labels = append(labels, cell.Label)
			}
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
	if arrow == dpad.Up || arrow == dpad.Left {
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
	layer = l.layer(k.Transitions(s)[button].To)
	return layer, k.OnlyMoves(s, button) && layer != l.layer(s)
}

// drafted returns where a finished file says that a button leads, or nowhere.
func (l *layout) drafted(s device.State, button int) device.State {
	if l.finished == nil {
		return nowhere
	}
	return endOf(l.finished, s, button)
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
	return true
}

// isEdge reports whether the draft has no key beyond a cell, in an arrow's direction.
func (l *layout) isEdge(s device.State, arrow int) bool {
	return endOf(l.grids[opens], s, arrow) == nowhere
}

// entered returns the cell of a key that a press from another cell most naturally ends on.
func (l *layout) entered(key, from device.State, button int) device.State {
	if from == nowhere {
		return key
	}
	for _, cell := range []device.State{l.drafted(from, button), endOf(l.grids[wraps], from, button)} {
		if l.key(cell) == key {
			return cell
		}
	}
	return l.nearest(l.parts[key], from)
}

// nearestIn returns the key that is nearest to a cell. It prefers those of one layer.
func (l *layout) nearestIn(layer int, keys []device.State, to device.State) device.State {
	rank := func(key device.State) int {
		if l.layer(key) != layer {
			return len(l.cells) + l.layer(key)*len(l.cells) + l.distance(key, to)
		}
		return l.distance(l.nearest(l.parts[key], to), to)
	}
	return slices.MinFunc(keys, func(a, b device.State) int { return rank(a) - rank(b) })
}
