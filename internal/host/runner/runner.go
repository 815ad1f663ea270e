// Package runner builds and runs other people's solutions of the puzzle, for
// package check to ask them about names.
//
// A solution is built in a temporary folder (workspace.go), by its language's
// recipe (recipe.go). It is either a function that a driver calls (function.go)
// or a whole program (program.go). Nothing here knows the right answers.
package runner

import (
	"cmp"
	"context"
	"os"
	"slices"

	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/words"
)

// CheckCommand checks a program that speaks the contest format. Its error is for what prevents a verdict.
func CheckCommand(ctx context.Context, argv []string, o check.Options) (*check.Result, error) {
	solution, err := commandSolution(ctx, argv, o.Timeout)
	if err != nil {
		return check.Conclude(ctx, &check.Result{Rule: o.Rule}, err)
	}
	o.MaxLength = cmp.Or(o.MaxLength, check.FunctionLength)
	return check.Run(ctx, solution, o)
}

// CheckSource builds a solution, and checks it. Its error is for what prevents a verdict.
//
// With no MaxLength, a contest program gets the contest's names, and a function those of Programmers.
func CheckSource(ctx context.Context, s source.Source, o check.Options) (*check.Result, error) {
	dir, err := os.MkdirTemp("", "joyspell-")
	if err != nil {
		return nil, words.NoTemporaryFolder.With(err)
	}
	defer os.RemoveAll(dir)

	solution, err := buildFor(ctx, s, dir, o)
	if err != nil {
		return check.Conclude(ctx, &check.Result{Rule: o.Rule, Warnings: s.Warnings}, err)
	}
	onlyShortNames := o.MaxLength == 0 && len(o.Names) == 0 && !solution.IsContest()
	if solution.IsContest() {
		o.MaxLength = cmp.Or(o.MaxLength, check.ContestLength)
	}
	o.MaxLength = cmp.Or(o.MaxLength, check.FunctionLength)

	r, err := check.Run(ctx, solution, o)
	if err != nil {
		return nil, err
	}
	r.Warnings = slices.Concat(s.Warnings, r.Warnings)
	if onlyShortNames {
		if _, ok := alsoContest(ctx, s, dir, o.Timeout); ok {
			r.Warnings = append(r.Warnings, words.AlsoAContestProgram.With(check.FunctionLength, check.ContestLength))
		}
	}
	return check.Conclude(ctx, r, nil)
}

// buildFor builds a source. Names that only the contest has go to the whole
// program if there is one, since a right function can be called wrongly.
func buildFor(ctx context.Context, s source.Source, dir string, o check.Options) (check.Solution, error) {
	if o.MaxLength > check.FunctionLength {
		if program, ok := alsoContest(ctx, s, dir, o.Timeout); ok {
			return program, nil
		}
	}
	return build(ctx, s, dir, o.Timeout)
}
