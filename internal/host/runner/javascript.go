package runner

import (
	"strings"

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
	r = recipe{code: source.BlankOut(`\A#!.*`, s.Code), reloads: true}
	needsModule := source.Pattern(`^[ \t]*import\b\s*[^\s(.]|^[ \t]*import\s*;?$|\bimport\.meta\b|^(?:\S.*)?\bawait\b`)
	if needsModule.MatchString(s.Language.Skeleton(r.code)) {
		stem = "joyspell_user.m"
	} else { // as on Programmers, where it is not in strict mode
		stem = "joyspell_user.c"
		r.code = source.BlankOut(`^export\s+default\s+ID\s*;?$|^export\s*\{[^}]*\};?|^export(\s+default)?\s`, r.code)
	}
	if s.IsFunction() {
		r.drivers = []string{"joyspell_driver.cjs"}
		r.code = nodeRegistration(s) + r.code
	}
	return r, stem
}

// nodeRegistration is a statement that tells the driver where the function is. It
// comes first, so that it runs even if the user's top-level code throws.
func nodeRegistration(s source.Source) string {
	function := s.Entry.Name
	if class := s.Entry.Class(); class != "" {
		function = strings.NewReplacer("C", class, "F", function).Replace("(name) => (C.F ? C : new C()).F(name)")
	}
	return "joyspellOffer(() => " + function + "); "
}

func nodeCommand(s source.Source, file string, options ...string) []string {
	argv := append([]string{"node"}, options...)
	if s.IsFunction() {
		argv = append(argv, "joyspell_driver.cjs")
	}
	return append(argv, file)
}
