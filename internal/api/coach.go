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
	"github.com/joyspell/joyspell/internal/words"
)

// A review says how a person's attempt at a text is going.
type review struct {
	Frame    Frame  `json:"frame"`
	Cost     int64  `json:"cost"`
	Par      int64  `json:"par"`
	Finished bool   `json:"finished"`          // the text has been entered
	LostAt   int    `json:"lost_at,omitempty"` // the first press, from 1, after which par could not be made
	Better   string `json:"better,omitempty"`  // a button that would have kept it, if any press was needed

	// Proved says that nothing beats par. If not, par is only the best plan found.
	Proved bool `json:"proved"`
	// OnTrack says that par can still be made. Where the planner cannot prove
	// either, this is false and LostAt is 0.
	OnTrack bool `json:"on_track"`

	Text string `json:"text"` // on the screen
	// ToFinish is what is left to press once the text is right, such as its submit.
	ToFinish []plan.Step `json:"to_finish,omitempty"`
}

func reviewSteps(ctx context.Context, r *Request) (*review, error) {
	if r.Start == device.StartAny {
		return nil, device.BadOption("start", words.PlayerSeesTheCursor)
	}
	if r.tooManyPresses() {
		return nil, tooLongToPlay()
	}
	p, par, err := r.plan(ctx)
	if err != nil {
		return nil, err
	}
	runs, err := plan.Resolve(par.Rules.Device, r.Steps)
	if err != nil {
		return nil, err
	}
	return coach{planner: p, par: par, presses: slices.Collect(device.EachPress(runs))}.review(ctx)
}

// A coach judges a person's presses against the best plan.
type coach struct {
	planner *planner.Planner
	par     *plan.Plan
	presses []int // buttons
}

// A position is the screen after some of the presses, and what is left to do from there.
type position struct {
	screen *simulator.Screen
	last   simulator.Event
	spent  int64
	rest   []device.Run // the cheapest way found to finish

	// Whether par can still be made. Neither is set if that is not known.
	onTrack, lost bool
}

func (c coach) review(ctx context.Context) (*review, error) {
	now, err := c.after(ctx, len(c.presses))
	if err != nil {
		return nil, err
	}
	r := &review{
		Frame:   NewFramer(now.screen).Now(),
		Cost:    now.spent,
		Par:     c.par.Cost(),
		Proved:  c.par.Proved,
		OnTrack: now.onTrack,
		Text:    now.screen.Text(),
	}
	if len(c.presses) > 0 {
		r.Frame = NewFramer(now.screen).After(now.last)
	}
	if r.Text == c.par.Text {
		r.Finished = now.screen.Finished()
		r.ToFinish = c.steps(now.rest)
	}
	if now.lost {
		r.LostAt, r.Better, err = c.findLosingPress(ctx)
	}
	return r, err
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
		p, err = c.after(ctx, i+1)
		return p.lost
	})
	if err != nil {
		return 0, "", err
	}
	before, err := c.after(ctx, kept)
	if err != nil || !before.onTrack {
		return 0, "", err
	}
	if len(before.rest) > 0 {
		better = c.par.Rules.Buttons[before.rest[0].Button].Name
	}
	return kept + 1, better, nil
}

// after returns the position after the first n presses.
func (c coach) after(ctx context.Context, n int) (position, error) {
	screen, err := simulator.New(c.par.Rules, c.par.Start)
	if err != nil {
		return position{}, err
	}
	made := runsOf(c.presses[:n])
	p := position{screen: screen, spent: c.par.Rules.Cost(made)}
	for event, err := range screen.Play(made) {
		if err != nil {
			return position{}, err
		}
		p.last = event
	}

	var proved bool
	p.rest, proved, err = c.rest(ctx, screen, n)
	if errors.Is(err, device.ErrUnreachable) {
		p.lost = true
		return p, nil
	}
	if err != nil { // such as a limit, which says nothing about the player
		return position{}, err
	}
	p.onTrack = p.spent+c.par.Rules.Cost(p.rest) <= c.par.Cost()
	p.lost = (proved && !p.onTrack) || p.spent > c.par.Cost()
	return p, nil
}

// rest returns the cheapest way found to finish the text from the screen after
// n presses, and whether it is proved to be the cheapest.
func (c coach) rest(ctx context.Context, s *simulator.Screen, n int) (_ []device.Run, proved bool, _ error) {
	if s.Submitted || s.Confirming > 0 {
		runs, err := c.forcedRest(s.Clone())
		return runs, true, err
	}
	// A plan that is not proved may not be found again from its own middle.
	if !c.par.Proved {
		if runs, ok := cutPresses(c.par.Runs, c.presses[:n]); ok {
			return runs, false, nil
		}
	}
	rest, err := c.planner.PlanFrom(ctx, s.Start(), c.par.Text)
	if err != nil {
		return nil, false, err
	}
	return rest.Runs, rest.Proved, nil
}

// cutPresses returns runs without their first presses, if those are the ones given.
func cutPresses(runs []device.Run, first []int) (rest []device.Run, ok bool) {
	runs = slices.Clone(runs)
	for _, button := range first {
		if len(runs) == 0 || int(runs[0].Button) != button {
			return nil, false
		}
		runs[0].Count--
		if runs[0].Count == 0 {
			runs = runs[1:]
		}
	}
	return runs, true
}

// forcedRest is rest for a screen that leaves no choice.
func (c coach) forcedRest(s *simulator.Screen) ([]device.Run, error) {
	var runs []device.Run
	for s.Confirming > 0 {
		next := s.Rules.Wheel.Confirm[s.Confirming]
		if _, err := s.Press(next); err != nil {
			return nil, device.ErrUnreachable // the remote lacks that button
		}
		runs = device.AppendRun(runs, next, 1)
	}
	if !s.Finished() || s.Text() != c.par.Text {
		return nil, device.ErrUnreachable
	}
	return runs, nil
}

func (c coach) steps(runs []device.Run) []plan.Step {
	var steps []plan.Step
	for _, run := range runs {
		steps = append(steps, plan.Step{Button: c.par.Rules.Buttons[run.Button].Name, Count: int(run.Count)})
	}
	return steps
}

func runsOf(buttons []int) []device.Run {
	var runs []device.Run
	for _, button := range buttons {
		runs = device.AppendRun(runs, button, 1)
	}
	return runs
}
