// Package runner is the command's host for package solution. It builds and runs
// other people's solutions of the puzzle.
//
// A solution is built in a temporary folder (workspace.go), by its language's
// recipe (recipe.go). It then runs under a driver (driver.go) or as a whole
// program (program.go). Nothing here knows the right answers.
package runner

import (
	"context"
	"os"
	"os/exec"

	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/check/solution"
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/host/process"
	"github.com/joyspell/joyspell/internal/words"
)

// CheckCommand checks a program that speaks the contest format. Its error is for what prevents a verdict.
func CheckCommand(ctx context.Context, argv []string, o check.Options) (*check.Result, error) {
	if err := process.Find(argv[0]); err != nil {
		return nil, err
	}
	return solution.CheckProgram(ctx, commandProgram(argv), o)
}

func commandProgram(argv []string) solution.Program {
	return program(func(ctx context.Context) *exec.Cmd { return process.Command(ctx, argv) })
}

// CheckSource builds a solution, and checks it. Its error is for what prevents a verdict.
func CheckSource(ctx context.Context, s source.Source, o check.Options) (*check.Result, error) {
	dir, err := os.MkdirTemp("", "joyspell-")
	if err != nil {
		return nil, words.NoTemporaryFolder.With(err)
	}
	defer os.RemoveAll(dir)
	return solution.Check(ctx, hostIn(dir), s, o)
}

// hostIn builds under a folder, which the caller removes.
func hostIn(dir string) solution.Host {
	return func(ctx context.Context, s source.Source) (solution.Build, error) {
		w, err := newWorkspace(ctx, s, dir)
		if err != nil {
			return solution.Build{}, err
		}
		run := func(ctx context.Context) *exec.Cmd { return w.command(ctx, w.toolchain.run) }
		return solution.Build{Copy: w.copy, Driver: w.startDriver, Reloads: w.recipe.reloads, Program: program(run)}, nil
	}
}
