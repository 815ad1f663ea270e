package display

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Safe writes as escapes whatever in a text could command a terminal, reorder
// the line, or is not UTF-8.
func Safe(text string) string { return escape(text, "") }

// SafeLines is Safe for a message whose line breaks and tabs are its own.
func SafeLines(text string) string { return escape(text, "\n\t") }

// Unsafe reports whether Safe would escape a character.
func Unsafe(r rune) bool {
	return unicode.IsControl(r) || r >= utf8.RuneSelf && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

func escape(text, keep string) string {
	var b strings.Builder
	done := 0
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		if Unsafe(r) && !strings.ContainsRune(keep, r) || r == utf8.RuneError && size == 1 {
			quoted := strconv.QuoteToASCII(text[i : i+size])
			b.WriteString(text[done:i] + quoted[1:len(quoted)-1])
			done = i + size
		}
		i += size
	}
	if done == 0 {
		return text
	}
	return b.String() + text[done:]
}
