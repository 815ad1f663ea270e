package draw

import (
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/simulator"
)

// caretMark is not the ASCII bar, which a text may have.
const caretMark = "│"

// aroundCaret returns a keyboard's text on each side of the caret, cut to so
// many characters in all.
func aroundCaret(s *simulator.Screen, most int) (before, after string) {
	caret := len(s.Held) - s.AfterCaret
	first := max(min(caret-most/2, len(s.Held)-most), 0)
	end := min(first+most, len(s.Held))
	shown := func(chars []device.Char) string { return display.Safe(s.Rules.Chars.String(chars...)) }
	before, after = shown(s.Held[first:caret]), shown(s.Held[caret:end])
	if first > 0 {
		before = "…" + before
	}
	if end < len(s.Held) {
		after += "…"
	}
	return before, after
}

// textField draws a keyboard's text, and where the next character will go.
func textField(style display.Style, s *simulator.Screen) string {
	const most = 36 // characters, so that even wide ones fit
	before, after := aroundCaret(s, most)
	if after == "" {
		return style.Bold(before) + "_"
	}
	return style.Bold(before) + caretMark + style.Bold(after)
}

// textSoFar draws the text beside a line of a plan.
func textSoFar(s *simulator.Screen) string {
	const most = 24
	before, after := aroundCaret(s, most)
	return before + caretMark + after
}

// movesCaret reports whether a plan edits the text anywhere but at its end. Its
// presses are then hard to follow without seeing the text.
func movesCaret(p *plan.Plan) bool {
	s, err := simulator.New(p.Rules, p.Start)
	if err != nil || !p.Rules.HasCaret() {
		return false
	}
	for _, err := range s.Play(p.Runs) {
		if err == nil && s.AfterCaret > 0 {
			return true
		}
	}
	return false
}
