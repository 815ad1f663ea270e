//go:build ignore

// Runs a Go solution. solution.Driver has the protocol. The imports are renamed so
// as not to clash with the solution's names.
package main

import (
	joyspellFmt "fmt"
	joyspellOS "os"
	joyspellReflect "reflect"
	joyspellStrings "strings"
)

// The work is done before main, which may be the solution's own.
func init() { joyspell_driver() }

func joyspell_driver() {
	names, err := joyspellOS.ReadFile(joyspellOS.Args[1])
	if err != nil {
		panic(err)
	}
	answers, err := joyspellOS.OpenFile(joyspellOS.Args[2], joyspellOS.O_WRONLY|joyspellOS.O_APPEND, 0)
	if err != nil {
		panic(err)
	}
	joyspellFmt.Fprintln(answers, "ready")
	for _, name := range joyspellStrings.Fields(string(names)) {
		result := joyspellReflect.ValueOf(joyspellFunction(name))
		if result.CanInt() || result.CanUint() {
			joyspellFmt.Fprintf(answers, "%d\n", result)
		} else {
			joyspellFmt.Fprintf(answers, "!%T(%#[1]v)\n", result.Interface())
		}
	}
	joyspellOS.Exit(0)
}
