package device

import (
	"cmp"
	"strconv"

	"github.com/joyspell/joyspell/internal/words"
)

// NoText is the length to give SlotCount when there is no text to enter yet.
const NoText = -1

// SlotCount returns the number of a wheel's slots once it shows a text of that
// length. For NoText it is the number before the first press, which is 0 if
// only a text could decide. This is the one place that decides it.
func (w *Wheel) SlotCount(start Start, length int) int {
	held, fixed := len(start.Text), cmp.Or(start.Slots, w.Slots)
	switch {
	case w.Stretches() && length == NoText:
		return max(held, 1)
	case fixed > 0:
		return fixed
	case length == NoText:
		return held
	case w.Blank != NoChar:
		return max(length, held, 1)
	case w.Stretches() || held == 0:
		return length
	}
	return held
}

// Initial returns what a slot holds before the first press.
func (w *Wheel) Initial(start Start, slot int) Char {
	isPadding := len(start.Text) > 0 || w.Cursor == CursorExtends
	switch {
	case slot < len(start.Text):
		return start.Text[slot]
	case isPadding && w.Blank != NoChar:
		return w.Blank
	}
	return 0
}

// placeOnWheel checks the options that say how a wheel starts, and puts them in start.
func (r *Rules) placeOnWheel(start *Start, o Options) error {
	w := r.Wheel
	switch {
	case o.Slots < 0 || o.Slots > MaxText:
		return OutOfRange("slots", MaxText)
	case o.Slots > 0 && w.Cursor == CursorExtends:
		return BadOption("slots", words.PressesMakeSlots.With(r.Name))
	case o.Slots > 0:
		start.Slots = o.Slots
	case w.Slots > 0:
		start.Slots = max(w.Slots, o.MaxLength) // a longer text needs more of them
	}

	held, room := len(start.Text), cmp.Or(r.MaxLength, MaxText)
	if !w.Stretches() {
		room = cmp.Or(start.Slots, room)
	}
	if held > room {
		return BadOption("from", words.NoRoomForFrom.With(held, room))
	}
	canPad := w.Blank != NoChar || w.Stretches()
	if !canPad && 0 < held && held < start.Slots {
		return BadOption("from", words.OneForEachSlot.With(held, start.Slots))
	}
	return r.placeWheelCursor(start, o)
}

func (r *Rules) placeWheelCursor(start *Start, o Options) error {
	w := r.Wheel
	slots := w.SlotCount(*start, NoText)
	if w.Cursor == CursorGrows {
		start.Cursor = slots - 1
	}
	if o.Start == "" || start.Anywhere {
		return nil
	}
	if !w.Stretches() {
		slots = w.SlotCount(*start, MaxText) // the text to come may add some
	}
	slot, err := strconv.Atoi(o.Start)
	switch {
	case err != nil || slot < 1:
		return BadOption("start", words.GiveASlot)
	case w.Cursor == CursorGrows && slot != slots:
		return BadOption("start", words.CursorAlwaysLast.With(r.Name))
	case slot > slots:
		return OutOfRange("start", slots)
	}
	start.Cursor = slot - 1
	return nil
}
