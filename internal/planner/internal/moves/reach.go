package moves

import (
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/graph"
)

// Reach returns the states that moving and typing might lead to from a start,
// whatever the text. It returns them as a list, and as marks by state.
func (t *Table) Reach(start device.State) (states []device.State, reached []bool) {
	return graph.Reach(t.States(), []device.State{start}, t.AppendNext)
}

// AppendNext appends the states that one press which moves or types might
// lead to, whatever the text. It may repeat them.
func (t *Table) AppendNext(states []device.State, from device.State) []device.State {
	for _, f := range t.distinct {
		presses := t.From(f, from)
		for _, button := range t.Buttons {
			switch press := &presses[button]; {
			case press.Effect == device.Type && f != Full:
				states = append(states, press.To, t.AfterFilling(press.To))
			case press.Effect == device.Type || press.Effect == device.None:
				states = append(states, press.To)
			}
		}
	}
	return states
}
