package solution

import (
	_ "embed"
	"strings"

	"github.com/joyspell/joyspell/internal/check/source"
)

// This file has what both hosts need for the languages that both can run.

// PythonDriver is the driver for Python. It runs whole programs too, so as to name the line of a timeout.
//
//go:embed driver.py
var PythonDriver string

// PythonFile is where that driver looks for the copy.
const PythonFile = "joyspell_user.py"

// PythonCode returns the code of a Python source's copy, which is UTF-8 whatever the file says that it was.
func PythonCode(s source.Source) string {
	return source.Pattern(`^#.*coding[:=].*`).ReplaceAllString(s.Code, "#")
}

// PythonFunction returns a function's name as the driver takes it, after those of its classes.
func PythonFunction(s source.Source) string {
	return strings.TrimPrefix(s.Entry.ScopePath(".")+"."+s.Entry.Name, ".")
}

// JavaScriptCode returns the code of a JavaScript or TypeScript source's copy, and whether that is an ES module.
func JavaScriptCode(s source.Source) (code string, isModule bool) {
	code = source.BlankOut(`\A#!.*`, s.Code)
	needsModule := source.Pattern(`^[ \t]*import\b\s*[^\s(.]|^[ \t]*import\s*;?$|\bimport\.meta\b|^(?:\S.*)?\bawait\b`)
	isModule = needsModule.MatchString(s.Language.Skeleton(code))
	if !isModule { // as on Programmers, where it is not in strict mode
		code = withoutExports(code)
	}
	if s.IsFunction() {
		code = registration(s) + code
	}
	return code, isModule
}

// WithoutModuleSyntax makes a module's code into a function's body, for a host that has only require.
func WithoutModuleSyntax(code string) string {
	declaration := source.Pattern(`\bimport\s+(?:([\w$*{][^'";]*?)\s*from\s*)?(['"][^'"\n]+['"])`)
	return withoutExports(declaration.ReplaceAllStringFunc(code, func(text string) string {
		parts := declaration.FindStringSubmatch(text)
		call := "require(" + parts[2] + ")"
		if parts[1] == "" {
			return call
		}
		// The names are NAME, * as NAME, {A, B as C}, or the first of those with one of the others.
		names := source.Pattern(`\*\s*as\b`).ReplaceAllString(parts[1], "")
		names = source.Pattern(`\bas\b`).ReplaceAllString(names, ":")
		names = source.Pattern(`\A([\w$]+)\s*,`).ReplaceAllString(names, "${1} = "+call+",")
		return "const " + names + " = " + call
	}))
}

// withoutExports makes a module's exports into plain declarations.
func withoutExports(code string) string {
	return source.BlankOut(`^export\s+default\s+ID\s*;?$|^export\s*\{[^}]*\};?|^export(\s+default)?\s`, code)
}

// registration is a statement that tells a driver where the function is. It
// comes first, so that it runs even if the user's top-level code throws.
func registration(s source.Source) string {
	function := s.Entry.Name
	if class := s.Entry.Class(); class != "" {
		function = strings.NewReplacer("C", class, "F", function).Replace("(name) => (C.F ? C : new C()).F(name)")
	}
	return "joyspellOffer(() => " + function + "); "
}
