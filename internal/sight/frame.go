// Package sight finds the lit key in a picture of a keyboard, and sees whether
// a press changed the field. It reads no letters, and knows no program.
//
// A [Walk] moves the cursor over the keys, and notes where the picture lights
// up (crawl.go). The places are matched to the rows of a device file (match.go).
// The result is an [Album]: each layer with nothing lit, and the mark that the
// highlight makes on each key. [Eyes] compare later pictures with it.
//
// All of that rests on one idea, the span: the least and the greatest value
// that each pixel takes in some time. A caret, an animation or a camera's noise
// widens a span, and only what lies outside it is news. docs/pictures.md has more.
package sight

import (
	"image"
	"image/draw"
	"slices"
)

// A frame is a picture, made small, with only its fine detail left. So a slow
// glow or shadow is not in it. Each pixel has a red, a green and a blue value.
type frame struct {
	Size   image.Point
	Values []int8
}

const (
	channels = 3
	// mostPixels is the size of a frame. A TV's letters are then about ten pixels high.
	mostPixels = 480 * 270
	// halo is how far a pixel's surroundings reach. Their mean is taken from it.
	halo = 4

	// From black to white is 127. A difference of faint or less may be rounding or compression. One of plain is plain to see.
	faint = 4
	plain = 12
)

func newFrame(picture image.Image) frame {
	values, size := shrink(picture)
	across, down := channels, size.X*channels
	spare, around := make([]int16, len(values)), make([]int16, len(values))
	soften(spare, values, across)
	soften(values, spare, down)
	smooth(spare, values, across)
	smooth(around, spare, down)
	f := frame{Size: size, Values: make([]int8, len(values))}
	for i := range f.within(image.Rect(halo+1, 0, size.X-halo-1, size.Y)) { // at the sides, one row runs into the next
		f.Values[i] = int8((values[i] - around[i]) / 2)
	}
	return f
}

func toValue(v int) int8 { return int8(min(max(v, -127), 127)) }

// scaleOf returns how many of a picture's pixels go to one of a frame's, each way.
func scaleOf(size image.Point) int {
	scale := 1
	for (size.X/scale)*(size.Y/scale) > mostPixels {
		scale++
	}
	return scale
}

// shrink takes the mean of each square of pixels. A general scaler takes longer than all the rest of a look.
func shrink(picture image.Image) (values []int16, size image.Point) {
	bounds := picture.Bounds()
	scale := scaleOf(bounds.Size())
	size = bounds.Size().Div(scale)
	values = make([]int16, size.X*size.Y*channels)
	rows := min(scale, 2+scale%2) // of a large square, a few rows are enough
	line := image.NewRGBA(image.Rect(0, 0, size.X*scale, 1))
	for row := range size.Y * rows {
		draw.Draw(line, line.Rect, picture, bounds.Min.Add(image.Pt(0, row*scale/rows)), draw.Src)
		sums := values[row/rows*size.X*channels:]
		for x := range size.X {
			var red, green, blue int16
			for pix := line.Pix[4*x*scale:][:4*scale]; len(pix) >= 4; pix = pix[4:] {
				red, green, blue = red+int16(pix[0]), green+int16(pix[1]), blue+int16(pix[2])
			}
			sum := sums[x*channels:][:channels]
			sum[0], sum[1], sum[2] = sum[0]+red, sum[1]+green, sum[2]+blue
		}
	}
	for i := range values {
		values[i] /= int16(scale * rows)
	}
	return values, size
}

// soften blends each value with its two neighbours, which lie stride apart. A line
// then keeps its brightness when a camera moves it by a part of a pixel.
func soften(soft, values []int16, stride int) {
	copy(soft, values)
	for i := stride; i < len(values)-stride; i++ {
		soft[i] = (values[i-stride] + 2*values[i] + values[i+stride]) >> 2
	}
}

// smooth takes the mean over a halo, of values that lie stride apart.
func smooth(means, values []int16, stride int) {
	sums := slices.Clone(values) // of each value and those before it; they overflow, but their differences do not
	for i := stride; i < len(sums); i++ {
		sums[i] += sums[i-stride]
	}
	copy(means, values)
	for i := (halo + 1) * stride; i < len(sums)-halo*stride; i++ {
		means[i] = (sums[i+halo*stride] - sums[i-(halo+1)*stride]) / (2*halo + 1)
	}
}

// isBlank reports whether a frame shows nothing at all.
func (f frame) isBlank() bool {
	return !slices.ContainsFunc(f.Values, func(v int8) bool { return abs(int(v)) > faint })
}

func (f frame) bounds() image.Rectangle { return image.Rectangle{Max: f.Size} }

// index returns where a pixel's values begin.
func (f frame) index(x, y int) int { return (y*f.Size.X + x) * channels }

// pixel returns the pixel that a value belongs to.
func (f frame) pixel(i int) image.Point { return image.Pt(i/channels%f.Size.X, i/channels/f.Size.X) }

// within yields the indexes of the values in a rectangle.
func (f frame) within(r image.Rectangle) func(yield func(int) bool) {
	r = r.Intersect(f.bounds())
	return func(yield func(int) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for i, end := f.index(r.Min.X, y), f.index(r.Max.X, y); i < end; i++ {
				if !yield(i) {
					return
				}
			}
		}
	}
}

func abs(n int) int { return max(n, -n) }

// quantile returns the value that a share of the values lie below. It sorts them.
func quantile[N int | int8 | float64](values []N, share float64) N {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[int(share*float64(len(values)))]
}

func median[N int | int8 | float64](values []N) N { return quantile(values, 0.5) }
