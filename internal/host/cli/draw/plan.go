package draw

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// pressColumns is the widest that a line's presses get, leaving room for its result.
const pressColumns = 52

// Plan writes a plan for someone holding the joystick: the total, and then a
// line for each character, with the presses that make it. If the plan types
// out of order, each line also has the text so far.
func Plan(w io.Writer, voice words.Voice, style display.Style, p *plan.Plan) error {
	out := bufio.NewWriter(w)
	total := words.Presses(p.Presses())
	if p.Cost() != p.Presses() {
		total = words.Costing.With(total, p.Cost())
	}
	title := display.Abridge(display.Safe(p.Text), 24)
	if strings.TrimSpace(title) != title || title == "" {
		title = `"` + title + `"`
	}
	fmt.Fprintln(out, voice.Say(words.PlanTakes.With(title, style.Bold(voice.Say(total)), display.Safe(p.Rules.Name))))
	if len(p.Runs) == 0 {
		return out.Flush()
	}

	pressWidth, resultWidth := 0, 0
	for l, err := range planLines(voice, p, false) {
		if err != nil {
			return err
		}
		pressWidth = max(pressWidth, display.Width(l.presses))
		resultWidth = max(resultWidth, display.Width(l.result))
	}
	fmt.Fprintln(out)
	for l, err := range planLines(voice, p, movesCaret(p)) {
		if err != nil {
			return err
		}
		out.WriteString(strings.Repeat(" ", 2+pressWidth-display.Width(l.presses)) + l.presses)
		if l.result != "" {
			out.WriteString("  " + style.Bold(l.result))
		}
		if l.text != "" {
			out.WriteString(strings.Repeat(" ", 2+resultWidth-display.Width(l.result)) + l.text)
		}
		out.WriteByte('\n')
	}
	return out.Flush()
}

// A planLine is some presses, and what they achieve.
type planLine struct {
	presses, result string
	text            string // on the screen afterwards, if that is to be shown
}

// planLines plays a plan, and groups its presses by what they achieve.
func planLines(voice words.Voice, p *plan.Plan, showText bool) iter.Seq2[planLine, error] {
	return func(yield func(planLine, error) bool) {
		s, err := simulator.New(p.Rules, p.Start)
		if err != nil {
			yield(planLine{}, err)
			return
		}
		var group []device.Run
		flush := func(result string) (more bool) {
			lines := wrapPresses(p.Rules.Buttons, group)
			group = group[:0]
			for i, presses := range lines {
				l := planLine{presses: presses}
				if i == len(lines)-1 {
					l.result = result
				}
				if showText && l.result != "" && !s.Submitted {
					l.text = textSoFar(s)
				}
				if !yield(l, nil) {
					return false
				}
			}
			return true
		}

		turned := "" // what the group so far has turned a wheel's slot to
		for event, err := range s.Play(p.Runs) {
			if err != nil {
				yield(planLine{}, err)
				return
			}
			if event.Effect != simulator.Turned && turned != "" {
				if !flush(turned) {
					return
				}
				turned = ""
			}
			group = device.AppendRun(group, event.Button, 1)
			result := outcome(voice, p.Rules.Chars, event)
			if event.Effect == simulator.Turned {
				turned = result
			} else if result != "" && !flush(result) {
				return
			}
		}
		flush(turned)
	}
}

// wrapPresses writes presses on as many lines as they need.
func wrapPresses(buttons []device.Button, runs []device.Run) (lines []string) {
	width := pressColumns // of the last line
	for _, r := range runs {
		step := plan.Symbol(buttons[r.Button].Name)
		if r.Count > 1 {
			step += "×" + strconv.Itoa(int(r.Count))
		}
		width += 1 + display.Width(step)
		if width > pressColumns {
			lines, width = append(lines, step), display.Width(step)
		} else {
			lines[len(lines)-1] += " " + step
		}
	}
	return lines
}

// outcome says what a press did, or returns "" if it only moved.
func outcome(voice words.Voice, chars *device.Charset, e simulator.Event) string {
	var result string
	switch e.Effect {
	case simulator.Typed, simulator.Turned:
		result = visible(voice, chars.String(e.Chars...))
	case simulator.Replaced:
		result = voice.Say(words.ReplacesLast.With(visible(voice, chars.String(e.Chars...))))
	case simulator.Deleted:
		result = voice.Say(words.DeletedOne)
	case simulator.Cleared:
		result = voice.Say(words.ClearedAll)
	case simulator.Submitted:
		result = voice.Say(words.SubmittedText)
	}
	if e.Jumped {
		result = strings.TrimSpace(result + " " + voice.Say(words.CursorJumps))
	}
	return result
}

// visible returns characters in a form that can be seen, and that is not too long.
func visible(voice words.Voice, text string) string {
	if text == " " {
		return voice.Say(words.TypedSpace)
	}
	return display.Abridge(display.Safe(text), 12)
}
