// Package sighttest draws a keyboard as TVs draw theirs, and films it as a poor camera does.
package sighttest

import (
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
	"github.com/joyspell/joyspell/internal/simulator"
)

// A Highlight is a way to show the lit key.
type Highlight int

// The highlights.
const (
	Filled Highlight = iota
	Outlined
	Coloured // only its label changes
	Blinking
	Sliding // from the key before, in a fifth of a second
)

// A Caret is a way to show where the next character goes.
type Caret int

// The carets.
const (
	BlinkingBar Caret = iota
	BlinkingBlock
	NoCaret
)

// A Theme is how a screen is drawn. The zero Theme is a plain one.
type Theme struct {
	Highlight Highlight
	Caret     Caret
	Light     bool // dark on white
	Staggered bool // each row is further right than the one above
	Shift     image.Point

	NoField bool // it is out of the picture
	Masked  bool // a character turns into a dot after a second and a half
	Snow    bool // falls behind everything but the keys and the field
	Waves   bool // of colour, roll behind everything
	Clock   bool // on the field's line; it ticks every seven seconds
	Results bool // beside the keys; they load two seconds after the text changes
}

// A Screen is a keyboard and its look. A move that its file calls unknown leads to the
// next key. If there is none, it leaves the keys until the opposite arrow is pressed.
type Screen struct {
	*simulator.Screen
	Theme
	Exits int // how often the cursor has left

	wayBack           int // the arrow that returns, from 1; 0 while the cursor is on the keys
	cameFrom          int
	movedAt, editedAt time.Duration
	textBefore        string
}

// Press presses a button, at a time.
func (s *Screen) Press(button int, now time.Duration) {
	if s.HasLeft() {
		if button == s.wayBack-1 {
			s.wayBack = 0
		}
		return
	}
	text := s.Text()
	s.cameFrom, s.movedAt = s.Cursor, now
	if _, err := s.Screen.Press(button); err != nil && !s.Submitted {
		if s.Cursor = int(s.Rules.Keyboard.Guess(device.State(s.Cursor), button)); s.Cursor == s.cameFrom {
			s.wayBack = dpad.Opposite(button) + 1
			s.Exits++
		}
	}
	if s.Text() != text {
		s.textBefore, s.editedAt = text, now
	}
}

// HasLeft reports whether the cursor is off the keys.
func (s *Screen) HasLeft() bool { return s.wayBack > 0 }

const pitch = 15

// Draw returns what the screen shows at a time.
func (s *Screen) Draw(now time.Duration) *image.RGBA {
	k := s.Rules.Keyboard
	size := image.Pt(160, 90)
	for _, cell := range k.Cells {
		size = image.Pt(max(size.X, pitch*cell.Column+100), max(size.Y, pitch*cell.Row+55))
	}
	c := canvas{image.NewRGBA(image.Rectangle{Max: size}), s.Light}
	s.drawBackground(c, now)
	if s.Submitted {
		c.write("thanks", image.Pt(40, 40), white)
		return c.RGBA
	}
	s.drawField(c, now)
	lit := s.rectOf(k.Cells[s.Cursor].Key)
	if slid := now - s.movedAt; s.Highlight == Sliding && slid < 200*time.Millisecond {
		behind := s.rectOf(k.Cells[s.cameFrom].Key).Min.Sub(lit.Min)
		lit = lit.Add(behind.Mul(int(200 - slid.Milliseconds())).Div(200))
	}
	if s.HasLeft() || (s.Highlight == Blinking && isOff(now, 700*time.Millisecond)) {
		lit = image.Rectangle{}
	}
	layer := k.LayerOf(device.State(s.Cursor))
	for key := layer.First; key < layer.End; key++ {
		if k.Cells[key].Key == key && !s.Waves {
			c.fill(s.rectOf(key), panel)
		}
	}
	switch s.Highlight {
	case Coloured:
	case Outlined:
		c.fill(lit, orange)
		c.fill(lit.Inset(1), panel)
	default:
		c.fill(lit, blue)
	}
	for key := layer.First; key < layer.End; key++ {
		if r := s.rectOf(key); k.Cells[key].Key == key {
			ink := white
			if s.Highlight == Coloured && r == lit {
				ink = orange
			}
			c.glyph(k.Cells[key].Label, r.Min.Add(r.Max).Div(2).Sub(image.Pt(2, 4)), ink)
		}
	}
	return c.RGBA
}

func isOff(now, period time.Duration) bool { return now%period >= period/2 }

func (s *Screen) rectOf(key device.State) (r image.Rectangle) {
	for _, cell := range s.Rules.Keyboard.Cells {
		if cell.Key != key {
			continue
		}
		at := image.Pt(10+pitch*cell.Column, 34+pitch*cell.Row).Add(s.Shift)
		if s.Staggered {
			at.X += 4 * cell.Row
		}
		r = r.Union(image.Rectangle{at, at.Add(image.Pt(pitch-2, pitch-2))})
	}
	return r
}

func (s *Screen) drawBackground(c canvas, now time.Duration) {
	size, ms := c.Rect.Size(), int(now.Milliseconds())
	c.fill(c.Rect, dark)
	for x := 0; s.Waves && x < size.X; x++ {
		phase := (x + ms/40) % 120
		level := uint8(min(phase, 120-phase))
		c.fill(image.Rect(x, 0, x+1, size.Y), color.RGBA{20 + level, 30, 90 - level, 255})
	}
	flakes := rand.New(rand.NewPCG(1, 1))
	for n := 0; s.Snow && n < 40; n++ {
		at := image.Pt(flakes.IntN(size.X), (flakes.IntN(size.Y)+ms/(60+flakes.IntN(200)))%size.Y)
		c.fill(image.Rectangle{at, at.Add(image.Pt(1, 1))}, grey)
	}
	if s.Snow {
		c.fill(image.Rect(0, 0, size.X-50, size.Y-3), dark)
	}
	if s.Clock {
		c.write(string(rune('0'+ms/7000%10)), image.Pt(size.X-12, 8), white)
	}
	query := s.Text()
	if now-s.editedAt < 2*time.Second {
		query = s.textBefore
	}
	for n := 0; s.Results && query != "" && n < 3; n++ {
		at := image.Pt(size.X-45, 24+20*n)
		c.fill(image.Rectangle{at, at.Add(image.Pt(40, 17))}, panel)
		c.glyph(query+strings.Repeat("!", n), at.Add(image.Pt(9, 5)), white)
	}
}

func (s *Screen) drawField(c canvas, now time.Duration) {
	if s.NoField {
		return
	}
	c.fill(image.Rect(8, 5, c.Rect.Dx()-55, 19), panel)
	shown := device.Split(s.Text())
	for i := range shown {
		if s.Masked && (i < len(shown)-1 || now-s.editedAt > 1500*time.Millisecond) {
			shown[i] = "•"
		}
	}
	end := c.write(strings.Join(shown, ""), image.Pt(12, 8), white)
	if width := [...]int{1, 5, 0}[s.Caret]; !isOff(now, time.Second) {
		c.fill(image.Rectangle{end, end.Add(image.Pt(width, 8))}, white)
	}
}

var (
	dark   = color.RGBA{16, 18, 24, 255}
	panel  = color.RGBA{44, 46, 52, 255}
	grey   = color.RGBA{130, 130, 130, 255}
	white  = color.RGBA{230, 230, 230, 255}
	blue   = color.RGBA{20, 130, 200, 255}
	orange = color.RGBA{250, 140, 20, 255}
)

type canvas struct {
	*image.RGBA
	isLight bool
}

func (c canvas) fill(r image.Rectangle, ink color.RGBA) {
	if c.isLight {
		ink = color.RGBA{^ink.R, ^ink.G, ^ink.B, 255}
	}
	draw.Draw(c.RGBA, r, image.NewUniform(ink), image.Point{}, draw.Src)
}

func (c canvas) write(text string, at image.Point, ink color.RGBA) (end image.Point) {
	for _, char := range device.Split(text) {
		c.glyph(char, at, ink)
		at.X += 6
	}
	return at
}

// glyph draws a made-up shape for a label: two stems and three bars, each placed by the label's checksum.
// A small letter is shorter than a capital, a full stop is one dot, and a space is nothing.
func (c canvas) glyph(label string, at image.Point, ink color.RGBA) {
	stroke := func(x, y, width, height int) { c.fill(image.Rect(x, y, x+width, y+height).Add(at), ink) }
	if label == "." {
		stroke(2, 7, 1, 1)
	}
	if label == "." || label == " " {
		return
	}
	top, sum := 0, int(crc32.ChecksumIEEE([]byte(label))>>1)
	if label != strings.ToUpper(label) && !device.IsToken(label) {
		top = 3
	}
	for n := range 5 {
		if n < 2 {
			stroke(sum%5, top, 1, 8-top)
		} else {
			stroke(sum%2, top+sum/2%(8-top), 4, 1)
		}
		sum /= 17
	}
}
