// Package commandline splits and joins command lines by a shell's rules of quoting.
package commandline

import (
	"runtime"
	"strings"
	"unicode"

	"github.com/mattn/go-shellwords"

	"github.com/joyspell/joyspell/internal/words"
)

// Split parts a command line into words by a shell's rules of quoting. No
// shell is involved, so nothing is expanded.
func Split(line string) ([]string, error) {
	if runtime.GOOS == "windows" {
		line = strings.ReplaceAll(line, `\`, `\\`) // there it parts folders
	}
	var parser shellwords.Parser
	argv, err := parser.Parse(line)
	switch {
	case err != nil:
		return nil, words.CommandBadlyQuoted
	case parser.Position >= 0:
		return nil, words.CommandNeedsShell
	case len(argv) == 0:
		return nil, words.CommandIsEmpty
	}
	return argv, nil
}

// Join returns a command line that a shell, and Split, part into argv again.
func Join(argv []string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-./", r)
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
