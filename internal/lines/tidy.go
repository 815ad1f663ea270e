package lines

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// A Tidier finds the text in a line, without what an editor or a spreadsheet
// put around it. It removes only characters that the device cannot type.
type Tidier struct {
	chars      *device.Charset
	quotes     bool   // the device cannot type a quote, so quotes are removed
	separators string // the separators that the device cannot type
}

// NewTidier returns a tidier for a device's characters.
func NewTidier(chars *device.Charset) *Tidier {
	t := &Tidier{chars: chars}
	t.quotes = t.lacks('"')
	for _, r := range "\t,;" {
		if t.lacks(r) {
			t.separators += string(r)
		}
	}
	return t
}

// KeepPunctuation takes commas and semicolons for part of a text, though the device lacks them.
func (t *Tidier) KeepPunctuation() { t.separators = strings.Trim(t.separators, ",;") }

func (t *Tidier) lacks(r rune) bool { return t.chars.Find(string(r)) == device.NoChar }

// Tidy returns a line's text, and how many bytes of the line come before it.
// A row of a table has a text only if no more than one of its cells is filled.
func (t *Tidier) Tidy(line string) (text string, offset int, err error) {
	filled := 0
	for start := 0; start <= len(line); {
		end := start + t.cellLength(line[start:])
		if cell, before := t.Trim(line[start:end]); cell != "" {
			text, offset = cell, start+before
			filled++
		}
		start = end + 1
	}
	switch {
	case filled <= 1:
		return text, offset, nil
	case !utf8.ValidString(line): // counting the line will report the encoding, which matters more
		return line, 0, nil
	}
	return line, 0, words.RowOfATable.With(filled)
}

// cellLength returns the bytes before the first separator that is not in quotes.
func (t *Tidier) cellLength(s string) int {
	quoted := false
	for i := range len(s) {
		switch {
		case s[i] > ';': // a shortcut for letters: every separator is ';' or below
		case s[i] == '"' && t.quotes:
			quoted = !quoted
		case !quoted && strings.IndexByte(t.separators, s[i]) >= 0:
			return i
		}
	}
	return len(s)
}

// Trim removes space and a pair of quotes from around a text, and returns how
// many bytes came before it.
func (t *Tidier) Trim(text string) (_ string, offset int) {
	text, offset = t.trimSpace(text)
	if t.quotes && len(text) >= 2 && text[0] == '"' && text[len(text)-1] == '"' {
		inner, before := t.trimSpace(text[1 : len(text)-1])
		return inner, offset + 1 + before
	}
	return text, offset
}

func (t *Tidier) trimSpace(text string) (_ string, offset int) {
	padding := func(r rune) bool { // files joined end to end have byte order marks within
		invisible := unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B'
		return invisible && t.lacks(r)
	}
	rest := strings.TrimLeftFunc(text, padding)
	return strings.TrimRightFunc(rest, padding), len(text) - len(rest)
}
