// Package source finds the solutions of the puzzle in a file, which may be
// source code, a Markdown post (post.go) or a notebook (notebook.go). It runs nothing.
package source

import (
	"errors"
	"io"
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

	Language   *Language
	Code       string   // with every line where the file has it
	Entry      Entry    // the function to call; it is zero if none fits
	candidates []string // the names of the functions, if several fit equally
	// Excerpt is set for code from a post, a notebook or the inside of another function.
	// It may lack its imports, and what is round its function was never meant for the judge.
	Excerpt bool
	// HadFixedName is set for a script that has been made to read its one name.
	HadFixedName bool

	cellStarts []int // the line of code at which each cell of a notebook starts
}

// IsFunction reports whether there is a function to call.
func (s Source) IsFunction() bool { return s.Entry.Name != "" }

// ReadsInput reports whether the code reads standard input, as a whole program does.
func (s Source) ReadsInput() bool { return s.Language.readsInput(s.Code) }

// WhyNoFunction says why there is no function to call.
func (s Source) WhyNoFunction() words.Message {
	if len(s.candidates) > 0 {
		return words.SeveralFunctionsFit.With(words.And(s.candidates))
	}
	skeleton := strings.Split(s.Language.Skeleton(s.Code), "\n")
	for _, e := range s.Language.allFunctions(s.Code) {
		if e.Name == UsualName && !strings.Contains(skeleton[e.Line-1], UsualName) {
			return words.FunctionIsSwitchedOff.With(e.Line)
		}
	}
	return words.NoSolutionFunction
}

// Read returns the solutions in a file, of which there is at least one. The
// path gives the kind of file, and its name in messages.
func Read(path string, file io.Reader) ([]Source, error) {
	return ReadAs(path, extensionOf(path), file)
}

// ReadAs is Read for a file of a certain kind, such as "py". With "", the code shows its language.
func ReadAs(path, extension string, file io.Reader) ([]Source, error) {
	if other, ok := unsupportedLanguage(extension); ok {
		return nil, other.advice(path)
	}
	text, err := readText(path, file)
	if err != nil {
		return nil, err
	}
	switch {
	case extension == notebookExtension:
		return readNotebook(path, text)
	case isPost(extension) || (extension == "" && Pattern("^```").MatchString(text)):
		return solutionsAmong(Source{Path: path}, codeBlocks(text))
	}

	l := languageNamed(extension)
	if l == nil {
		l = guessLanguage(text)
	}
	if l == nil {
		return nil, words.About(path, words.LanguageUnknown.With(words.Or(MainExtensions())))
	}
	return Source{Path: path, Language: l, Code: text}.forEachEntry(), nil
}

// forEachEntry returns a copy of a source for each function that is to be checked.
func (s Source) forEachEntry() []Source {
	entries, candidates := s.Language.entries(s.Code)
	if !slices.ContainsFunc(entries, Entry.isNamedSolution) && !s.ReadsInput() {
		if code, ok := s.Language.hoisted(s.Code); ok {
			s.Code, s.Excerpt = code, true
			entries, candidates = s.Language.entries(code)
		} else if program, ok := s.asProgram(entries); ok {
			return []Source{program}
		}
	}
	if len(entries) == 0 {
		s.candidates = candidates
		return []Source{s}
	}
	sources := make([]Source, len(entries))
	for i, e := range entries {
		sources[i] = s
		sources[i].Entry = e
		if len(entries) > 1 {
			sources[i].Line = e.Line
		}
	}
	return sources
}

// MayHoldSolution reports whether a file's name is that of code, a post or a notebook.
func MayHoldSolution(path string) bool { return IsKnownExtension(extensionOf(path)) }

// IsKnownExtension reports whether an extension, such as "py", is that of code, a post or a notebook.
func IsKnownExtension(extension string) bool {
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
func readText(path string, file io.Reader) (string, error) {
	const mostMiB = 16 // a notebook holds its pictures too
	text, err := lines.ReadAll(file, mostMiB<<20)
	switch {
	case errors.Is(err, lines.ErrTooLarge) || strings.Contains(text, "\x00"):
		return "", words.About(path, words.NotSourceCode.With(mostMiB))
	case err == nil && !utf8.ValidString(text):
		return korean.EUCKR.NewDecoder().String(text)
	}
	return text, err
}
