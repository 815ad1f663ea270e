package devicefile

import "strings"

// A lexeme is a string in quotes, a bare word, or one mark of TOML's punctuation.
type lexeme struct {
	text     string
	start    int  // its offset in the file
	unclosed bool // a string that its line, or the file, ends
}

const (
	punctuation = "[]{},="
	quotes      = `"'`
	blanks      = " \t\n"
)

func (l lexeme) end() int       { return l.start + len(l.text) }
func (l lexeme) isString() bool { return l.startsWithOneOf(quotes) }
func (l lexeme) isWord() bool   { return l.text != "" && !l.startsWithOneOf(quotes+punctuation) }
func (l lexeme) startsWithOneOf(chars string) bool {
	return l.text != "" && strings.IndexByte(chars, l.text[0]) >= 0
}

// lex splits TOML, valid or not, into lexemes. It drops comments and white space.
func lex(text string) (lexemes []lexeme) {
	for i := 0; i < len(text); {
		next, rest := lexeme{start: i}, text[i:]
		switch {
		case strings.IndexByte(blanks, rest[0]) >= 0:
			i++
			continue
		case rest[0] == '#':
			i += len(upTo(rest, "\n"))
			continue
		case strings.IndexByte(punctuation, rest[0]) >= 0:
			next.text = rest[:1]
		case strings.IndexByte(quotes, rest[0]) >= 0:
			next.text, next.unclosed = lexString(rest)
		default:
			next.text = upTo(rest, blanks+punctuation+quotes+"#")
		}
		lexemes = append(lexemes, next)
		i = next.end()
	}
	return lexemes
}

// upTo returns what comes before the first of some characters, or all of text.
func upTo(text, chars string) string {
	if i := strings.IndexAny(text, chars); i >= 0 {
		return text[:i]
	}
	return text
}

// lexString returns the string that text starts with, quotes and all.
func lexString(text string) (_ string, unclosed bool) {
	quote := text[:1]
	multiline := strings.HasPrefix(text, strings.Repeat(quote, 3))
	if multiline {
		quote = text[:3]
	}
	for i := len(quote); i < len(text); i++ {
		switch {
		case text[i] == '\n' && !multiline:
			return text[:i], true
		case text[i] == '\\' && quote[0] == '"' && !strings.HasPrefix(text[i+1:], "\n"):
			i++ // what is escaped ends nothing
		case strings.HasPrefix(text[i:], quote):
			return text[:i+len(quote)], false
		}
	}
	return text, true
}
