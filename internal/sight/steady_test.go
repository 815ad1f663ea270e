package sight

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"testing"
)

// A patch stands for some labels. Another seed gives others.
type patch struct {
	image.Rectangle
	level int
	seed  uint64
}

// photograph takes a frame through a camera that has moved sideways.
func photograph(shift int, patches ...patch) frame {
	picture := image.NewGray(image.Rect(0, 0, 240, 135))
	for _, p := range patches {
		random := rand.New(rand.NewPCG(p.seed, 0))
		for y := p.Min.Y; y < p.Max.Y; y += 3 {
			for x := p.Min.X + shift; x < p.Max.X+shift; x += 3 {
				ink := image.NewUniform(color.Gray{uint8(p.level * random.IntN(2))})
				draw.Draw(picture, image.Rect(x, y, x+3, y+3), ink, image.Point{}, draw.Src)
			}
		}
	}
	return newFrame(picture)
}

func TestACameraIsSteadiedByWhatHasNotChanged(t *testing.T) {
	for name, c := range map[string]struct{ changes, stays patch }{
		"a bold key, which has the sharpest edges, is lit": {
			patch{image.Rect(20, 10, 80, 40), 255, 1}, patch{image.Rect(20, 55, 220, 120), 100, 0},
		},
		"another layer has other labels on most keys": {
			patch{image.Rect(20, 10, 220, 73), 200, 1}, patch{image.Rect(20, 85, 220, 124), 200, 0},
		},
	} {
		p := page{Unlit: spanOf(photograph(0, c.changes, c.stays))}
		c.changes.seed, c.changes.level = 2, c.changes.level*2/3
		if misfit := p.misfit(p.steady(photograph(4, c.changes, c.stays)), c.stays.Rectangle); misfit > 0 {
			t.Errorf("%s, and the rest is off by %d", name, misfit)
		}
	}
}
