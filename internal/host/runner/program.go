package runner

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/host/process"
	"github.com/joyspell/joyspell/internal/words"
)

// A program is a whole program that reads a count and that many names, and
// prints an answer for each. That is the contest's format.
type program struct {
	argv      []string
	workspace *workspace // nil for the user's own command
	timeout   time.Duration

	oneName          bool          // it reads a single name, and no count
	startTime        time.Duration // allowed on top of the timeout
	printsOtherLines atomic.Bool   // it prints more than its answers
}

// commandSolution returns the solution that a command runs. If that ignores its input,
// the error is a *Failure.
func commandSolution(ctx context.Context, argv []string, timeout time.Duration) (check.Solution, error) {
	if err := process.Find(argv[0]); err != nil {
		return nil, err
	}
	p := &program{argv: argv, timeout: timeout}
	if err := p.warmUp(ctx); err != nil {
		return nil, err
	}
	return p, nil
}

func buildProgram(ctx context.Context, s source.Source, dir string, timeout time.Duration) (check.Solution, error) {
	s.Entry = source.Entry{}
	w, err := newWorkspace(ctx, s, dir)
	if err != nil {
		return nil, err
	}
	p := &program{argv: w.toolchain.run, workspace: w, timeout: timeout}
	if err := p.warmUp(ctx); err != nil {
		return nil, err
	}
	if !givesNumbers(ctx, p) {
		p.oneName = true
		p.oneName = givesNumbers(ctx, p)
	}
	return p, nil
}

// warmUp runs the program on no names. That shows how long it takes to start on
// this machine, as busy as it is, and what it prints whatever it is given.
func (p *program) warmUp(ctx context.Context) error {
	const longestStart = 20 * time.Second // a command such as go run builds first
	began := time.Now()
	idle, err := p.run(ctx, "0\n", longestStart+p.timeout)
	// One that was neither asleep nor looping all that time was kept waiting for a core.
	waitedForACore := idle.timedOut && idle.cpuTime > longestStart/100 && idle.cpuTime < longestStart/5
	if err == nil && waitedForACore {
		began = time.Now()
		idle, err = p.run(ctx, "0\n", 6*longestStart)
	}
	if err != nil || idle.timedOut {
		return err
	}
	// We run a process on every core, and other work comes and goes.
	p.startTime = time.Second + 4*time.Since(began)
	if !idle.endedWell() { // the names will show why
		return nil
	}

	busy, err := p.run(ctx, "2\nJEROEN\nJAN\n", p.startTime+p.timeout)
	if err != nil || !busy.endedWell() {
		return err
	}
	idleAnswers, _ := idle.answers()
	busyAnswers, _ := busy.answers()
	sameAnswers := len(idleAnswers) > 0 && slices.Equal(idleAnswers, busyAnswers)
	if !sameAnswers && idle.stdout != busy.stdout {
		return nil
	}
	if p.workspace != nil && p.readsOneName(ctx, idle) {
		return nil
	}
	return &check.Failure{Verdict: check.NoBuild, Note: words.IgnoresInput.With(abridged(strconv.Quote(busy.stdout)))}
}

// readsOneName reports whether a name in place of the count changes what the program prints.
func (p *program) readsOneName(ctx context.Context, idle outcome) bool {
	given, err := p.run(ctx, "JEROEN\n", p.startTime+p.timeout)
	return err == nil && given.endedWell() && given.stdout != idle.stdout
}

func (p *program) BatchSize(how check.Isolation) int {
	const mostNames = 100 // as the contest's statement promises
	switch {
	case how == check.Reloaded:
		return 0
	case how == check.Alone || p.oneName:
		return 1
	}
	return mostNames
}

func (p *program) IsContest() bool { return !p.oneName }

func (*program) CheckTopLevel(context.Context) error { return nil }

func (p *program) Warnings() []words.Message {
	if p.printsOtherLines.Load() {
		return []words.Message{words.PrintsOtherLines}
	}
	return nil
}

func (p *program) Ask(ctx context.Context, names []string, _ check.Isolation) iter.Seq2[check.Answer, error] {
	return func(yield func(check.Answer, error) bool) {
		answers, err := p.answer(ctx, names)
		// A program may buffer its output, so only a name that ran alone can be blamed.
		if failure, ok := errors.AsType[*check.Failure](err); ok && len(names) == 1 {
			failure.Name = names[0]
			yield(check.Answer{Name: names[0], Failure: failure}, nil)
			return
		}
		if err != nil {
			yield(check.Answer{}, err)
			return
		}
		for i, text := range answers {
			if !yield(check.Answer{Name: names[i], Text: text}, nil) {
				return
			}
		}
	}
}

// answer returns an answer for each name, or an error.
func (p *program) answer(ctx context.Context, names []string) ([]string, error) {
	input := strings.Join(names, "\n") + "\n"
	if !p.oneName {
		input = fmt.Sprintf("%d\n%s", len(names), input)
	}
	o, err := p.run(ctx, input, p.startTime+p.timeout)
	if err != nil {
		return nil, err
	}

	answers, otherLines := o.answers()
	switch {
	case o.flooded:
		return nil, &check.Failure{Verdict: check.Timeout, Note: words.PrintsWithoutEnd}
	case o.timedOut:
		return nil, &check.Failure{Verdict: check.Timeout, Note: words.TooSlow.With(p.timeout.String())}
	case !o.endedWell():
		return nil, &check.Failure{Verdict: check.Crash, Output: o.stderr, Note: words.EndedWith.With(o.failure)}
	case len(answers) != len(names) && len(names) == 1:
		got := abridged(strconv.Quote(strings.TrimSpace(o.stdout)))
		return nil, &check.Failure{Verdict: check.Wrong, Got: got, Note: words.ContestFormat}
	case len(answers) != len(names):
		shown := words.GivenAndPrinted.With(abridged(strconv.Quote(input)), abridged(strconv.Quote(o.stdout)))
		return nil, &check.Failure{Verdict: check.Wrong, Note: words.Lines(shown, words.ContestFormat)}
	}
	if otherLines {
		p.printsOtherLines.Store(true)
	}
	return answers, nil
}

func (p *program) command(ctx context.Context) *exec.Cmd {
	if p.workspace != nil {
		return p.workspace.command(ctx, p.argv)
	}
	return process.Command(ctx, p.argv)
}
