package devicefile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/joyspell/joyspell/internal/words"
)

// A stumble is the spot where the TOML parser gave up. That is often some way
// past the mistake, which is found by looking at the lexemes round it.
type stumble struct {
	text      string
	offset    int
	lineStart int
	line      []lexeme // those on that line, before and after the spot
	at, prev  lexeme   // the one at the spot, and the one before it; either may be empty
	open      []lexeme // the brackets that are open before at
}

// explainSyntax says in plain words what is wrong with a file that is not TOML.
func explainSyntax(text string, offset int, complaint string) *Error {
	s := newStumble(text, offset)
	return cmp.Or(
		s.backslashKey(), s.quoteKey(), s.missingQuote(), s.missingBracket(),
		s.foreignPunctuation(), s.missingComma(), s.unquotedWord(),
		errorAt(text, offset, words.NotTOML.With(complaint)))
}

func newStumble(text string, offset int) *stumble {
	s := &stumble{text: text, offset: offset, lineStart: strings.LastIndexByte(text[:offset], '\n') + 1}
	lineEnd := offset + len(upTo(text[offset:], "\n"))
	for _, l := range lex(text) {
		if l.end() > s.lineStart && l.start < lineEnd {
			s.line = append(s.line, l)
		}
		passed := l.end() < offset || (l.end() == offset && !l.unclosed)
		switch {
		case passed:
			s.prev = l
			s.track(l)
		case s.at.text == "":
			s.at = l
		}
	}
	return s
}

func (s *stumble) track(l lexeme) {
	switch {
	case l.startsWithOneOf("[{"):
		s.open = append(s.open, l)
	case l.startsWithOneOf("]}") && len(s.open) > 0:
		s.open = s.open[:len(s.open)-1]
	}
}

// backslashKey finds a \ that stands as a key, where TOML takes it for an escape.
func (s *stumble) backslashKey() *Error {
	for _, l := range s.line {
		if !l.startsWithOneOf(`"`) {
			continue
		}
		for i := 1; i < len(l.text); i++ {
			if l.text[i] != '\\' {
				continue
			}
			rest := s.text[l.start+i+1:]
			afterQuote, escapesQuote := strings.CutPrefix(rest, `"`)
			endsString := escapesQuote && upTo(afterQuote, ",]\n") == ""
			if strings.HasPrefix(rest, " ") || endsString {
				return errorAt(s.text, l.start+i, words.BackslashKey)
			}
			i++
		}
	}
	return nil
}

// quoteKey finds a quote that stands as a key, where TOML takes it for the string's end.
func (s *stumble) quoteKey() *Error {
	for _, l := range append(slices.Clip(s.line), s.prev) {
		if endsAtQuoteKey(s.text, l) {
			return quoteKeyError(s.text, l)
		}
	}
	return nil
}

// endsAtQuoteKey reports whether a string ends at a quote that has spaces round
// it as a key has, and leaves another without a partner later on its line.
func endsAtQuoteKey(text string, l lexeme) bool {
	if !l.isString() || l.unclosed {
		return false
	}
	quote, inside, rest := l.text[:1], l.text[1:len(l.text)-1], text[l.end():]
	startsLabel := inside == "" || strings.HasSuffix(inside, " ")
	endsLabel := strings.HasPrefix(rest, " ") || strings.HasPrefix(rest, quote)
	const reach = 1000 // longer than any real row, and keeps a line of many strings linear
	return startsLabel && endsLabel && strings.Count(upTo(rest[:min(len(rest), reach)], "\n"), quote)%2 == 1
}

func quoteKeyError(text string, l lexeme) *Error {
	if l.text[0] == '"' {
		return errorAt(text, l.end()-1, words.DoubleQuoteKey)
	}
	return errorAt(text, l.end()-1, words.SingleQuoteKey)
}

// quoteIsUnpaired reports whether a string is left open at or after the spot, on its line.
func (s *stumble) quoteIsUnpaired() bool {
	return len(s.line) > 0 && s.line[len(s.line)-1].unclosed
}

func (s *stumble) missingQuote() *Error {
	if !s.quoteIsUnpaired() {
		return nil
	}
	last := s.line[len(s.line)-1]
	quote := last.text[:1]
	switch {
	case s.at == last:
		return errorAt(s.text, last.start, words.NoClosingQuote.With(quote))
	case s.prev.isString() && s.prev.end() > s.lineStart: // it ran on to the next string's quote
		return errorAt(s.text, s.prev.start, words.NoClosingQuote.With(quote))
	}
	return errorAt(s.text, s.valueStart(), words.NoOpeningQuote.With(quote))
}

// valueStart returns where the bare value at the spot begins.
func (s *stumble) valueStart() int {
	start := s.offset
	for _, l := range slices.Backward(s.line) {
		switch {
		case l.start > s.offset:
		case l.start < s.offset && l.startsWithOneOf("=,["+quotes):
			return start
		default:
			start = l.start
		}
	}
	return start
}

// missingBracket finds a list that is still open when a field, a section or the end comes.
func (s *stumble) missingBracket() *Error {
	if len(s.open) == 0 || s.open[0].text != "[" {
		return nil
	}
	list := s.open[0]
	isValue := strings.HasSuffix(strings.TrimRight(s.text[:list.start], blanks), "=")
	startsField := len(s.line) > 1 && s.line[0].isWord() && s.line[1].text == "=" && len(s.open) == 1
	startsSection := len(s.line) > 0 && s.line[0].text == "["
	atEnd := s.offset >= len(strings.TrimRight(s.text, blanks)) || (s.at.text == "," && s.at.end() == len(s.text))
	movedOn := list.start < s.lineStart && (startsField || startsSection)
	if isValue && (movedOn || atEnd) {
		return errorAt(s.text, list.start, words.NoClosingBracket)
	}
	return nil
}

// foreignPunctuation finds the curly quotes and wide spaces that phones and word processors put in.
func (s *stumble) foreignPunctuation() *Error {
	r, size := utf8.DecodeRuneInString(s.text[s.offset:])
	if size > 1 && !unicode.IsLetter(r) && !s.at.isString() {
		return errorAt(s.text, s.offset, words.OutsideQuotes.With(r))
	}
	return nil
}

func (s *stumble) missingComma() *Error {
	endsItem := s.prev.isString() || s.prev.startsWithOneOf("]}")
	startsItem := s.at.isString() || s.at.isWord() || s.at.text == "{"
	if len(s.open) > 0 && endsItem && startsItem && s.at.start == s.offset {
		return errorAt(s.text, s.prev.end(), words.MissingComma)
	}
	return nil
}

func (s *stumble) unquotedWord() *Error {
	start := s.valueStart()
	before := strings.TrimRight(s.text[:start], blanks)
	inList := len(s.open) > 0 && strings.HasSuffix(strings.TrimRight(s.text[:s.open[0].start], blanks), "=")
	if !inList && !strings.HasSuffix(before, "=") {
		return nil
	}
	value := strings.TrimSpace(upTo(s.text[start:], ",]#\n"))
	if strings.Count(value, "}") > strings.Count(value, "{") { // that one closes the table round it
		value = strings.TrimSpace(strings.TrimSuffix(value, "}"))
	}
	isOtherValue := strings.EqualFold(value, "true") || strings.EqualFold(value, "false")
	if isOtherValue || strings.ContainsAny(value, "="+quotes) || !strings.ContainsFunc(value, unicode.IsLetter) {
		return nil
	}
	return errorAt(s.text, start, words.NeedsQuotes.With(value))
}

// lostKeys finds the two keys that can spoil a row and still leave valid TOML:
// a " before a #, which makes the rest a comment, and a \ that ends a line within """.
func lostKeys(text string) *Error {
	const joinsLines = " \\\n"
	if !strings.Contains(text, joinsLines) && !strings.Contains(text, `" #`) {
		return nil
	}
	for _, l := range lex(text) {
		if strings.HasPrefix(text[l.end():], " #") && endsAtQuoteKey(text, l) {
			return quoteKeyError(text, l)
		}
		before, _, joined := strings.Cut(l.text, joinsLines)
		line := before[strings.LastIndexByte(before, '\n')+1:]
		if joined && strings.HasPrefix(l.text, `"""`) && isRowOfKeys(line) {
			return errorAt(text, l.start+len(before)+1, words.BackslashKey)
		}
	}
	return nil
}

// isRowOfKeys tells a row from prose, such as a description, by its words of one character.
func isRowOfKeys(line string) bool {
	labels, single := strings.Fields(line), 0
	for _, label := range labels {
		if utf8.RuneCountInString(label) == 1 {
			single++
		}
	}
	return single > len(labels)/2
}
