package planner

import (
	"context"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/planner/internal/caret"
	"github.com/joyspell/joyspell/internal/words"
)

// A solution is presses that enter a text on a keyboard.
type solution struct {
	text   string // as the device shows it
	runs   []device.Run
	proved bool
}

// planKeyboard fills in a plan. This is the one place that chooses a keyboard's solver.
func (p *Planner) planKeyboard(ctx context.Context, result *plan.Plan, text string) error {
	homing, start, err := p.keyboard.Home(ctx, result.Start)
	if err != nil {
		return err
	}
	var best solution
	if p.usesCaret(start) && !p.Rules.Joins(text) { // only the solver in order can join keys
		best, err = p.typeInAnyOrder(ctx, start, text)
	} else {
		best, err = p.typeInOrder(ctx, start, text)
		best.proved = best.proved && !p.usesCaret(start)
	}
	if err != nil {
		return err
	}
	result.Text, result.Runs = best.text, join(homing, best.runs)
	result.Proved = result.Proved && best.proved
	return nil
}

// usesCaret reports whether a plan from a start may move the caret. Even one
// that is to be in order must, if the caret is not at the end of the text.
func (p *Planner) usesCaret(start device.Start) bool {
	return p.caret != nil && (!p.Rules.InOrder || start.AfterCaret > 0)
}

// typeInOrder plans to type from left to right, with the caret at the end of the text.
func (p *Planner) typeInOrder(ctx context.Context, start device.Start, text string) (solution, error) {
	var toEnd []device.Run
	if start.AfterCaret > 0 {
		ok := p.caret != nil
		if ok {
			toEnd, start, ok = p.caret.ToEnd(start)
		}
		if !ok {
			return solution{}, device.Unreachable(words.CaretIsStuck)
		}
	}
	if p.Rules.Joins(text) {
		if len(text) > device.MaxText*longestChar || len(device.Split(text)) > device.MaxText {
			return solution{}, device.PastLimit(words.TextLimit.With(device.MaxText))
		}
		spelt, err := p.keyboard.PlanSpellings(ctx, start, text)
		return solution{spelt.Text, join(toEnd, spelt.Runs), spelt.Proved}, err
	}
	chars, err := p.encodeWithinLimit(text)
	if err != nil {
		return solution{}, err
	}
	runs, err := p.keyboard.Plan(ctx, start, chars)
	return solution{p.Rules.Chars.String(chars...), join(toEnd, runs), true}, err
}

// longStart is the length of a starting text from which it is slow to plan in order.
const longStart = 64

// typeInAnyOrder plans with the caret, and never does worse than typeInOrder.
func (p *Planner) typeInAnyOrder(ctx context.Context, start device.Start, text string) (solution, error) {
	chars, err := p.encodeWithinLimit(text)
	if err != nil {
		return solution{}, err
	}
	shown := p.Rules.Chars.String(chars...)
	if len(start.Text) >= longStart {
		result, err := p.caret.Beat(ctx, start, chars, p.caret.FloorInOrder(start, chars))
		if err != nil || result.Found {
			return solution{shown, result.Runs, result.Proved}, err
		}
	}

	inOrder, whyNot := p.typeInOrder(ctx, start, text)
	cost := int64(caret.Never) // the caret may reach a text that typing in order cannot
	if whyNot == nil {
		cost = p.Rules.Cost(inOrder.runs)
	}
	result, err := p.caret.Beat(ctx, start, chars, cost)
	if err != nil || result.Found {
		return solution{shown, result.Runs, result.Proved}, err
	}
	inOrder.proved = result.Proved
	return inOrder, whyNot
}

// join returns the presses of first and then those of second. It may reuse either.
func join(first, second []device.Run) []device.Run {
	if len(first) == 0 {
		return second
	}
	for _, r := range second {
		first = device.AppendRun(first, int(r.Button), int(r.Count))
	}
	return first
}
