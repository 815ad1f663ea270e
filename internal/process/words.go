package process

import (
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"strings"

	"github.com/mattn/go-shellwords"
)

// Split parts a command line into words by a shell's rules of quoting. No
// shell is involved, so nothing is expanded.
func Split(line string) ([]string, error) {
	if runtime.GOOS == "windows" {
		line = strings.ReplaceAll(line, `\`, `\\`) // there it parts folders
	}
	var parser shellwords.Parser
	words, err := parser.Parse(line)
	switch {
	case err != nil:
		return nil, errors.New("the command has an unclosed quote, or a bracket that only a shell would understand; quote it")
	case parser.Position >= 0:
		return nil, errors.New("no shell runs the command, so it cannot have | ; & < or >; use sh -c '…' for those")
	case len(words) == 0:
		return nil, errors.New("the command is empty; give a program and its arguments")
	}
	return words, nil
}

// Find reports a program that cannot be run.
func Find(program string) error {
	_, err := exec.LookPath(program)
	if e, ok := errors.AsType[*exec.Error](err); ok {
		return fmt.Errorf("cannot run %q: %w; install it, or give its path", program, e.Err)
	}
	return err
}
