package wheel

import (
	"slices"
	"sync"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/planner/internal/queue"
)

// A turner finds the cheapest way to change one character into another. With
// only up and down that is arithmetic. Other buttons need a search, whose
// result serves every slot that starts on the same character.
type turner struct {
	rules    *device.Rules
	up, down button
	searches bool

	mu    sync.Mutex
	trees map[device.Char][]branch
}

// A branch is the last press on the cheapest way to a character.
type branch struct {
	cost   int64
	from   device.Char
	button int32
}

// maxBranches bounds the remembered searches to 16 MiB.
const maxBranches = 1 << 20

func newTurner(rules *device.Rules) *turner {
	hasOtherCase := rules.Chars.Len() > rules.Wheel.Alphabet
	return &turner{
		rules:    rules,
		up:       cheapest(rules, device.Up),
		down:     cheapest(rules, device.Down),
		searches: hasOtherCase || cheapest(rules, device.Change).exists(),
	}
}

// cost returns the least cost of changing from into to.
func (t *turner) cost(from, to device.Char) int64 {
	if t.searches {
		return t.tree(from)[to].cost
	}
	b, presses := t.straight(from, to)
	return b.times(presses)
}

// press appends the presses that change from into to.
func (t *turner) press(runs []device.Run, from, to device.Char) []device.Run {
	if !t.searches {
		b, presses := t.straight(from, to)
		return b.press(runs, presses)
	}
	var backwards []device.Run
	for tree := t.tree(from); to != from; to = tree[to].from {
		backwards = device.AppendRun(backwards, int(tree[to].button), 1)
	}
	slices.Reverse(backwards)
	return sequence{runs: backwards}.press(runs)
}

// straight returns the cheaper of going up and going down, and up on a tie.
func (t *turner) straight(from, to device.Char) (_ button, presses int) {
	wheel := t.rules.Wheel
	ups, downs := int(to-from), int(from-to)
	switch {
	case !wheel.TurnWraps && ups < 0:
		return t.down, downs
	case !wheel.TurnWraps:
		return t.up, ups
	case ups < 0:
		ups += wheel.Alphabet
	case downs < 0:
		downs += wheel.Alphabet
	}
	if t.down.times(downs) < t.up.times(ups) {
		return t.down, downs
	}
	return t.up, ups
}

// tree returns the cheapest way from one character to each other.
func (t *turner) tree(from device.Char) []branch {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.trees[from] == nil {
		if t.trees == nil || len(t.trees)*t.rules.Chars.Len() > maxBranches {
			t.trees = map[device.Char][]branch{}
		}
		t.trees[from] = t.search(from)
	}
	return t.trees[from]
}

// search is Dijkstra's algorithm over the characters.
func (t *turner) search(from device.Char) []branch {
	tree := slices.Repeat([]branch{{cost: never}}, t.rules.Chars.Len())
	tree[from].cost = 0
	waiting := queue.New(t.rules.Buttons)
	waiting.Seed(int32(from), 0)
	for {
		char, cost, ok := waiting.Pop()
		if !ok {
			return tree
		}
		if cost > tree[char].cost {
			continue
		}
		for index, changes := range t.rules.Wheel.Changes {
			if changes == nil || !t.rules.Usable[index] {
				continue
			}
			next, nextCost := changes[char], cost+t.rules.Buttons[index].Cost
			if nextCost < tree[next].cost {
				tree[next] = branch{cost: nextCost, from: device.Char(char), button: int32(index)}
				waiting.Push(index, int32(next), nextCost)
			}
		}
	}
}
