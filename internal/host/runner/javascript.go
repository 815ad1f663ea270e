package runner

import "strings"

// Patterns that JavaScript and TypeScript share.
const (
	jsParameters  = `\(\s*(?P<parameter>ID)[^,()]*(?:,[^,()=]*=[^,()]*)*,?\s*\)`
	jsVariable    = `\b(?:const|let|var)\s+(?P<name>ID)\s*=\s*`
	jsDeclaration = `(?:export\s+)?(?:default\s+)?(?:function|class|const|let|var)\s+(ID)`
	jsInput       = `\bprocess\.stdin\b|\breadFileSync\(\s*0\b`
)

var jsSignatures = []string{
	`\bfunction\s+(?P<name>ID)\s*` + jsParameters,
	jsVariable + `(?:function\s*\w*\s*)?` + jsParameters + `\s*(?::[^={]+)?(?:=>|\{)`,
	jsVariable + `(?P<parameter>ID)\s*=>`,
	`^[ \t]+(?:(?:public|static)\s+)*(?P<name>ID)\s*` + jsParameters + `\s*(?::[^={]+)?\{`, // a method
}

var javascriptLanguage = language{
	name:        "JavaScript",
	labels:      []string{"js", "mjs", "cjs", "jsx", "javascript", "node"},
	sign:        `\bfunction\b[^(\n]*\(|\b(?:const|let|var)\s+ID\s*=`,
	signatures:  jsSignatures,
	declaration: jsDeclaration,
	input:       jsInput,
	recipe:      javascriptRecipe,
}

var typescriptLanguage = language{
	name:        "TypeScript",
	labels:      []string{"ts", "mts", "cts", "tsx", "typescript"},
	sign:        `\w\s*:\s*(?:string|number)\b`,
	signatures:  jsSignatures,
	declaration: jsDeclaration,
	input:       jsInput,
	recipe:      typescriptRecipe,
}

func javascriptRecipe(s Source) recipe {
	r, stem := nodeRecipe(s)
	r.file = stem + "js"
	r.toolchains = []toolchain{{
		build: [][]string{{"node", "--check", r.file}},
		run:   nodeCommand(s, r.file),
	}}
	return r
}

func typescriptRecipe(s Source) recipe {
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
func nodeRecipe(s Source) (r recipe, stem string) {
	r = recipe{code: blankOut(`\A#!.*`, s.code), reloads: true}
	needsModule := compile(`^[ \t]*import\b\s*[^\s(.]|^[ \t]*import\s*;?$|\bimport\.meta\b|^(?:\S.*)?\bawait\b`)
	if needsModule.MatchString(s.language.skeleton(r.code)) {
		stem = "joyspell_user.m"
	} else { // as on Programmers, where it is not in strict mode
		stem = "joyspell_user.c"
		r.code = blankOut(`^export\s+default\s+ID\s*;?$|^export\s*\{[^}]*\};?|^export(\s+default)?\s`, r.code)
	}
	if s.isFunction() {
		r.drivers = []string{"joyspell_driver.cjs"}
		r.code = s.nodeOffer() + r.code
	}
	return r, stem
}

// nodeOffer is a statement that tells the driver where the function is. It
// comes first, so that it runs even if the user's top-level code throws.
func (s Source) nodeOffer() string {
	function := s.entry.name
	if class := s.entry.class(); class != "" {
		function = strings.NewReplacer("C", class, "F", function).Replace("(name) => (C.F ? C : new C()).F(name)")
	}
	return "joyspellOffer(() => " + function + "); "
}

func nodeCommand(s Source, file string, options ...string) []string {
	argv := append([]string{"node"}, options...)
	if s.isFunction() {
		argv = append(argv, "joyspell_driver.cjs")
	}
	return append(argv, file)
}
