package devicefile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/joyspell/joyspell/internal/tomltext"
	"github.com/joyspell/joyspell/internal/words"
)

// An Error is a mistake in a device file.
// A warning is an Error too, but the file still loads.
type Error struct {
	File         string
	Line, Column int // from 1, in characters; 0 if not known
	Reason       error
}

// Words returns the reason, after the place.
func (e *Error) Words() words.Message {
	if e.Line == 0 {
		return words.About(e.File, e.Reason)
	}
	return words.About(fmt.Sprintf("%s:%d:%d", e.File, e.Line, e.Column), e.Reason)
}

func (e *Error) Error() string { return e.Words().Error() }
func (e *Error) Unwrap() error { return e.Reason }

func errorAt(text string, offset int, reason error) *Error {
	before := text[:offset]
	lineStart := strings.LastIndexByte(before, '\n') + 1
	return &Error{
		Line:   strings.Count(before, "\n") + 1,
		Column: utf8.RuneCountInString(before[lineStart:]) + 1,
		Reason: reason,
	}
}

// A path leads to a value in the file: layer, 0, rows, 2.
// The compiler uses paths and not lines, so a correct file needs no search for lines.
type path []string

func at(keys ...string) path { return keys }

func (p path) key(key string) path { return append(slices.Clip(p), key) }
func (p path) item(i int) path     { return p.key(strconv.Itoa(i)) }

// wrong says what is wrong with the value at p. If the reason is a mistake in another value, that one is blamed.
func (p path) wrong(reason error) *mistake {
	if cause, ok := errors.AsType[*mistake](reason); ok {
		return cause
	}
	return &mistake{path: p, reason: reason}
}

// A mistake is an Error that has a path, but no line yet.
type mistake struct {
	path   path
	word   string // what to point at within the value, if anything
	reason error
}

func (m *mistake) Error() string { return m.reason.Error() }

func (m *mistake) pointAt(word string) *mistake {
	m.word = word
	return m
}

// inFile makes any error of this package an *Error in the named file.
func inFile(err error, name, text string) *Error {
	e, ok := errors.AsType[*Error](err)
	if !ok {
		e = &Error{Reason: err}
	}
	if m, ok := errors.AsType[*mistake](err); ok {
		e = m.locate(text)
	}
	e.File = name
	return e
}

func (m *mistake) locate(text string) *Error {
	start, value := tomltext.Find(text, m.path)
	if value == "" {
		return &Error{Reason: m.reason}
	}
	return errorAt(text, start+max(strings.Index(value, m.word), 0), m.reason)
}

// warn notes something that is legal, but is probably not what the writer meant.
// Only the first few warnings are kept, because one mistake is often repeated.
func (f *file) warn(warning *mistake) {
	const most = 5
	if len(f.warnings) < most {
		f.warnings = append(f.warnings, warning)
	}
}
