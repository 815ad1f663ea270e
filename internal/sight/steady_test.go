package sight

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"testing"
)

// A bold key has the sharpest edges of all, and they change when it is lit.
func TestOneBoldKeyDoesNotSteadyACamera(t *testing.T) {
	bold, others := image.Rect(20, 10, 80, 40), image.Rect(20, 55, 220, 120)
	photograph := func(shift int, boldSeed uint64) frame {
		picture := image.NewGray(image.Rect(0, 0, 240, 135))
		speckle := func(r image.Rectangle, level int, seed uint64) {
			random := rand.New(rand.NewPCG(seed, 0))
			for y := r.Min.Y; y < r.Max.Y; y += 3 {
				for x := r.Min.X + shift; x < r.Max.X+shift; x += 3 {
					ink := image.NewUniform(color.Gray{uint8(level * random.IntN(2))})
					draw.Draw(picture, image.Rect(x, y, x+3, y+3), ink, image.Point{}, draw.Src)
				}
			}
		}
		speckle(bold, 255, boldSeed)
		speckle(others, 100, 0)
		return newFrame(picture)
	}
	p := page{Unlit: spanOf(photograph(0, 1))}
	if misfit := p.misfit(p.steady(photograph(4, 2)), others); misfit > 0 {
		t.Errorf("the other keys are off by %d", misfit)
	}
}
