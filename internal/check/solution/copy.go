package solution

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/words"
)

// A Copy is the file that runs in place of the user's own. It has every line where theirs has it.
// The zero Copy is for a command, whose messages are left as they are.
type Copy struct {
	Source source.Source
	File   string
}

// Rewrite gives a toolchain's message as if the user had run their own file:
// under its own name, and without the lines about our driver.
func (c Copy) Rewrite(message string) string {
	if c.File == "" {
		return strings.TrimSpace(message)
	}
	var kept strings.Builder
	ours := false
	added := registration(c.Source)
	for line := range strings.Lines(positionNote().ReplaceAllString(message, "")) {
		// A compiler quotes the code that it spoke of, after a bar.
		quotation := strings.HasPrefix(strings.TrimLeft(line, " 0123456789"), "|")
		if !quotation {
			ours = IsAboutDriver(line) && !strings.Contains(line, c.File)
		}
		if !ours {
			kept.WriteString(strings.ReplaceAll(line, added, ""))
		}
	}

	place := c.place()
	return strings.TrimSpace(place.ReplaceAllStringFunc(kept.String(), func(match string) string {
		parts := place.FindStringSubmatch(match)
		joint := parts[1]
		line, err := strconv.Atoi(parts[2])
		if err != nil {
			return c.Source.Path
		}
		return c.name(joint, line)
	}))
}

// IsAboutDriver reports whether a message is about our driver, and not about the solution.
func IsAboutDriver(message string) bool {
	marks := []string{
		"joyspell_driver", "joyspell_call", "(node:", " node:", "Node.js v", "# command-line-arguments",
		"jdk.internal.reflect", "java.lang.reflect", "System.Reflection",
	}
	return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(message, mark) })
}

// place matches the copy's path. Its groups are what joins a line's number to that, and the number.
func (c Copy) place() *regexp.Regexp {
	const folder = `(?:[^\s"'(]*[/\\])?`
	return regexp.MustCompile(folder + regexp.QuoteMeta(c.File) + `(?:\?\d+)?(?:(", line |:line |:|\()(\d+))?`)
}

// name gives a line as the user knows it: in their file, and in a notebook its cell.
func (c Copy) name(joint string, line int) string {
	cell, line := c.Source.Locate(line)
	if cell == 0 {
		return fmt.Sprintf("%s%s%d", c.Source.Path, joint, line)
	}
	return fmt.Sprintf("%s, cell %d%s%d", c.Source.Path, cell, joint, line)
}

// Quote gives a line of the user's code, after its place.
func (c Copy) Quote(line int) string {
	all := strings.Split(c.Source.Code, "\n")
	if line < 1 || line > len(all) {
		return c.Source.Path
	}
	return c.name(":", line) + ": " + display.Abridge(strings.TrimSpace(all[line-1]), 120)
}

// crash is the failure of a solution that died with a message.
func (c Copy) crash(message string) *check.Failure {
	failure := &check.Failure{Verdict: check.Crash, Output: c.Rewrite(message)}
	if c.File == "" {
		return failure
	}
	places := c.place().FindAllStringSubmatch(positionNote().ReplaceAllString(message, ""), -1)
	if c.Source.Language == source.Python { // the others list the innermost call first
		slices.Reverse(places)
	}
	if i := slices.IndexFunc(places, func(parts []string) bool { return parts[2] != "" }); i >= 0 {
		line, _ := strconv.Atoi(places[i][2])
		_, failure.Line = c.Source.Locate(line)
	}
	return failure
}

// positionNote matches what a driver may write to standard error while a solution is slow.
func positionNote() *regexp.Regexp { return regexp.MustCompile(`joyspell_driver is at line (\d+)\n`) }

// timeout is the failure of a solution that was stopped.
func (c Copy) timeout(limit time.Duration, stderr string) *check.Failure {
	failure := &check.Failure{Verdict: check.Timeout, Note: words.TooSlow(limit)}
	if notes := positionNote().FindAllStringSubmatch(stderr, -1); notes != nil && c.File != "" {
		line, _ := strconv.Atoi(notes[len(notes)-1][1])
		_, failure.Line = c.Source.Locate(line)
		failure.Output = c.Quote(line)
		failure.Note = words.Sentences(words.StillAtThatLine, failure.Note)
	}
	return failure
}

// abridged keeps an answer that is not a number short enough to show.
func abridged(answer string) string { return display.Abridge(answer, 60) }
