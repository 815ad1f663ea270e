package sight_test

import (
	"image"
	"image/color"
	"image/draw"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/sight/sighttest"
)

// keyAt returns where the screen draws a key.
func keyAt(row, column int) image.Rectangle {
	return image.Rect(10, 34, 8+pitch, 32+pitch).Add(image.Pt(column, row).Mul(pitch))
}

func paint(picture image.Image, r image.Rectangle, level uint8) image.Image {
	draw.Draw(picture.(*image.RGBA), r, image.NewUniform(color.Gray{level}), image.Point{}, draw.Src)
	return picture
}

// overlay lays a part of another picture over a picture. An opacity of 255 hides what was there.
func overlay(picture, other image.Image, r image.Rectangle, opacity uint8) image.Image {
	draw.DrawMask(picture.(*image.RGBA), r, other, r.Min, image.NewUniform(color.Alpha{opacity}), image.Point{}, draw.Over)
	return picture
}

// lighting draws the screen as it would be with the cursor on a cell.
func (v *tv) lighting(cell int) *image.RGBA {
	other := &sighttest.Screen{Screen: v.Clone(), Theme: v.Theme}
	other.Cursor = cell
	return other.Draw(0)
}

func (v *tv) unlit() image.Image { return overlay(v.lighting(0), v.lighting(1), keyAt(0, 0), 255) }

func TestALookDoesNotGuess(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, oneCase), theme{}, func(v *tv) {
		album := v.walk(v.device).Album
		const cell = 6
		key := keyAt(1, 1)
		covered := paint(paint(v.unlit(), key, 255), key.Inset(3), 0)
		for name, c := range map[string]struct {
			picture image.Image
			key     string
		}{
			"one key is lit":         {v.lighting(cell), "g"},
			"two keys are lit":       {overlay(v.lighting(0), v.lighting(1), keyAt(0, 1), 255), ""},
			"a highlight is fading":  {overlay(v.unlit(), v.lighting(cell), key, 100), ""},
			"a pointer covers a key": {covered, ""},
			"a dialog dims the keys": {overlay(v.lighting(cell), image.Black, image.Rect(0, 0, 999, 999), 170), ""},
			"the picture is tiny":    {v.lighting(cell).SubImage(image.Rect(0, 0, 1, 1)), ""},
		} {
			v.retouch = func(image.Image) image.Image { return c.picture }
			if seen := v.lookWith(album, v.device); seen != c.key {
				t.Errorf("%s, and it sees %q", name, seen)
			}
		}
	})
}

func TestALookDoesNotGuessTheLayer(t *testing.T) {
	t.Parallel()
	d := keyboard(t, `edges = { horizontal = "stop", vertical = "stop" }
layer = [{ rows = ["a b c d", "e f g {next}"] }, { rows = ["z b c d", "e f g {next}"] }]`)
	onTV(t, d, theme{}, func(v *tv) {
		album := v.walk(d).Album
		for cell, key := range map[int]string{0: "", 1: "b", 8: ""} { // the layers differ only under the highlight
			v.Cursor = cell
			if seen := v.lookWith(album, d); seen != key {
				t.Errorf("on cell %d, it sees %q", cell, seen)
			}
		}
	})
}

func TestTheCursorHasLeftOnlyIfNoKeyIsLitForAWholeBlink(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, oneCase), theme{}, func(v *tv) {
		eyes := v.walk(v.device).Album.Open(v.device.Keyboard).Through(v.host())
		v.retouch = func(image.Image) image.Image { return v.unlit() }
		for began := time.Now(); time.Since(began) < 2*belief.LongestBlank; {
			isEarly := time.Since(began) < belief.LongestBlank
			if seen := eyes(machine.Action{Kind: machine.Look}).Seen; seen != (belief.Observation{Unsure: isEarly}) {
				t.Fatalf("after %v, it sees %+v", time.Since(began), seen)
			}
		}
	})
}
