package runner

import (
	"github.com/joyspell/joyspell/internal/check/solution"
	"github.com/joyspell/joyspell/internal/check/source"
)

func javascriptRecipe(s source.Source) recipe {
	r, stem := nodeRecipe(s)
	r.file = stem + "js"
	r.toolchains = []toolchain{{
		build: [][]string{{"node", "--check", r.file}},
		run:   nodeCommand(s, r.file),
	}}
	return r
}

func typescriptRecipe(s source.Source) recipe {
	r, stem := nodeRecipe(s)
	r.file = stem + "ts"
	r.drivers = append(r.drivers, "tsconfig.json")
	const stripTypes = "--experimental-strip-types"
	r.toolchains = []toolchain{{
		build: [][]string{{"tsc", "-p", "."}},
		run:   nodeCommand(s, stem+"js", "--enable-source-maps"),
		// Only errors of syntax count. Without the user's project, even require is an error of type.
		fatal: `error TS[156]\d{3}:`,
	}, {
		locate: []string{"node", stripTypes, "-p", "process.execPath"},
		needs:  "node 22.6+",
		run:    nodeCommand(s, r.file, stripTypes, "--no-warnings"),
	}}
	return r
}

// nodeRecipe starts a recipe, and returns its file's name up to the "js" or "ts".
func nodeRecipe(s source.Source) (r recipe, stem string) {
	code, isModule := solution.JavaScriptCode(s)
	r = recipe{code: code, reloads: true}
	if s.IsFunction() {
		r.drivers = []string{"joyspell_driver.cjs"}
	}
	if isModule {
		return r, "joyspell_user.m"
	}
	return r, "joyspell_user.c"
}

func nodeCommand(s source.Source, file string, options ...string) []string {
	argv := append([]string{"node"}, options...)
	if s.IsFunction() {
		argv = append(argv, "joyspell_driver.cjs")
	}
	return append(argv, file)
}
