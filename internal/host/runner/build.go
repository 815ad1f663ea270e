package runner

import (
	"context"
	"time"

	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/words"
)

// build builds a solution under dir, which the caller removes. It may take
// timeout for each name. If it does not build, the error is a *Failure.
func build(ctx context.Context, s source.Source, dir string, timeout time.Duration) (check.Solution, error) {
	switch {
	case s.ReadsInput():
		return buildEither(ctx, s, dir, timeout)
	case s.IsFunction():
		return buildFunction(ctx, s, dir, timeout)
	case len(s.Candidates) > 0:
		return nil, &check.Failure{Verdict: check.NoBuild, Note: words.SeveralFunctionsFit.With(words.And(s.Candidates))}
	}
	return nil, &check.Failure{Verdict: check.NoBuild, Note: words.NoSolutionFunction}
}

// buildEither takes a file that reads standard input, and may have a function
// too. The function is preferred if it is named solution, and the program
// otherwise; but what gives no answers yields to what does.
func buildEither(ctx context.Context, s source.Source, dir string, timeout time.Duration) (check.Solution, error) {
	if !s.IsFunction() {
		return buildProgram(ctx, s, dir, timeout)
	}
	first, second := buildProgram, buildFunction
	if s.Entry.Name == source.UsualName {
		first, second = second, first
	}
	preferred, err := first(ctx, s, dir, timeout)
	if err == nil && givesNumbers(ctx, preferred) {
		return preferred, nil
	}
	other, otherErr := second(ctx, s, dir, timeout)
	if otherErr == nil && givesNumbers(ctx, other) {
		return other, nil
	}
	return preferred, err
}

// alsoContest builds a source that has a function as a contest program, and
// reports whether it is one as well.
func alsoContest(ctx context.Context, s source.Source, dir string, timeout time.Duration) (check.Solution, bool) {
	if !s.IsFunction() || !s.ReadsInput() {
		return nil, false
	}
	p, err := buildProgram(ctx, s, dir, timeout)
	return p, err == nil && p.IsContest() && givesNumbers(ctx, p)
}

// givesNumbers reports whether a solution answers the statement's examples, rightly or not.
func givesNumbers(ctx context.Context, s check.Solution) bool {
	for answer, err := range check.Answers(ctx, s, []string{"JEROEN", "JAN"}, check.Shared) {
		if _, isNumber := answer.Number(); err != nil || !isNumber {
			return false
		}
	}
	return true
}
