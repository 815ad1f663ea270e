// Package check tests someone's solution of the arcade puzzle, and looks for
// the shortest name that it gets wrong.
//
// Package runner builds the solution and asks it about many names at a time.
// The names come shortest first (stages.go, search.go). A failure counts only
// once a fresh process repeats it (judge.go), and is then shrunk (shrink.go).
// A survey of more names (survey.go) lets package mistake give a reason.
package check

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/check/mistake"
	"github.com/joyspell/joyspell/internal/host/runner"
	"github.com/joyspell/joyspell/internal/words"
)

// The longest names in the puzzle's two statements.
const (
	FunctionLength = 20   // on Programmers
	ContestLength  = 1000 // on Baekjoon
)

// Options say what to check, and for how long. One of Source and Command is set.
type Options struct {
	Source  *runner.Source
	Command []string // a program that speaks the contest format

	Rule      arcade.Rule
	Names     []string      // of A-Z, to try in place of the search
	MaxLength int           // 0 for ContestLength if Source is a contest program, and otherwise FunctionLength
	Timeout   time.Duration // for one name
	Budget    time.Duration // for the search

	Progress func(stage words.Message, tested int) // may be nil
}

// A Result is a verdict and its evidence.
type Result struct {
	runner.Failure // with only a Verdict, if that is Pass

	Rule      arcade.Rule
	Diagnosis mistake.Diagnosis
	Example   mistake.Sample  // a name that shows the main fault better, if one is needed
	Given     []runner.Answer // to Options.Names
	Covered   []Coverage
	Warnings  []words.Message
}

// Passed reports whether no fault was found.
func (r *Result) Passed() bool { return r.Verdict == runner.Pass }

// Run checks a solution. Its error is for what prevents a verdict.
func Run(ctx context.Context, o Options) (*Result, error) {
	dir, err := os.MkdirTemp("", "joyspell-")
	if err != nil {
		return nil, words.NoTemporaryFolder.With(err)
	}
	defer os.RemoveAll(dir)

	r := &Result{Rule: o.Rule}
	r.Verdict = runner.Pass
	err = r.fill(ctx, o, dir)
	if ctx.Err() != nil {
		return nil, words.Interrupted
	}
	if failure, ok := errors.AsType[*runner.Failure](err); ok {
		r.Failure = *failure
	} else if err != nil {
		return nil, err
	}
	return r, nil
}

// fill does the check. A failure before any name is returned as an error.
func (r *Result) fill(ctx context.Context, o Options, dir string) (err error) {
	j := &judge{options: o}
	if o.Source != nil {
		r.Warnings = append(r.Warnings, o.Source.Warnings...)
		j.solution, err = build(ctx, o, dir)
	} else {
		j.solution, err = runner.Command(ctx, o.Command, o.Timeout)
	}
	if err != nil {
		return err
	}
	if o.MaxLength == 0 {
		j.options.MaxLength = FunctionLength
		if o.Source != nil && j.solution.IsContest() {
			j.options.MaxLength = ContestLength
		}
	}

	var failure *runner.Failure
	if len(o.Names) > 0 {
		r.Given, failure, err = j.tryGiven(ctx)
	} else {
		r.Covered, failure, err = j.search(ctx)
	}
	if failure != nil {
		r.Failure = *failure
		r.Diagnosis, r.Example = j.diagnose(ctx, failure)
	}
	r.Warnings = append(r.Warnings, j.warnings()...)

	onlyShortNames := o.MaxLength == 0 && len(o.Names) == 0 && !j.solution.IsContest()
	if err != nil || !onlyShortNames {
		return err
	}
	if _, ok := runner.AlsoContest(ctx, *o.Source, dir, o.Timeout); ok {
		r.Warnings = append(r.Warnings, words.AlsoAContestProgram.With(FunctionLength, ContestLength))
	}
	return nil
}

// build builds the source. Names that only the contest has go to the whole
// program if there is one, since a right function can be called wrongly.
func build(ctx context.Context, o Options, dir string) (runner.Solution, error) {
	if o.MaxLength > FunctionLength {
		if program, ok := runner.AlsoContest(ctx, *o.Source, dir, o.Timeout); ok {
			return program, nil
		}
	}
	return runner.Build(ctx, *o.Source, dir, o.Timeout)
}
