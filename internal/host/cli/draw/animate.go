package draw

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/joyspell/joyspell/internal/host/terminal"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// Animate plays presses on a terminal, drawing each screen over the last.
func Animate(ctx context.Context, w io.Writer, voice words.Voice, p *plan.Plan, delay time.Duration) error {
	s, err := simulator.New(p.Rules, p.Start)
	if err != nil {
		return err
	}
	// Hide the terminal's own cursor, and clip long lines so that they can be counted.
	fmt.Fprint(w, "\x1b[?25l\x1b[?7l")
	defer fmt.Fprint(w, "\x1b[?25h\x1b[?7h")

	style, total := terminal.StyleFor(w), p.Presses()
	back, done := "", 0
	frame := func(button string) error {
		status := "  " + voice.Say(words.PressOf.With(done, total)) + "  " + style.Bold(button)
		lines := append(Screen(style, s), "", status, "")
		if _, err := fmt.Fprint(w, back, strings.Join(lines, "\x1b[K\n"), "\x1b[J\n"); err != nil {
			return err
		}
		back = fmt.Sprintf("\x1b[%dF", len(lines)) // up to where this frame began
		done++
		select {
		case <-time.After(delay):
			return nil
		case <-ctx.Done():
			return words.Interrupted
		}
	}
	if err := frame(""); err != nil {
		return err
	}
	for event, err := range s.Play(p.Runs) {
		if err == nil {
			err = frame(plan.Symbol(p.Rules.Buttons[event.Button].Name))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
