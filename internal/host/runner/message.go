package runner

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/joyspell/joyspell/internal/display"
)

// rewriteForUser rewrites a toolchain's message as if the user had run their own
// file: under its own name, and without the lines about our driver.
func (w *workspace) rewriteForUser(message string) string {
	var kept strings.Builder
	ours := false
	for line := range strings.Lines(message) {
		// A compiler quotes the code that it spoke of, after a bar.
		quotation := strings.HasPrefix(strings.TrimLeft(line, " 0123456789"), "|")
		if !quotation {
			ours = isAboutDriver(line) && !strings.Contains(line, w.recipe.file)
		}
		if !ours {
			kept.WriteString(line)
		}
	}
	return strings.TrimSpace(w.renamed(kept.String()))
}

// isAboutDriver reports whether a message is about our driver, and not about the solution.
func isAboutDriver(message string) bool {
	marks := []string{
		"joyspell_driver", "joyspell_call", "(node:", " node:", "Node.js v", "# command-line-arguments",
		"jdk.internal.reflect", "java.lang.reflect", "System.Reflection",
	}
	return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(message, mark) })
}

// pointsAtError reports whether a compiler's output has an error in the user's own code.
func (w *workspace) pointsAtError(output string) bool {
	for line := range strings.Lines(output) {
		aboutOurs := isAboutDriver(line) || strings.Contains(line, "note:") || !strings.Contains(line, w.recipe.file)
		if !aboutOurs {
			return true
		}
	}
	return false
}

// renamed puts the user's file, and in a notebook its cell, for our copy.
func (w *workspace) renamed(message string) string {
	message = strings.NewReplacer(
		nodeRegistration(w.source), "",
		" ["+filepath.Join(w.dir, "solution.csproj")+"]", "",
	).Replace(message)

	// Toolchains differ in how they spell the path, and in how they join a line's number to it.
	folder := `(?:(?:file://)?[^\s"'(]*` + regexp.QuoteMeta(filepath.Base(filepath.Dir(w.dir))) + `[/\\]\d+[/\\]|\./)?`
	place := regexp.MustCompile(folder + regexp.QuoteMeta(w.recipe.file) + `(?:\?\d+)?(?:(", line |:line |:|\()(\d+))?`)
	return place.ReplaceAllStringFunc(message, func(match string) string {
		parts := place.FindStringSubmatch(match)
		joint, number := parts[1], parts[2]
		line, _ := strconv.Atoi(number)
		cell, line := w.source.Locate(line)
		if cell == 0 {
			return w.source.Path + joint + number
		}
		return fmt.Sprintf("%s, cell %d%s%d", w.source.Path, cell, joint, line)
	})
}

// abridged keeps an answer that is not a number short enough to show.
func abridged(answer string) string { return display.Abridge(answer, 60) }
