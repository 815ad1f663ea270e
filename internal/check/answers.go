package check

import (
	"context"
	"iter"
	"runtime"
	"sync"
)

// Answers yields an answer for each name in order, with as many processes as
// that takes. An error is the last thing that it yields.
func Answers(ctx context.Context, s Solution, names []string, how Isolation) iter.Seq2[Answer, error] {
	if s.BatchSize(how) < len(names) {
		return inBatches(ctx, s, names, how)
	}
	return func(yield func(Answer, error) bool) {
		for rest := names; len(rest) > 0; {
			for answer, err := range s.Ask(ctx, rest, how) {
				if !yield(answer, err) || err != nil {
					return
				}
				rest = rest[1:]
			}
		}
	}
}

// A batch is the outcome of one process.
type batch struct {
	answers []Answer
	err     error
}

func askBatch(ctx context.Context, s Solution, names []string, how Isolation) batch {
	var b batch
	for answer, err := range Answers(ctx, s, names, how) {
		if err != nil {
			return batch{b.answers, err}
		}
		b.answers = append(b.answers, answer)
	}
	return b
}

// inBatches keeps a process running on every core.
func inBatches(ctx context.Context, s Solution, names []string, how Isolation) iter.Seq2[Answer, error] {
	return func(yield func(Answer, error) bool) {
		var processes sync.WaitGroup
		defer processes.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()

		var running []chan batch
		for rest := names; len(rest) > 0 || len(running) > 0; running = running[1:] {
			for len(rest) > 0 && len(running) < runtime.GOMAXPROCS(0) {
				some := rest[:min(s.BatchSize(how), len(rest))]
				rest = rest[len(some):]
				done := make(chan batch, 1)
				running = append(running, done)
				processes.Go(func() { done <- askBatch(ctx, s, some, how) })
			}
			oldest := <-running[0]
			for _, answer := range oldest.answers {
				if !yield(answer, nil) {
					return
				}
			}
			if oldest.err != nil {
				yield(Answer{}, oldest.err)
				return
			}
		}
	}
}
