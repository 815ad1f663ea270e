package api

import (
	"context"
	"errors"
	"slices"
	"sort"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/planner"
	"github.com/joyspell/joyspell/internal/simulator"
)

// A coach judges a person's presses against the best plan.
type coach struct {
	planner *planner.Planner
	start   device.Start
	text    string
	par     int64
	proved  bool
	presses []int // buttons

	// route is known to make par, once the first routeFrom presses are made.
	route     []device.Run
	routeFrom int
}

// A position is the screen after some of the presses, and what is left to do from there.
type position struct {
	screen *simulator.Screen
	last   simulator.Event
	spent  int64
	rest   []device.Run // the cheapest way found to finish

	// Whether par can still be made. Neither is set if that is not known.
	onTrack, lost bool
	stuck         bool
}

// reviewAll judges the attempt from its first press.
func (c coach) reviewAll(ctx context.Context) (*Review, error) {
	now, err := c.judge(ctx, len(c.presses))
	if err != nil {
		return nil, err
	}
	r := c.describe(now)
	if now.lost {
		r.LostAt, r.Better, err = c.findLosingPress(ctx)
	}
	return r, err
}

// reviewLast judges only the last press. It makes one plan at most.
func (c coach) reviewLast(ctx context.Context, before *Review) (*Review, error) {
	now, err := c.after(len(c.presses))
	if err != nil {
		return nil, err
	}
	if before.OnTrack || now.screen.Text() == c.text {
		now, err = c.weigh(ctx, now, len(c.presses))
	} else { // the best way on no longer matters, only that there is one
		now.stuck, err = c.isStuck(ctx, now.screen)
	}
	if err != nil {
		return nil, err
	}
	r := c.describe(now)
	r.LostAt, r.Better = before.LostAt, before.Better
	if before.OnTrack && now.lost {
		r.LostAt, r.Better = len(c.presses), c.firstButton(c.route)
	}
	return r, nil
}

func (c coach) describe(now position) *Review {
	r := &Review{
		Frame:   NewFramer(now.screen).Now(),
		Cost:    now.spent,
		Par:     c.par,
		Proved:  c.proved,
		OnTrack: now.onTrack,
		Stuck:   now.stuck,
		Text:    now.screen.Text(),
		Unknown: unknownButtons(now.screen),
		Wanted:  c.text,
		Slots:   c.start.Slots,
	}
	if len(c.presses) > 0 {
		r.Frame = NewFramer(now.screen).After(now.last)
	}
	if r.Text == c.text {
		r.Finished = now.screen.Finished()
		r.ToFinish = c.steps(now.rest)
	}
	if now.onTrack && device.Presses(now.rest) <= maxPresses {
		r.Rest = c.steps(now.rest)
	}
	return r
}

// findLosingPress returns the press that lost par, or 0 if that is not known,
// and a button that would have kept par. The cost so far plus the least that
// remains can only grow, so a binary search finds the press.
func (c coach) findLosingPress(ctx context.Context) (press int, better string, err error) {
	kept := sort.Search(len(c.presses), func(i int) bool {
		if err != nil {
			return true
		}
		var p position
		p, err = c.judge(ctx, i+1)
		return p.lost
	})
	if err != nil {
		return 0, "", err
	}
	before, err := c.judge(ctx, kept)
	if err != nil || !before.onTrack {
		return 0, "", err
	}
	return kept + 1, c.firstButton(before.rest), nil
}

// after makes the first n presses.
func (c coach) after(n int) (position, error) {
	screen, err := simulator.New(c.planner.Rules, c.start)
	if err != nil {
		return position{}, err
	}
	var made []device.Run
	for _, button := range c.presses[:n] {
		made = device.AppendRun(made, button, 1)
	}
	p := position{screen: screen, spent: c.planner.Rules.Cost(made)}
	for event, err := range screen.Play(made) {
		if err != nil {
			return position{}, err
		}
		p.last = event
	}
	return p, nil
}

// judge makes the first n presses, and finds out whether par can still be made.
func (c coach) judge(ctx context.Context, n int) (position, error) {
	p, err := c.after(n)
	if err != nil {
		return position{}, err
	}
	return c.weigh(ctx, p, n)
}

// weigh is judge for presses that have been made.
func (c coach) weigh(ctx context.Context, p position, n int) (_ position, err error) {
	// Most good presses are the route's own, perhaps in another order. The simulator can confirm that with no plan.
	if rest, ok := withoutPresses(c.route, c.presses[c.routeFrom:n]); ok && c.finishes(p.screen.Clone(), rest) {
		p.rest, p.onTrack = rest, true
		return p, nil
	}

	var proved bool
	p.rest, proved, err = c.planRest(ctx, c.planner, p.screen)
	if errors.Is(err, device.ErrUnreachable) {
		p.lost, p.stuck = true, true
		return p, nil
	}
	if err != nil { // such as a limit, which says nothing about the player
		return position{}, err
	}
	p.onTrack = p.spent+c.planner.Rules.Cost(p.rest) <= c.par
	p.lost = (proved && !p.onTrack) || p.spent > c.par
	return p, nil
}

// withoutPresses takes each press out of runs, where its button first comes. It fails if one is not there.
func withoutPresses(runs []device.Run, presses []int) (rest []device.Run, ok bool) {
	runs = slices.Clone(runs)
	for _, button := range presses {
		i := slices.IndexFunc(runs, func(r device.Run) bool { return int(r.Button) == button })
		if i < 0 {
			return nil, false
		}
		if runs[i].Count--; runs[i].Count == 0 {
			copy(runs[1:], runs[:i])
			runs = runs[1:]
		}
	}
	return device.AppendRuns(nil, runs), true
}

// finishes presses runs on a screen, and reports whether the text is then entered.
func (c coach) finishes(s *simulator.Screen, runs []device.Run) bool {
	if device.Presses(runs) > maxPresses { // no time limit could stop the simulator
		return false
	}
	for _, err := range s.Play(runs) {
		if err != nil {
			return false
		}
	}
	return s.Finished() && s.Text() == c.text
}

// planRest returns the cheapest way found to finish the text, and whether it is proved to be the cheapest.
func (c coach) planRest(ctx context.Context, p *planner.Planner, s *simulator.Screen) ([]device.Run, bool, error) {
	if s.Submitted || s.Confirming > 0 { // it leaves no choice
		var runs []device.Run
		for i := s.Confirming; i > 0 && i < len(s.Rules.Wheel.Confirm); i++ {
			runs = device.AppendRun(runs, s.Rules.Wheel.Confirm[i], 1)
		}
		if !c.finishes(s.Clone(), runs) {
			return nil, true, device.ErrUnreachable
		}
		return runs, true, nil
	}
	rest, err := p.PlanFrom(ctx, s.Start(), c.text)
	if err != nil {
		return nil, false, err
	}
	return rest.Runs, rest.Proved, nil
}

// isStuck reports whether no way is known to finish the text.
// Typing in order from the end of the text is far quicker to plan, and nearly always shows a way.
func (c coach) isStuck(ctx context.Context, s *simulator.Screen) (bool, error) {
	rules := *c.planner.Rules
	rules.InOrder = true
	inOrder, err := planner.For(ctx, &rules, c.start, c.planner.Options)
	if err != nil {
		return false, err
	}
	atEnd := s.Clone()
	atEnd.AfterCaret = 0
	if _, _, err = c.planRest(ctx, inOrder, atEnd); errors.Is(err, device.ErrUnreachable) {
		_, _, err = c.planRest(ctx, c.planner, s)
	}
	if errors.Is(err, device.ErrUnreachable) {
		return true, nil
	}
	return false, err
}

func (c coach) firstButton(runs []device.Run) string {
	if len(runs) == 0 {
		return ""
	}
	return c.planner.Rules.Buttons[runs[0].Button].Name
}

func (c coach) steps(runs []device.Run) []plan.Step {
	var steps []plan.Step
	for _, run := range runs {
		steps = append(steps, plan.Step{Button: c.planner.Rules.Buttons[run.Button].Name, Count: int(run.Count)})
	}
	return steps
}
