// Package check tests someone's solution of the arcade puzzle, and looks for
// a short name that it gets wrong.
//
// It runs nothing itself: a host gives it a [Solution] to ask. The names come
// shortest first (stages.go, search.go). A failure counts only once a fresh
// process repeats it (judge.go), and is then shrunk (shrink.go). A survey of
// more names (survey.go) lets package mistake give a reason.
package check

import (
	"context"
	"errors"
	"time"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/check/mistake"
	"github.com/joyspell/joyspell/internal/words"
)

// The longest names in the puzzle's two statements.
const (
	FunctionLength = 20   // on Programmers
	ContestLength  = 1000 // on Baekjoon
)

// The times that a check has unless it is given others.
const (
	UsualTimeout = 2 * time.Second
	UsualBudget  = 10 * time.Second
)

// Options say which names to try, and for how long.
type Options struct {
	Rule      arcade.Rule
	Names     []string      // of A-Z, to try in place of the search
	MaxLength int           // of the names in the search
	Timeout   time.Duration // for one name
	Budget    time.Duration // for the search

	Progress func(stage words.Message, tested int) // may be nil
}

// A Result is a verdict and its evidence.
type Result struct {
	Failure // with only a Verdict, if that is Pass

	Rule      arcade.Rule
	Diagnosis mistake.Diagnosis
	Example   mistake.Sample // a name that shows the main fault better, if one is needed
	Given     []Answer       // to Options.Names
	Covered   []Coverage
	Called    string // the function that was called, if its name is not the usual one
	Warnings  []words.Message
}

// Passed reports whether no fault was found.
func (r *Result) Passed() bool { return r.Verdict == Pass }

// isUnfinished reports whether there is no solution yet to find a mistake in.
func (r *Result) isUnfinished() bool { return errors.Is(r.Note, words.OnlyAHelper) }

// Run checks a solution. Its error is for what prevents a verdict.
func Run(ctx context.Context, solution Solution, o Options) (*Result, error) {
	j := &judge{options: o, solution: solution}
	r := &Result{Failure: Failure{Verdict: Pass}, Rule: o.Rule}
	var failure *Failure
	var err error
	if len(o.Names) > 0 {
		r.Given, failure, err = j.tryGiven(ctx)
	} else {
		r.Covered, failure, err = j.search(ctx)
	}
	if failure != nil {
		r.Failure = *failure
		r.explain(j.samplesAround(ctx, failure))
	}
	r.Warnings = j.warnings()
	return Conclude(ctx, r, err)
}

// Conclude ends a check that may have met an error. A [*Failure], such as a
// build that failed, becomes the verdict. Any other error prevents one.
func Conclude(ctx context.Context, r *Result, err error) (*Result, error) {
	if ctx.Err() != nil {
		return nil, words.Interrupted
	}
	if failure, ok := errors.AsType[*Failure](err); ok {
		r.Failure = *failure
	} else if err != nil {
		return nil, err
	}
	return r, nil
}
