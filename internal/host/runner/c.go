package runner

import (
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/check/source"
)

func cRecipe(s source.Source) recipe {
	r := recipe{file: "joyspell_user.c", code: s.Code, blanks: []string{"JOYSPELL_FUNCTION", s.Entry.Name}}
	if s.Excerpt {
		r.code = includes("stdbool.h", "stdio.h", "stdlib.h", "string.h") + "#line 1\n" + r.code
	}
	return withCompilers(r, s, "joyspell_call.c", "-std=gnu17", "gcc", "clang")
}

func cppRecipe(s source.Source) recipe {
	call := s.Entry.CallInCPP("joyspell_name")
	r := recipe{file: "joyspell_user.cpp", code: s.Code, blanks: []string{"JOYSPELL_CALL", call}}
	if s.Excerpt && !strings.Contains(s.Code, "#include") {
		r.code = includes("algorithm", "iostream", "string", "vector") + "using namespace std;\n#line 1\n" + r.code
	}
	return withCompilers(r, s, "joyspell_call.cpp", "-std=c++20", "g++", "clang++")
}

func includes(headers ...string) string {
	return "#include <" + strings.Join(headers, ">\n#include <") + ">\n"
}

// withCompilers completes a recipe for C or C++. A function is built through
// caller, which includes the user's file.
func withCompilers(r recipe, s source.Source, caller, standard string, compilers ...string) recipe {
	files := []string{r.file}
	if s.IsFunction() {
		files = []string{caller, "joyspell_driver.c"}
		r.drivers, r.reloads = files, true
	}
	for _, compiler := range compilers {
		build := slices.Concat([]string{compiler, standard, "-O2", "-w", "-o", builtProgram}, files, []string{"-lm"})
		r.toolchains = append(r.toolchains, toolchain{build: [][]string{build}, run: []string{builtProgram}})
	}
	return r
}
