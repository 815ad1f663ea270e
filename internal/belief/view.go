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
	Key     string // the highlighted key's label as the file has it, or "" if the cursor has left the keyboard
	Layer   string // "" if it cannot be seen
	Text    string // as the screen shows it, which may be masked
	HasText bool
	// WayBack is a key of the target that leads towards the keyboard, if the cursor has left and the observer knows one.
	WayBack string
}

// A View is an observation in a device's own terms.
type View struct {
	Observation
	// Chars is the text. What is masked, or is not on the device, has a placeholder.
	Chars []string
	// Legible counts the characters before the first placeholder.
	Legible int
	Masked  bool // the field shows dots, as for a password
	// unlisted says that the file has no such key, so it may be one that the file calls {unknown}.
	unlisted bool
}

// masks are what fields show in place of a password's characters.
const masks = "*•●·∙⬤◦○▪■＊"

// NewView reads an observation of a keyboard.
func NewView(d *device.Device, seen Observation) View {
	seen.Key = norm.NFC.String(seen.Key)
	v := View{Observation: seen, Chars: device.Split(seen.Text)}
	v.Legible = len(v.Chars)
	v.unlisted = !slices.ContainsFunc(d.Keyboard.Cells, v.names)

	// Some fields leave the last character unmasked for a while.
	allButLast := v.Chars[:max(len(v.Chars)-1, min(len(v.Chars), 1))]
	v.Masked = len(v.Chars) > 0 && strings.Trim(strings.Join(allButLast, ""), masks) == ""

	for i, char := range v.Chars {
		var encoded []device.Char
		if !v.Masked {
			encoded, _ = d.Chars.Encode(char) // it is nil for what the device lacks
		}
		if encoded == nil {
			encoded = []device.Char{0}
			v.Legible = min(v.Legible, i)
		}
		v.Chars[i] = d.Chars.String(encoded...)
	}
	return v
}

// Left reports whether the cursor has left the keyboard.
func (v View) Left() bool { return v.Key == "" }

// ReadsText reports whether the view shows the characters of the text.
func (v View) ReadsText() bool { return v.HasText && !v.Masked }

// Fits reports whether a screen would look like this.
func (v View) Fits(s *simulator.Screen) bool {
	if s.Submitted {
		return v.Left() && (v.Text == "" || v.FitsText(s))
	}
	return v.fitsCell(s.Rules.Keyboard, s.Cursor) && v.FitsText(s)
}

func (v View) fitsCell(k *device.Keyboard, cursor int) bool {
	cell := k.Cells[cursor]
	sameKey := v.names(cell) || (v.unlisted && cell.Label == "{unknown}")
	sameLayer := v.Layer == "" || v.Layer == k.Layers[cell.Layer].Name
	return !v.Left() && sameKey && sameLayer
}

func (v View) names(cell device.Cell) bool { return v.Key == cell.Label || v.Key == cell.Long }

// FitsText reports whether a screen's text would look like this.
func (v View) FitsText(s *simulator.Screen) bool {
	switch {
	case !v.HasText:
		return true
	case v.Masked:
		return len(v.Chars) == len(device.Split(s.Text()))
	}
	return slices.Equal(v.Chars, device.Split(s.Text()))
}
