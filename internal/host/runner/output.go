package runner

import (
	"io"
	"os"
	"os/exec"
	"sync"
	"time"

	"github.com/joyspell/joyspell/internal/host/process"
)

// startCopying starts a command, and copies its output. A nil writer discards it.
//
// Its wait kills whatever the command left running, and so can read the output
// to its end. Package exec would give up after a delay, and on a busy machine
// lose answers that had been printed.
func startCopying(cmd *exec.Cmd, stdout, stderr io.Writer) (wait func() error, _ error) {
	var copies sync.WaitGroup
	var readers []*os.File
	for stream, destination := range map[*io.Writer]io.Writer{&cmd.Stdout: stdout, &cmd.Stderr: stderr} {
		if destination == nil {
			continue
		}
		reader, writer, err := os.Pipe()
		if err != nil {
			return nil, err
		}
		defer writer.Close() // by then the command has its own
		*stream = writer
		readers = append(readers, reader)
		copies.Go(func() {
			defer reader.Close()
			_, _ = io.Copy(destination, reader) // it fails only if we close it
		})
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}

	return func() error {
		err := cmd.Wait()
		_ = process.KillGroup(cmd) // it may well be empty

		// Only a process that has left the group can still hold a pipe open.
		const patience = 3 * time.Second
		giveUp := time.AfterFunc(patience, func() {
			for _, reader := range readers {
				reader.Close()
			}
		})
		defer giveUp.Stop()
		copies.Wait()
		if cmd.ProcessState != nil && cmd.ProcessState.Success() {
			return nil // even if it did not read all its input
		}
		return err
	}, nil
}
