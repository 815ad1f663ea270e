package remote

import (
	"context"
	"errors"
	"iter"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/planner"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// MaxPresses is the most that will be sent or exported: days' worth.
const MaxPresses = 1_000_000

// A Scheduler plans with only the buttons that a remote has, and times the presses.
type Scheduler struct {
	Binding *Binding
	Planner *planner.Planner
}

// NewScheduler returns a scheduler for a screen with these options.
func NewScheduler(ctx context.Context, b *Binding, o device.Options) (*Scheduler, error) {
	rules, start, err := b.Device.Resolve(o)
	if err != nil {
		return nil, err
	}
	var lacking []int
	for _, name := range b.Lacking() {
		lacking = append(lacking, b.Device.Button(name))
	}
	p, err := planner.For(ctx, rules.Without(lacking), start, o)
	if err != nil {
		return nil, b.advise(err)
	}
	return &Scheduler{Binding: b, Planner: p}, nil
}

// A LackingError is an error that might be cured by some buttons that a remote lacks.
type LackingError struct {
	words.Message
	Remote  string
	Buttons []string
}

// advise adds, to an error that more buttons might cure, which ones are lacking.
func (b *Binding) advise(err error) error {
	curable := errors.Is(err, device.ErrUnreachable) || errors.Is(err, device.ErrNoHome)
	if lacking := b.Lacking(); curable && len(lacking) > 0 {
		return &LackingError{words.Lines(err, words.RemoteLacks(b.Remote.Name, lacking)), b.Remote.Name, lacking}
	}
	return err
}

// Schedule returns the fewest presses that enter a text, with their timing.
func (s *Scheduler) Schedule(ctx context.Context, text string) (*Schedule, error) {
	return s.ScheduleFrom(ctx, s.Planner.Start, text)
}

// ScheduleFrom is Schedule from another screen.
func (s *Scheduler) ScheduleFrom(ctx context.Context, start device.Start, text string) (*Schedule, error) {
	p, err := s.Planner.PlanFrom(ctx, start, text)
	if err != nil {
		return nil, s.Binding.advise(err)
	}
	return newSchedule(p, s.Binding)
}

// newSchedule first plays a plan in the simulator, which proves that its presses enter its text.
func newSchedule(p *plan.Plan, b *Binding) (*Schedule, error) {
	if p.Presses() > MaxPresses {
		return nil, words.TooManyToSend.With(p.Presses(), MaxPresses)
	}
	end, err := simulator.Replay(p.Rules, p.Start, p.Runs)
	if err != nil || end.Text() != p.Text {
		return nil, words.PlanDoesNotReplay
	}
	first, err := simulator.New(p.Rules, p.Start)
	return &Schedule{Plan: p, Binding: b, first: first}, err
}

// A Schedule is a plan as a remote presses it. It holds only the plan, and
// works out each press when it is wanted, so a long one takes little memory.
type Schedule struct {
	Plan    *plan.Plan
	Binding *Binding

	first *simulator.Screen
}

// A Step is a press, and what it should do.
type Step struct {
	Press
	Event  simulator.Event
	Screen *simulator.Screen // after the press; the next step changes it, so Clone it to keep it
}

// Len returns the number of presses.
func (s *Schedule) Len() int { return int(s.Plan.Presses()) }

// Steps yields the steps after the first few, each with its index. The last has no wait.
func (s *Schedule) Steps(skip int) iter.Seq2[int, Step] {
	return func(yield func(int, Step) bool) {
		screen, last := s.first.Clone(), s.Len()-1
		i := 0
		for event, err := range screen.Play(s.Plan.Runs) {
			if err != nil {
				panic(err) // newSchedule has replayed these very presses
			}
			step := Step{Press: s.Binding.Press(event), Event: event, Screen: screen}
			if i == last {
				step.Wait, step.Joins = 0, false
			}
			if i >= skip && !yield(i, step) {
				return
			}
			i++
		}
	}
}

// ScreenAfter returns the screen after a number of presses, from 0 to Len.
func (s *Schedule) ScreenAfter(presses int) *simulator.Screen {
	if presses > 0 {
		for _, step := range s.Steps(presses - 1) {
			return step.Screen
		}
	}
	return s.first.Clone()
}

// Duration returns how long the presses after the first few take, without the lead-in.
func (s *Schedule) Duration(skip int) time.Duration {
	var total time.Duration
	for _, step := range s.Steps(skip) {
		total += s.Binding.Duration(step.Press)
	}
	return total
}
