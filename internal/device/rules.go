package device

import "slices"

// Rules are a device as one user has it: with a maximum length, and with the
// buttons that their remote has. Nothing changes them once they are made.
type Rules struct {
	*Device
	MaxLength int    // 0 if there is none
	Submit    bool   // whether the text is done only once it is submitted
	Usable    []bool // by button
	InOrder   bool   // whether plans must leave the caret alone
}

// Without returns the rules for a remote that also lacks these buttons.
func (r *Rules) Without(buttons []int) *Rules {
	fewer := *r
	fewer.Usable = slices.Clone(r.Usable)
	for _, b := range buttons {
		fewer.Usable[b] = false
	}
	return &fewer
}

// CheckLength refuses a text that is longer than the screen takes.
func (r *Rules) CheckLength(text []Char) error {
	if r.MaxLength > 0 && len(text) > r.MaxLength {
		return r.Chars.TooLong(text, r.MaxLength)
	}
	return nil
}
