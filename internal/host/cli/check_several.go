package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/host/terminal"
	"github.com/joyspell/joyspell/internal/words"
)

// checkSeveral writes a line for each solution as soon as it is checked, and then the details.
func (c checker) checkSeveral(ctx context.Context, all []submission) error {
	out := c.cmd.OutOrStdout()
	style := terminal.StyleFor(out)
	labelWidth := 0
	for _, s := range all {
		labelWidth = max(labelWidth, display.Width(s.label()))
	}

	var details strings.Builder
	var writeErr error
	passed, checked := 0, 0
	for _, s := range all {
		result, err := c.run(ctx, s)
		if ctx.Err() != nil {
			return words.Interrupted
		}
		if !s.optional {
			checked++
		}
		if err == nil && result.Passed() {
			passed++
		}

		switch {
		case c.json && err != nil:
			err = check.WriteErrorJSON(out, s.place(), err)
		case c.json:
			err = result.WriteJSON(out, s.place())
		default:
			summary, detail := describeOutcome(style, s, result, err)
			if detail != "" {
				fmt.Fprintf(&details, "\n%s\n\n%s", style.Bold("── "+s.label()), detail)
			}
			_, err = fmt.Fprintln(out, display.Pad(s.label(), labelWidth+2)+summary)
		}
		writeErr = cmp.Or(writeErr, err)
	}
	if !c.json {
		_, err := io.WriteString(out, "\n"+voice.Say(words.SolutionsPassed.With(passed, checked))+"\n"+details.String())
		writeErr = cmp.Or(writeErr, err)
	}
	return checkStatus(passed == checked, writeErr)
}

func describeOutcome(style display.Style, s submission, result *check.Result, err error) (summary, detail string) {
	switch {
	case s.optional:
		return style.Faint(voice.Say(words.SkippedPost)), ""
	case err != nil:
		return style.Bad(voice.Say(words.VerdictCannotCheck)), display.SafeLines(voice.Say(err)) + "\n"
	}
	if !result.Passed() || len(result.Warnings) > 0 || result.WasCutShort() {
		detail = result.Text(voice, style)
	}
	for _, warning := range result.Warnings {
		detail += "\n" + display.SafeLines(voice.Say(words.Warning(warning))) + "\n"
	}
	return result.Summary(voice, style), detail
}
