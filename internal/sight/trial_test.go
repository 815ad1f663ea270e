package sight_test

import (
	"bytes"
	"context"
	"flag"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/sight"
	"github.com/joyspell/joyspell/internal/sight/sighttest"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

var (
	seeds = flag.Uint64("seeds", 1, "how many screens of each kind the seeded tests try")
	first = flag.Uint64("seed", 0, "the first of their seeds")
)

// twoCases is a small keyboard, so that a walk is quick.
const twoCases = `edges = { horizontal = "stop", vertical = "stop" }
wide = ["{space}"]
[[layer]]
name = "lower"
rows = ["a b c d e", "f g h i .", "{next} {space} {space} {delete} {submit}"]
[[layer]]
name = "upper"
rows = ["A B C D E", "F G H I ."]
rows-from = "lower"
`

const oneCase = `edges = { horizontal = "stop", vertical = "stop" }
layer = [{ rows = ["a b c d e", "f g h i .", "j k {space} {delete} {submit}"] }]
`

func keyboard(t testing.TB, file string) *device.Device {
	t.Helper()
	d, err := devicefile.ParseDraft("test.toml", []byte("format = 1\nkind = \"keyboard\"\n"+file))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// A tv is a drawn screen, as a target and as a camera. It must be used on a fake clock.
type tv struct {
	*sighttest.Screen
	t      *testing.T
	device *device.Device // what joyspell is told that it is
	told   device.Options
	began  time.Time
	random *rand.Rand
	cache  string

	lost     float64                       // the share of presses
	arrivals func(button string) int       // if not nil, it decides each press
	retouch  func(image.Image) image.Image // if not nil, it changes each picture
	presses  []string
	notices  []string
	found    int // keys, by the last report of a walk
}

// onTV runs a test on a fake clock, with a screen that is just as its file says.
func onTV(t *testing.T, d *device.Device, theme sighttest.Theme, test func(*tv)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		v := &tv{t: t, device: d, began: time.Now(), random: rand.New(rand.NewPCG(1, 1)), cache: t.TempDir()}
		v.Screen = &sighttest.Screen{Theme: theme}
		v.reopen(device.Options{})
		test(v)
	})
}

func (v *tv) reopen(truth device.Options) {
	d := v.device
	if v.Screen.Screen != nil {
		d = v.Rules.Device
	}
	rules, start, err := d.Resolve(truth)
	if err != nil {
		v.t.Fatal(err)
	}
	screen, err := simulator.New(rules, start)
	if err != nil {
		v.t.Fatal(err)
	}
	v.Screen, v.presses, v.notices = &sighttest.Screen{Screen: screen, Theme: v.Theme}, nil, nil
}

func (*tv) Remote() remote.Remote      { return remote.Program("tv") }
func (*tv) Caveat() words.Message      { return words.ProgramCaveat }
func (*tv) Open(context.Context) error { return nil }
func (*tv) Close()                     {}

func (v *tv) Press(_ context.Context, p remote.Press) error {
	v.presses = append(v.presses, p.Button)
	arrivals := 1
	if v.arrivals != nil {
		arrivals = v.arrivals(p.Button)
	} else if v.lost > 0 && v.random.Float64() < v.lost {
		arrivals = 0
	}
	for range arrivals {
		v.Screen.Press(v.Rules.Button(p.Button), time.Since(v.began))
	}
	return nil
}

func (v *tv) Photograph(context.Context) (image.Image, error) {
	picture := v.Draw(time.Since(v.began))
	time.Sleep(110 * time.Millisecond)
	if v.retouch != nil {
		return v.retouch(picture), nil
	}
	return picture, nil
}

func (v *tv) film(screen image.Image) image.Image {
	picture, err := jpeg.Decode(bytes.NewReader(sighttest.Film(screen, 200, v.random)))
	if err != nil {
		v.t.Fatal(err)
	}
	return picture
}

// oks returns how many presses of OK have been sent.
func (v *tv) oks() int { return strings.Count(strings.Join(v.presses, " "), "ok") }

// loseOKs loses the presses of OK that have these numbers, from 1.
func (v *tv) loseOKs(numbers ...int) {
	oks := 0
	v.arrivals = func(button string) int {
		if button != "ok" {
			return 1
		}
		if oks++; slices.Contains(numbers, oks) {
			return 0
		}
		return 1
	}
}

func (v *tv) link() drive.Link {
	return drive.Link{Target: v, Camera: v, Timeout: 10 * time.Second, Albums: drive.Albums{
		CacheDir: func() (string, error) { return v.cache, nil },
		Notify:   func(m words.Message) { v.notices = append(v.notices, m.Error()) },
		Report:   func(int) {},
	}}
}

// send returns the last thing that joyspell says.
func (v *tv) send(text string) (said string, err error) {
	ctx := v.t.Context()
	sender, err := drive.NewSender(ctx, v.link(), v.device, v.told, remote.Options{Delay: new(time.Duration)})
	if err != nil {
		v.t.Fatal(err)
	}
	schedule, err := sender.Schedule(ctx, text)
	if err != nil {
		v.t.Fatal(err)
	}
	result, err := sender.Send(ctx, send.Job{Schedule: schedule})
	if err != nil {
		return err.Error(), err
	}
	return result.Words().Error(), nil
}

// What a send can confirm.
const (
	eachOK    = "each OK was seen"
	onlyMoves = "could not tell whether each OK"
)

func (v *tv) wantEntered(text, confirms string) {
	v.t.Helper()
	said, err := v.send(text)
	if err != nil || v.Text() != text || v.Submitted != (v.Rules.Submit && !v.told.NoSubmit) || !strings.Contains(said, confirms) {
		v.t.Fatalf("sent %q, and the screen holds %q, submitted %t. It says: %s", text, v.Text(), v.Submitted, said)
	}
}

// wantUnconfirmed is for a send with a lost OK that the pictures could not show.
func (v *tv) wantUnconfirmed(text, arrives string) {
	v.t.Helper()
	if said, err := v.send(text); err != nil || v.Text() != arrives || !strings.Contains(said, onlyMoves) {
		v.t.Fatalf("sent %q, and the screen holds %q. It says: %s", text, v.Text(), said)
	}
}

func (v *tv) wantStopped(text, says string) {
	v.t.Helper()
	if said, err := v.send(text); err == nil || v.Submitted || !strings.Contains(said, says) {
		v.t.Fatalf("sent %q, and the screen holds %q, submitted %t. It says: %s", text, v.Text(), v.Submitted, said)
	}
}

func (v *tv) walked() bool { return strings.Contains(strings.Join(v.notices, "\n"), "walking") }

// host does actions with no link, for a test of the walk or the eyes alone.
func (v *tv) host() machine.Host {
	return func(action machine.Action) (outcome machine.Outcome) {
		switch outcome.Began = time.Now(); action.Kind {
		case machine.Press:
			outcome.Err = v.Press(v.t.Context(), action.Press)
		case machine.Look:
			outcome.Picture, outcome.Err = v.Photograph(v.t.Context())
		case machine.Wait:
			time.Sleep(action.Wait)
		}
		outcome.Now = time.Now()
		return outcome
	}
}

func (v *tv) walk(told *device.Device) *sight.Tour {
	binding, _ := remote.Bind(told, v.Remote(), remote.Options{Delay: new(time.Duration)})
	report := func(keys int) { v.found = keys }
	tour, err := sight.Walk{Binding: binding, Usable: v.Rules.Usable, LongestWait: time.Second, Report: report}.Run(v.host())
	if err != nil {
		v.t.Fatal(err)
	}
	return tour
}

func (v *tv) lookWith(album *sight.Album, d *device.Device) (key string) {
	return album.Open(d.Keyboard).Through(v.host())(machine.Action{Kind: machine.Look}).Seen.Key
}
