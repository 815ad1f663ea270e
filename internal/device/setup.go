package device

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/joyspell/joyspell/internal/suggest"
)

// Options say how the screen starts and what a plan may do. The public
// joyspell.Options documents each.
type Options struct {
	Slots     int      `json:"slots,omitempty"`
	From      string   `json:"from,omitempty"`
	Start     string   `json:"start,omitempty"`
	MaxLength int      `json:"max_length,omitempty"`
	NoSubmit  bool     `json:"no_submit,omitempty"`
	Without   []string `json:"without,omitempty"`
}

// StartAny is the Start of a cursor that could be anywhere.
const StartAny = "any"

// A Setup is a device with options checked and resolved.
type Setup struct {
	*Device
	Options Options

	Slots     int    // of a wheel; 0 if the text decides
	From      []Char // what the screen already holds
	Start     int    // a wheel's slot from 0, or a keyboard's State
	MaxLength int    // 0 if there is none
	Submit    bool   // whether the text is done only once it is submitted
	Usable    []bool // by button
}

// Setup resolves options. Its error is an *OptionError.
func (d *Device) Setup(o Options) (*Setup, error) {
	o.Without = slices.Clone(o.Without)
	s := &Setup{
		Device:    d,
		Options:   o,
		MaxLength: cmp.Or(o.MaxLength, d.MaxLength),
		Submit:    !o.NoSubmit && d.CanSubmit(),
		Usable:    slices.Repeat([]bool{true}, len(d.Buttons)),
	}
	if o.MaxLength < 0 || o.MaxLength > MaxText {
		return nil, OutOfRange("max-length", MaxText)
	}
	for _, name := range o.Without {
		if d.Button(name) < 0 && !slices.Contains(Common, name) {
			return nil, &OptionError{Option: "without", Reason: fmt.Sprintf("%s has no button %q; %s", d.Name, name, suggest.Instead(name, d.ButtonNames()))}
		}
		for i, b := range d.Buttons {
			if b.Name == name || b.Name == LongPrefix+name { // what is not there cannot be held
				s.Usable[i] = false
			}
		}
	}
	var err error
	if s.From, err = d.Chars.Encode(o.From); err != nil {
		return nil, &OptionError{Option: "from", Reason: err.Error(), BadText: true}
	}
	resolve := s.resolveKeyboard
	if d.Wheel != nil {
		resolve = s.resolveWheel
	}
	if err := resolve(o); err != nil {
		return nil, err
	}
	return s, nil
}

func noRoom(length, room int) error {
	return &OptionError{Option: "from", Reason: fmt.Sprintf("it has %d characters, and there is room for %d", length, room)}
}

func (s *Setup) resolveKeyboard(o Options) error {
	if most := cmp.Or(s.MaxLength, MaxText); len(s.From) > most {
		return noRoom(len(s.From), most)
	}
	if o.Slots != 0 {
		return &OptionError{Option: "slots", Reason: s.Name + " is a keyboard, which has no slots; use --max-length"}
	}
	s.Start = int(s.Keyboard.Start)
	if o.Start != "" && o.Start != StartAny {
		start, err := s.Keyboard.Locate(o.Start)
		if err != nil {
			return &OptionError{Option: "start", Reason: err.Error()}
		}
		s.Start = int(start)
	}
	return nil
}

func (s *Setup) resolveWheel(o Options) error {
	w := s.Wheel
	if o.Slots < 0 || o.Slots > MaxText {
		return OutOfRange("slots", MaxText)
	}
	if s.Slots = cmp.Or(o.Slots, w.Slots); o.Slots == 0 && w.Slots > 0 {
		s.Slots = max(w.Slots, o.MaxLength) // a longer text needs more of them
	}
	most := cmp.Or(s.MaxLength, MaxText)
	if w.Cursor != CursorGrows {
		most = cmp.Or(s.Slots, most)
	}
	switch n := len(s.From); {
	case n > most:
		return noRoom(n, most)
	case w.Cursor == CursorGrows:
		s.Start = max(n-1, 0)
	case n > 0 && w.Blank == NoChar && n < s.Slots:
		return &OptionError{Option: "from", Reason: fmt.Sprintf("it has %d characters; give one for each of the %d slots", n, s.Slots)}
	case w.Blank == NoChar:
		s.Slots = cmp.Or(s.Slots, n)
	}

	if o.Start == "" || o.Start == StartAny {
		return nil
	}
	slot, err := strconv.Atoi(o.Start)
	if err != nil || slot < 1 {
		return &OptionError{Option: "start", Reason: `give the number of a slot, counted from 1, or "any"`}
	}
	if last := cmp.Or(s.Slots, MaxText); w.Cursor != CursorGrows && slot > last {
		return OutOfRange("start", last)
	}
	if w.Cursor == CursorGrows && slot != s.Start+1 {
		return &OptionError{Option: "start", Reason: "the cursor of " + s.Name + " is always on the last slot; leave the option out"}
	}
	s.Start = slot - 1
	return nil
}

// Initial returns what a wheel's slot holds before the first press.
func (s *Setup) Initial(slot int) Char {
	switch {
	case slot < len(s.From):
		return s.From[slot]
	case len(s.From) > 0 && s.Wheel.Blank != NoChar:
		return s.Wheel.Blank
	}
	return 0
}

// TooLong reports a text that has more characters than there is room for.
func (s *Setup) TooLong(text []Char, room int) *TextError {
	return &TextError{
		Err: ErrTooLong, Char: s.Chars.String(text[room]), Position: room + 1,
		Hint: fmt.Sprintf("it has %d characters and there is room for %d, so shorten it", len(text), room),
	}
}
