package process

import (
	"runtime"
	"strings"

	"github.com/mattn/go-shellwords"

	"github.com/joyspell/joyspell/internal/words"
)

// Split splits a command line into words by a shell's rules of quoting. No
// shell is involved, so nothing is expanded.
func Split(line string) ([]string, error) {
	if runtime.GOOS == "windows" {
		line = strings.ReplaceAll(line, `\`, `\\`) // there it separates folders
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
