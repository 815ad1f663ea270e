package planner

import (
	"context"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/planner/internal/caret"
	"github.com/joyspell/joyspell/internal/planner/internal/keyboard"
	"github.com/joyspell/joyspell/internal/words"
)

// solveKeyboard enters a text on a keyboard. With costOnly, the solution may lack its presses.
//
// It is the only function that chooses a keyboard's solver. To type in order,
// it takes the first method that applies:
//
//	Hangul     the keyboard composes Hangul
//	Spellings  keys may join to make the text
//	KeepPrefix the screen already holds a long prefix of the text
//	Sweep      only a cost is wanted, for the first short text on an ordinary keyboard
//	Automaton  any other text
//
// If the caret may move, the caret solver then tries to beat that plan. It
// cannot join keys, so such a text is typed in order and is not proved.
func (p *Planner) solveKeyboard(
	ctx context.Context, start device.Start, text string, costOnly bool,
) (best keyboard.Solution, err error) {
	joins, usesCaret := p.Rules.Joins(text), p.usesCaret(start)
	task := keyboard.Task{Start: start, Text: text, CostOnly: costOnly && !joins && !usesCaret}
	var homing []device.Run
	if start.Anywhere {
		if homing, task.Start, err = p.keyboard.Home(ctx, start); err != nil {
			return best, err
		}
	}
	if joins {
		err = checkTextLimit(text)
	} else {
		task.Chars, err = p.encodeWithinLimit(text)
	}
	if err != nil {
		return best, err
	}

	var method keyboard.Method
	switch {
	case p.Rules.Keyboard.Hangul:
		method = keyboard.Hangul
	case joins:
		method = keyboard.Spellings
	case keyboard.WorthKeepingPrefix(start.Text, task.Chars):
		method = keyboard.KeepPrefix
	case task.CostOnly && p.keyboard.WorthSweeping(task.Start, task.Chars):
		method = keyboard.Sweep
	default:
		method = keyboard.Automaton
	}

	if usesCaret && !joins {
		best, err = p.typeInAnyOrder(ctx, method, task)
	} else {
		best, err = p.typeInOrder(ctx, method, task)
		best.Proved = best.Proved && !usesCaret
	}
	if err != nil {
		p.explain(err, task.Start, text, best.Proved || !usesCaret)
		return keyboard.Solution{}, err
	}
	p.prepend(homing, &best)
	return best, nil
}

// usesCaret reports whether a plan from a start may move the caret. Even one
// that is to be in order must, if the caret is not at the end of the text.
func (p *Planner) usesCaret(start device.Start) bool {
	return p.caret != nil && (!p.Rules.InOrder || start.AfterCaret > 0)
}

// typeInOrder moves the caret to the end of the text, and types from left to right.
func (p *Planner) typeInOrder(ctx context.Context, method keyboard.Method, task keyboard.Task) (keyboard.Solution, error) {
	if task.Start.AfterCaret == 0 {
		return method(ctx, p.keyboard, task)
	}
	if p.caret == nil {
		return keyboard.Solution{}, device.Unreachable(words.CaretIsStuck)
	}
	toEnd, atEnd, ok := p.caret.ToEnd(task.Start)
	if !ok {
		return keyboard.Solution{}, device.Unreachable(words.CaretIsStuck)
	}
	task.Start = atEnd
	solution, err := method(ctx, p.keyboard, task)
	p.prepend(toEnd, &solution)
	return solution, err
}

// longStart is the length of a starting text from which it is slow to plan in order.
const longStart = 64

// typeInAnyOrder plans with the caret, and never does worse than typeInOrder.
func (p *Planner) typeInAnyOrder(ctx context.Context, method keyboard.Method, task keyboard.Task) (keyboard.Solution, error) {
	start, chars := task.Start, task.Chars
	if len(start.Text) >= longStart {
		// A plan that beats this bound also beats typing in order, which is then not needed.
		result, err := p.caret.Beat(ctx, start, chars, p.caret.LowerBoundInOrder(start, chars))
		if err != nil || result.Found {
			return p.solutionOf(result, chars), err
		}
	}

	inOrder, inOrderErr := p.typeInOrder(ctx, method, task)
	cost := inOrder.Cost
	if inOrderErr != nil { // the caret may reach a text that typing in order cannot
		cost = caret.Never
	}
	result, err := p.caret.Beat(ctx, start, chars, cost)
	if err != nil || result.Found {
		return p.solutionOf(result, chars), err
	}
	inOrder.Proved = result.Proved
	return inOrder, inOrderErr
}

func (p *Planner) solutionOf(result caret.Result, chars []device.Char) keyboard.Solution {
	return keyboard.Solution{
		Text:   p.Rules.Chars.String(chars...),
		Runs:   result.Runs,
		Cost:   p.Rules.Cost(result.Runs),
		Proved: result.Proved,
	}
}

// prepend puts presses before those of a solution. It may reuse their memory.
func (p *Planner) prepend(runs []device.Run, to *keyboard.Solution) {
	if len(runs) == 0 {
		return
	}
	to.Cost += p.Rules.Cost(runs)
	to.Runs = device.AppendRuns(runs, to.Runs)
}
