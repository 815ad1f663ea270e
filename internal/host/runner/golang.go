package runner

import (
	"go/scanner"
	"go/token"

	"github.com/joyspell/joyspell/internal/check/source"
)

func goRecipe(s source.Source) recipe {
	// The name sorts before the driver's, so that the solution's init runs first.
	r := recipe{file: "joyspell_a_user.go", blanks: []string{"joyspellFunction", s.Entry.Name}}
	r.code = inPackageMain(s.Code, r.file)
	if s.IsFunction() {
		r.drivers = []string{"joyspell_driver.go"}
	}
	r.toolchains = []toolchain{{
		build: [][]string{append([]string{"go", "build", "-o", builtProgram, r.file}, r.drivers...)},
		run:   []string{builtProgram},
		env:   []string{"GOFLAGS=", "GOWORK=off", "GOOS=", "GOARCH=", "GOPROXY=off"},
	}}
	return r
}

// inPackageMain puts Go code in package main, with a main function, whatever it had of either.
func inPackageMain(code, fileName string) string {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(code))
	s.Init(file, []byte(code), nil, 0)

	adapted := "package main; /*line " + fileName + ":1:1*/" + code
	hasMain := false
	for previous := token.ILLEGAL; previous != token.EOF; {
		position, current, word := s.Scan()
		switch {
		case previous == token.PACKAGE && current == token.IDENT:
			at := file.Offset(position)
			adapted = code[:at] + "main" + code[at+len(word):]
		case previous == token.FUNC && word == "main":
			hasMain = true
		}
		previous = current
	}
	if !hasMain {
		adapted += "\nfunc main() {}\n"
	}
	return adapted
}
