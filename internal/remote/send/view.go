package send

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// A view is an observation in a device's own terms.
type view struct {
	Observation
	// chars is the text. What is masked, or is not on the device, has a stand-in.
	chars []string
	// legible counts the characters before the first stand-in.
	legible int
	masked  bool
	// unlisted says that the file has no such key, so it may be one that the file calls {unknown}.
	unlisted bool
}

// masks are what fields show in place of a password's characters.
const masks = "*•●·∙⬤◦○▪■＊"

func newView(d *device.Device, seen Observation) view {
	seen.Key = norm.NFC.String(seen.Key)
	v := view{Observation: seen, chars: device.Split(seen.Text)}
	v.legible = len(v.chars)
	v.unlisted = !slices.ContainsFunc(d.Keyboard.Cells, v.names)

	// Some fields leave the last character unmasked for a while.
	allButLast := v.chars[:max(len(v.chars)-1, min(len(v.chars), 1))]
	v.masked = len(v.chars) > 0 && strings.Trim(strings.Join(allButLast, ""), masks) == ""

	for i, char := range v.chars {
		var encoded []device.Char
		if !v.masked {
			encoded, _ = d.Chars.Encode(char) // it is nil for what the device lacks
		}
		if encoded == nil {
			encoded = []device.Char{0}
			v.legible = min(v.legible, i)
		}
		v.chars[i] = d.Chars.String(encoded...)
	}
	return v
}

// left reports whether the cursor has left the keyboard.
func (v view) left() bool { return v.Key == "" }

// readsText reports whether the view shows the characters of the text.
func (v view) readsText() bool { return v.HasText && !v.masked }

// fits reports whether a screen would look like this.
func (v view) fits(s *simulator.Screen) bool {
	if s.Submitted {
		return v.left() && (v.Text == "" || v.fitsText(s))
	}
	return v.fitsCell(s.Rules.Keyboard, s.Cursor) && v.fitsText(s)
}

func (v view) fitsCell(k *device.Keyboard, cursor int) bool {
	cell := k.Cells[cursor]
	sameKey := v.names(cell) || (v.unlisted && cell.Label == "{unknown}")
	sameLayer := v.Layer == "" || v.Layer == k.Layers[cell.Layer].Name
	return !v.left() && sameKey && sameLayer
}

func (v view) names(cell device.Cell) bool { return v.Key == cell.Label || v.Key == cell.Long }

func (v view) fitsText(s *simulator.Screen) bool {
	switch {
	case !v.HasText:
		return true
	case v.masked:
		return len(v.chars) == len(device.Split(s.Text()))
	}
	return slices.Equal(v.chars, device.Split(s.Text()))
}

// describe says what was seen. Of a secret it gives only the length, since the
// key under the cursor may be one of its characters.
func (v view) describe(secret bool) words.Message {
	text := describeText(v.Text, secret)
	key := words.SeenKey.With(v.Key)
	if v.Layer != "" {
		key = words.SeenKeyInLayer.With(v.Key, v.Layer)
	}
	switch {
	case secret && v.HasText:
		return text
	case secret:
		return words.SeenSomeKey
	case v.HasText:
		return words.ShowsCursorOn.With(text, key)
	}
	return words.SeenCursorOn.With(key)
}
