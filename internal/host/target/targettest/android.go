package targettest

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// ADB is the main function of a stand-in for adb. $ADB_DEVICES lists its devices,
// as "SERIAL=STATE ...". A device's shell is sh, which must find [AndroidInput] as input.
// With $ADB_OLD it is older than Android 7, and gives no exit status.
// It adds its arguments to the file adb-calls.
func ADB() {
	args, serial := os.Args[1:], ""
	appendTo("adb-calls", strings.Join(args, " ")+"\n")
	if args[0] == "-s" {
		serial, args = args[1], args[2:]
	}
	if problem := chooseDevice(serial); problem != "" {
		fail("adb: " + problem)
	}
	if args[0] != "shell" && args[0] != "exec-out" {
		fail("adb: unknown command " + args[0])
	}
	shell := exec.Command("sh")
	if len(args) > 1 { // adb joins them with no quotes
		shell = exec.Command("sh", "-c", strings.Join(args[1:], " "))
	}
	shell.Stdin, shell.Stdout, shell.Stderr = os.Stdin, os.Stdout, os.Stderr
	if exit, ok := errors.AsType[*exec.ExitError](shell.Run()); ok && os.Getenv("ADB_OLD") == "" {
		os.Exit(exit.ExitCode())
	}
}

func chooseDevice(serial string) (problem string) {
	devices := slices.DeleteFunc(strings.Fields(os.Getenv("ADB_DEVICES")), func(device string) bool {
		return serial != "" && !strings.HasPrefix(device, serial+"=")
	})
	switch {
	case len(devices) == 0 && serial != "":
		return "device '" + serial + "' not found"
	case len(devices) == 0:
		return "no devices/emulators found"
	case len(devices) > 1:
		return "more than one device/emulator"
	case strings.HasSuffix(devices[0], "=unauthorized"):
		return "device unauthorized.\nThis adb server's $ADB_VENDOR_KEYS is not set"
	case strings.HasSuffix(devices[0], "=offline"):
		return "device offline"
	}
	return ""
}

// AndroidInput is the main function of a stand-in for Android's input command.
// It adds text to the file field, and a line of keys to the file keys.
// It fails if its arguments have $INPUT_FAILS in them.
func AndroidInput() {
	args := os.Args[1:]
	if os.Getenv("ADB_OLD") != "" { // its wrapper script did not quote them
		args = strings.Fields(strings.Join(args, " "))
	}
	failsOn := os.Getenv("INPUT_FAILS")
	isASCII := !strings.ContainsFunc(strings.Join(args, ""), func(r rune) bool { return r > '~' })
	switch {
	case failsOn != "" && strings.Contains(strings.Join(args, " "), failsOn):
		fail("java.lang.SecurityException: cannot inject " + strings.Join(args, " "))
	case len(args) > 1 && args[0] == "keyevent":
		appendTo("keys", strings.Join(args[1:], " ")+"\n")
	case len(args) != 2 || args[0] != "text":
		fail("Error: Invalid arguments for command")
	case !isASCII:
		fail("java.lang.NullPointerException: Attempt to get length of null array")
	default:
		appendTo("field", strings.ReplaceAll(args[1], "%s", " "))
	}
}

// Screencap is the main function of a stand-in for Android's screencap, in a protected app.
// Without -p it would print raw pixels.
func Screencap() {
	if !slices.Equal(os.Args[1:], []string{"-p"}) {
		fail("raw pixels")
	}
	if err := png.Encode(os.Stdout, image.NewGray(image.Rect(0, 0, 192, 108))); err != nil {
		panic(err)
	}
}

func fail(message string) {
	fmt.Fprintln(os.Stderr, message)
	os.Exit(1)
}

func appendTo(path, text string) {
	before, _ := os.ReadFile(path)
	if err := os.WriteFile(path, append(before, text...), 0o644); err != nil {
		panic(err)
	}
}
