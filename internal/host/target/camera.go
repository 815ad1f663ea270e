package target

import (
	"context"
	"image"
	"io"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/host/process"
	"github.com/joyspell/joyspell/internal/words"
)

// PhotographWith returns a camera that runs a command, and not through a shell.
// For the word tv, it returns the target's own.
func PhotographWith(command string, to drive.Target, secret bool) (drive.Camera, error) {
	if command != "tv" {
		argv, err := process.Split(command)
		if err != nil {
			return nil, device.BadOption("screenshot", err)
		}
		return &cameraProgram{argv: argv, secret: secret}, nil
	}
	switch tv := to.(type) {
	case *adb:
		return &cameraProgram{argv: tv.command("exec-out", "screencap", "-p"), secret: secret, explain: whyNoDevice}, nil
	case *webOS:
		tv.takesPictures = true
		return lgCamera{tv}, nil
	}
	return nil, device.BadOption("screenshot", words.TargetHasNoPictures)
}

// A cameraProgram prints a picture and ends, or goes on printing pictures. It is started whenever it is not running.
type cameraProgram struct {
	argv    []string
	secret  bool
	explain func(stderr string) words.Message // nil if nothing is known of the program

	run *cameraRun // nil while it is not running
}

type cameraRun struct {
	stop     context.CancelFunc
	pictures chan []byte // it holds one that nobody has asked for yet, and is closed at the end
	err      error       // why it ended, if it failed
}

func (c *cameraProgram) Photograph(ctx context.Context) (image.Image, error) {
	if c.run != nil && len(c.run.pictures) > 0 {
		<-c.run.pictures // it is from before this look
	}
	for {
		if c.run == nil {
			if err := c.start(ctx); err != nil {
				return nil, err
			}
		}
		select {
		case data, isRunning := <-c.run.pictures:
			if isRunning {
				return decodePicture(data)
			}
		case <-ctx.Done():
			c.Close()
			return nil, ctx.Err()
		}
		err := c.run.err
		if c.run = nil; err != nil {
			return nil, err
		}
	}
}

func (c *cameraProgram) start(ctx context.Context) error {
	if err := process.Find(c.argv[0]); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(context.WithoutCancel(ctx)) // a stream outlives the look that starts it
	var stderr process.Capture
	stdout, printed := io.Pipe()
	cmd := process.Command(ctx, c.argv)
	cmd.Stdout, cmd.Stderr = printed, &stderr
	if err := cmd.Start(); err != nil {
		stop()
		return words.CannotRun.With(c.argv[0], err)
	}
	run, ended := &cameraRun{stop: stop, pictures: make(chan []byte, 1)}, make(chan error)
	go func() {
		err := waitFor(cmd)
		printed.Close()
		ended <- err
	}()
	go func() {
		defer close(run.pictures)
		count := 0
		junk := readPictures(stdout, func(data []byte) {
			if count++; len(run.pictures) == 0 {
				run.pictures <- slices.Clone(data)
			}
		})
		stop()
		stdout.Close()
		run.err = c.failure(junk, <-ended, count, stderr.String())
	}()
	c.run = run
	return nil
}

// failure says why a run failed, if it did. After junk the program was killed, so its exit says nothing.
func (c *cameraProgram) failure(junk, exit error, pictures int, stderr string) error {
	switch {
	case junk != nil:
		return junk
	case exit != nil && c.explain != nil && !c.explain(stderr).IsZero():
		return c.explain(stderr)
	case exit != nil:
		return programFailure(c.argv[0], exit, stderr, c.secret)
	case pictures == 0:
		return words.NoPicture.With(c.argv[0])
	}
	return nil
}

func (c *cameraProgram) Close() {
	if c.run == nil {
		return
	}
	c.run.stop()
	for range c.run.pictures { // until the program has ended
	}
	c.run = nil
}
