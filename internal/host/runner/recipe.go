package runner

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/host/process"
	"github.com/joyspell/joyspell/internal/words"
)

// A recipe is what to put in a folder, and what to run there.
type recipe struct {
	file       string            // what to call our copy of the user's code
	code       string            // that copy, made to fit the driver, with every line where it was
	drivers    []string          // files from drivers/ to put beside it
	files      map[string]string // others to put there, by name
	blanks     []string          // pairs of a placeholder in the drivers and what replaces it
	reloads    bool              // the driver can make the solution's globals anew
	toolchains []toolchain
}

// recipeFor says how to run a source. It is a whole program if it has no function.
func recipeFor(s source.Source) recipe {
	return map[*source.Language]func(source.Source) recipe{
		source.C:          cRecipe,
		source.CPP:        cppRecipe,
		source.CSharp:     csharpRecipe,
		source.Go:         goRecipe,
		source.Java:       javaRecipe,
		source.JavaScript: javascriptRecipe,
		source.Kotlin:     kotlinRecipe,
		source.Python:     pythonRecipe,
		source.TypeScript: typescriptRecipe,
	}[s.Language](s)
}

// A toolchain is the commands that build and run a solution, in its folder.
type toolchain struct {
	build [][]string
	run   []string
	env   []string

	// locate, if set, prints the path of the program in run, or fails if that will
	// not do. What is on PATH may be a version manager's shim, which is slow to start.
	locate []string

	needs string        // what to install, if that is more than its programs
	fatal string        // if set, a build that fails goes on unless its output matches this
	hint  words.Message // follows a failed build
}

// installed returns the first of the toolchains that this machine has.
func installed(ctx context.Context, l *source.Language, toolchains []toolchain) (toolchain, error) {
	missing := func(program string) bool { return process.Find(program) != nil }
	var choices []string
	for _, t := range toolchains {
		programs := t.programs()
		if !slices.ContainsFunc(programs, missing) && t.resolvePath(ctx) {
			return t, nil
		}
		if t.needs != "" {
			programs = []string{t.needs}
		}
		choices = append(choices, strings.Join(programs, " + "))
	}
	return toolchain{}, words.ToolchainMissing.With(l.Name, words.Or(choices))
}

// programs lists what a toolchain needs on PATH.
func (t toolchain) programs() []string {
	var programs []string
	for _, argv := range append(slices.Clone(t.build), t.run) {
		if argv[0] != builtProgram && !slices.Contains(programs, argv[0]) {
			programs = append(programs, argv[0])
		}
	}
	return programs
}

// resolvePath puts the path that locate prints into run, and reports whether the toolchain works.
func (t *toolchain) resolvePath(ctx context.Context) bool {
	if t.locate == nil {
		return true
	}
	ask := sync.OnceValues(process.Command(context.WithoutCancel(ctx), t.locate).Output)
	remembered, _ := located.LoadOrStore(strings.Join(t.locate, " "), ask)
	output, err := remembered.(func() ([]byte, error))()
	path := strings.TrimSpace(string(output))
	if process.Find(path) == nil {
		t.run[0] = path
	}
	return err == nil
}

// located holds the outcome of each locate command, so that a whole folder needs only one.
var located sync.Map

// builtProgram is what a compiler is told to write. Windows needs the suffix, and nothing else minds.
const builtProgram = "./solution.exe"
