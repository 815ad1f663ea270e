package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/words"
)

// Draw draws a walk under a name, one leg to a row. A dotted end is where the
// cursor goes round the ring:
//
//	  A B B A A B
//	┄─●         <─┄  ←×1
//	┄─────>     ●─┄  →×3
func Draw(voice words.Voice, style display.Style, name string, legs []int) string {
	const mostLegs = 3 // a long name must show the ends of each, within 80 columns
	shown := legs[:min(len(legs), mostLegs)]
	n := len(name)
	stops := []int{0}
	for i, leg := range shown {
		stops = append(stops, (stops[i]+leg+n)%n)
	}
	slots := slotsToShow(n, stops)

	var b strings.Builder
	fmt.Fprintf(&b, "    %s\n", drawName(name, slots))
	if len(legs) == 0 {
		fmt.Fprintf(&b, "    %s  %s\n", style.Good("●"), voice.Say(words.WayStay))
	}
	for i, leg := range shown {
		fmt.Fprintf(&b, "  %s  %s\n", style.Good(drawLeg(n, slots, stops[i], leg)), legText(leg))
	}
	if more := len(legs) - len(shown); more > 0 {
		fmt.Fprintf(&b, "  %s\n", voice.Say(words.MoreTurnsBack(more)))
	}
	return b.String()
}

// slotsToShow returns all of a short name's slots. Of a long one it returns
// those near the stops and the ends, and the first slot of each part that is left out.
func slotsToShow(n int, stops []int) (slots []int) {
	const (
		longestWhole = 30
		around       = 2 // slots on each side of a stop
	)
	matters := func(slot int) bool {
		near := func(stop int) bool { return stop-around <= slot && slot <= stop+around }
		return n <= longestWhole || near(n-1) || slices.ContainsFunc(stops, near)
	}
	for slot := range n {
		if matters(slot) || matters(slot-1) {
			slots = append(slots, slot)
		}
	}
	return slots
}

func drawName(name string, slots []int) string {
	letters := make([]string, len(slots))
	for i, slot := range slots {
		letters[i] = name[slot : slot+1]
		if i+1 < len(slots) && slots[i+1] > slot+1 {
			letters[i] = "…"
		}
	}
	return strings.Join(letters, " ")
}

func drawLeg(n int, slots []int, from, leg int) string {
	to := (from + leg + n) % n
	head, leftEnd := ">", from
	if leg < 0 {
		head, leftEnd = "<", to
	}
	length := max(leg, -leg)

	var b strings.Builder
	for _, slot := range slots {
		line := " "
		if (slot-leftEnd+n)%n < length { // the leg goes on to the right of this slot
			line = "─"
		}
		switch slot {
		case from:
			b.WriteString("●" + line)
		case to:
			b.WriteString(head + line)
		default:
			b.WriteString(line + line)
		}
	}
	if wraps := leftEnd+length >= n; wraps {
		return "┄─" + b.String() + "┄"
	}
	return "  " + b.String() + " "
}

func legText(leg int) string {
	if leg > 0 {
		return fmt.Sprintf("→×%d", leg)
	}
	return fmt.Sprintf("←×%d", -leg)
}

// Legs writes a walk as presses, such as "←×1 →×3".
func Legs(legs []int) string {
	parts := make([]string, len(legs))
	for i, leg := range legs {
		parts[i] = legText(leg)
	}
	return strings.Join(parts, " ")
}
