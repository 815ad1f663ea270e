package runner

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"

	"github.com/joyspell/joyspell/internal/lines"
	"github.com/joyspell/joyspell/internal/words"
)

// A Source is one solution as it was found in a file.
type Source struct {
	Path     string
	Line     int             // where it starts, in a post or among several in a file
	Cell     int             // its cell, in a notebook
	Warnings []words.Message // about the file

	language *language
	code     string // with every line where the file has it
	entry    entry  // the zero entry if no function fits
	rivals   []string
	// An excerpt is code from a post or a notebook. It may lack its imports,
	// and what is round its function was never meant for the judge.
	excerpt    bool
	cellStarts []int // the line of code at which each cell of a notebook starts
}

// Read returns the solutions in a file, of which there is at least one.
func Read(path string) ([]Source, error) {
	extension := extensionOf(path)
	if other, ok := unsupportedLanguage(extension); ok {
		if _, err := os.Stat(path); err != nil {
			return nil, err
		}
		return nil, other.advice(path)
	}
	text, err := readText(path)
	if err != nil {
		return nil, err
	}
	switch {
	case extension == notebookExtension:
		return readNotebook(path, text)
	case isPost(extension):
		return solutionsAmong(Source{Path: path}, codeBlocks(text))
	}

	l := languageNamed(extension)
	if l == nil {
		l = guessLanguage(text)
	}
	if l == nil {
		return nil, words.About(path, words.LanguageUnknown.With(words.Or(mainExtensions())))
	}
	return Source{Path: path, language: l, code: text}.forEachEntry(), nil
}

// forEachEntry returns a copy of a source for each function that is to be checked.
func (s Source) forEachEntry() []Source {
	entries, rivals := s.language.entries(s.code)
	if len(entries) == 0 {
		s.rivals = rivals
		return []Source{s}
	}
	sources := make([]Source, len(entries))
	for i, e := range entries {
		sources[i] = s
		sources[i].entry = e
		if len(entries) > 1 {
			sources[i].Line = e.line
		}
	}
	return sources
}

// MayHoldSolution reports whether a file's name is that of code, a post or a notebook.
func MayHoldSolution(path string) bool {
	extension := extensionOf(path)
	_, unsupported := unsupportedLanguage(extension)
	return unsupported || languageNamed(extension) != nil || isPost(extension) || extension == notebookExtension
}

func extensionOf(path string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}

func isPost(extension string) bool {
	return slices.Contains([]string{"md", "markdown", "mdx"}, extension)
}

// readText returns a file as UTF-8, with LF line ends. What is not Unicode is
// taken for CP949, which is how Korean editions of Windows save it.
func readText(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()

	const mostMiB = 16 // a notebook holds its pictures too
	text, err := lines.ReadAll(f, mostMiB<<20)
	switch {
	case errors.Is(err, lines.ErrTooLarge) || strings.Contains(text, "\x00"):
		return "", words.About(path, words.NotSourceCode.With(mostMiB))
	case err == nil && !utf8.ValidString(text):
		return korean.EUCKR.NewDecoder().String(text)
	}
	return text, err
}
