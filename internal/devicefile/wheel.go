package devicefile

import (
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

func (f *file) compileWheel(d *device.Device) error {
	d.Wheel = &device.Wheel{Blank: device.NoChar, ConfirmOnBlank: -1}
	steps := []func(*device.Device) error{
		f.wheelRules, f.wheelAlphabet, f.wheelSlots, f.wheelBlank, f.wheelLine, f.wheelButtons,
	}
	for _, step := range steps {
		if err := step(d); err != nil {
			return err
		}
	}
	return nil
}

func (f *file) wheelRules(d *device.Device) error {
	w := d.Wheel
	turn, err := oneOf(at("turn"), f.Turn, "wrap", "stop")
	if err != nil {
		return err
	}
	w.TurnWraps = turn == "wrap"
	w.Cursor, err = oneOf(at("cursor"), f.Cursor, device.CursorWraps, device.CursorWrapsLeft,
		device.CursorStops, device.CursorForward, device.CursorGrows, device.CursorExtends)
	if err != nil {
		return err
	}
	w.End, err = oneOf(at("end"), f.End, device.EndAnywhere, device.EndFirst, device.EndLast)
	return err
}

func (f *file) wheelSlots(d *device.Device) error {
	slots, err := length(at("slots"), f.Slots)
	switch {
	case err != nil:
		return err
	case d.Wheel.Cursor == device.CursorGrows && (slots > 0 || f.Blank != ""):
		return at("cursor").wrong(words.GrowsWithoutSlots)
	case d.Wheel.Cursor == device.CursorExtends && slots > 0:
		return at("slots").wrong(words.ExtendsWithoutSlots)
	case slots > 0 && d.MaxLength > slots:
		return at("max-length").wrong(words.MaxLengthPastSlots.With(slots))
	}
	d.Wheel.Slots = slots
	return nil
}

func (f *file) wheelBlank(d *device.Device) error {
	w, blank := d.Wheel, nfc(f.Blank)
	needsOne := w.Slots > 0 || w.Cursor == device.CursorExtends
	switch {
	case blank != "" && !d.Chars.Has(blank):
		return at("blank").wrong(words.BlankNotInAlphabet.With(f.Blank))
	case blank != "":
		w.Blank = d.Chars.Find(blank)
	case needsOne && d.Chars.Has(" "):
		w.Blank = d.Chars.Find(" ")
	}
	return nil
}

// wheelLine compiles what belongs to a cursor that extends.
func (f *file) wheelLine(d *device.Device) error {
	w := d.Wheel
	maxBlanks, err := length(at("max-blanks"), f.MaxBlanks)
	extends := w.Cursor == device.CursorExtends
	switch {
	case err != nil:
		return err
	case !extends && f.BlankEndsText:
		return at("blank-ends-text").wrong(words.OnlyIfExtends.With("blank-ends-text"))
	case !extends && maxBlanks > 0:
		return at("max-blanks").wrong(words.OnlyIfExtends.With("max-blanks"))
	case extends && !hasCaselessBlank(d):
		return at("cursor").wrong(words.NeedsCaselessBlank)
	case extends && w.End != device.EndAnywhere:
		return at("end").wrong(words.ExtendsEndsAnywhere)
	case f.BlankEndsText && maxBlanks > 0:
		return at("max-blanks").wrong(words.OneBlankAlready)
	}
	w.BlankEndsText, w.MaxBlanks = f.BlankEndsText, maxBlanks
	return nil
}

func hasCaselessBlank(d *device.Device) bool {
	if d.Wheel.Blank == device.NoChar {
		return false
	}
	blank := d.Chars.String(d.Wheel.Blank)
	return device.OtherCase(blank) == blank
}
