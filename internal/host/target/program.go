package target

import (
	"context"
	"errors"
	"io"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/host/process"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// A program is run once for each press, and not through a shell.
type program struct {
	argv   []string
	remote remote.Remote
	secret bool // what it prints may name the key
}

// Exec returns a target that runs a command, with {key} replaced by the key's
// name and {hold} by the seconds to hold it.
func Exec(command string, secret bool) (drive.Target, error) {
	argv, err := process.Split(command)
	if err != nil {
		return nil, device.BadOption("exec", err)
	}
	if !strings.Contains(strings.Join(argv[1:], " "), "{key}") {
		return nil, device.BadOption("exec", words.PutKeyInCommand)
	}
	r := remoteFor(argv)
	if strings.Contains(command, "{hold}") {
		r.Holding = remote.AlwaysHolds
	} else if r.Name == "xdotool" && !strings.Contains(command, "keydown") {
		r.Caution = words.XdotoolIsTooBrief
	}
	return &program{argv: argv, remote: r, secret: secret}, nil
}

// remoteFor looks through a command for a program that we know, which may come after sudo or ssh.
func remoteFor(argv []string) remote.Remote {
	// This one comes after adb, often within a quoted script, and it is what gets the keys.
	if regexp.MustCompile(`\bsendevent\s`).MatchString(strings.Join(argv, " ")) {
		return remote.Program("sendevent")
	}
	for _, word := range argv {
		if r := remote.Program(strings.TrimSuffix(filepath.Base(word), ".exe")); r.Keys != nil {
			return r
		}
	}
	return remote.Program(filepath.Base(argv[0]))
}

func (p *program) Remote() remote.Remote      { return p.remote }
func (*program) Caveat() words.Message        { return words.ProgramCaveat }
func (p *program) Open(context.Context) error { return process.Find(p.argv[0]) }
func (*program) Close()                       {}

func (p *program) Press(ctx context.Context, press remote.Press) error {
	// Only the program can release a key that it holds, so it gets its whole time even after Ctrl-C.
	if deadline, ok := ctx.Deadline(); ok && press.Hold > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(context.WithoutCancel(ctx), deadline)
		defer cancel()
	}
	argv := slices.Clone(p.argv)
	fill := strings.NewReplacer("{key}", press.Key, "{hold}", remote.Seconds(press.Hold))
	for i := 1; i < len(argv); i++ {
		argv[i] = fill.Replace(argv[i])
	}
	output, err := runProgram(ctx, argv, nil)
	switch {
	case err == nil:
		return p.printedFailure(output)
	case send.IsRefusal(err):
		return err
	case ctx.Err() != nil && press.Hold > 0:
		return words.Lines(words.TargetTimedOut, words.KeyStillHeld)
	}
	return programFailure(argv[0], err, output, p.secret)
}

// runProgram returns all that a program printed. Its error is a refusal only if the program did not start.
func runProgram(ctx context.Context, argv []string, input io.Reader) (string, error) {
	var output process.Capture
	cmd := process.Command(ctx, argv)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = input, &output, &output
	if err := cmd.Start(); err != nil {
		return "", send.Refuse(words.CannotRun.With(argv[0], err))
	}
	err := waitFor(cmd)
	return output.String(), err
}

// printedFailure finds the failures that a program only prints, and exits 0 on.
func (p *program) printedFailure(output string) error {
	says := func(program, phrase string) bool { return p.remote.Name == program && strings.Contains(output, phrase) }
	switch {
	case says("cec-ctl", "Adapter is unconfigured"):
		return send.Refuse(words.CECUnconfigured)
	case says("cec-ctl", "Not Acknowledged"): // which may be only the release
		return words.CECNotAcknowledged
	case says("xdotool", "No such key name"):
		return words.XdotoolIgnoredKey()
	}
	return nil
}

// waitFor waits for a program, but not for a server that it leaves running, as adb does.
func waitFor(cmd *exec.Cmd) error {
	if err := cmd.Wait(); !errors.Is(err, exec.ErrWaitDelay) {
		return err
	}
	return nil
}

func programFailure(name string, err error, output string, secret bool) error {
	output = strings.TrimSpace(output)
	if secret || output == "" {
		return words.ProgramFailedQuietly.With(name, err)
	}
	return words.ProgramFailedSaying.With(name, err, output)
}
