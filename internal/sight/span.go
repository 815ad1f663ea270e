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

// gap returns how far a value now stays from all that it was in an earlier span.
func (s span) gap(before span, i int) int {
	return max(before.outside(i, s.Low.Values[i]), -before.outside(i, s.High.Values[i]), 0)
}

// A change is a part of the picture that looks otherwise than it did.
type change struct {
	image.Rectangle
	// The most that an edge of a value's span rose, and fell.
	came, went int
	// stays is the widest gap. It is 0 if only something that blinks or passes by has changed.
	stays int
}

func (c change) peak() int { return max(c.came, c.went) }

// isMove reports whether about as much went as came, as when a caret moves. A
// caret that one span happened to miss is no move, and nor is the halo of a new letter.
func (c change) isMove() bool { return 3*min(c.came, c.went) > 2*c.peak() }

// changeAt measures how one value has changed since an earlier span.
func (s span) changeAt(before span, i int) change {
	low, high := int(s.Low.Values[i])-int(before.Low.Values[i]), int(s.High.Values[i])-int(before.High.Values[i])
	return change{came: max(low, high, 0), went: max(-low, -high, 0), stays: s.gap(before, i)}
}

// changeIn measures how a rectangle has changed, but for the pixels that are ignored.
func (s span) changeIn(r image.Rectangle, before span, ignores func(image.Point) bool) change {
	c := change{Rectangle: r}
	for i := range s.Low.within(r) {
		if at := s.changeAt(before, i); at.peak() > 0 && !ignores(s.Low.pixel(i)) {
			c.came, c.went, c.stays = max(c.came, at.came), max(c.went, at.went), max(c.stays, at.stays)
		}
	}
	return c
}

// changes returns the places where the picture has changed by more than a limit: for good, or by a move.
func (s span) changes(before span, limit int, ignores func(image.Point) bool) (found []change) {
	for _, b := range findBlobs(s.Low, limit, func(i int) int {
		if peak := s.changeAt(before, i).peak(); peak > limit && !ignores(s.Low.pixel(i)) {
			return peak
		}
		return 0
	}) {
		if c := s.changeIn(b.Rectangle, before, ignores); c.stays > limit || c.isMove() {
			found = append(found, c)
		}
	}
	return found
}
