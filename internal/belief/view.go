package belief

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/simulator"
)

// An Observation is what an observer saw.
type Observation struct {
	Key         string // the highlighted key's label as the file has it
	Row, Column int    // its place in the file, from 1; an observer may give the label, the place or both
	TextAlone   bool   // the cursor cannot be seen
	Unsure      bool   // this look says nothing at all

	Layer   string // "" if it cannot be seen
	Text    string // as the screen shows it, which may be masked
	HasText bool
	// WayBack is a key of the target that leads towards the keyboard, if the cursor has left and the observer knows one.
	WayBack string
}

// Left reports whether the cursor has left the keyboard.
func (o Observation) Left() bool { return o.Key == "" && o.Row == 0 && !o.TextAlone }

// A View is an observation in a device's own terms.
type View struct {
	Observation
	// Chars is the text. A character that is masked, or is not on the device, is "".
	Chars []string
	// Masked says that the text may be dots or stars that stand for other characters.
	Masked bool
	// Field is what this view and those before it say of the field.
	Field Field
	// unlisted says that the file has no such key, so it may be one that the file calls {unknown}.
	unlisted bool
}

// A Field is what is known of whether a field masks its text.
type Field int

// A mask may leave one character in sight. So it takes two to prove a field plain.
const (
	Unproved Field = iota // it has shown no mask, and one character at most
	Plain                 // it has shown two characters that are not masks
	MayMask               // it has shown stars that the device can type, so they may be the text itself
	Masks                 // it has shown masks that the device cannot type
)

// maskSigns are what fields show in place of a password's characters.
const maskSigns = "*•●·∙⬤◦○▪■＊"

func isMask(char string) bool { return strings.Contains(maskSigns, char) }

// NewView reads an observation of a keyboard, given what was known of its field.
func NewView(d *device.Device, seen Observation, field Field) View {
	seen.Key = norm.NFC.String(seen.Key)
	v := View{Observation: seen, Chars: device.Split(seen.Text)}
	v.unlisted = !slices.ContainsFunc(d.Keyboard.Cells, v.names)
	v.Field = field.after(d, v.Chars)
	v.Masked = v.Field.Hides() && slices.ContainsFunc(v.Chars, isMask)
	for i, char := range v.Chars {
		var encoded []device.Char
		if !v.Masked || !isMask(char) {
			encoded, _ = d.Chars.Encode(char) // it is nil for what the device lacks
		}
		v.Chars[i] = d.Chars.String(encoded...)
	}
	return v
}

// after returns what is known of a field once it has shown these characters.
func (f Field) after(d *device.Device, chars []string) Field {
	masks := slices.DeleteFunc(slices.Clone(chars), func(char string) bool { return !isMask(char) })
	switch {
	case len(chars)-len(masks) > 1:
		return Plain
	case len(masks) == 0:
		return f
	case !d.Chars.Has(masks[0]):
		return Masks
	case f == Unproved:
		return MayMask
	}
	return f
}

// Hides reports whether the field must be treated as one that masks.
func (f Field) Hides() bool { return f == MayMask || f == Masks }

// ReadsText reports whether looks show the characters of the text, as far as is known.
func (v View) ReadsText() bool { return v.HasText && !v.Field.Hides() }

// LengthOnly returns the view as it would be if every character were masked.
func (v View) LengthOnly() View {
	v.Chars = make([]string, len(v.Chars))
	v.Masked = len(v.Chars) > 0
	return v
}

// Legible returns the text up to the first character that cannot be read, and whether that is all of it.
func (v View) Legible() (text string, all bool) {
	if unread := slices.Index(v.Chars, ""); unread >= 0 {
		return strings.Join(v.Chars[:unread], ""), false
	}
	return strings.Join(v.Chars, ""), true
}

// Fits reports whether a screen would look like this.
func (v View) Fits(s *simulator.Screen) bool {
	if s.Submitted {
		return v.Left() && (v.Text == "" || v.FitsText(s))
	}
	return v.fitsCell(s.Rules.Keyboard, s.Cursor) && v.FitsText(s)
}

func (v View) fitsCell(k *device.Keyboard, cursor int) bool {
	cell := k.Cells[cursor]
	sameKey := v.Key == "" || v.names(cell) || (v.unlisted && cell.Label == device.UnknownToken)
	sameLayer := v.Layer == "" || v.Layer == k.Layers[cell.Layer].Name
	return !v.Left() && sameKey && sameLayer && v.fitsPlace(k, cell)
}

// fitsPlace takes any cell of a wide key for the whole of it, since that is what lights up.
func (v View) fitsPlace(k *device.Keyboard, cell device.Cell) bool {
	if v.Row == 0 {
		return true
	}
	seen, exists := k.At(cell.Layer, v.Row-1, v.Column-1)
	return exists && k.Cells[seen].Key == cell.Key
}

func (v View) names(cell device.Cell) bool { return v.Key == cell.Label || v.Key == cell.Long }

// FitsText reports whether a screen's text would look like this.
func (v View) FitsText(s *simulator.Screen) bool {
	fits := func(shown, held string) bool { return shown == "" || shown == held }
	return !v.HasText || slices.EqualFunc(v.Chars, device.Split(s.Text()), fits)
}
