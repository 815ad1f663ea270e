package solution

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/words"
)

// A program is a whole program that reads a count and that many names, and
// prints an answer for each. That is the contest's format.
type program struct {
	run     Program
	copy    Copy // zero for the user's own command
	timeout time.Duration

	followsCount     bool          // it was seen to give as many numbers as it gets names
	oneName          bool          // it reads a single name, and no count
	startTime        time.Duration // allowed on top of the timeout
	printsOtherLines atomic.Bool   // it prints more than its answers
}

// OfProgram returns the solution that a command runs. If that ignores its input,
// the error is a [*check.Failure].
func OfProgram(ctx context.Context, run Program, timeout time.Duration) (check.Solution, error) {
	p := &program{run: run, timeout: timeout}
	if err := p.warmUp(ctx); err != nil {
		return nil, err
	}
	return p, nil
}

func (b builder) program(ctx context.Context) (check.Solution, error) {
	s := b.source
	s.Entry = source.Entry{}
	build, err := b.host(ctx, s)
	if err != nil {
		return nil, err
	}
	p := &program{run: build.Program, copy: build.Copy, timeout: b.timeout, oneName: s.HadFixedName}
	if err := p.warmUp(ctx); err != nil {
		return nil, err
	}
	// One count is no proof: a program that reads one name may print a debug line too.
	p.followsCount = !p.oneName && givesNumbers(ctx, p, "JEROEN", "JAN") && givesNumbers(ctx, p, "JAN")
	if !p.oneName && !p.followsCount {
		p.oneName = true
		p.oneName = givesNumbers(ctx, p, "JEROEN", "JAN")
	}
	p.printsOtherLines.Store(false) // it has had input of the wrong form
	return p, nil
}

// warmUp runs the program on next to nothing. That shows how long it takes to start on
// this machine, as busy as it is, and what it prints whatever it is given.
func (p *program) warmUp(ctx context.Context) error {
	const longestStart = 20 * time.Second // a command such as go run builds first
	little := "0\n"
	if p.oneName {
		little = "JAN\n"
	}
	began := time.Now()
	idle, err := p.run(ctx, little, longestStart+p.timeout)
	// One that was neither asleep nor looping all that time was kept waiting for a core.
	waitedForACore := idle.TimedOut && idle.CPUTime > longestStart/100 && idle.CPUTime < longestStart/5
	if err == nil && waitedForACore {
		began = time.Now()
		idle, err = p.run(ctx, little, 6*longestStart)
	}
	if err != nil || idle.TimedOut {
		return err
	}
	// We run a process on every core, and other work comes and goes.
	p.startTime = time.Second + 4*time.Since(began)
	if idle.Failed || p.oneName { // the names will show what is wrong
		return nil
	}

	busy, err := p.run(ctx, "2\nJEROEN\nJAN\n", p.startTime+p.timeout)
	if err != nil || busy.Failed {
		return err
	}
	idleAnswers, _ := numbersIn(idle.Stdout)
	busyAnswers, _ := numbersIn(busy.Stdout)
	sameAnswers := len(idleAnswers) > 0 && slices.Equal(idleAnswers, busyAnswers)
	if !sameAnswers && idle.Stdout != busy.Stdout {
		return nil
	}
	if p.copy.File != "" && p.readsOneName(ctx, idle) {
		return nil
	}
	return &check.Failure{Verdict: check.NoBuild, Note: words.IgnoresInput(abridged(strconv.Quote(busy.Stdout)))}
}

// readsOneName reports whether a name in place of the count changes what the program prints.
func (p *program) readsOneName(ctx context.Context, idle Outcome) bool {
	given, err := p.run(ctx, "JEROEN\n", p.startTime+p.timeout)
	return err == nil && !given.Failed && given.Stdout != idle.Stdout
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

	answers, otherLines := numbersIn(o.Stdout)
	switch {
	case o.Flooded:
		return nil, &check.Failure{Verdict: check.Timeout, Note: words.PrintsWithoutEnd}
	case o.TimedOut:
		return nil, p.copy.timeout(p.timeout, o.Stderr)
	case o.Failed:
		failure := p.copy.crash(o.Stderr)
		failure.Note = words.EndedWith.With(o.Status)
		return nil, failure
	case p.oneName && len(answers) > 0: // no judge has this format, so what comes before the answer does no harm
		return answers[len(answers)-1:], nil
	case p.oneName:
		return nil, &check.Failure{Verdict: check.Wrong, Got: printed(o), Note: words.PrintTheAnswer}
	case len(answers) != len(names) && len(names) == 1:
		return nil, &check.Failure{Verdict: check.Wrong, Got: printed(o), Note: words.ContestFormat}
	case len(answers) != len(names):
		shown := words.GivenAndPrinted.With(abridged(strconv.Quote(input)), abridged(strconv.Quote(o.Stdout)))
		return nil, &check.Failure{Verdict: check.Wrong, Note: words.Lines(shown, words.ContestFormat)}
	}
	if otherLines {
		p.printsOtherLines.Store(true)
	}
	return answers, nil
}

func printed(o Outcome) string { return abridged(strconv.Quote(strings.TrimSpace(o.Stdout))) }

// numbersIn returns the lines that are whole numbers, and whether there are others.
func numbersIn(output string) (numbers []string, otherLines bool) {
	for line := range strings.Lines(output) {
		line = strings.TrimSpace(line)
		if n, err := strconv.Atoi(line); err == nil {
			numbers = append(numbers, strconv.Itoa(n))
		} else if line != "" {
			otherLines = true
		}
	}
	return numbers, otherLines
}
