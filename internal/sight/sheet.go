package sight

import (
	"encoding/base64"
	"fmt"
	"html"
	"image"
	"image/draw"
	"image/png"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
)

// Sheet returns an SVG picture of each layer's keys, with each label drawn just under the middle of its key.
// It is SVG so that the viewer's fonts draw the labels, in whatever script they are.
func (t *Tour) Sheet(k *device.Keyboard) string {
	const heading = 24
	var body strings.Builder
	var size image.Point
	for layer, picture := range t.pictures {
		if picture == nil {
			continue
		}
		scale, keys := scaleOf(picture.Bounds().Size()), t.Album.Pages[layer].Keys
		var all image.Rectangle
		var heights []float64
		for _, key := range keys {
			all, heights = all.Union(key.Rect), append(heights, float64(key.Rect.Dy()))
		}
		height := median(heights)
		fmt.Fprintf(&body, `<text x="4" y="%d" font-size="16">%s</text>`+"\n", size.Y+heading-6, html.EscapeString(k.Layers[layer].Name))
		// The keys are shown 960 units wide, however large the picture is.
		view := all.Inset(-int(height) / 3) // with room for the outermost labels
		shown := 960 * view.Dy() / view.Dx()
		fmt.Fprintf(&body, `<svg y="%d" width="960" height="%d" viewBox="%d %d %d %d">`+"\n",
			size.Y+heading, shown, view.Min.X, view.Min.Y, view.Dx(), view.Dy())
		fmt.Fprintf(&body, `<image x="%d" y="%d" width="%d" height="%d" href="data:image/png;base64,%s"/>`+"\n",
			all.Min.X, all.Min.Y, all.Dx(), all.Dy(), crop(picture, all, scale))
		for _, key := range keys {
			fmt.Fprintf(&body, `<text class="key" x="%.1f" y="%.1f" font-size="%.1f">%s</text>`+"\n",
				float64(key.Rect.Min.X+key.Rect.Max.X)/2, float64(centre(key.Rect).Y)+height*0.38, height/4,
				html.EscapeString(device.Caption(key.Label)))
		}
		body.WriteString("</svg>\n")
		size = image.Pt(960, size.Y+heading+shown)
	}
	const style = `text { font-family: sans-serif; font-weight: bold } ` +
		`.key { text-anchor: middle; fill: #ff0; stroke: #000; stroke-width: 0.2em; paint-order: stroke }`
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d">`+"\n<style>%s</style>\n%s</svg>\n",
		size.X, size.Y, style, &body)
}

// crop returns the part of a picture that a frame has in a rectangle, as a PNG in base 64.
func crop(picture image.Image, r image.Rectangle, scale int) string {
	part := image.NewRGBA(image.Rectangle{Max: r.Size().Mul(scale)})
	draw.Draw(part, part.Rect, picture, picture.Bounds().Min.Add(r.Min.Mul(scale)), draw.Src)
	var encoded strings.Builder
	encoder := base64.NewEncoder(base64.StdEncoding, &encoded)
	_ = png.Encode(encoder, part) // a Builder takes anything, and the part is not empty
	_ = encoder.Close()
	return encoded.String()
}
