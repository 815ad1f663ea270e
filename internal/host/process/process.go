// Package process runs other programs so that none is left behind.
package process

import (
	"context"
	"errors"
	"os/exec"
	"time"

	"github.com/joyspell/joyspell/internal/words"
)

// Command returns a command that runs in a process group of its own. Ctrl-C
// then reaches only us, and ending ctx kills the program and all it started.
func Command(ctx context.Context, argv []string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	isolate(cmd)
	cmd.Cancel = func() error { return KillGroup(cmd) }
	cmd.WaitDelay = 200 * time.Millisecond // a child of its own may hold its output open
	return cmd
}

// A Capture keeps the start and the end of a program's output, however long it is.
type Capture struct {
	head, tail []byte
	cut        bool
}

const kept = 4 << 10 // at each end

func (c *Capture) Write(p []byte) (int, error) {
	n := min(len(p), kept-len(c.head))
	c.head = append(c.head, p[:n]...)
	c.tail = append(c.tail, p[n:]...)
	if extra := len(c.tail) - kept; extra > 0 {
		c.tail = append(c.tail[:0], c.tail[extra:]...)
		c.cut = true
	}
	return len(p), nil
}

func (c *Capture) String() string {
	if c.cut {
		return string(c.head) + "\n…\n" + string(c.tail)
	}
	return string(c.head) + string(c.tail)
}

// Find reports a program that cannot be run.
func Find(program string) error {
	_, err := exec.LookPath(program)
	e, ok := errors.AsType[*exec.Error](err)
	switch {
	case !ok:
		return err
	case errors.Is(e, exec.ErrNotFound):
		return words.InstallProgram.With(program, words.NotOnPath)
	}
	return words.InstallProgram.With(program, e.Err)
}
