package runner

import (
	"slices"
	"strings"
)

// Patterns that C and C++ share.
const (
	cSignature = `(?P<returns>ID)\s+(?P<name>ID)\s*\(\s*(?:const\s+)?` +
		`(?:(?:std::)?string(?:_view)?\b|char\b[\s\w]*[*\[])(?:\s|&|const\b)*(?P<parameter>\w*)[^,()]*\)[^;{}()]*\{`
	cDeclaration = `(?:ID[\s*&]+)+(ID)\s*\([^;]*?\)\s*\{`
	cInput       = `\bcin\b|\bscanf(?:_s)?\s*\(|\bstdin\b|\bgetchar\s*\(|\bgets\s*\(`
)

var cLanguage = language{
	name:        "C",
	labels:      []string{"c"},
	sign:        `^#include\b|\(\s*(?:const\s+)?char\s*\*`,
	signatures:  []string{cSignature},
	declaration: cDeclaration,
	input:       cInput,
	recipe:      cRecipe,
}

var cppLanguage = language{
	name:        "C++",
	labels:      []string{"cpp", "cc", "cxx", "c++"},
	sign:        `\busing namespace\b|\bstd::|^#include\s*<(?:\w+|bits/.*)>|^int \w+\(string\b`,
	signatures:  []string{cSignature},
	declaration: cDeclaration,
	input:       cInput,
	recipe:      cppRecipe,
}

func cRecipe(s Source) recipe {
	r := recipe{file: "joyspell_user.c", code: s.code, blanks: []string{"JOYSPELL_FUNCTION", s.entry.name}}
	if s.excerpt {
		r.code = includes("stdbool.h", "stdio.h", "stdlib.h", "string.h") + "#line 1\n" + r.code
	}
	return withCompilers(r, s, "joyspell_call.c", "-std=gnu17", "gcc", "clang")
}

func cppRecipe(s Source) recipe {
	function := s.entry.name
	switch path := s.entry.scopePath("::"); {
	case s.entry.class() != "":
		function = path + "()." + function
	case path != "":
		function = path + "::" + function
	}
	argument := "joyspell_name"
	if compile(`\(\s*(?:const\s+)?char\b`).MatchString(s.entry.header) {
		argument += ".data()"
	}

	call := function + "(" + argument + ")"
	r := recipe{file: "joyspell_user.cpp", code: s.code, blanks: []string{"JOYSPELL_CALL", call}}
	if s.excerpt && !strings.Contains(s.code, "#include") {
		r.code = includes("algorithm", "iostream", "string", "vector") + "using namespace std;\n#line 1\n" + r.code
	}
	return withCompilers(r, s, "joyspell_call.cpp", "-std=c++20", "g++", "clang++")
}

func includes(headers ...string) string {
	return "#include <" + strings.Join(headers, ">\n#include <") + ">\n"
}

// withCompilers completes a recipe for C or C++. A function is built through
// caller, which includes the user's file.
func withCompilers(r recipe, s Source, caller, standard string, compilers ...string) recipe {
	files := []string{r.file}
	if s.isFunction() {
		files = []string{caller, "joyspell_driver.c"}
		r.drivers, r.reloads = files, true
	}
	for _, compiler := range compilers {
		build := slices.Concat([]string{compiler, standard, "-O2", "-w", "-o", builtProgram}, files, []string{"-lm"})
		r.toolchains = append(r.toolchains, toolchain{build: [][]string{build}, run: []string{builtProgram}})
	}
	return r
}
