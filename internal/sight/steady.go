package sight

import (
	"image"
	"math"
	"slices"
)

// A steadier takes a camera's shake and exposure out of frames. It moves each
// frame until some landmarks look as they do in a span.
type steadier struct {
	span      span
	landmarks []landmark
	// The landmarks' middle, and how far they typically are from it.
	x, y, radius float64
}

// A landmark is a value on a sharp edge that stands still.
type landmark struct{ x, y, channel, index, sharpness int }

const (
	mostLandmarks = 1200
	mostShake     = 8 // in a frame's pixels
)

func newSteadier(s span) *steadier {
	st, f := &steadier{span: s}, s.Low
	for y := 1; y < f.Size.Y-1; y++ {
		for x := 1; x < f.Size.X-1; x++ {
			var best landmark
			for channel := range channels {
				i := f.index(x, y) + channel
				sharpness := max(s.step(i, channels), s.step(i, f.Size.X*channels)) - s.width(i)
				if sharpness > best.sharpness {
					best = landmark{x, y, channel, i, sharpness}
				}
			}
			if best.sharpness > faint {
				st.landmarks = append(st.landmarks, best)
			}
		}
	}
	slices.SortStableFunc(st.landmarks, func(a, b landmark) int { return b.sharpness - a.sharpness })
	// They are spread out, or a white space bar would have most of them, and they would all change when it is lit.
	crowds := map[image.Point]int{}
	st.landmarks = slices.DeleteFunc(st.landmarks, func(l landmark) bool {
		at := image.Pt(l.x, l.y).Div(tile)
		crowds[at]++
		return crowds[at] > tile
	})
	st.landmarks = slices.Clone(st.landmarks[:min(len(st.landmarks), mostLandmarks)])
	n := float64(len(st.landmarks))
	for _, l := range st.landmarks {
		st.x, st.y = st.x+float64(l.x)/n, st.y+float64(l.y)/n
	}
	for _, l := range st.landmarks {
		st.radius += math.Hypot(float64(l.x)-st.x, float64(l.y)-st.y) / n
	}
	st.radius = max(st.radius, 1)
	return st
}

// step returns how much the values on either side of one surely differ.
func (s span) step(i, stride int) int {
	low, high := s.Low.Values, s.High.Values
	return max(int(low[i+stride])-int(high[i-stride]), int(low[i-stride])-int(high[i+stride]))
}

func (s span) middle(i int) float64 { return float64(s.Low.Values[i]) + float64(s.width(i))/2 }

// A warp is a shift right and down, a zoom and a turn. Each is in pixels, at the landmarks' radius.
type warp [4]float64

// steady returns a frame as a camera that had not moved would have taken it. It leaves a frame of something else alone.
func (st *steadier) steady(f frame) frame {
	if st.isExact(f) {
		return f
	}
	w := st.align(f)
	at := st.placing(w)
	var ratios []float64
	for _, l := range st.landmarks {
		if want := st.span.middle(l.index); math.Abs(want) > faint {
			ratios = append(ratios, at.landmark(f, l)/want)
		}
	}
	exposure := commonest(ratios)
	isAnotherPicture := exposure < 0.5
	if isAnotherPicture || (w == warp{} && math.Abs(exposure-1) < 0.02) {
		return f
	}
	steadied, gain := frame{f.Size, make([]int8, len(f.Values))}, 1/(exposure*whole*whole)
	for y := range f.Size.Y {
		for x := range f.Size.X {
			if b, isInside := at.blend(f, x, y); isInside {
				for c := range channels {
					steadied.Values[f.index(x, y)+c] = toValue(int(float64(b.of(f, c)) * gain))
				}
			}
		}
	}
	return steadied
}

// commonest returns the middle of the largest cluster of ratios. On another layer most
// landmarks are gone, so the median of them all would take that layer for a dim one.
func commonest(ratios []float64) float64 {
	const width = 1.4 // wider than a camera's noise
	slices.Sort(ratios)
	var cluster []float64
	low := 0
	for high, ratio := range ratios {
		for low < high && ratio > width*ratios[low] {
			low++
		}
		if high-low >= len(cluster) {
			cluster = ratios[low : high+1]
		}
	}
	return median(cluster)
}

// isExact reports whether so many landmarks are just as they were, that the frame cannot have come through a lens.
func (st *steadier) isExact(f frame) bool {
	same := 0
	for _, l := range st.landmarks {
		if st.span.width(l.index) == 0 && f.Values[l.index] == st.span.Low.Values[l.index] {
			same++
		}
	}
	return 5*same >= len(st.landmarks)
}

// align tries every whole shift, and then ever smaller changes to each part of the best warp.
// It moves nothing for a small gain, since a screenshot is best left exact.
func (st *steadier) align(f frame) (best warp) {
	const few = 5 // for whole shifts, one landmark in so many is enough
	least := math.Inf(1)
	try := func(w warp, every int) bool {
		misfit := st.misfit(f, w, every, least)
		if misfit >= least {
			return false
		}
		best, least = w, misfit
		return true
	}
	try(warp{}, few) // the likeliest, so that most others are given up early
	for y := -mostShake; y <= mostShake; y++ {
		for x := -mostShake; x <= mostShake; x++ {
			try(warp{float64(x), float64(y)}, few)
		}
	}
	least = st.misfit(f, best, 1, math.Inf(1))
	for _, step := range []float64{0.5, 0.5, 0.25, 0.25, 0.125, 0.0625} {
		for part := range best {
			more, less := best, best
			more[part] += step
			less[part] -= step
			_ = try(more, 1) || try(less, 1)
		}
	}
	if least > 0.9*st.misfit(f, warp{}, 1, math.Inf(1)) {
		return warp{}
	}
	return best
}

// misfit stops counting once it has reached enough.
func (st *steadier) misfit(f frame, w warp, every int, enough float64) (sum float64) {
	at := st.placing(w)
	for n := 0; n < len(st.landmarks) && sum < enough; n += every {
		l := st.landmarks[n]
		sum += math.Abs(at.landmark(f, l) - st.span.middle(l.index))
	}
	return sum
}

// A placing says where a warp takes each pixel: where the first goes, and the step from one to the next in a row.
type placing struct{ x, y, stepX, stepY float64 }

func (st *steadier) placing(w warp) placing {
	zoom, turn := w[2]/st.radius, w[3]/st.radius
	return placing{w[0] - zoom*st.x + turn*st.y, w[1] - zoom*st.y - turn*st.x, 1 + zoom, turn}
}

// A blend is a place between four pixels: the first of them, and how far right and down from it.
type blend struct{ index, right, down int }

// whole is a blend's parts of a pixel.
const whole = 256

func (p placing) blend(f frame, x, y int) (_ blend, isInside bool) {
	atX := int(whole * (p.x + p.stepX*float64(x) - p.stepY*float64(y)))
	atY := int(whole * (p.y + p.stepY*float64(x) + p.stepX*float64(y)))
	isInside = atX >= 0 && atY >= 0 && atX < whole*(f.Size.X-1) && atY < whole*(f.Size.Y-1)
	return blend{f.index(atX/whole, atY/whole), atX % whole, atY % whole}, isInside
}

// of returns a channel's value, times the square of whole.
func (b blend) of(f frame, channel int) int {
	above := f.Values[b.index+channel:]
	below := above[f.Size.X*channels:]
	return (whole-b.down)*((whole-b.right)*int(above[0])+b.right*int(above[channels])) +
		b.down*((whole-b.right)*int(below[0])+b.right*int(below[channels]))
}

func (p placing) landmark(f frame, l landmark) float64 {
	if b, isInside := p.blend(f, l.x, l.y); isInside {
		return float64(b.of(f, l.channel)) / (whole * whole)
	}
	return 0
}

// noise returns how much a sharp edge wavers in a span, though nothing there changes.
func (st *steadier) noise(s span) int {
	widths := make([]int, len(st.landmarks))
	for n, l := range st.landmarks {
		widths[n] = s.width(l.index)
	}
	return median(widths)
}
