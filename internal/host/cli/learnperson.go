package cli

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/words"
)

// A person is whoever reads standard error and types on standard input.
type person struct {
	cmd *cobra.Command
	// typed begins to read when it is first called. The reading goes on beside
	// the command, so that Ctrl-C need not wait for the end of a line.
	typed func() <-chan string
}

func newPerson(cmd *cobra.Command) *person {
	return &person{cmd: cmd, typed: sync.OnceValue(func() <-chan string {
		typed := make(chan string)
		go func() {
			defer close(typed)
			// lines.Decode would wait for more than a first answer of one letter.
			for input := bufio.NewScanner(os.Stdin); input.Scan(); {
				typed <- strings.TrimSpace(strings.TrimPrefix(input.Text(), "\uFEFF"))
			}
		}()
		return typed
	})}
}

func stdinIsTerminal() bool { return term.IsTerminal(int(os.Stdin.Fd())) }

func (p *person) say(m words.Message) {
	if !m.IsZero() {
		p.cmd.PrintErrln(display.SafeLines(voice.Say(m)))
	}
}

func (p *person) ask(ctx context.Context, question words.Message) (string, error) {
	p.cmd.PrintErr(voice.Say(question) + " ")
	select {
	case line, isOpen := <-p.typed():
		if !isOpen || !stdinIsTerminal() { // no terminal has echoed the end of a line
			p.cmd.PrintErrln()
		}
		if !isOpen {
			return "", words.LearnNoMoreAnswers
		}
		return line, nil
	case <-ctx.Done():
		p.cmd.PrintErrln()
		return "", words.Interrupted
	}
}

// spellPresses writes presses for a person to follow: "right ×3, down, left ×2".
func spellPresses(d *device.Device, runs []device.Run) string {
	var parts []string
	for _, run := range runs {
		part := voice.Say(words.LearnButton(d.Buttons[run.Button].Name))
		if run.Count > 1 {
			part += fmt.Sprintf(" ×%d", run.Count)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ")
}
