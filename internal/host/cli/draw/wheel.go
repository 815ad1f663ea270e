package draw

import (
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// slots draws a wheel's slots round the cursor, and what up and down would turn its slot to.
func slots(style display.Style, s *simulator.Screen) []string {
	const most = 18
	shown := max(s.Shown(), s.Cursor+1)
	first := max(min(s.Cursor-most/2, shown-most), 0)
	caption := func(char device.Char) string {
		return strings.ReplaceAll(display.Safe(s.Rules.Chars.String(char)), " ", "_")
	}
	row, indent := "  ", ""
	if first > 0 {
		row = " …"
	}
	for slot := first; slot < min(first+most, shown); slot++ {
		if slot == s.Cursor {
			indent = strings.Repeat(" ", display.Width(row)+1)
			row += style.Cursor("[" + caption(s.Held[slot]) + "]")
		} else {
			row += " " + caption(s.Held[slot]) + " "
		}
	}
	if first+most < shown {
		row += "…"
	}
	switch {
	case s.Capitals():
		row += "  " + style.Faint("(ABC)")
	case s.Rules.Wheel.HasCaseMode():
		row += "  " + style.Faint("(abc)")
	}
	turned := func(action device.Action) string {
		if char, ok := s.Turned(action); ok {
			return indent + style.Faint(caption(char))
		}
		return ""
	}
	return []string{turned(device.Up), strings.TrimRight(row, " "), turned(device.Down)}
}

// freshWheel returns a wheel's first screen, with three slots if the text decides.
func freshWheel(d *device.Device) (*simulator.Screen, error) {
	var o device.Options
	if d.Wheel.SlotCount(device.Start{}, device.NoText) == 0 {
		o.Slots = 3
	}
	rules, start, err := d.Resolve(o)
	if err != nil {
		return nil, err
	}
	return simulator.New(rules, start)
}

func wheelFacts(voice words.Voice, d *device.Device) []fact {
	turning := words.StopsAtBothEnds
	if d.Wheel.TurnWraps {
		turning = words.WrapsRound
	}
	return []fact{
		{words.AlphabetHeading, describeAlphabet(voice, d)},
		{words.TurningHeading, turning},
		{words.CursorHeading, describeCursor(d.Wheel)},
		{words.ConfirmHeading, describeConfirm(d)},
		{words.BlankHeading, describeBlank(voice, d)},
		{words.SubmitHeading, aboutButton(d, d.Wheel.ConfirmOnBlank, words.SubmitsOnBlank.With)},
		{words.CaseHeading, aboutButton(d, slices.Index(d.Wheel.Actions, device.CaseMode), words.SwitchesCase.With)},
		{words.DeleteHeading, aboutButton(d, slices.Index(d.Wheel.Actions, device.Remove), words.ClosesTheGap.With)},
	}
}

// aboutButton says something of a button, unless it is -1.
func aboutButton(d *device.Device, button int, sentence func(name string) words.Message) words.Message {
	if button < 0 {
		return words.Message{}
	}
	return sentence(d.Buttons[button].Name)
}

func describeBlank(voice words.Voice, d *device.Device) words.Message {
	switch w := d.Wheel; {
	case w.BlankEndsText:
		return words.CutsOffTheRest.With(visible(voice, d.Chars.String(w.Blank)))
	case w.MaxBlanks > 0:
		return words.BlanksAtMost.With(w.MaxBlanks)
	}
	return words.Message{}
}

func describeAlphabet(voice words.Voice, d *device.Device) words.Message {
	const most = 120
	var chars []string
	for c := range device.Char(min(d.Wheel.Alphabet, most)) {
		chars = append(chars, visible(voice, d.Chars.String(c)))
	}
	if d.Wheel.Alphabet > most {
		return words.AndMore.With(strings.Join(chars, " "), d.Wheel.Alphabet-most)
	}
	return words.Verbatim(strings.Join(chars, " "))
}

func describeCursor(w *device.Wheel) words.Message {
	var rule words.Message
	switch w.Cursor {
	case device.CursorWraps:
		rule = words.WrapsAtBothEnds
	case device.CursorWrapsLeft:
		rule = words.WrapsLeftOnly
	case device.CursorStops:
		rule = words.StopsAtBothEnds
	case device.CursorForward:
		rule = words.OnlyGoesForward
	case device.CursorGrows:
		rule = words.GrowsAndShrinks
	case device.CursorExtends:
		rule = words.ExtendsAtTheEnd
	}
	switch w.End {
	case device.EndFirst:
		return words.MustFinishOnFirst.With(rule)
	case device.EndLast:
		return words.MustFinishOnLast.With(rule)
	}
	return rule
}

func describeConfirm(d *device.Device) (presses words.Message) {
	for i, button := range d.Wheel.Confirm {
		if i == 0 {
			presses = words.Verbatim(d.Buttons[button].Name)
		} else {
			presses = words.ThenPress.With(presses, d.Buttons[button].Name)
		}
	}
	return presses
}
