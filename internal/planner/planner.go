// Package planner turns a text into a plan on any device. It checks the text,
// and chooses a solver. No other package calls the solvers.
package planner

import (
	"cmp"
	"context"
	"slices"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/planner/internal/caret"
	"github.com/joyspell/joyspell/internal/planner/internal/keyboard"
	"github.com/joyspell/joyspell/internal/planner/internal/moves"
	"github.com/joyspell/joyspell/internal/planner/internal/wheel"
	"github.com/joyspell/joyspell/internal/words"
)

// A Planner plans for one device under one set of rules. It is safe for concurrent use.
type Planner struct {
	Rules   *device.Rules
	Start   device.Start   // where Count and Plan start from
	Options device.Options // as they were given, for saved plans

	// One of these is set.
	wheel    *wheel.Solver
	keyboard *keyboard.Solver

	// These are for a keyboard.
	moves *moves.Table
	caret *caret.Solver // if it has one

	arcade bool // see IsArcade
}

// New returns a planner for a device with options.
func New(ctx context.Context, d *device.Device, o device.Options) (*Planner, error) {
	rules, start, err := d.Resolve(o)
	if err != nil {
		return nil, err
	}
	return For(ctx, rules, start, o)
}

// For is New for options that have been resolved already.
func For(ctx context.Context, rules *device.Rules, start device.Start, o device.Options) (*Planner, error) {
	o.Without = slices.Clone(o.Without)
	p := &Planner{Rules: rules, Start: start, Options: o}
	if rules.Wheel != nil {
		p.wheel = wheel.New(rules)
		p.arcade = p.IsPuzzle() && rules.Wheel.Cursor == device.CursorWraps
		return p, nil
	}
	p.moves = moves.New(rules)
	p.keyboard, p.caret = keyboard.New(p.moves), caret.New(p.moves)
	if _, _, err := p.keyboard.Home(ctx, start); err != nil {
		return nil, err
	}
	return p, nil
}

// Count returns the cost of the plan for a text.
func (p *Planner) Count(ctx context.Context, text string) (int64, error) {
	cost, _, err := p.Measure(ctx, text)
	return cost, err
}

// Measure returns the cost of the plan for a text, and whether that is proved
// to be the least. Where it can, it does so without making the plan.
func (p *Planner) Measure(ctx context.Context, text string) (cost int64, proved bool, err error) {
	if p.wheel != nil {
		cost, proved, err = p.countWheel(ctx, text)
		return cost, proved && provable(p.Start), err
	}
	best, err := p.solveKeyboard(ctx, p.Start, text, true)
	return best.Cost, best.Proved && provable(p.Start), err
}

// provable reports whether a plan from a start can be proved the least. The
// presses that find a cursor which could be anywhere are few, but not always the fewest.
func provable(start device.Start) bool { return !start.Anywhere }

func (p *Planner) countWheel(ctx context.Context, text string) (cost int64, proved bool, err error) {
	if len(text) > device.MaxLine {
		return 0, false, device.PastLimit(words.LineLimit)
	}
	if p.arcade {
		if presses, ok := arcade.Count(text); ok {
			return int64(presses), true, nil
		}
	}
	chars, err := p.encode(text)
	if err != nil {
		return 0, false, err
	}
	return p.wheel.Count(ctx, p.Start, chars)
}

// Plan returns the cheapest presses that it can find for a text, and says if they are proved so.
func (p *Planner) Plan(ctx context.Context, text string) (*plan.Plan, error) {
	return p.PlanFrom(ctx, p.Start, text)
}

// PlanFrom is Plan from another screen, such as one part-way through the text.
// It uses the planner's caches, so it is no slower.
func (p *Planner) PlanFrom(ctx context.Context, start device.Start, text string) (*plan.Plan, error) {
	result := &plan.Plan{Rules: p.Rules, Start: start, Options: p.Options, Proved: provable(start)}
	solve := p.planKeyboard
	if p.wheel != nil {
		solve = p.planWheel
	}
	if err := solve(ctx, result, text); err != nil {
		return nil, err
	}
	return result, nil
}

// planKeyboard fills in a plan's presses and text.
func (p *Planner) planKeyboard(ctx context.Context, result *plan.Plan, text string) error {
	best, err := p.solveKeyboard(ctx, result.Start, text, false)
	result.Text, result.Runs = best.Text, best.Runs
	result.Proved = result.Proved && best.Proved
	return err
}

// longestChar is enough bytes for any emoji. A text that is too long even
// by this measure can be refused without reading it.
const longestChar = 64

func (p *Planner) encode(text string) ([]device.Char, error) {
	room := cmp.Or(p.Start.Slots, p.Rules.MaxLength)
	if room > 0 && len(text) > device.MaxText*longestChar {
		return nil, device.PastLimit(words.RoomFor.With(room))
	}
	return p.Rules.Chars.Encode(text)
}

func (p *Planner) encodeWithinLimit(text string) ([]device.Char, error) {
	if len(text) > device.MaxText*longestChar {
		return nil, device.PastLimit(words.TextLimit.With(device.MaxText))
	}
	chars, err := p.Rules.Chars.Encode(text)
	if len(chars) > device.MaxText {
		return nil, device.PastLimit(words.TextLimit.With(device.MaxText))
	}
	return chars, err
}

// checkTextLimit applies the limit of encodeWithinLimit to a text that has no single encoding.
func checkTextLimit(text string) error {
	if len(text) > device.MaxText*longestChar || len(device.Split(text)) > device.MaxText {
		return device.PastLimit(words.TextLimit.With(device.MaxText))
	}
	return nil
}
