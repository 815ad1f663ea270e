package wheel

import (
	"math"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// never is the cost of what cannot be done. The limits keep true costs below
// it, and add keeps sums from passing it.
const never = math.MaxInt64

func add(costs ...int64) (sum int64) {
	for _, cost := range costs {
		if cost > never-sum {
			return never
		}
		sum += cost
	}
	return sum
}

// A button is one that a plan may press, and what a press costs.
type button struct {
	index int
	cost  int64
}

// noButton stands for a job that no usable button does.
var noButton = button{index: -1, cost: never}

// buttonAt returns the button of that index, which may be -1, if it is usable.
func buttonAt(rules *device.Rules, index int) button {
	if index < 0 || !rules.Usable[index] {
		return noButton
	}
	return button{index, rules.Buttons[index].Cost}
}

// cheapest returns the cheapest usable button that does one of the actions,
// and the first of several.
func cheapest(rules *device.Rules, actions ...device.Action) button {
	best := noButton
	for index, action := range rules.Wheel.Actions {
		b := buttonAt(rules, index)
		if b.cost < best.cost && slices.Contains(actions, action) {
			best = b
		}
	}
	return best
}

func (b button) exists() bool { return b.index >= 0 }

// times returns the cost of n presses.
func (b button) times(n int) int64 {
	if n > 0 && !b.exists() {
		return never
	}
	return b.cost * int64(n)
}

// press appends n presses to runs.
func (b button) press(runs []device.Run, n int) []device.Run {
	return device.AppendRun(runs, b.index, n)
}

// A sequence is some presses, and what they cost.
type sequence struct {
	runs []device.Run
	cost int64
}

// repeat returns the sequence of n presses.
func (b button) repeat(n int) sequence { return sequence{b.press(nil, n), b.times(n)} }

// press appends the sequence to runs.
func (s sequence) press(runs []device.Run) []device.Run {
	return device.AppendRuns(runs, s.runs)
}

// confirmation returns the presses that submit from any slot.
func confirmation(rules *device.Rules) sequence {
	if len(rules.Wheel.Confirm) == 0 {
		return sequence{cost: never}
	}
	var confirm sequence
	for _, index := range rules.Wheel.Confirm {
		b := buttonAt(rules, index)
		confirm = sequence{b.press(confirm.runs, 1), add(confirm.cost, b.cost)}
	}
	return confirm
}
