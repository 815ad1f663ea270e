package runner

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/joyspell/joyspell/internal/host/process"
	"github.com/joyspell/joyspell/internal/words"
)

// An outcome is what one run of a whole program did.
type outcome struct {
	stdout, stderr string
	failure        error // how it ended, if not well
	timedOut       bool
	cpuTime        time.Duration
	flooded        bool // it was stopped for printing too much
}

func (o outcome) endedWell() bool { return o.failure == nil }

// run runs a program once. Its error is for a program that did not get to run or finish.
func (p *program) run(ctx context.Context, input string, limit time.Duration) (outcome, error) {
	running, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	stdout := &cappedBuffer{onFull: cancel}
	var stderr process.Capture
	cmd := p.command(running)
	cmd.Stdin = strings.NewReader(input)
	wait, err := startCopying(cmd, stdout, &stderr)
	if err != nil {
		return outcome{}, words.CannotRun.With(p.argv[0], err)
	}
	err = wait()

	o := outcome{
		stdout:   stdout.text.String(),
		stderr:   strings.TrimSpace(stderr.String()),
		failure:  err,
		timedOut: err != nil && errors.Is(running.Err(), context.DeadlineExceeded),
		flooded:  stdout.isFull(),
	}
	if state := cmd.ProcessState; state != nil {
		o.cpuTime = state.UserTime() + state.SystemTime()
	}
	if p.workspace != nil && o.stderr != "" {
		o.stderr = p.workspace.rewriteForUser(o.stderr)
	}
	return o, ctx.Err()
}

// answers returns the lines that are whole numbers, and whether there are others.
func (o outcome) answers() (answers []string, otherLines bool) {
	for line := range strings.Lines(o.stdout) {
		line = strings.TrimSpace(line)
		if n, err := strconv.Atoi(line); err == nil {
			answers = append(answers, strconv.Itoa(n))
		} else if line != "" {
			otherLines = true
		}
	}
	return answers, otherLines
}

// A cappedBuffer calls onFull rather than grow without end.
type cappedBuffer struct {
	text   strings.Builder
	onFull func()
}

func (b *cappedBuffer) isFull() bool {
	const most = 16 << 20 // far more than any debug prints that someone would read
	return b.text.Len() >= most
}

func (b *cappedBuffer) Write(p []byte) (int, error) {
	if b.isFull() {
		b.onFull()
		return len(p), nil
	}
	return b.text.Write(p)
}
