package wheel

import (
	"context"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// solveGrowing solves a wheel whose cursor is always on the last slot. A slot
// can be turned only once all after it are deleted, so the one choice is how
// many to keep: all but the last of those must be right already. Keeping fewer
// can be cheaper, since a fresh slot may be nearer to its character than the old one.
func (s *Solver) solveGrowing(ctx context.Context, start device.Start, slots []device.Char) (solution, error) {
	had := s.wheel.SlotCount(start, device.NoText)
	mostKept := 1
	for mostKept < min(had, len(slots)) && s.wheel.Initial(start, mostKept-1) == slots[mostKept-1] {
		mostKept++
	}

	best, bestKept := int64(never), 0
	var adding int64 // the cost of every slot after those kept
	for kept := len(slots); kept >= 1 && adding < never; kept-- {
		last := kept - 1
		if kept <= mostKept {
			if ctx.Err() != nil {
				return solution{}, ctx.Err()
			}
			turning := s.turner.cost(s.wheel.Initial(start, last), slots[last])
			if cost := add(s.left.times(had-kept), turning, adding); cost < best {
				best, bestKept = cost, kept
			}
		}
		adding = add(adding, s.right.cost, s.turner.cost(0, slots[last]))
	}
	if best == never {
		return solution{}, s.whyNotGrow(start, slots, mostKept)
	}

	var submit sequence
	if s.rules.Submit {
		submit = s.confirm
	}
	endsOnWrongSlot := s.wheel.End == device.EndFirst && len(slots) > 1
	if submit.cost == never || endsOnWrongSlot {
		return solution{}, device.Unreachable(words.CannotFinish)
	}

	return solution{cost: best + submit.cost, runs: func() []device.Run {
		runs := s.left.press(nil, had-bestKept)
		runs = s.turner.press(runs, s.wheel.Initial(start, bestKept-1), slots[bestKept-1])
		for _, char := range slots[bestKept:] {
			runs = s.right.press(runs, 1)
			runs = s.turner.press(runs, 0, char)
		}
		return submit.press(runs)
	}}, nil
}

func (s *Solver) whyNotGrow(start device.Start, slots []device.Char, kept int) error {
	for slot := kept - 1; slot < len(slots); slot++ {
		isNew := slot >= kept
		if isNew && !s.right.exists() {
			return s.unreachable(slots, slot, words.CannotAddSlot)
		}
		turning := s.turner.cost(0, slots[slot])
		if !isNew {
			turning = min(turning, s.turner.cost(s.wheel.Initial(start, slot), slots[slot]))
		}
		if turning == never {
			return s.unreachable(slots, slot, words.CannotTurn)
		}
	}
	return device.Unreachable(words.CannotTurnWhatIsThere)
}
