package device

// A keyboard may start elsewhere when it already holds a text. A device can gain
// that rule after plans were saved for it, so a saved plan does not depend on it:
// it names such a start, and if it names none it begins on the usual one.

// ForSaving returns options to save with a plan that they led to.
func (d *Device) ForSaving(o Options) Options {
	if d.startsElsewhere(o) {
		if state, err := d.Keyboard.cursorFor(o); err == nil {
			o.Start = d.Keyboard.placeOf(state)
		}
	}
	return o
}

// FromSaved returns the options by which to replay a saved plan.
func (d *Device) FromSaved(o Options) Options {
	if d.startsElsewhere(o) && o.Layer == "" {
		o.Start = d.Keyboard.placeOf(d.Keyboard.Start)
	}
	return o
}

func (d *Device) startsElsewhere(o Options) bool {
	return d.Keyboard != nil && o.Start == "" && d.Keyboard.usualStart(o) != d.Keyboard.Start
}

// placeOf returns what the option Start would be for a state.
func (k *Keyboard) placeOf(s State) string {
	return k.LayerOf(s).Name + ":" + k.Cells[s].Place()
}
