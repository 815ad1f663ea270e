package sight

import (
	"image"
	"slices"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
)

// find looks until the highlight stands still, after a press. It returns its place, which may be new, or noKey.
func (c *crawl) find() int {
	// What was there before the press is no new highlight, even if Unlit lacks it.
	stale := c.page.Unlit.clone()
	stale.widen(c.last)
	pressed, before, hasShown := c.now, untried, false
	var sightings []sighting
	for c.err == nil {
		c.last = c.page.steady(c.takeLike(c.last))
		waited := c.began.Sub(pressed)
		lit, _ := c.page.lit(c.last)
		if lit != c.at && !hasShown {
			hasShown = true
			c.patience.Saw(waited)
		}
		switch {
		case waited > c.LongestWait+2*belief.LongestBlank: // it moves by itself
			return noKey
		case lit == noKey:
			seen := sighting{c.highlight(c.last, stale), c.began}
			still := min(c.patience.Settle(), belief.LongestBlank)
			if slices.ContainsFunc(sightings, func(earlier sighting) bool { return seen.repeats(earlier, still) }) && c.mayBeKey(seen.blob) {
				return c.add(c.last, seen.Rectangle)
			}
			if sightings = append(sightings, seen); c.began.Sub(sightings[0].at) > belief.LongestBlank+2*still {
				return noKey
			}
		case lit == before && (lit != c.at || waited >= max(c.patience.Usual(), belief.Moment)):
			return lit
		default: // a highlight that blinks may never be lit in two looks running
			before, sightings = lit, nil
		}
		c.wait(belief.Pause(waited))
	}
	return c.at
}

// A sighting is the heaviest blob of a frame.
type sighting struct {
	blob
	at time.Time
}

// repeats reports whether a blob is as it was a while ago. One that slides or grows is not.
func (s sighting) repeats(earlier sighting, after time.Duration) bool {
	isAlike := s.In(earlier.Inset(-1)) && earlier.In(s.Inset(-1))
	return !s.Empty() && isAlike && s.at.Sub(earlier.at) >= after
}

// highlight returns the heaviest blob outside a span, cut down to what is strong in it.
func (c *crawl) highlight(f frame, usual span) (heaviest blob) {
	blobs := findBlobs(f, faint, c.beyond(usual, f))
	if blobs == nil {
		return blob{}
	}
	return c.strongPart(f, blobs[0].Rectangle, blobs[0].peak)
}

// beyond measures how far a frame's values are outside a span. What moves by itself may go further than it has been seen to.
func (c *crawl) beyond(s span, f frame) func(i int) int {
	return func(i int) int { return abs(s.outside(i, f.Values[i])) - c.page.Unlit.width(i)/2 }
}

// strongPart returns what is at least a third as bright as a peak, in and around a rectangle.
func (c *crawl) strongPart(f frame, r image.Rectangle, peak int) (strong blob) {
	r = r.Inset(-halo / 2)
	strength := c.beyond(c.page.Unlit, f)
	for i := range f.within(r) {
		if s := strength(i); s > max(peak/3, faint) {
			strong = strong.with(blobAt(f.pixel(i), s))
		}
	}
	return strong
}

// mayBeKey tells a key from a speck, and from a poster or a menu.
func (c *crawl) mayBeKey(b blob) bool {
	return len(c.places) == 0 || (b.Dy() <= 4*c.survey.size.Y && b.peak > c.brightness/5)
}

func (c *crawl) add(f frame, r image.Rectangle) int {
	c.places = append(c.places, &place{rect: r, ends: [...]int{untried, untried, untried, untried}, cell: noCell})
	c.page.Keys = append(c.page.Keys, c.page.newKey(f, r))
	if c.frames = append(c.frames, f); len(c.frames) == stops || len(c.frames) == 2*stops-1 {
		c.refine()
	}
	c.survey = newSurvey(c.places)
	c.Report(len(c.places))
	return len(c.places) - 1
}

// refine takes any trace of the highlight out of Unlit. The wander may have stood
// too often on one key. The places' frames have a different key lit in each.
func (c *crawl) refine() {
	unlit, values := c.page.Unlit, make([]int8, len(c.frames))
	for i := range unlit.Low.Values {
		for n, f := range c.frames {
			values[n] = f.Values[i]
		}
		if by := unlit.outside(i, median(values)); abs(by) > faint {
			unlit.Low.Values[i], unlit.High.Values[i] = toValue(int(unlit.Low.Values[i])+by), toValue(int(unlit.High.Values[i])+by)
		}
	}
	for n, p := range c.places {
		if b := c.strongPart(c.frames[n], p.rect, c.strongPart(c.frames[n], p.rect, 0).peak); !b.Empty() {
			p.rect, c.page.Keys[n] = b.Rectangle, c.page.newKey(c.frames[n], b.Rectangle)
		}
	}
}
