package check

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/words"
)

// A judge asks a solution about names, and believes no failure until a fresh
// process repeats it.
type judge struct {
	options   Options
	solution  Solution
	isolation Isolation // raised only once a lower one has misled us
	stateful  bool
	tested    int
}

func (j *judge) warnings() []words.Message {
	warnings := j.solution.Warnings()
	switch {
	case j.stateful && j.solution.IsContest():
		return append(warnings, words.ProgramKeepsState)
	case j.stateful:
		return append(warnings, words.FunctionKeepsState)
	}
	return warnings
}

// failureOf returns nil for a right answer.
func failureOf(rule arcade.Rule, a Answer) *Failure {
	if a.Failure != nil {
		return a.Failure
	}
	if got, ok := a.Number(); ok && got == rule.Count(a.Name) {
		return nil
	}
	return &Failure{Verdict: Wrong, Name: a.Name, Got: a.Text}
}

// A trial is some names to try in order.
type trial struct {
	names    []string
	deadline time.Time     // zero for none
	stage    words.Message // for Options.Progress
}

// firstFailure returns how many names the solution gets right before it fails
// on one, or the deadline passes.
func (j *judge) firstFailure(ctx context.Context, t trial) (int, *Failure, error) {
	total := 0
	for {
		passed, suspect, err := j.firstSuspect(ctx, t, j.isolation)
		total += passed
		t.names = t.names[passed:]
		if suspect == nil || err != nil {
			return total, nil, err
		}

		failure, err := j.confirm(ctx, suspect, t.names)
		if failure != nil && failure.Name != "" {
			total += slices.Index(t.names, failure.Name)
		}
		if failure != nil || err != nil {
			return total, failure, err
		}
		if suspect.Verdict != Timeout { // a batch may simply be slow
			j.stateful = true
		}
		j.isolateFurther()
	}
}

func (j *judge) isolateFurther() {
	j.isolation++
	if j.solution.BatchSize(j.isolation) == 0 {
		j.isolation++
	}
}

// firstSuspect is firstFailure, but does not repeat the failure in a fresh process.
func (j *judge) firstSuspect(ctx context.Context, t trial, how Isolation) (int, *Failure, error) {
	passed := 0
	var soonestEnd time.Time
	for answer, err := range Answers(ctx, j.solution, t.names, how) {
		if failure, ok := errors.AsType[*Failure](err); ok {
			return passed, failure, ctx.Err()
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return passed, nil, err
		}
		if failure := failureOf(j.options.Rule, answer); failure != nil {
			return passed, failure, nil
		}
		passed++
		if j.options.Progress != nil && !t.stage.IsZero() {
			j.tested++
			j.options.Progress(t.stage, j.tested)
		}
		if passed == 1 { // on a busy machine, starting alone may have used up the time
			soonestEnd = time.Now().Add(j.options.Budget / 10)
		}
		if now := time.Now(); !t.deadline.IsZero() && now.After(t.deadline) && !now.Before(soonestEnd) {
			break
		}
	}
	return passed, nil, nil
}

// confirm repeats a suspect in a fresh process, and returns nil if it passes
// there. A suspect with no name is one of the batch that the names begin with.
func (j *judge) confirm(ctx context.Context, suspect *Failure, names []string) (*Failure, error) {
	names = names[:min(len(names), j.solution.BatchSize(j.isolation))]
	breaksFormat := suspect.Name == "" && suspect.Verdict == Wrong
	switch {
	case j.isolation == Alone:
		return suspect, nil
	case suspect.Name != "":
		names = []string{suspect.Name}
	case !j.solution.IsContest() && suspect.Verdict == Timeout: // a busy machine may have kept it from starting
		names = names[:1]
	case !j.solution.IsContest(): // its top-level code failed
		return suspect, nil
	case breaksFormat: // two names make a report that is easier to read
		_, pair, _ := j.firstSuspect(ctx, trial{names: names[:2]}, Shared)
		if pair != nil && pair.Name == "" && pair.Verdict == Wrong {
			suspect, names = pair, names[:2]
		}
	}

	deadline := time.Now().Add(j.options.Budget + j.options.Timeout)
	_, failure, err := j.firstSuspect(ctx, trial{names: names, deadline: deadline}, Alone)
	if failure == nil && breaksFormat { // which state kept between calls cannot explain
		return suspect, err
	}
	return failure, err
}
