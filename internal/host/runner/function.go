package runner

import (
	"context"
	"errors"
	"iter"
	"math"
	"strings"
	"time"

	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/words"
)

// A function is a built solution with its driver.
//
// A driver is run as DRIVER NAMES ANSWERS MODE. It loads the solution, and adds
// to the file ANSWERS the line "ready", or else "no-build". Then for each line
// of NAMES it at once adds one of these:
//
//	23      a whole number
//	!None   any other result
//	?TRACE  an exception, with tabs kept and each line break as a CR
//
// Files keep all this apart from whatever the solution prints, and show how far
// it got if it hangs or dies.
//
// MODE is "shared", "reload" (new globals for each name) or "strict". Only in
// the last must top-level code succeed: a learner's own failing test at the
// foot of the file should not hide the name that we can find.
type function struct {
	workspace *workspace
	timeout   time.Duration // for one name
	loadTime  time.Duration // for the runtime to start, and load the file
}

func buildFunction(ctx context.Context, s source.Source, dir string, timeout time.Duration) (check.Solution, error) {
	w, err := newWorkspace(ctx, s, dir)
	if err != nil {
		return nil, err
	}
	return &function{workspace: w, timeout: timeout, loadTime: timeout + 10*time.Second}, nil
}

func (f *function) BatchSize(how check.Isolation) int {
	switch {
	case how == check.Alone:
		return 1
	case how == check.Reloaded && !f.workspace.recipe.reloads:
		return 0
	}
	return math.MaxInt
}

func (*function) IsContest() bool { return false }

func (*function) Warnings() []words.Message { return nil }

func (f *function) Ask(ctx context.Context, names []string, how check.Isolation) iter.Seq2[check.Answer, error] {
	if how == check.Reloaded {
		return f.drive(ctx, names, "reload")
	}
	return f.drive(ctx, names, "shared")
}

func (f *function) CheckTopLevel(ctx context.Context) error {
	s := f.workspace.source
	if s.Excerpt || s.ReadsInput() { // here it has no input, so it may well fail
		return nil
	}
	for _, err := range f.drive(ctx, []string{"A"}, "strict") {
		if failure, ok := errors.AsType[*check.Failure](err); ok && failure.Verdict != check.NoBuild {
			failure.Note = words.TopLevelCodeFails
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// drive runs the driver once.
func (f *function) drive(ctx context.Context, names []string, mode string) iter.Seq2[check.Answer, error] {
	return func(yield func(check.Answer, error) bool) {
		d, err := startDriver(ctx, f.workspace, names, mode)
		if err != nil {
			yield(check.Answer{}, err)
			return
		}
		defer d.close()

		greeting, err := d.nextLine(ctx, f.loadTime)
		if greeting == "no-build" {
			<-d.exited
			err = &check.Failure{Verdict: check.NoBuild, Output: d.output()}
		}
		if err != nil {
			yield(check.Answer{}, err)
			return
		}

		for _, name := range names {
			line, err := d.nextLine(ctx, f.timeout)
			if failure, ok := errors.AsType[*check.Failure](err); ok {
				failure.Name = name
				yield(check.Answer{Name: name, Failure: failure}, nil)
				return
			}
			if !yield(f.answer(name, line), err) || err != nil {
				return
			}
		}
	}
}

// answer reads a line from the driver.
func (f *function) answer(name, line string) check.Answer {
	trace, crashed := strings.CutPrefix(line, "?")
	if !crashed {
		return check.Answer{Name: name, Text: abridged(strings.TrimPrefix(line, "!"))}
	}
	failure := &check.Failure{Verdict: check.Crash, Name: name}
	if trace != "" { // a driver words only its first, to save time
		failure.Output = f.workspace.rewriteForUser(strings.ReplaceAll(trace, "\r", "\n"))
	}
	return check.Answer{Name: name, Failure: failure}
}
