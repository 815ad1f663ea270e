package solution

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"iter"
	"math"
	"strings"
	"sync"
	"time"

	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/words"
)

// A function is a solution that a [Driver] calls.
type function struct {
	build   Build
	timeout time.Duration // for one name
}

func (b builder) function(ctx context.Context) (check.Solution, error) {
	build, err := b.host(ctx, b.source)
	if err != nil {
		return nil, err
	}
	return &function{build, b.timeout}, nil
}

func (f *function) BatchSize(how check.Isolation) int {
	switch {
	case how == check.Alone:
		return 1
	case how == check.Reloaded && !f.build.Reloads:
		return 0
	}
	return math.MaxInt
}

func (*function) IsContest() bool { return false }

func (*function) Warnings() []words.Message { return nil }

func (f *function) Ask(ctx context.Context, names []string, how check.Isolation) iter.Seq2[check.Answer, error] {
	if how == check.Reloaded {
		return f.drive(ctx, names, Reload)
	}
	return f.drive(ctx, names, Shared)
}

func (f *function) CheckTopLevel(ctx context.Context) error {
	s := f.build.Copy.Source
	if s.Excerpt || s.ReadsInput() { // here it has no input, so it may well fail
		return nil
	}
	for _, err := range f.drive(ctx, []string{"A"}, Strict) {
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
func (f *function) drive(ctx context.Context, names []string, mode Mode) iter.Seq2[check.Answer, error] {
	return func(yield func(check.Answer, error) bool) {
		process, err := f.build.Driver(ctx, names, mode)
		if err != nil {
			yield(check.Answer{}, err)
			return
		}
		r := &reader{copy: f.build.Copy, poll: process.Poll, stop: sync.OnceValue(process.Stop)}
		defer r.stop()

		const loadTime = 10 * time.Second // for the runtime to start, and load the file
		greeting, err := r.nextLine(ctx, f.timeout+loadTime)
		if greeting == "no-build" {
			err = &check.Failure{Verdict: check.NoBuild, Output: r.copy.Rewrite(r.stop().Stderr)}
		}
		if err != nil {
			yield(check.Answer{}, err)
			return
		}

		for _, name := range names {
			line, err := r.nextLine(ctx, f.timeout)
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
	failure := &check.Failure{Verdict: check.Crash}
	if trace != "" { // a driver words only its first, to save time
		failure = f.build.Copy.crash(strings.ReplaceAll(trace, "\r", "\n"))
	}
	failure.Name = name
	return check.Answer{Name: name, Failure: failure}
}

// A reader reads the answers of a [Process].
type reader struct {
	copy   Copy
	poll   func() ([]byte, bool, error)
	stop   func() Outcome
	unread []byte
}

// nextLine waits for a line. If the process dies or passes the limit first, the error is a *Failure.
func (r *reader) nextLine(ctx context.Context, limit time.Duration) (string, error) {
	const pollEvery = 3 * time.Millisecond
	var waitingSince time.Time
	ended, late := false, false
	for {
		if line, rest, whole := bytes.Cut(r.unread, []byte("\n")); whole {
			r.unread = rest
			return string(line), nil
		}
		switch {
		case ended:
			return "", r.crash()
		case late:
			return "", r.copy.timeout(limit, r.stop().Stderr)
		case waitingSince.IsZero():
			waitingSince = time.Now()
		}

		time.Sleep(pollEvery)
		late = time.Since(waitingSince) > limit // noted before the poll, so that a last line is not missed
		more, hadEnded, err := r.poll()
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return "", err
		}
		r.unread, ended = append(r.unread, more...), hadEnded
	}
}

func (r *reader) crash() *check.Failure {
	o := r.stop()
	failure := r.copy.crash(o.Stderr)
	if failure.Output == "" || o.Signalled {
		failure.Note = words.EndedWithoutAnswer.With(o.Status)
	}
	return failure
}
