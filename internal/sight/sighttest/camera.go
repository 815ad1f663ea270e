package sighttest

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"math/rand/v2"
)

// Film returns a picture as a cheap webcam would take it from a little to one side.
// Each picture is shaken by up to 1/160 of its width and a quarter of a degree, and its exposure is off by up to 15%.
// It has noise, and is a JPEG of quality 60.
func Film(screen image.Image, width int, random *rand.Rand) []byte {
	size := screen.Bounds().Size()
	source := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(source, source.Rect, screen, screen.Bounds().Min, draw.Src)
	filmed := image.NewRGBA(image.Rect(0, 0, width, width*size.Y/size.X))
	within := func(most float64) float64 { return most * (2*random.Float64() - 1) }
	shakeX, shakeY, turn, exposure := within(float64(width)/160), within(float64(width)/160), 0.02+within(0.0044), 1+within(0.15)

	middleX, middleY := float64(filmed.Rect.Dx())/2, float64(filmed.Rect.Dy())/2
	for y := range filmed.Rect.Dy() {
		for x := range filmed.Rect.Dx() {
			dx, dy := float64(x)-middleX+shakeX, float64(y)-middleY+shakeY
			scale := 1.1 * float64(size.X) / float64(width) / (1 - 0.06*dx/middleX) // one side is further away
			colour := blend(source, float64(size.X)/2+scale*(dx-turn*dy), float64(size.Y)/2+scale*(dy+turn*dx))
			pixel := filmed.Pix[filmed.PixOffset(x, y):]
			for c, v := range colour {
				pixel[c] = uint8(min(max(v*exposure+4*random.NormFloat64(), 0), 255))
			}
			pixel[3] = 255
		}
	}
	var data bytes.Buffer
	_ = jpeg.Encode(&data, filmed, &jpeg.Options{Quality: 60}) // a buffer takes anything
	return data.Bytes()
}

// blend returns the colour between four pixels. Beyond the screen is a grey wall.
func blend(source *image.RGBA, x, y float64) (colour [3]float64) {
	left, top := int(x), int(y)
	if x < 0 || y < 0 || left+1 >= source.Rect.Dx() || top+1 >= source.Rect.Dy() {
		return [...]float64{90, 85, 80}
	}
	right, down := x-float64(left), y-float64(top)
	for corner, weight := range [...]float64{(1 - right) * (1 - down), right * (1 - down), (1 - right) * down, right * down} {
		for c := range colour {
			colour[c] += weight * float64(source.Pix[source.PixOffset(left+corner%2, top+corner/2)+c])
		}
	}
	return colour
}
