package sight

import (
	"image"
	"slices"
)

// tile is the side of the squares that blobs are joined by. Marks in squares that touch are one blob.
const tile = 6

// A blob is some pixels that stand out, and lie close together.
type blob struct {
	image.Rectangle
	mass, peak int
}

// findBlobs returns the blobs of values whose strength is over a limit, the heaviest first.
// The frame gives only the size.
func findBlobs(f frame, limit int, strength func(i int) int) (blobs []blob) {
	tiles := map[image.Point]blob{}
	var order []image.Point // a map's order is random
	for i := range f.Values {
		if s := strength(i); s > limit {
			at := f.pixel(i)
			before, isKnown := tiles[at.Div(tile)]
			if !isKnown {
				order = append(order, at.Div(tile))
			}
			tiles[at.Div(tile)] = before.with(blob{image.Rectangle{at, at.Add(image.Pt(1, 1))}, s - limit, s})
		}
	}
	for _, first := range order {
		var b blob
		for queue := []image.Point{first}; len(queue) > 0; queue = queue[1:] {
			part, isLeft := tiles[queue[0]]
			if !isLeft {
				continue
			}
			b = b.with(part)
			delete(tiles, queue[0])
			for n := range 9 {
				queue = append(queue, queue[0].Add(image.Pt(n%3-1, n/3-1)))
			}
		}
		if b.mass > 0 {
			blobs = append(blobs, b)
		}
	}
	slices.SortStableFunc(blobs, func(a, b blob) int { return b.mass - a.mass })
	return blobs
}

func (b blob) with(other blob) blob {
	return blob{b.Union(other.Rectangle), b.mass + other.mass, max(b.peak, other.peak)}
}

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// An area is a set of tiles. It is too coarse to hold any text.
type area map[image.Point]bool

func tilesOf(r image.Rectangle) func(yield func(image.Point) bool) {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y / tile; y*tile < r.Max.Y; y++ {
			for x := r.Min.X / tile; x*tile < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

func (a area) add(r image.Rectangle) {
	for at := range tilesOf(r) {
		a[at] = true
	}
}

func (a area) touches(r image.Rectangle) bool {
	for at := range tilesOf(r) {
		if a[at] {
			return true
		}
	}
	return false
}
