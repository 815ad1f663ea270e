package runner

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/host/process"
	"github.com/joyspell/joyspell/internal/words"
)

// A driver is a running process that calls a function. function.go has the protocol.
type driver struct {
	workspace *workspace
	cmd       *exec.Cmd
	exited    chan struct{}
	stderr    process.Capture
	answers   *os.File
	unread    []byte
}

func startDriver(ctx context.Context, w *workspace, names []string, mode string) (*driver, error) {
	answers, err := os.CreateTemp(w.dir, "answers")
	if err != nil {
		return nil, err
	}
	d := &driver{workspace: w, answers: answers, exited: make(chan struct{})}
	if err := os.WriteFile(d.namesPath(), []byte(strings.Join(names, "\n")+"\n"), 0o600); err != nil {
		d.removeFiles()
		return nil, err
	}

	d.cmd = w.command(ctx, slices.Concat(w.toolchain.run, []string{d.namesPath(), answers.Name(), mode}))
	wait, err := startCopying(d.cmd, nil, &d.stderr)
	if err != nil {
		d.removeFiles()
		return nil, words.CannotRun.With(w.toolchain.run[0], err)
	}
	go func() {
		_ = wait() // the answers tell whether it did its work
		close(d.exited)
	}()
	return d, nil
}

func (d *driver) namesPath() string { return d.answers.Name() + ".in" }

// nextLine waits for a line. If the driver dies or passes the limit first, the error is a *Failure.
func (d *driver) nextLine(ctx context.Context, limit time.Duration) (string, error) {
	const pollEvery = 3 * time.Millisecond
	deadline := time.Now().Add(limit)
	dead, late := false, false
	for {
		if line, rest, whole := bytes.Cut(d.unread, []byte("\n")); whole {
			d.unread = rest
			return string(line), nil
		}
		switch {
		case dead:
			return "", d.crash()
		case late:
			return "", &check.Failure{Verdict: check.Timeout, Note: words.TooSlow.With(limit.String())}
		}

		// These are noted before the read, so that a last line is not missed.
		select {
		case <-d.exited:
			dead = true
		case now := <-time.After(pollEvery):
			late = now.After(deadline)
		}
		more, err := io.ReadAll(d.answers)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return "", err
		}
		d.unread = append(d.unread, more...)
	}
}

func (d *driver) crash() *check.Failure {
	failure := &check.Failure{Verdict: check.Crash, Output: d.output()}
	if state := d.cmd.ProcessState; failure.Output == "" || !state.Exited() {
		failure.Note = words.EndedWithoutAnswer.With(state.String())
	}
	return failure
}

// output returns what a driver that has exited wrote to standard error.
func (d *driver) output() string { return d.workspace.rewriteForUser(d.stderr.String()) }

func (d *driver) close() {
	_ = process.KillGroup(d.cmd) // it may well be gone
	<-d.exited
	d.removeFiles()
}

func (d *driver) removeFiles() {
	d.answers.Close()
	os.Remove(d.answers.Name())
	os.Remove(d.namesPath())
}
