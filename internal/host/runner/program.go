package runner

import (
	"context"
	"errors"
	"os/exec"
	"strings"
	"time"

	"github.com/joyspell/joyspell/internal/check/solution"
	"github.com/joyspell/joyspell/internal/host/process"
	"github.com/joyspell/joyspell/internal/words"
)

// program runs a command as a whole program.
func program(command func(context.Context) *exec.Cmd) solution.Program {
	return func(ctx context.Context, input string, limit time.Duration) (solution.Outcome, error) {
		running, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		stdout := &cappedBuffer{onFull: cancel}
		var stderr process.Capture
		cmd := command(running)
		cmd.Stdin = strings.NewReader(input)
		wait, err := startCopying(cmd, stdout, &stderr)
		if err != nil {
			return solution.Outcome{}, words.CannotRun.With(cmd.Args[0], err)
		}
		err = wait()

		o := outcomeOf(cmd, &stderr)
		o.Stdout, o.Flooded = stdout.text.String(), stdout.isFull()
		o.TimedOut = err != nil && errors.Is(running.Err(), context.DeadlineExceeded)
		return o, ctx.Err()
	}
}

// outcomeOf describes a command that has been waited for.
func outcomeOf(cmd *exec.Cmd, stderr *process.Capture) solution.Outcome {
	o := solution.Outcome{Stderr: stderr.String(), Failed: true}
	if state := cmd.ProcessState; state != nil {
		o.Status, o.Failed, o.Signalled = state.String(), !state.Success(), !state.Exited()
		o.CPUTime = state.UserTime() + state.SystemTime()
	}
	return o
}

// A cappedBuffer calls onFull rather than grow without end.
type cappedBuffer struct {
	text   strings.Builder
	onFull func()
}

func (b *cappedBuffer) isFull() bool { return b.text.Len() >= solution.MostOutput }

func (b *cappedBuffer) Write(p []byte) (int, error) {
	if b.isFull() {
		b.onFull()
		return len(p), nil
	}
	return b.text.Write(p)
}
