// Package wheel plans for any wheel. There is a solver for each of three shapes.
//
// On a ring of slots, as on the arcade wheel, turning a slot and moving the
// cursor do not affect each other. The least cost is a sum: the cheapest way
// to turn each slot (turn.go), and the cheapest walk that visits those slots
// and then finishes (ring.go, route.go).
//
// A wheel that grows has no walk to choose (grow.go).
//
// On a line that extends, turning and moving do affect each other, so the
// screens themselves are searched (line.go, search.go, bound.go).
package wheel

import (
	"context"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// A Solver plans for one wheel, set up one way. It is safe for concurrent use.
type Solver struct {
	rules  *device.Rules
	wheel  *device.Wheel
	turner *turner

	// The cheapest usable button for each job.
	left, right         button // to the neighbouring slot
	wrapLeft, wrapRight button // across the ends
	next                button // submits from the last slot
	confirmOnBlank      button
	confirm             sequence
}

// New returns a solver for a wheel.
func New(rules *device.Rules) *Solver {
	s := &Solver{
		rules:          rules,
		wheel:          rules.Wheel,
		turner:         newTurner(rules),
		left:           cheapest(rules, device.Left),
		right:          cheapest(rules, device.Right, device.Next),
		wrapLeft:       noButton,
		wrapRight:      noButton,
		next:           cheapest(rules, device.Next),
		confirmOnBlank: buttonAt(rules, rules.Wheel.ConfirmOnBlank),
		confirm:        confirmation(rules),
	}
	if s.wheel.Cursor == device.CursorWraps || s.wheel.Cursor == device.CursorWrapsLeft {
		s.wrapLeft = s.left
	}
	if s.wheel.Cursor == device.CursorWraps {
		s.wrapRight = cheapest(rules, device.Right)
	}
	return s
}

// A solution is the least cost, and a function that lists its presses.
// A count does not call it.
type solution struct {
	cost     int64
	runs     func() []device.Run
	unproved bool // only on a line, past the limit on work
}

// Count returns the least cost of entering a text, or if that is not proved, the least found.
func (s *Solver) Count(ctx context.Context, start device.Start, text []device.Char) (_ int64, proved bool, _ error) {
	best, err := s.solve(ctx, start, text)
	return best.cost, !best.unproved, err
}

// Plan returns presses that enter a text at the cost that Count gives.
func (s *Solver) Plan(
	ctx context.Context, start device.Start, text []device.Char,
) (_ []device.Run, proved bool, _ error) {
	best, err := s.solve(ctx, start, text)
	if err != nil || best.cost == 0 {
		return nil, true, err
	}
	return best.runs(), !best.unproved, nil
}

func (s *Solver) solve(ctx context.Context, start device.Start, text []device.Char) (solution, error) {
	if s.wheel.Cursor == device.CursorExtends {
		return s.solveLine(ctx, start, text)
	}
	slots, err := s.Pad(start, text)
	switch {
	case err != nil || len(slots) == 0:
		return solution{}, err
	case s.wheel.Cursor == device.CursorGrows:
		return s.solveGrowing(ctx, start, slots)
	}
	return s.solveRing(ctx, start, slots)
}

// Pad returns what each slot must hold to show a text. The result may share
// the text's memory.
func (s *Solver) Pad(start device.Start, text []device.Char) ([]device.Char, error) {
	length, slots := len(text), s.wheel.SlotCount(start, len(text))
	grows := s.wheel.Cursor == device.CursorGrows
	padding := s.wheel.Blank
	if padding == device.NoChar && !grows {
		padding = s.rules.Chars.Find(" ") // it is not trimmed, so it becomes part of the text
	}
	switch {
	case s.rules.MaxLength > 0 && length > s.rules.MaxLength:
		return nil, s.rules.Chars.TooLong(text, s.rules.MaxLength)
	case length > slots:
		return nil, s.rules.Chars.TooLong(text, slots)
	case length < slots && padding == device.NoChar:
		return nil, device.Unreachable(words.NoBlankForSlots.With(length, slots))
	case length > 0 && text[length-1] == s.wheel.Blank:
		return nil, s.unreachable(text, length-1, words.BlanksAreTrimmed)
	case slots == 0 && (grows || s.rules.Submit):
		return nil, device.Unreachable(words.AtLeastOneSlot)
	case !grows && start.Cursor >= max(slots, 1):
		return nil, device.OutOfRange("start", max(slots, 1))
	case length < slots:
		return slices.Concat(text, slices.Repeat([]device.Char{padding}, slots-length)), nil
	}
	return text, nil
}

// finishOn returns the cheapest presses that finish without moving the cursor.
func (s *Solver) finishOn(blank bool) sequence {
	switch {
	case !s.rules.Submit:
		return sequence{}
	case blank && s.confirmOnBlank.cost < s.confirm.cost:
		return s.confirmOnBlank.repeat(1)
	}
	return s.confirm
}

func (s *Solver) isNotBlank(char device.Char) bool { return char != s.wheel.Blank }

// unreachable reports that one character of a text cannot be entered.
func (s *Solver) unreachable(text []device.Char, at int, hint words.Message) *device.TextError {
	return &device.TextError{
		Err:      device.ErrUnreachable,
		Char:     s.rules.Chars.String(text[at]),
		Position: at + 1,
		Hint:     hint,
	}
}
