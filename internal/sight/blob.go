package sight

import (
	"encoding/json"
	"image"
	"maps"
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
			tiles[at.Div(tile)] = before.with(blobAt(at, s))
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

func blobAt(pixel image.Point, strength int) blob {
	return blob{image.Rectangle{pixel, pixel.Add(image.Pt(1, 1))}, strength, strength}
}

func (b blob) with(other blob) blob {
	return blob{b.Union(other.Rectangle), b.mass + other.mass, max(b.peak, other.peak)}
}

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// An area is a set of tiles. It is too coarse to hold any text.
type area map[image.Point]bool

// MarshalJSON writes a list, since a point cannot be a key in JSON.
func (a area) MarshalJSON() ([]byte, error) { return json.Marshal(slices.Collect(maps.Keys(a))) }

// UnmarshalJSON reads that list.
func (a *area) UnmarshalJSON(data []byte) error {
	var tiles []image.Point
	err := json.Unmarshal(data, &tiles)
	*a = area{}
	for _, tile := range tiles {
		(*a)[tile] = true
	}
	return err
}

func (a area) has(pixel image.Point) bool { return a[pixel.Div(tile)] }

func (a area) add(r image.Rectangle) {
	for y := r.Min.Y / tile; y*tile < r.Max.Y; y++ {
		for x := r.Min.X / tile; x*tile < r.Max.X; x++ {
			a[image.Pt(x, y)] = true
		}
	}
}

// addAround adds a pixel's surroundings. What has moved there may next move a little further.
func (a area) addAround(pixel image.Point) { a.add(image.Rectangle{pixel, pixel}.Inset(-halo)) }
