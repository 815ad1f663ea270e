package runner

import (
	"context"
	"time"

	"github.com/joyspell/joyspell/internal/words"
)

// Build builds a solution under dir, which the caller removes. It may take
// timeout for each name. If it does not build, the error is a *Failure.
func Build(ctx context.Context, s Source, dir string, timeout time.Duration) (Solution, error) {
	switch {
	case s.language.readsInput(s.code):
		return buildEither(ctx, s, dir, timeout)
	case s.isFunction():
		return buildFunction(ctx, s, dir, timeout)
	case len(s.rivals) > 0:
		return nil, &Failure{Verdict: NoBuild, Note: words.SeveralFunctionsFit.With(words.And(s.rivals))}
	}
	return nil, &Failure{Verdict: NoBuild, Note: words.NoSolutionFunction}
}

func (s Source) isFunction() bool { return s.entry.name != "" }

// buildEither takes a file that reads standard input, and may have a function
// too. The function is preferred if it is named solution, and the program
// otherwise; but what gives no answers yields to what does.
func buildEither(ctx context.Context, s Source, dir string, timeout time.Duration) (Solution, error) {
	if !s.isFunction() {
		return buildProgram(ctx, s, dir, timeout)
	}
	first, second := buildProgram, buildFunction
	if s.entry.name == usualName {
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

// AlsoContest builds a source that has a function as a contest program, and
// reports whether it is one as well.
func AlsoContest(ctx context.Context, s Source, dir string, timeout time.Duration) (Solution, bool) {
	if !s.isFunction() || !s.language.readsInput(s.code) {
		return nil, false
	}
	p, err := buildProgram(ctx, s, dir, timeout)
	return p, err == nil && p.IsContest() && givesNumbers(ctx, p)
}

// givesNumbers reports whether a solution answers the statement's examples, rightly or not.
func givesNumbers(ctx context.Context, s Solution) bool {
	for answer, err := range Answers(ctx, s, []string{"JEROEN", "JAN"}, Shared) {
		if _, isNumber := answer.Number(); err != nil || !isNumber {
			return false
		}
	}
	return true
}
