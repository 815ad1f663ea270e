// Package commandline writes a command line by a shell's rules of quoting.
package commandline

import (
	"strings"
	"unicode"
)

// Join returns a command line that a shell splits into argv again.
func Join(argv []string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-./:", r)
	}
	quoted := make([]string, len(argv))
	for i, word := range argv {
		switch {
		case word != "" && !strings.ContainsFunc(word, special):
			quoted[i] = word
		case !strings.ContainsAny(word, "\"$`!\\"):
			quoted[i] = `"` + word + `"`
		default:
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}
