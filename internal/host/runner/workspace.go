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
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/host/process"
	"github.com/joyspell/joyspell/internal/words"
)

//go:embed drivers
var drivers embed.FS

// A workspace is a temporary folder in which a copy of the user's code has been built.
type workspace struct {
	dir       string
	source    source.Source
	recipe    recipe
	toolchain toolchain
}

// newWorkspace builds a source in a new folder under parent.
func newWorkspace(ctx context.Context, s source.Source, parent string) (_ *workspace, err error) {
	w := &workspace{source: s, recipe: recipeFor(s)}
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
	output := stderr.String() + stdout.String()
	mayGoOn := w.toolchain.fatal != "" && strings.Contains(output, w.recipe.file)
	if mayGoOn && !source.Pattern(w.toolchain.fatal).MatchString(output) {
		return nil
	}

	failure := &check.Failure{Verdict: check.NoBuild, Output: w.rewriteForUser(output), Note: w.toolchain.hint}
	switch {
	case strings.TrimSpace(output) == "":
		failure.Note = words.BuildFailedSilently.With(argv[0], err)
	case w.source.IsFunction() && isAboutDriver(output) && !w.pointsAtError(output):
		// The error is in our call of the function, so it is the driver's lines that tell.
		failure.Output = strings.TrimSpace(w.renamed(output))
		failure.Note = words.CannotCallFunction.With(w.source.Entry.Name)
	}
	return failure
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
