package joyspell

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
)

// A Device is a screen for entering text, and its buttons: a wheel or a
// keyboard. It is safe for concurrent use. Keep it for many texts, since it
// gets faster as it remembers its searches.
type Device struct {
	device *device.Device
	recent atomic.Pointer[Planner] // for the options last used
}

// Builtins returns the names of the built-in devices.
func Builtins() []string { return devicefile.Builtins() }

// Builtin returns a built-in device. For any other name, its error wraps [ErrNoDevice].
func Builtin(name string) (*Device, error) { return newDevice(devicefile.Builtin(name)) }

// Load reads a device file. A mistake in it gives a [*FileError].
func Load(path string) (*Device, error) { return newDevice(devicefile.Load(path)) }

// Parse is [Load] for a file's content. The name is for messages and plans.
func Parse(name string, content []byte) (*Device, error) {
	return newDevice(devicefile.Parse(name, content))
}

func newDevice(d *device.Device, err error) (*Device, error) {
	if err != nil {
		return nil, public(err)
	}
	return &Device{device: d}, nil
}

// Name returns a built-in device's name, or the name that its file was read by.
func (d *Device) Name() string { return d.device.Name }

// Kind returns "wheel" or "keyboard".
func (d *Device) Kind() string { return d.device.Kind() }

// Description returns what the device's file says that it is, or "".
func (d *Device) Description() string { return d.device.Description }

// Warnings returns what is legal in the device's file, but is probably a mistake,
// such as commas between its keys. Each is a [*FileError].
func (d *Device) Warnings() []error {
	var warnings []error
	for _, warning := range d.device.Warnings {
		warnings = append(warnings, public(warning))
	}
	return warnings
}

// A Button is something to press.
type Button struct {
	Name string // as a [Step] has it
	Cost int64  // of one press; 1 unless the device's file says otherwise
}

// Buttons returns the device's buttons: the arrows and "ok" that it has, then the rest by name.
func (d *Device) Buttons() []Button {
	buttons := make([]Button, len(d.device.Buttons))
	for i, b := range d.device.Buttons {
		buttons[i] = Button{Name: b.Name, Cost: b.Cost}
	}
	return buttons
}

// Options say how the screen starts and what a plan may do. The zero value is
// the device as its file describes it. One that does not suit the device gives
// an [*OptionError].
type Options struct {
	// Slots is the number of a wheel's slots. A shorter text is padded with blanks.
	Slots int `json:"slots,omitempty"`
	// From is the text that the screen already holds.
	From string `json:"from,omitempty"`
	// Start is where the cursor is. On a wheel that is a slot, counted from 1.
	// On a keyboard it is a key's label or "row 2 column 3", after "LAYER:" if
	// need be. "any" makes a plan begin with presses that work from everywhere.
	Start string `json:"start,omitempty"`
	// MaxLength overrides the device's maximum length.
	MaxLength int `json:"max_length,omitempty"`
	// NoSubmit leaves the text on the screen instead of submitting it.
	NoSubmit bool `json:"no_submit,omitempty"`
	// Without names buttons that the remote lacks.
	Without []string `json:"without,omitempty"`
	// InOrder leaves a keyboard's caret alone, so the text is typed from left to right.
	InOrder bool `json:"in_order,omitempty"`
	// Layer is the layer that a keyboard shows. The cursor is where the device's
	// file starts it, or else on Start, within that layer.
	Layer string `json:"layer,omitempty"`
}

// Count returns the least cost of entering text, which is the number of presses
// unless the device gives its buttons costs. A text that cannot be entered
// gives a [*TextError].
func (d *Device) Count(ctx context.Context, text string, o Options) (int64, error) {
	p, err := d.planner(ctx, o)
	if err != nil {
		return 0, err
	}
	return p.Count(ctx, text)
}

// Plan returns presses that enter text at the cost that [Device.Count] gives.
// The text may have up to 100,000 characters.
func (d *Device) Plan(ctx context.Context, text string, o Options) (*Plan, error) {
	p, err := d.planner(ctx, o)
	if err != nil {
		return nil, err
	}
	return p.Plan(ctx, text)
}

// planner reuses the last planner if it can, for the sake of its cache.
func (d *Device) planner(ctx context.Context, o Options) (*Planner, error) {
	if p := d.recent.Load(); p != nil && o.equal(Options(p.planner.Options)) {
		return p, nil
	}
	p, err := d.Prepare(ctx, o)
	if err != nil {
		return nil, err
	}
	d.recent.Store(p)
	return p, nil
}

func (o Options) equal(p Options) bool {
	return o.Slots == p.Slots && o.From == p.From && o.Start == p.Start &&
		o.MaxLength == p.MaxLength && o.NoSubmit == p.NoSubmit && slices.Equal(o.Without, p.Without) &&
		o.InOrder == p.InOrder && o.Layer == p.Layer
}
