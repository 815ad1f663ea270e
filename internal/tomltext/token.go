// Package tomltext finds where things are in TOML text, which need not be valid.
// Decoding the values is left to go-toml.
package tomltext

import "strings"

// A Token is a string with its quotes, a bare word, a comment, or one mark of punctuation.
type Token struct {
	Text     string
	Start    int  // its offset in the text
	Unclosed bool // it is a string with no closing quote
	Role     Role
	Path     []string // for a Header, Key or Value: the way to it, such as layer, 0, rows, 2

	Depth     int // how many [ and { are open just after it
	Outermost int // the offset of the first of those, if there is one
}

// A Role is what a token does in the text.
type Role int

// The roles. Of a dotted name, only the last part is the Header or the Key.
const (
	Other Role = iota
	Comment
	Header // the name in a [header] or a [[header]]
	Key    // the name before an =
	Value  // a string, a bare value, or the bracket that opens a list or a table
)

const (
	punctuation = "[]{},="
	quotes      = `"'`
	blanks      = " \t\r\n"
	wordEnds    = blanks + punctuation + quotes + "#"
)

// End returns the offset just after the token.
func (t Token) End() int { return t.Start + len(t.Text) }

// StartsWith reports whether the token starts with one of these ASCII characters.
func (t Token) StartsWith(chars string) bool {
	return t.Text != "" && strings.IndexByte(chars, t.Text[0]) >= 0
}

// IsString reports whether the token starts with a quote.
func (t Token) IsString() bool { return t.StartsWith(quotes) }

// IsWord reports whether the token is a bare name or a bare value.
func (t Token) IsWord() bool { return t.Text != "" && !t.StartsWith(wordEnds) }

// cutToken returns the token that text starts with. In a name, a dot is a token too.
func cutToken(text string, inName bool) (token string, unclosed bool) {
	ends := wordEnds
	switch {
	case text[0] == '"' || text[0] == '\'':
		return cutString(text)
	case text[0] == '#':
		ends = "\r\n"
	case inName:
		ends = wordEnds + "."
	}
	if end := strings.IndexAny(text, ends); end >= 0 {
		return text[:max(end, 1)], false // punctuation is one character long
	}
	return text, false
}

func cutString(text string) (token string, unclosed bool) {
	quote, longestEnd := text[:1], 1
	if strings.HasPrefix(text, `"""`) || strings.HasPrefix(text, "'''") {
		quote, longestEnd = text[:3], 5 // such a string may end in two quotes of its own
	}
	for i := len(quote); i < len(text); i++ {
		switch {
		case text[i] == '\n' && len(quote) == 1:
			return text[:i], true
		case text[i] == '\\' && quote[0] == '"' && !strings.HasPrefix(text[i+1:], "\n"):
			i++ // an escaped quote does not end the string
		case text[i] == quote[0] && strings.HasPrefix(text[i:], quote):
			end := text[i:min(i+longestEnd, len(text))]
			return text[:i+len(end)-len(strings.TrimLeft(end, quote[:1]))], false
		}
	}
	return text, true
}
