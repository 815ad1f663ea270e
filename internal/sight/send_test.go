package sight_test

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/sight/sighttest"
)

type theme = sighttest.Theme

var themes = map[string]theme{
	"plain":     {},
	"outlined":  {Highlight: sighttest.Outlined, Caret: sighttest.BlinkingBlock, Snow: true},
	"coloured":  {Highlight: sighttest.Coloured, Staggered: true},
	"blinking":  {Highlight: sighttest.Blinking, Light: true},
	"sliding":   {Highlight: sighttest.Sliding, Waves: true},
	"searching": {Results: true, Clock: true},
	"password":  {Masked: true},
}

// A text may be wrong only if the send has said that it could not tell.
func TestThroughABadRemote(t *testing.T) {
	for name, theme := range themes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			right := uint64(0)
			for seed := *first; seed < *first+*seeds; seed++ {
				onTV(t, keyboard(t, twoCases), theme, func(v *tv) {
					v.random, v.lost = rand.New(rand.NewPCG(seed, 8)), 0.1
					text := ""
					for range 6 {
						text += string("abcdefghiABCDEFGHI. "[v.random.IntN(20)])
					}
					switch said, err := v.send(text); {
					case err == nil && v.Text() == text && v.Submitted:
						right++
					case err == nil && !strings.Contains(said, onlyMoves), err != nil && v.Submitted:
						t.Errorf("seed %d: sent %q, and the screen holds %q. It says: %s", seed, text, v.Text(), said)
					default:
						t.Logf("seed %d: sent %q, and the screen holds %q. It says: %s", seed, text, v.Text(), said)
					}
				})
			}
			if t.Logf("%d of %d right", right, *seeds); 10*right < 9**seeds {
				t.Error("that is too few")
			}
		})
	}
}

func TestEachLostOKIsMended(t *testing.T) {
	for name, theme := range themes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			onTV(t, keyboard(t, oneCase), theme, func(v *tv) {
				for _, lost := range [][]int{{1}, {2, 4, 6, 7}} { // the first, a letter, a dot and a space
					v.reopen(device.Options{})
					v.loseOKs(lost...)
					v.wantEntered("ab. c", eachOK)
				}
			})
		})
	}
}

func TestWhatCannotBeSeenIsNotPressedAgain(t *testing.T) {
	for name, c := range map[string]struct {
		theme
		text string
	}{
		"a space with no caret":  {theme{Caret: sighttest.NoCaret}, "abc d"},
		"a space at the start":   {theme{Caret: sighttest.NoCaret}, " abc"},
		"no field":               {theme{NoField: true}, "abc"},
		"one letter, or a clock": {theme{}, "a"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			onTV(t, keyboard(t, oneCase), c.theme, func(v *tv) { v.wantEntered(c.text, onlyMoves) })
		})
	}
}

func TestThroughACamera(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, oneCase), theme{}, func(v *tv) {
		v.retouch = v.film
		v.wantEntered("abg", eachOK)

		// Now the field's corner of the picture is grainy, so that it might hide a dot.
		v.retouch = func(screen image.Image) image.Image {
			for x := 0; x < 100 && v.Text() == "ab"; x++ {
				screen.(*image.RGBA).Set(x, 10+v.random.IntN(4), color.Gray{uint8(v.random.IntN(140))})
			}
			return v.film(screen)
		}
		v.reopen(device.Options{})
		v.loseOKs(3)
		v.wantUnconfirmed("abcg", "abg")
	})
}

func TestAHighlightNearTheFieldIsNoChangeInIt(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, oneCase), theme{Caret: sighttest.NoCaret, Shift: image.Pt(0, -8)}, func(v *tv) {
		v.wantEntered("ihgab", eachOK)
	})
}

func TestAnOKButtonThatNeverWorks(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, oneCase), theme{}, func(v *tv) {
		v.loseOKs(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)
		v.wantStopped("ab", "No OK has changed the picture")
	})
}

func TestAJoggedCameraIsNoSignOfAnOK(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, oneCase), theme{}, func(v *tv) {
		jog := func(lasts time.Duration) {
			v.reopen(device.Options{})
			v.loseOKs(3)
			jogged := time.Time{}
			v.retouch = func(picture image.Image) image.Image {
				if jogged.IsZero() && v.oks() == 3 {
					jogged = time.Now()
				}
				if time.Since(jogged) < lasts {
					draw.Draw(picture.(*image.RGBA), picture.Bounds(), picture, image.Pt(11, 0), draw.Src)
				}
				return picture
			}
		}
		jog(time.Second)
		v.wantEntered("abcd", eachOK)
		jog(4 * time.Second)
		v.told.NoSubmit = true
		v.wantUnconfirmed("abc", "ab")
	})
}

func TestAClockIsNotTakenForTheField(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, oneCase), theme{}, func(v *tv) {
		for lost, arrives := range map[int]string{1: "bcd", 2: "acd"} {
			v.reopen(device.Options{})
			v.loseOKs(lost)
			v.retouch = func(picture image.Image) image.Image { // it ticks once, just as that OK is lost
				if v.oks() >= lost {
					paint(picture, image.Rect(140, 60, 144, 68), 230)
				}
				return picture
			}
			v.wantUnconfirmed("abcd", arrives)
		}
	})
}

func TestResultsThatLoadLateAreNoSignOfTheNextOK(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, oneCase), theme{}, func(v *tv) {
		v.loseOKs(2)
		typed := time.Time{}
		v.retouch = func(picture image.Image) image.Image {
			if typed.IsZero() && v.Text() != "" {
				typed = time.Now()
			}
			if !typed.IsZero() && time.Since(typed) > 2900*time.Millisecond {
				paint(picture, image.Rect(130, 40, 150, 60), 230)
			}
			return picture
		}
		v.wantEntered("aab", eachOK)
	})
}

func TestAFilmThatTheWalkDidNotSee(t *testing.T) {
	for name, c := range map[string]struct {
		fromOK, lost      int
		arrives, confirms string
	}{
		"from the start":             {0, 2, "abcd", eachOK},
		"from the first OK":          {1, 2, "acd", onlyMoves},
		"from a lost first OK":       {1, 1, "bcd", onlyMoves},
		"until the field stands out": {1, 3, "abcd", eachOK},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			onTV(t, keyboard(t, oneCase), theme{}, func(v *tv) {
				v.wantEntered("ab", eachOK)
				v.reopen(device.Options{})
				v.loseOKs(c.lost)
				v.retouch = func(picture image.Image) image.Image {
					scene := rand.New(rand.NewPCG(uint64(time.Since(v.began)/(900*time.Millisecond)), 0))
					for n := 0; n < 16 && v.oks() >= c.fromOK; n++ {
						paint(picture, image.Rect(126, 40, 132, 46).Add(image.Pt(n%4, n/4).Mul(6)), uint8(scene.IntN(256)))
					}
					return picture
				}
				if said, err := v.send("abcd"); err != nil || v.Text() != c.arrives || !strings.Contains(said, c.confirms) {
					t.Errorf("the screen holds %q. It says: %s", v.Text(), said)
				}
			})
		})
	}
}

func TestGrainIsNoSignOfAnOK(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, oneCase), theme{NoField: true}, func(v *tv) {
		v.retouch = func(picture image.Image) image.Image {
			pix := picture.(*image.RGBA).Pix
			for i := range pix {
				pix[i] = uint8(min(max(float64(pix[i])+20*v.random.NormFloat64(), 0), 255))
			}
			return picture
		}
		v.wantEntered("abc", onlyMoves)

		v.NoField = false
		v.reopen(device.Options{})
		v.wantEntered("abc", eachOK)
	})
}

func TestAFieldThatGoesWrongIsNotSubmitted(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, oneCase), theme{}, func(v *tv) {
		v.reopen(device.Options{MaxLength: 2})
		v.wantStopped("abc", "did not react")

		v.reopen(device.Options{})
		v.loseOKs(1, 2)
		v.wantStopped("abc", "first characters did not show")

		v.reopen(device.Options{})
		v.arrivals = func(button string) int {
			if v.Text() == "abc" && button != "ok" { // an OK arrives again, late
				v.Screen.Press(v.Rules.Button("ok"), 0)
			}
			return 1
		}
		v.wantStopped("abc", "field changed while nothing was being typed")
	})
	onTV(t, keyboard(t, strings.Replace(oneCase, "{delete}", "z", 1)), theme{}, func(v *tv) {
		v.loseOKs(1)
		v.wantStopped("abc", "no presses were found")
	})
}

func TestAnOKIsWithheldIfTheCursorHasMoved(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, oneCase), theme{}, func(v *tv) {
		looks := 0
		v.retouch = func(picture image.Image) image.Image {
			if v.Text() == "a" && v.Cursor == 1 {
				if looks++; looks == 8 { // in the spell before the OK
					v.Screen.Press(v.Rules.Button("down"), 0)
				}
			}
			return picture
		}
		v.wantEntered("abc", eachOK)
	})
}

func TestAnAlbumIsKeptUntilItNoLongerFits(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, oneCase), theme{}, func(v *tv) {
		for i, c := range []struct {
			theme
			walks bool
		}{
			{theme{}, true},
			{theme{Clock: true}, false},
			{theme{Shift: image.Pt(2, 1)}, false},
			{theme{Shift: image.Pt(pitch, 0)}, true},
			{theme{Shift: image.Pt(pitch, 0), Highlight: sighttest.Coloured}, true},
			{theme{Light: true}, true},
		} {
			v.Theme = c.theme
			v.reopen(device.Options{Start: "h"})
			if v.wantEntered("ak", ""); v.walked() != c.walks {
				t.Error(i, c, v.notices)
			}
		}
	})
}

const pitch = 15

// The heap is the whole process's, so this test does not run beside others.
func TestMemoryDoesNotGrowWithLooks(t *testing.T) {
	onTV(t, keyboard(t, oneCase), theme{Snow: true}, func(v *tv) {
		eyes := v.walk(v.device).Album.Open(v.device.Keyboard).Through(v.host())
		heapAfter := func(looks int) int64 {
			for range looks {
				if seen := eyes(machine.Action{Kind: machine.Look}).Seen; seen.Key == "" {
					t.Fatalf("it sees %+v", seen)
				}
			}
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			return int64(stats.HeapAlloc)
		}
		const oneFrame = 160 * 90 * 3
		if few, many := heapAfter(10), heapAfter(500); many-few > 2*oneFrame {
			t.Errorf("the heap grew by %d bytes", many-few)
		}
		runtime.KeepAlive(eyes)
	})
}
