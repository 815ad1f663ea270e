package devicefile

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
)

// An edgeRule says what an arrow does when there is no key ahead.
type edgeRule string

const (
	edgeStops   edgeRule = "stop"
	edgeWraps   edgeRule = "wrap"
	edgeFlows   edgeRule = "flow"
	edgeUnknown edgeRule = "unknown"
)

// compileArrows fills in the table's four arrows from the edge rules.
func (c *compiler) compileArrows() error {
	for arrow := range dpad.Arrows {
		rule, err := c.file.Edges.rule(arrow)
		if err != nil {
			return err
		}
		lines := c.rows
		if arrow == dpad.Up || arrow == dpad.Down {
			lines = c.columns
		}
		if rule == edgeFlows {
			lines = c.joinByLayer(lines)
		}
		var backwards line
		for _, l := range lines {
			if arrow == dpad.Up || arrow == dpad.Left {
				backwards = append(backwards[:0], l...)
				slices.Reverse(backwards)
				l = backwards
			}
			c.pointAlong(l, arrow, rule)
		}
	}
	return nil
}

// rule returns the rule for one edge: its own, or else that of its axis.
func (e edgesTable) rule(arrow int) (edgeRule, error) {
	read := func(field, value string) (edgeRule, error) {
		return oneOf(at("edges", field), value, edgeStops, edgeWraps, edgeFlows, edgeUnknown)
	}
	axis, value := "horizontal", e.Horizontal
	if arrow == dpad.Up || arrow == dpad.Down {
		axis, value = "vertical", e.Vertical
	}
	rule, err := read(axis, value)
	own := [...]string{dpad.Up: e.Up, dpad.Down: e.Down, dpad.Left: e.Left, dpad.Right: e.Right}[arrow]
	if err != nil || own == "" {
		return rule, err
	}
	return read(device.Common[arrow], own)
}

// joinByLayer makes one long line of each layer's lines.
func (c *compiler) joinByLayer(lines []line) []line {
	joined := make([]line, len(c.Layers))
	for _, l := range lines {
		layer := c.Cells[l[0]].Layer
		joined[layer] = append(joined[layer], l...)
	}
	return joined
}

// pointAlong points an arrow from each cell to the next cell on the line that belongs to another key.
// It starts at the far end, so that cell is always known already, however wide the keys are.
func (c *compiler) pointAlong(l line, arrow int, rule edgeRule) {
	const none device.State = -1
	last := l[len(l)-1]
	next := none
	if rule == edgeWraps {
		isOtherKey := func(s device.State) bool { return c.Cells[s].Key != c.Cells[last].Key }
		if i := slices.IndexFunc(l, isOtherKey); i >= 0 {
			next = l[i]
		}
	}
	for i, s := range slices.Backward(l) {
		if s != last && c.Cells[l[i+1]].Key != c.Cells[s].Key {
			next = l[i+1]
		}
		switch {
		case next != none:
			c.Transitions(s)[arrow] = device.Transition{To: next}
		case rule == edgeUnknown:
			c.Transitions(s)[arrow] = device.Transition{To: s, Effect: device.Unknown}
		default:
			c.Transitions(s)[arrow] = device.Transition{To: s}
		}
	}
}
