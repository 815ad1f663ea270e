package runner

import (
	"context"
	"embed"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/check/solution"
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/host/process"
	"github.com/joyspell/joyspell/internal/words"
)

//go:embed drivers
var drivers embed.FS

// A workspace is a temporary folder in which a copy of the user's code has been built.
type workspace struct {
	dir       string
	copy      solution.Copy
	recipe    recipe
	toolchain toolchain
}

// newWorkspace builds a source in a new folder under parent.
func newWorkspace(ctx context.Context, s source.Source, parent string) (_ *workspace, err error) {
	w := &workspace{recipe: recipeFor(s)}
	w.copy = solution.Copy{Source: s, File: w.recipe.file}
	w.toolchain, err = installed(ctx, s.Language, w.recipe.toolchains)
	if err != nil {
		return nil, err
	}
	w.dir, err = os.MkdirTemp(parent, "")
	if err != nil {
		return nil, err
	}
	if err := w.writeFiles(); err != nil {
		return nil, err
	}
	for _, step := range w.toolchain.build {
		if err := w.build(ctx, step); err != nil {
			return nil, err
		}
	}
	return w, nil
}

func (w *workspace) writeFiles() error {
	fill := strings.NewReplacer(w.recipe.blanks...)
	for _, name := range w.recipe.drivers {
		driver, err := drivers.ReadFile("drivers/" + name)
		if err != nil {
			return err
		}
		if err := w.writeFile(name, fill.Replace(string(driver))); err != nil {
			return err
		}
	}
	for name, content := range w.recipe.files {
		if err := w.writeFile(name, content); err != nil {
			return err
		}
	}
	return w.writeFile(w.recipe.file, w.recipe.code)
}

func (w *workspace) writeFile(name, content string) error {
	return os.WriteFile(filepath.Join(w.dir, name), []byte(content), 0o600)
}

func (w *workspace) build(ctx context.Context, argv []string) error {
	const longest = 10 * time.Minute
	ctx, cancel := context.WithTimeout(ctx, longest)
	defer cancel()
	var stdout, stderr process.Capture
	wait, err := startCopying(w.command(ctx, argv), &stdout, &stderr)
	if err != nil {
		return words.CannotRun.With(argv[0], err)
	}
	err = wait()
	if err == nil {
		return nil
	}
	// dotnet names our project after each error.
	output := strings.ReplaceAll(stderr.String()+stdout.String(), " ["+filepath.Join(w.dir, "solution.csproj")+"]", "")
	mayGoOn := w.toolchain.fatal != "" && strings.Contains(output, w.recipe.file)
	if mayGoOn && !source.Pattern(w.toolchain.fatal).MatchString(output) {
		return nil
	}

	failure := &check.Failure{Verdict: check.NoBuild, Output: w.copy.Rewrite(output), Note: w.toolchain.hint}
	switch {
	case strings.TrimSpace(output) == "":
		failure.Note = words.BuildFailedSilently.With(argv[0], err)
	case w.copy.Source.IsFunction() && solution.IsAboutDriver(output) && !w.pointsAtError(output):
		failure.Output = w.describeFailedCall(output)
		failure.Note = words.CannotCallFunction.With(w.copy.Source.Entry.Name)
	}
	return failure
}

// pointsAtError reports whether a compiler's output has an error in the user's own code.
func (w *workspace) pointsAtError(output string) bool {
	for line := range strings.Lines(output) {
		isNote := strings.Contains(line, "note:") || solution.IsAboutDriver(line)
		if !isNote && strings.Contains(line, w.recipe.file) {
			return true
		}
	}
	return false
}

// describeFailedCall moves an error in our call of a function to the line that declares the function.
func (w *workspace) describeFailedCall(output string) string {
	description := w.copy.Quote(w.copy.Source.Entry.Line)
	errorInDriver := source.Pattern(`^\S*joyspell_(?:call|driver)\.\w+:\d+:\d+: (?:error: )?(.*)`)
	// One that names our own variables would only confuse.
	if match := errorInDriver.FindStringSubmatch(output); match != nil && !strings.Contains(match[1], "joyspell") {
		description += "\n" + match[1]
	}
	return description
}

// command returns a command that runs in the workspace.
func (w *workspace) command(ctx context.Context, argv []string) *exec.Cmd {
	if argv[0] == builtProgram {
		argv = append([]string{filepath.Join(w.dir, builtProgram)}, argv[1:]...)
	}
	cmd := process.Command(ctx, argv)
	cmd.Dir = w.dir
	// With its own TMPDIR, what a killed compiler leaves is removed too.
	cmd.Env = slices.Concat(cmd.Environ(), w.toolchain.env, []string{"TMPDIR=" + w.dir})
	return cmd
}
