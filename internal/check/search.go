package check

import (
	"cmp"
	"context"
	"slices"
	"time"
)

// search takes the solution through the stages, and returns the simplest failure that it finds.
func (j *judge) search(ctx context.Context) ([]Coverage, *Failure, error) {
	var covered []Coverage
	began := time.Now()
	tried := map[string]bool{}
	for _, s := range stages(j.options.MaxLength) {
		names := untried(s.names(), tried)
		if len(names) == 0 {
			continue
		}
		deadline := began.Add(time.Duration(s.until * float64(j.options.Budget)))
		coverage, failure, err := j.tryStage(ctx, s, trial{names, deadline, s.title}, tried)
		covered = append(covered, coverage)
		if failure != nil || err != nil {
			return covered, failure, err
		}
	}
	return covered, nil, j.solution.CheckTopLevel(ctx)
}

// untried returns the names without repeats, and without those tried before.
func untried(names []string, tried map[string]bool) []string {
	listed := map[string]bool{}
	return slices.DeleteFunc(names, func(name string) bool {
		repeat := tried[name] || listed[name]
		listed[name] = true
		return repeat
	})
}

// tryStage adds the names that pass to tried.
func (j *judge) tryStage(
	ctx context.Context, s stage, t trial, tried map[string]bool,
) (Coverage, *Failure, error) {
	passed, failure, err := j.firstFailure(ctx, t)
	coverage := s.coverage(t.names, passed)
	right, rest := slices.Clip(t.names[:passed]), t.names[passed:]
	simplest := failure != nil && s.exhaustive

	if failure == nil && err == nil && len(rest) > 0 {
		essential := slices.DeleteFunc(s.essential, func(name string) bool { return !slices.Contains(rest, name) })
		passed, failure, err = j.firstFailure(ctx, trial{names: essential, stage: s.title})
		right = append(right, essential[:passed]...)
	}
	for _, name := range right {
		tried[name] = true
	}
	coverage.Names = len(right)

	if failure != nil && !simplest {
		failure = j.shrink(ctx, failure)
	}
	return coverage, failure, err
}

// tryGiven asks about each of the user's own names in a fresh process, and returns the first failure.
func (j *judge) tryGiven(ctx context.Context) (answers []Answer, first *Failure, _ error) {
	for answer, err := range Answers(ctx, j.solution, j.options.Names, Alone) {
		if err != nil {
			return nil, nil, err
		}
		answers = append(answers, answer)
		first = cmp.Or(first, failureOf(j.options.Rule, answer))
	}
	return answers, first, nil
}
