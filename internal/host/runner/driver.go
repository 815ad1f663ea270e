package runner

import (
	"context"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/check/solution"
	"github.com/joyspell/joyspell/internal/host/process"
	"github.com/joyspell/joyspell/internal/words"
)

// A driver is a running [solution.Driver]. It is run as DRIVER NAMES ANSWERS MODE.
// NAMES is a file with a name on each line, and it adds its own lines to the file ANSWERS.
type driver struct {
	cmd     *exec.Cmd
	exited  chan struct{}
	stderr  process.Capture
	answers *os.File
}

func (w *workspace) startDriver(ctx context.Context, names []string, mode solution.Mode) (solution.Process, error) {
	answers, err := os.CreateTemp(w.dir, "answers")
	if err != nil {
		return nil, err
	}
	d := &driver{answers: answers, exited: make(chan struct{})}
	if err := os.WriteFile(d.namesPath(), []byte(strings.Join(names, "\n")+"\n"), 0o600); err != nil {
		d.removeFiles()
		return nil, err
	}

	d.cmd = w.command(ctx, slices.Concat(w.toolchain.run, []string{d.namesPath(), answers.Name(), string(mode)}))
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

func (d *driver) Poll() (answers []byte, ended bool, err error) {
	select {
	case <-d.exited:
		ended = true
	default:
	}
	answers, err = io.ReadAll(d.answers)
	return answers, ended, err
}

func (d *driver) Stop() solution.Outcome {
	_ = process.KillGroup(d.cmd) // it may well be gone
	<-d.exited
	d.removeFiles()
	return outcomeOf(d.cmd, &d.stderr)
}

func (d *driver) removeFiles() {
	d.answers.Close()
	os.Remove(d.answers.Name())
	os.Remove(d.namesPath())
}
