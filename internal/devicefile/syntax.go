package devicefile

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/joyspell/joyspell/internal/tomltext"
	"github.com/joyspell/joyspell/internal/words"
)

// A syntaxErrorSite is where the TOML parser stopped, with the tokens around it.
// The parser often stops after the real mistake, so each method looks for one kind of mistake nearby.
type syntaxErrorSite struct {
	text      string
	offset    int
	lineStart int
	line      []tomltext.Token // all on that line, except a comment
	at, prev  tomltext.Token   // the one at the offset, and the one before it; either may be empty

	recent        []tomltext.Token // the last few, up to and including at
	fieldValue    int              // where the value of the latest field outside all brackets begins
	nextStringEnd int              // where the first string from the offset on ends
}

const (
	quotes = `"'`
	blanks = " \t\n"

	lookBack = 4 // tokens; enough to get from the name in a [[header]] back to the list before it
)

// explainSyntax says in plain words what is wrong with a file that is not TOML.
func explainSyntax(text string, offset int, message string) *Error {
	s := newSyntaxErrorSite(text, offset)
	return cmp.Or(
		s.backslashKey(), s.quoteKey(), s.listForTable(), s.wrongMark(), s.unclosedQuote(),
		s.typographicPunctuation(), s.missingValue(), s.unquotedWord(),
		errorAt(text, offset, words.NotTOML.With(message)))
}

func newSyntaxErrorSite(text string, offset int) *syntaxErrorSite {
	s := &syntaxErrorSite{text: text, offset: offset, lineStart: strings.LastIndexByte(text[:offset], '\n') + 1}
	lineEnd := offset + len(upTo(text[offset:], "\n"))
	s.nextStringEnd = len(text)
	for t := range tomltext.Scan(text) {
		if t.Role == tomltext.Comment {
			continue
		}
		if t.End() > s.lineStart && t.Start < lineEnd {
			s.line = append(s.line, t)
		}
		passed := t.End() < offset || (t.End() == offset && !t.Unclosed)
		if s.at.Text == "" {
			s.recent = append(s.recent[max(len(s.recent)-lookBack, 0):], t)
		}
		switch {
		case passed:
			s.prev = t
		case s.at.Text == "":
			s.at = t
		}
		if passed && t.Text == "=" && t.Depth == 0 {
			s.fieldValue = len(text) - len(strings.TrimLeft(text[t.End():], " \t"))
		}
		if !passed && t.IsString() {
			s.nextStringEnd = min(s.nextStringEnd, t.End())
		}
	}
	return s
}

// upTo returns what comes before the first of some characters, or all of text.
func upTo(text, chars string) string {
	if i := strings.IndexAny(text, chars); i >= 0 {
		return text[:i]
	}
	return text
}

// followsEquals reports whether an = is the last thing before an offset.
func (s *syntaxErrorSite) followsEquals(offset int) bool {
	return strings.HasSuffix(strings.TrimRight(s.text[:offset], blanks), "=")
}

// isInValue reports whether the site is inside a list or a table that is the value of a field.
func (s *syntaxErrorSite) isInValue() bool {
	return s.prev.Depth > 0 && s.followsEquals(s.prev.Outermost)
}

// backslashKey finds a \ that is meant as a key, but that TOML reads as an escape.
func (s *syntaxErrorSite) backslashKey() *Error {
	for _, t := range s.line {
		if !t.StartsWith(`"`) {
			continue
		}
		for i := 1; i < len(t.Text); i++ {
			if t.Text[i] != '\\' {
				continue
			}
			rest := s.text[t.Start+i+1:]
			afterQuote, escapesQuote := strings.CutPrefix(rest, `"`)
			endsString := escapesQuote && upTo(afterQuote, ",]\n") == ""
			if strings.HasPrefix(rest, " ") || endsString {
				return errorAt(s.text, t.Start+i, words.BackslashKey)
			}
			i++
		}
	}
	return nil
}

// quoteKey finds a quote that is meant as a key, but that TOML reads as the end of the string.
func (s *syntaxErrorSite) quoteKey() *Error {
	for _, t := range append(slices.Clip(s.line), s.prev) {
		if endsAtQuoteKey(s.text, t) {
			return quoteKeyError(s.text, t)
		}
	}
	return nil
}

// endsAtQuoteKey reports whether a string ends at a quote that looks like a key.
// Such a quote has spaces around it, and leaves an unpaired quote later on its line.
func endsAtQuoteKey(text string, t tomltext.Token) bool {
	if !t.IsString() || t.Unclosed {
		return false
	}
	quote, inside, rest := t.Text[:1], t.Text[1:len(t.Text)-1], text[t.End():]
	startsLabel := inside == "" || strings.HasSuffix(inside, " ")
	endsLabel := strings.HasPrefix(rest, " ") || strings.HasPrefix(rest, quote)
	const reach = 1000 // longer than any real row; the limit keeps the time linear
	return startsLabel && endsLabel && strings.Count(upTo(rest[:min(len(rest), reach)], "\n"), quote)%2 == 1
}

func quoteKeyError(text string, t tomltext.Token) *Error {
	if t.Text[0] == '"' {
		return errorAt(text, t.End()-1, words.DoubleQuoteKey)
	}
	return errorAt(text, t.End()-1, words.SingleQuoteKey)
}

func (s *syntaxErrorSite) valueIsList() bool { return strings.HasPrefix(s.text[s.fieldValue:], "[") }

// listForTable finds [ ] round the fields of a table.
func (s *syntaxErrorSite) listForTable() *Error {
	if !s.isInValue() || !s.valueIsList() {
		return nil
	}
	name := nameAt(s.text, strings.LastIndexByte(s.text[:s.fieldValue], '\n')+1)
	if want := typeOf(name); want == nil || (want.Kind() != reflect.Struct && want.Kind() != reflect.Map) {
		return nil
	}
	return errorAt(s.text, s.fieldValue, words.NeedsBraces.With(name[len(name)-1]))
}

// unclosedQuote finds a string that is never closed, where one quote is not enough to mend the file.
func (s *syntaxErrorSite) unclosedQuote() *Error {
	if !s.at.Unclosed || s.at.Start > s.offset {
		return nil
	}
	return errorAt(s.text, s.at.Start, words.NoClosingQuote.With(s.at.Text[:1]))
}

func (s *syntaxErrorSite) missingValue() *Error {
	if s.prev.Text != "=" || s.at.IsString() || upTo(s.text[s.offset:], ",}#\n") != "" {
		return nil
	}
	return errorAt(s.text, s.prev.End(), words.MissingValue)
}

// valueStart returns where the bare value at the site begins.
func (s *syntaxErrorSite) valueStart() int {
	start := s.offset
	for _, t := range slices.Backward(s.line) {
		switch {
		case t.Start > s.offset:
		case t.Start < s.offset && t.StartsWith("=,["+quotes):
			return start
		default:
			start = t.Start
		}
	}
	return start
}

// typographicPunctuation finds the curly quotes and wide spaces that phones and word processors put in.
func (s *syntaxErrorSite) typographicPunctuation() *Error {
	r, size := utf8.DecodeRuneInString(s.text[s.offset:])
	if size > 1 && !unicode.IsLetter(r) && !s.at.IsString() {
		return errorAt(s.text, s.offset, words.OutsideQuotes.With(r))
	}
	return nil
}

func (s *syntaxErrorSite) unquotedWord() *Error {
	start := s.valueStart()
	if !s.isInValue() && !s.followsEquals(start) {
		return nil
	}
	value := strings.TrimSpace(upTo(s.text[start:], ",]#\n"))
	if strings.Count(value, "}") > strings.Count(value, "{") { // the last one closes the table around the value
		value = strings.TrimSpace(strings.TrimSuffix(value, "}"))
	}
	isOtherValue := strings.EqualFold(value, "true") || strings.EqualFold(value, "false")
	if isOtherValue || strings.ContainsAny(value, "="+quotes) || !strings.ContainsFunc(value, unicode.IsLetter) {
		return nil
	}
	return errorAt(s.text, start, words.NeedsQuotes.With(value))
}

// keysLostToSyntax finds the two keys that can break a row and still leave valid TOML.
// A " before a # makes the rest of the line a comment.
// A \ at the end of a line within """ joins it to the next line.
func keysLostToSyntax(text string) *Error {
	const joinsLines = " \\\n"
	if !strings.Contains(text, joinsLines) && !strings.Contains(text, `" #`) {
		return nil
	}
	for t := range tomltext.Scan(text) {
		if strings.HasPrefix(text[t.End():], " #") && endsAtQuoteKey(text, t) {
			return quoteKeyError(text, t)
		}
		before, _, joined := strings.Cut(t.Text, joinsLines)
		line := before[strings.LastIndexByte(before, '\n')+1:]
		if joined && strings.HasPrefix(t.Text, `"""`) && isRowOfKeys(line) {
			return errorAt(text, t.Start+len(before)+1, words.BackslashKey)
		}
	}
	return nil
}

// isRowOfKeys reports whether most words of a line are single characters. In a description, they are not.
func isRowOfKeys(line string) bool {
	labels, single := strings.Fields(line), 0
	for _, label := range labels {
		if utf8.RuneCountInString(label) == 1 {
			single++
		}
	}
	return single > len(labels)/2
}
