package wheel

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// A line is the screen of a wheel whose cursor extends it. Equal screens are
// equal values, and a press makes a new one in constant time.
//
//	before     under   after
//	T ← a ← t   [o]    r → t
type line struct {
	before, after *stack
	under         device.Char
	flipped       bool // the case mode
}

// A stack is the slots on one side of the cursor, nearest first. A side makes
// each stack only once, so what is known about one serves every line with it.
type stack struct {
	top    device.Char
	rest   *stack // nil for the empty stack
	size   int
	blanks int // in a row, from the top

	bounds []bounds // made on first use
}

// A side is the left or the right of the cursor.
type side struct {
	isRight   bool
	out, back button // away from the cursor, and towards it
	empty     *stack
	stacks    map[stackKey]*stack
}

type stackKey struct {
	top  device.Char
	rest *stack
}

func newSide(isRight bool, out, back button) *side {
	return &side{isRight: isRight, out: out, back: back, empty: &stack{}, stacks: map[stackKey]*stack{}}
}

func (s *search) push(onto *side, rest *stack, top device.Char) *stack {
	key := stackKey{top, rest}
	if known := onto.stacks[key]; known != nil {
		return known
	}
	made := &stack{top: top, rest: rest, size: rest.size + 1}
	if top == s.wheel.Blank {
		made.blanks = rest.blanks + 1
	}
	onto.stacks[key] = made
	return made
}

// firstLine returns the screen that a plan starts from.
func (s *search) firstLine(start device.Start) line {
	l := line{before: s.left.empty, after: s.right.empty, flipped: start.Flipped}
	for slot := range start.Cursor {
		l.before = s.push(s.left, l.before, s.wheel.Initial(start, slot))
	}
	for slot := s.wheel.SlotCount(start, device.NoText) - 1; slot > start.Cursor; slot-- {
		l.after = s.push(s.right, l.after, s.wheel.Initial(start, slot))
	}
	return s.putUnderCursor(l, s.wheel.Initial(start, start.Cursor))
}

// putUnderCursor puts a character under the cursor. A letter sets the case mode.
func (s *search) putUnderCursor(l line, char device.Char) line {
	l.under = char
	l.flipped = s.modeOn(char, l.flipped)
	return l
}

// modeOn returns the case mode once the cursor is on a character.
func (s *search) modeOn(char device.Char, flipped bool) bool {
	if s.wheel.HasCase(char) {
		return s.wheel.IsFlipped(char)
	}
	return flipped
}

// press returns the screen after a button that neither turns nor submits.
// If the button does nothing, that is the same screen.
func (s *search) press(l line, button int) line {
	submits := button == s.wheel.ConfirmOnBlank && l.under == s.wheel.Blank
	if submits || s.isPastEnd(l) {
		return l
	}
	switch s.wheel.Actions[button] {
	case device.Left:
		return s.moveLeft(l)
	case device.Right:
		return s.moveRight(l, button)
	case device.Remove:
		return s.remove(l)
	case device.CaseMode:
		l.flipped = !l.flipped
		l.under = s.wheel.InCase(l.under, l.flipped)
	}
	return l
}

// isPastEnd reports whether the cursor has stepped off a full text, to submit it.
func (s *search) isPastEnd(l line) bool {
	return s.rules.MaxLength > 0 && l.before.size >= s.rules.MaxLength
}

func (s *search) moveLeft(l line) line {
	if l.before.size == 0 {
		return l
	}
	l.after = s.push(s.right, l.after, l.under)
	return s.takeFromLeft(l)
}

func (s *search) moveRight(l line, button int) line {
	onBlank := l.under == s.wheel.Blank
	if onBlank && s.wheel.BlankEndsText {
		return l
	}
	moved := l
	moved.before = s.push(s.left, l.before, l.under)
	if l.after.size > 0 {
		return s.takeFromRight(moved)
	}
	full := s.isPastEnd(moved) && button != s.wheel.ConfirmOnBlank
	enoughBlanks := s.wheel.MaxBlanks > 0 && moved.before.blanks >= s.wheel.MaxBlanks
	if full || enoughBlanks {
		return l
	}
	return s.putUnderCursor(moved, s.wheel.Blank)
}

func (s *search) remove(l line) line {
	switch {
	case l.after.size > 0:
		return s.takeFromRight(l)
	case l.before.size > 0:
		return s.takeFromLeft(l)
	}
	return s.putUnderCursor(l, s.wheel.Blank)
}

func (s *search) takeFromLeft(l line) line {
	char := l.before.top
	l.before = l.before.rest
	return s.putUnderCursor(l, char)
}

func (s *search) takeFromRight(l line) line {
	char := l.after.top
	l.after = l.after.rest
	return s.putUnderCursor(l, char)
}

// stops lists the characters that are worth turning a slot to, in the
// alphabet's own case.
//
// A slot affects the rest of the line only by its kind: blank, letter or
// other. So if the last turn of a visit stays within a kind, it can as well be
// the first turn of the next visit, or be dropped if the slot's character never
// matters again. Some best plan therefore leaves each slot either on a
// character of the text, or just over a border between two kinds.
func (s *search) stops() []device.Char {
	sameKind := func(a, b device.Char) bool {
		blank := s.wheel.Blank
		return (a == blank) == (b == blank) && s.wheel.HasCase(a) == s.wheel.HasCase(b)
	}
	stops := slices.Clone(s.text)
	for _, changes := range s.wheel.Changes {
		for from, to := range changes {
			if !sameKind(device.Char(from), to) {
				stops = append(stops, to)
			}
		}
	}
	for i, char := range stops {
		stops[i] = s.wheel.InCase(char, false)
	}
	slices.Sort(stops)
	return slices.Compact(stops)
}
