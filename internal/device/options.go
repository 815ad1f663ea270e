package device

import (
	"cmp"
	"slices"

	"github.com/joyspell/joyspell/internal/words"
)

// Options are what a user says about the rules and the start, not yet checked.
// The public joyspell.Options documents each.
type Options struct {
	Slots     int      `json:"slots,omitempty"`
	From      string   `json:"from,omitempty"`
	Start     string   `json:"start,omitempty"`
	MaxLength int      `json:"max_length,omitempty"`
	NoSubmit  bool     `json:"no_submit,omitempty"`
	Without   []string `json:"without,omitempty"`
	InOrder   bool     `json:"in_order,omitempty"`
	Layer     string   `json:"layer,omitempty"`
}

// StartAny is the Start option for a cursor that could be anywhere.
const StartAny = "any"

// Resolve checks options, and returns what they mean. Its error is an *OptionError.
func (d *Device) Resolve(o Options) (*Rules, Start, error) {
	rules, err := d.rules(o)
	if err != nil {
		return nil, Start{}, err
	}
	text, err := d.Chars.Encode(o.From)
	if err != nil {
		return nil, Start{}, &OptionError{Option: "from", Reason: err, DeviceCannot: true}
	}
	start := Start{Text: text, Anywhere: o.Start == StartAny}
	if d.Wheel != nil && o.Layer != "" {
		return nil, Start{}, BadOption("layer", words.WheelHasNoLayers.With(d.Name))
	}
	if d.Wheel != nil {
		err = rules.placeOnWheel(&start, o)
	} else {
		err = rules.placeOnKeyboard(&start, o)
	}
	if err != nil {
		return nil, Start{}, err
	}
	return rules, start, nil
}

func (d *Device) rules(o Options) (*Rules, error) {
	if o.MaxLength < 0 || o.MaxLength > MaxText {
		return nil, OutOfRange("max_length", MaxText)
	}
	usable := slices.Repeat([]bool{true}, len(d.Buttons))
	for _, name := range o.Without {
		if d.Button(name) < 0 && !slices.Contains(Common, name) {
			return nil, BadOption("without", d.NoSuchButton(name))
		}
		for i, b := range d.Buttons {
			if b.Name == name || b.Name == LongPrefix+name { // a missing button has no long press either
				usable[i] = false
			}
		}
	}
	return &Rules{
		Device:    d,
		MaxLength: cmp.Or(o.MaxLength, d.MaxLength),
		Submit:    !o.NoSubmit && d.CanSubmit(),
		Usable:    usable,
		InOrder:   o.InOrder,
	}, nil
}

func (r *Rules) placeOnKeyboard(start *Start, o Options) error {
	if room := cmp.Or(r.MaxLength, MaxText); len(start.Text) > room {
		return BadOption("from", words.NoRoomForFrom.With(len(start.Text), room))
	}
	if o.Slots != 0 {
		return BadOption("slots", words.KeyboardHasNoSlots.With(r.Name))
	}
	state, err := r.Keyboard.cursorFor(o)
	start.Cursor = int(state)
	start.LayerKnown = start.Anywhere && o.Layer != ""
	return err
}
