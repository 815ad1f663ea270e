package target

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/host/process"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// adb is an Android TV or Fire TV. It runs the device's input command through the program adb.
type adb struct {
	serial string // "" for the only device
	secret bool
}

// newADB takes a serial as "adb devices" lists it, or "" for the only device.
func newADB(serial string, secret bool) (drive.Target, error) {
	if strings.ContainsAny(serial, "/?#@") || strings.ContainsFunc(serial, unicode.IsControl) {
		return nil, device.BadOption("to", words.GiveASerial)
	}
	return &adb{serial: serial, secret: secret}, nil
}

// command returns a call of adb for this device.
func (a *adb) command(args ...string) []string {
	if a.serial == "" {
		return slices.Concat([]string{"adb"}, args)
	}
	return slices.Concat([]string{"adb", "-s", a.serial}, args)
}

func (*adb) Remote() remote.Remote      { return remote.ADB() }
func (*adb) Caveat() words.Message      { return words.ADBCaveat }
func (*adb) Open(context.Context) error { return process.Find("adb") }
func (*adb) Close()                     {}

// Press needs no quotes, since a key's name has nothing that a shell would act on.
func (a *adb) Press(ctx context.Context, p remote.Press) error {
	command := strings.Fields("input keyevent " + p.Before)
	if p.Long {
		if p.Before != "" { // the option is for every key of a command
			command = append(command, "&&", "input", "keyevent")
		}
		command = append(command, "--longpress")
	}
	return a.run(ctx, append(command, p.Key), "")
}

func (a *adb) Type(ctx context.Context, piece string, _ bool) error {
	// Old devices split the argument again at each space.
	quoted := "'" + strings.NewReplacer(" ", "%s", "'", `'\''`).Replace(piece) + "'"
	if a.secret { // other users of this computer can read a program's arguments
		return a.run(ctx, nil, "input text "+quoted+"; exit\n")
	}
	return a.run(ctx, []string{"input", "text", quoted}, "")
}

// run has the device's shell run a command, or else a script.
func (a *adb) run(ctx context.Context, command []string, script string) error {
	output, err := runProgram(ctx, append(a.command("shell"), command...), strings.NewReader(script))
	if send.IsRefusal(err) {
		return err
	}
	if err != nil {
		if problem := whyNoDevice(output); !problem.IsZero() {
			return send.Refuse(problem)
		}
		return programFailure("adb", err, output, a.secret)
	}
	// Before Android 7, adb exits 0 whatever became of the command.
	if regexp.MustCompile(`(?m)^(Error: |java\.|Killed)|: not found`).MatchString(output) {
		return programFailure("adb", words.InputFailed, output, a.secret)
	}
	return nil
}

// whyNoDevice reads adb's reason for not running a command at all.
func whyNoDevice(output string) words.Message {
	says := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(output) }
	switch {
	case says(`device (unauthorized|still authorizing)`):
		return words.ADBUnauthorised
	case says(`device (offline|still connecting)`):
		return words.ADBOffline()
	case says(`more than one (device|emulator)`):
		return words.ADBHasSeveral
	case says(`no devices|device ('.*' )?not found`):
		return words.ADBHasNone()
	}
	return words.Message{}
}
