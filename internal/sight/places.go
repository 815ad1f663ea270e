package sight

import (
	"image"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
)

// along returns how far a step goes in an arrow's direction, and how far aside.
func along(step image.Point, arrow int) (ahead, aside int) {
	return [...]int{-step.Y, step.Y, -step.X, step.X}[arrow], abs([...]int{step.X, step.X, step.Y, step.Y}[arrow])
}

// A place is somewhere that the highlight has been, before anyone knows which key that is.
type place struct {
	rect  image.Rectangle
	ends  [dpad.Arrows]int // where each arrow last led: a place, noKey for off the keys, or untried
	stays [dpad.Arrows]int // how often it led nowhere
	cell  device.State     // what the file's moves say that it is, or noCell
}

const (
	untried              = -2
	noCell  device.State = -1
)

// A survey is the geometry of some places.
type survey struct {
	places []*place
	pitch  [dpad.Arrows]int // from a key to the next
	size   image.Point      // of the usual key
}

func newSurvey(places []*place) *survey {
	s := &survey{places: places}
	var widths, heights []int
	var gaps [dpad.Arrows][]int
	for i, p := range places {
		widths, heights = append(widths, p.rect.Dx()), append(heights, p.rect.Dy())
		for _, arrow := range []int{dpad.Down, dpad.Right} {
			if ahead, _, found := s.nearest(i, arrow, func(ahead, aside int) bool { return aside < ahead }); found {
				gaps[arrow] = append(gaps[arrow], ahead)
			}
		}
	}
	s.size = image.Pt(median(widths), median(heights))
	across, downwards := max(median(gaps[dpad.Right]), s.size.X/2), max(median(gaps[dpad.Down]), s.size.Y/2)
	if len(gaps[dpad.Down]) < len(places)/3 { // one row, perhaps with a few buttons far from it
		downwards = s.size.Y
	}
	s.pitch = [...]int{downwards, downwards, across, across}
	return s
}

func (s *survey) step(from, to, arrow int) (ahead, aside int) {
	return along(centre(s.places[to].rect).Sub(centre(s.places[from].rect)), arrow)
}

// nearest returns the closest place in an arrow's direction, of those that are wanted, and how far ahead it is.
func (s *survey) nearest(from, arrow int, isWanted func(ahead, aside int) bool) (distance, to int, found bool) {
	least := 0
	for i := range s.places {
		if ahead, aside := s.step(from, i, arrow); ahead > 0 && isWanted(ahead, aside) && (!found || ahead+aside < least) {
			distance, to, least, found = ahead, i, ahead+aside, true
		}
	}
	return distance, to, found
}

// inLine returns the next place in the same row or column, or noKey.
func (s *survey) inLine(from, arrow int) int {
	if _, to, found := s.nearest(from, arrow, func(_, aside int) bool { return 2*aside <= s.pitch[dpad.Perpendicular(arrow)] }); found {
		return to
	}
	return noKey
}

// beside is inLine, if no key has room between the two.
func (s *survey) beside(from, arrow int) int {
	to := s.inLine(from, arrow)
	if to == noKey {
		return noKey
	}
	if ahead, _ := s.step(from, to, arrow); 2*ahead < 3*s.pitch[arrow] {
		return to
	}
	return noKey
}

// isUsual reports whether a place is about as large as the usual key, or as the room that one has.
func (s *survey) isUsual(i int) bool {
	size := s.places[i].rect.Size()
	return 2*size.X <= 3*max(s.size.X, s.pitch[dpad.Right]) && 2*size.Y <= 3*max(s.size.Y, s.pitch[dpad.Down])
}

// next returns the place that follows another in its row, or noKey. That is
// the next in line, unless a press has led to a nearer one, such as a tall key or a side button.
func (s *survey) next(from, arrow int) int {
	inLine, pressed := s.inLine(from, arrow), s.places[from].ends[arrow]
	if pressed == untried {
		pressed = s.cameBy(dpad.Opposite(arrow), from)
	}
	if pressed < 0 || !s.isAhead(from, pressed, arrow) || (inLine != noKey && !s.isAhead(pressed, inLine, arrow)) {
		return inLine
	}
	// A column of buttons may remember its last. Only the first that we met shows where a press leads at first.
	for first := range pressed {
		if s.areStacked(first, pressed) {
			return first
		}
	}
	return pressed
}

// cameBy returns a place from which an arrow has led to another, or noKey.
func (s *survey) cameBy(arrow, to int) int {
	return slices.IndexFunc(s.places, func(p *place) bool { return p.ends[arrow] == to })
}

// isAhead reports whether one place is over half a key further than another, in an arrow's direction.
func (s *survey) isAhead(from, to, arrow int) bool {
	ahead, _ := s.step(from, to, arrow)
	return 2*ahead > s.pitch[arrow]
}

// areStacked reports whether two places are wide buttons of one column.
func (s *survey) areStacked(a, b int) bool {
	isWide := func(i int) bool { return 2*s.places[i].rect.Dx() > 3*s.pitch[dpad.Right] }
	return isWide(a) && isWide(b) && !s.isAhead(a, b, dpad.Left) && !s.isAhead(a, b, dpad.Right)
}
