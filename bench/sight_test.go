package bench

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/sight"
	"github.com/joyspell/joyspell/internal/sight/sighttest"
	"github.com/joyspell/joyspell/internal/simulator"
)

// A look at a 1080p picture, against decoding that picture.
func BenchmarkLook(b *testing.B) {
	d, err := devicefile.Builtin("youtube-tv")
	if err != nil {
		b.Fatal(err)
	}
	for _, name := range []string{"screenshot", "camera"} {
		b.Run(name, func(b *testing.B) {
			rules, start, _ := d.Resolve(device.Options{})
			keys, _ := simulator.New(rules, start)
			screen, random := &sighttest.Screen{Screen: keys}, rand.New(rand.NewPCG(1, 1))
			// The walk is not measured, so it gets its pictures at the size that a look shrinks them to.
			photograph := func(width int) []byte {
				picture := enlarge(screen.Draw(0), width)
				if name == "camera" {
					return sighttest.Film(picture, width, random)
				}
				var data bytes.Buffer
				if err := png.Encode(&data, picture); err != nil {
					b.Fatal(err)
				}
				return data.Bytes()
			}
			binding, _ := remote.Bind(d, remote.Program("tv"), remote.Options{})
			walk := sight.Walk{
				Binding: binding, Usable: rules.Usable, Start: d.Keyboard.Start, Trusting: true,
				LongestWait: time.Second, Report: func(int) {},
			}
			now := time.Unix(0, 0)
			tour, err := walk.Run(func(action machine.Action) (outcome machine.Outcome) {
				switch outcome.Began, now = now, now.Add(action.Wait); action.Kind {
				case machine.Press:
					screen.Press(d.Button(action.Press.Button), 0)
				case machine.Look:
					outcome.Picture, now = decode(b, photograph(480)), now.Add(200*time.Millisecond)
				}
				outcome.Now = now
				return outcome
			})
			if err != nil {
				b.Fatal(err)
			}

			data := photograph(1920)
			picture := decode(b, data)
			eyes := tour.Album.Open(d.Keyboard).Through(func(machine.Action) machine.Outcome {
				return machine.Outcome{Picture: picture}
			})
			want := d.Keyboard.Cells[keys.Cursor].Label
			compare(b, func() {
				if seen := eyes(machine.Action{Kind: machine.Look}).Seen; seen.Key != want {
					b.Fatalf("it sees %+v, and %q is lit", seen, want)
				}
			}, func() { decode(b, data) })
		})
	}
}

func decode(b *testing.B, data []byte) image.Image {
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		b.Fatal(err)
	}
	return picture
}

// enlarge takes a picture to be 240 pixels wide, and draws it at a width.
func enlarge(small *image.RGBA, width int) *image.RGBA {
	large, scale := image.NewRGBA(image.Rect(0, 0, width, width*9/16)), width/240
	for y := range large.Rect.Dy() / scale {
		for x := range 240 {
			draw.Draw(large, image.Rect(x*scale, y*scale, (x+1)*scale, (y+1)*scale), image.NewUniform(small.At(x, y)), image.Point{}, draw.Src)
		}
	}
	return large
}
