package cli

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/joyspell/joyspell/internal/host/target/targettest"
	"github.com/joyspell/joyspell/internal/host/testenv"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"joyspell":      func() { os.Exit(Main()) },
		"press":         press,
		"hidden-screen": hiddenScreen,
		"adb":           targettest.ADB,
		"screencap":     targettest.Screencap,
		"input":         targettest.AndroidInput,
	})
}

// press stands in for a program such as xdotool. It adds its arguments to the
// file pressed, and fails once that has as many lines as $BREAK says.
func press() {
	before, _ := os.ReadFile("pressed")
	if strconv.Itoa(strings.Count(string(before), "\n")) == os.Getenv("BREAK") {
		fmt.Println("no luck with", os.Args[1])
		os.Exit(3)
	}
	if err := os.WriteFile("pressed", fmt.Appendln(before, strings.Join(os.Args[1:], " ")), 0o644); err != nil {
		panic(err)
	}
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		UpdateScripts:       os.Getenv("UPDATE_SCRIPTS") != "",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// status N PROGRAM ARGS... is exec, for a certain exit status.
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				got := 0
				if err := ts.Exec(args[1], args[2:]...); err != nil {
					exit, ok := errors.AsType[*exec.ExitError](err)
					if !ok {
						ts.Fatalf("%v", err)
					}
					got = exit.ExitCode()
				}
				if strconv.Itoa(got) != args[0] {
					ts.Fatalf("exit status %d; want %s", got, args[0])
				}
			},
			// bytes FILE STRING writes a file from the inside of a Go string literal.
			"bytes": func(ts *testscript.TestScript, _ bool, args []string) {
				content, err := strconv.Unquote(`"` + args[1] + `"`)
				ts.Check(err)
				ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(content), 0o644))
			},
			// needs PROGRAM... skips the rest of a script without them.
			"needs": func(ts *testscript.TestScript, _ bool, programs []string) {
				for _, program := range programs {
					testenv.Program(ts.Value(tbKey{}).(testing.TB), program)
				}
			},
		},
		Setup: func(env *testscript.Env) error {
			env.Values[tbKey{}] = env.T()
			return nil
		},
	})
}

type tbKey struct{}
