package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/display"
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

// A finder finds the submissions that the arguments name.
type finder struct {
	cmd       *cobra.Command
	extension string // from --as; a folder's files keep their own
}

func (f finder) find(paths []string) []submission {
	var all []submission
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() && path != "-" {
			all = append(all, finder{cmd: f.cmd}.inFolder(path)...)
		} else {
			all = append(all, f.inFile(path)...)
		}
	}
	return all
}

func (f finder) inFile(path string) []submission {
	sources, err := f.read(path)
	if err != nil {
		return []submission{{path: path, err: openError(err, words.GiveASolution)}}
	}
	all := make([]submission, len(sources))
	for i := range sources {
		all[i] = submission{path: path, source: &sources[i]}
	}
	return all
}

func (f finder) read(path string) ([]source.Source, error) {
	if path == "-" {
		if stdinIsTerminal() {
			tell(f.cmd, words.PasteTheCode.With(endOfInput()))
		}
		return source.ReadAs("stdin", f.extension, os.Stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if f.extension != "" {
		return source.ReadAs(path, f.extension, file)
	}
	return source.Read(path, file)
}

// endOfInput returns the keys that end what is typed into a terminal.
func endOfInput() string {
	if runtime.GOOS == "windows" {
		return "Ctrl-Z, Enter"
	}
	return "Ctrl-D"
}

func (f finder) inFolder(folder string) []submission {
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
			for _, s := range f.inFile(path) {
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
