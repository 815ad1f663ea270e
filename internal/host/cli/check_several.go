package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/host/terminal"
	"github.com/joyspell/joyspell/internal/words"
)

// A submission is a solution to check, or a path with the reason why it has none.
type submission struct {
	path     string
	source   *source.Source
	command  []string // in place of a path and a source
	err      error
	optional bool // it is a folder's post without code, such as its README, and so no failure
}

func findSubmissions(paths []string) []submission {
	var all []submission
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			all = append(all, submissionsInFolder(path)...)
		} else {
			all = append(all, submissionsInFile(path)...)
		}
	}
	return all
}

func submissionsInFile(path string) []submission {
	sources, err := readSources(path)
	if err != nil {
		return []submission{{path: path, err: openError(err, words.GiveASolution)}}
	}
	all := make([]submission, len(sources))
	for i := range sources {
		all[i] = submission{path: path, source: &sources[i]}
	}
	return all
}

func readSources(path string) ([]source.Source, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return source.Read(path, file)
}

func submissionsInFolder(folder string) []submission {
	var all []submission
	// The function notes each error and goes on, so the walk has none to return.
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(folder, name)
		if err != nil {
			all = append(all, submission{path: path, err: openError(err, words.GiveASolution)})
			return fs.SkipDir
		}
		hidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		installed := slices.Contains([]string{"node_modules", "venv"}, entry.Name())
		switch {
		case entry.IsDir() && (hidden || installed):
			return fs.SkipDir
		case !entry.IsDir() && !hidden && source.MayHoldSolution(path):
			for _, s := range submissionsInFile(path) {
				s.optional = errors.Is(s.err, words.NoSolutionInPost)
				all = append(all, s)
			}
		}
		return nil
	})
	if !slices.ContainsFunc(all, func(s submission) bool { return !s.optional }) {
		return []submission{{path: folder, err: words.About(folder, words.NoSolutionInFolder)}}
	}
	return all
}

func (s submission) place() check.Place {
	if s.source == nil {
		return check.Place{File: s.path}
	}
	return check.Place{File: s.path, Cell: s.source.Cell, Line: s.source.Line}
}

func (s submission) label() string {
	place := s.place()
	label := display.Safe(place.File)
	switch {
	case place.Cell > 0:
		return voice.Say(words.InCell.With(label, place.Cell))
	case place.Line > 0:
		return fmt.Sprintf("%s:%d", label, place.Line)
	}
	return label
}

// checkSeveral writes a line for each solution as soon as it is checked, and then the details.
func (c checker) checkSeveral(ctx context.Context, all []submission) error {
	out := c.cmd.OutOrStdout()
	style := terminal.StyleFor(out)
	labelWidth := 0
	for _, s := range all {
		labelWidth = max(labelWidth, display.Width(s.label()))
	}

	var details strings.Builder
	var writeErr error
	passed, checked := 0, 0
	for _, s := range all {
		result, err := c.run(ctx, s)
		if ctx.Err() != nil {
			return words.Interrupted
		}
		if !s.optional {
			checked++
		}
		if err == nil && result.Passed() {
			passed++
		}

		switch {
		case c.json && err != nil:
			err = check.WriteErrorJSON(out, s.place(), err)
		case c.json:
			err = result.WriteJSON(out, s.place())
		default:
			summary, detail := describeOutcome(style, s, result, err)
			if detail != "" {
				fmt.Fprintf(&details, "\n%s\n\n%s", style.Bold("── "+s.label()), detail)
			}
			_, err = fmt.Fprintln(out, display.Pad(s.label(), labelWidth+2)+summary)
		}
		writeErr = cmp.Or(writeErr, err)
	}
	if !c.json {
		_, err := io.WriteString(out, "\n"+voice.Say(words.SolutionsPassed.With(passed, checked))+"\n"+details.String())
		writeErr = cmp.Or(writeErr, err)
	}
	return checkStatus(passed == checked, writeErr)
}

func describeOutcome(style display.Style, s submission, result *check.Result, err error) (summary, detail string) {
	switch {
	case s.optional:
		return style.Faint(voice.Say(words.SkippedPost)), ""
	case err != nil:
		return style.Bad(voice.Say(words.VerdictCannotCheck)), display.SafeLines(voice.Say(err)) + "\n"
	}
	if !result.Passed() || len(result.Warnings) > 0 || result.WasCutShort() {
		detail = result.Text(voice, style)
	}
	for _, warning := range result.Warnings {
		detail += "\n" + display.SafeLines(voice.Say(words.Warning(warning))) + "\n"
	}
	return result.Summary(voice, style), detail
}
