package sight

import (
	"image"
	"slices"
)

// A span is the least and the greatest of each value, over some frames.
type span struct{ Low, High frame }

func (f frame) clone() frame { return frame{f.Size, slices.Clone(f.Values)} }

func spanOf(f frame) span { return span{f.clone(), f.clone()} }

func (s span) clone() span { return span{s.Low.clone(), s.High.clone()} }

// widen makes a span hold a frame.
func (s span) widen(f frame) {
	for i, v := range f.Values {
		s.Low.Values[i], s.High.Values[i] = min(s.Low.Values[i], v), max(s.High.Values[i], v)
	}
}

// outside returns how far a value lies above the span, or below it if negative.
func (s span) outside(i int, v int8) int {
	return int(v) - int(min(max(v, s.Low.Values[i]), s.High.Values[i]))
}

func (s span) width(i int) int { return int(s.High.Values[i]) - int(s.Low.Values[i]) }

// medianSpan returns what most of some spans agree on.
func medianSpan(spans []span) span {
	result := spans[0].clone()
	lows, highs := make([]int8, len(spans)), make([]int8, len(spans))
	for i := range result.Low.Values {
		for n, s := range spans {
			lows[n], highs[n] = s.Low.Values[i], s.High.Values[i]
		}
		result.Low.Values[i], result.High.Values[i] = median(lows), median(highs)
	}
	return result
}

// moved returns how far each edge of a value's span has moved since an earlier span.
func (s span) moved(before span, i int) (low, high int) {
	return int(s.Low.Values[i]) - int(before.Low.Values[i]), int(s.High.Values[i]) - int(before.High.Values[i])
}

// A change is a part of the picture that looks otherwise than it did.
type change struct {
	image.Rectangle
	// ways holds the most that the low edge rose and fell, and the most that the high edge did.
	ways [4]int
}

// changeIn measures how a rectangle has changed since an earlier span.
func (s span) changeIn(r image.Rectangle, before span, except area) change {
	c := change{Rectangle: r}
	for i := range s.Low.within(r) {
		if except[s.Low.pixel(i).Div(tile)] {
			continue
		}
		low, high := s.moved(before, i)
		c.ways = [...]int{max(c.ways[0], low), max(c.ways[1], -low), max(c.ways[2], high), max(c.ways[3], -high)}
	}
	return c
}

// changes returns the places where the picture has changed for good, by more than a limit.
//
// Something that blinks or passes by may have been missed by one of the spans.
// That moves only one edge. What has come to stay moves both.
func (s span) changes(before span, limit int, except area) (found []change) {
	for _, b := range findBlobs(s.Low, limit, func(i int) int {
		low, high := s.moved(before, i)
		if by := max(abs(low), abs(high)); by > limit && !except[s.Low.pixel(i).Div(tile)] {
			return by
		}
		return 0
	}) {
		if c := s.changeIn(b.Rectangle, before, except); c.movesBothEdges(limit) || c.isDisplacement(limit) {
			found = append(found, c)
		}
	}
	return found
}

// leaves reports whether some value in a rectangle now stays more than a limit outside an earlier span.
func (s span) leaves(before span, r image.Rectangle, limit int) bool {
	for i := range s.Low.within(r) {
		if before.outside(i, s.Low.Values[i]) > limit || before.outside(i, s.High.Values[i]) < -limit {
			return true
		}
	}
	return false
}

func (c change) movesBothEdges(limit int) bool {
	return max(c.ways[0], c.ways[1]) > limit && max(c.ways[2], c.ways[3]) > limit
}

// isDisplacement reports whether about as much went away as came, as when a caret moves.
func (c change) isDisplacement(limit int) bool {
	came, went := max(c.ways[0], c.ways[2]), max(c.ways[1], c.ways[3])
	return min(came, went) > max(limit, max(came, went)*2/3)
}
