package sight_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/learn"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/sight"
	"github.com/joyspell/joyspell/internal/sight/sighttest"
	"github.com/joyspell/joyspell/internal/words"
)

// learn holds a lesson on a draft, with nobody to answer.
func (v *tv) learn(draft string) (file, sheet string, err error) {
	lesson, err := drive.NewLesson(keyboard(v.t, draft), v.link(), remote.Options{})
	if err != nil {
		v.t.Fatal(err)
	}
	lesson.Walked = func(tour *sight.Tour) error {
		sheet = tour.Sheet(lesson.Draft.Keyboard)
		return nil
	}
	err = lesson.Run(v.t.Context(), func(learn.Progress) {}, func(step learn.Step) error {
		if step.Kind == learn.Consent {
			return lesson.Agree(true)
		}
		return words.LearnCursorLost
	})
	if err != nil {
		return "", sheet, err
	}
	result, err := lesson.Result(words.Voice{})
	if err != nil || !result.Complete || !result.Trouble.IsZero() {
		v.t.Fatal(result, err)
	}
	return result.File, sheet, nil
}

func TestALessonNeedsNobody(t *testing.T) {
	const draft = `layer = [
  { name = "lower", rows = ["a b c <", "{next} {space} {space} {submit}"] },
  { name = "upper", rows = ["A B C <"], rows-from = "lower" },
]`
	truth := keyboard(t, `edges = { horizontal = "flow", vertical = "unknown" }
wide = ["{space}"]
start = "c"
`+strings.Replace(draft, `name = "upper",`, `name = "upper", after-typing = "lower",`, 1))
	t.Parallel()
	onTV(t, truth, theme{Staggered: true}, func(v *tv) {
		file, sheet, err := v.learn(draft)
		if err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(sheet, ">&lt;</text>") || strings.Count(sheet, `class="key"`) != 14 {
			t.Errorf("the labelled picture is %.2000s", sheet)
		}
		if v.device, err = devicefile.Parse("learnt.toml", []byte(file)); err != nil {
			t.Fatal(err)
		}
		v.reopen(device.Options{})
		v.wantEntered("cAB a", eachOK)
		if v.walked() || v.Exits > 0 || v.oks() != 8 {
			t.Errorf("with this file, it pressed %s and said %q:\n%s", v.presses, v.notices, file)
		}
	})
}

// On the phone, a person may tap the first key, and only then let the camera look.
func TestAWalkDoesNotAnswerForPressesThatWereNotMade(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, oneCase), theme{}, func(v *tv) {
		lesson, err := drive.NewLesson(v.device, v.link(), remote.Options{})
		if err == nil {
			err = lesson.Answer(learn.Answer{Key: "a"})
		}
		lesson.Walked = func(*sight.Tour) error {
			if answers := lesson.Progress().Questions; answers != 1 {
				t.Errorf("after the walk, the lesson has %d answers", answers)
			}
			return words.Interrupted
		}
		if err == nil {
			err = lesson.Advance(v.t.Context(), func(learn.Progress) {})
		}
		if words.Code(err) != words.Code(words.Interrupted) {
			t.Error(err)
		}
	})
}

func TestADoubtfulMatchIsRefused(t *testing.T) {
	truth := keyboard(t, `edges = { horizontal = "stop", vertical = "stop" }
wide = ["{submit}"]
layer = [{ rows = ["a b c d {submit} {submit} {submit}", "e f g h", "i j k l", "m n o"] }]`)
	for rows, says := range map[string]string{
		`"a b c d {submit}", "e f g h", "i j k l", "m n"`:       "row 4 has 2 keys",
		`"a b c d {submit}", "e f g h", "i j k l m n", "o p q"`: "row 3 has 6 keys",
		`"a b c d e", "f g h i", "j k l m", "n o p"`:            "row 1 has 5 keys",
		`"a b c {submit}", "e f g h", "i j k l", "m n o"`:       "in that order",
		`"a b c d {submit}", "m n o", "e f g h", "i j k l"`:     "in that order",
		`"a b c d {submit}", "e f g h", "m n o"`:                "more than one way",
	} {
		t.Run(rows, func(t *testing.T) {
			t.Parallel()
			onTV(t, truth, theme{}, func(v *tv) {
				_, _, err := v.learn("layer = [{ rows = [" + rows + "] }]")
				if err == nil || !strings.Contains(err.Error(), says) || slices.Contains(v.presses, "ok") {
					t.Errorf("it pressed %s, and says: %v", v.presses, err)
				}
			})
		})
	}
}

func TestEveryBuiltinKeyboardIsWalked(t *testing.T) {
	for _, name := range devicefile.Builtins() {
		d, err := devicefile.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		if d.Keyboard == nil || (len(d.Keyboard.Cells) > 60 && *seeds == 1) { // the large ones take seconds each
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			onTV(t, d, theme{}, func(v *tv) {
				v.told.NoSubmit = true
				var text string
				for _, cell := range d.Keyboard.Cells {
					if len(cell.Label) == 1 && len(text) < 2 {
						text += cell.Label
					}
				}
				hasNoWayBack := name == "apple-tv-password" // from its last rows, so the walk must try unknown moves
				if v.wantEntered(text, eachOK); v.Exits > 0 && !hasNoWayBack {
					t.Errorf("the cursor left the keys %d times", v.Exits)
				}
				t.Log(len(v.presses), "presses, in", time.Since(v.began))
			})
		})
	}
}

// Kodi's keyboard has such a column. It remembers the button that was last lit.
func TestASideColumnIsLeftAsItWasFound(t *testing.T) {
	truth := keyboard(t, `edges = { horizontal = "stop", vertical = "stop" }
wide = ["{submit}", "{clear}"]
layer = [{ rows = ["a b c {submit} {submit}", "d e f {clear} {clear}", "g h i"] }]`)
	told := keyboard(t, `move = [{ from = "last column", right = "{submit}" }]
layer = [{ rows = ["a b c", "d e f", "g h i {gap} {submit}"] }]`)
	t.Parallel()
	onTV(t, truth, theme{}, func(v *tv) {
		k := truth.Keyboard
		remembered, _ := k.Locate("{submit}")
		v.arrivals = func(button string) int {
			switch column := k.Cells[v.Cursor].Column; {
			case column > 2:
				remembered = device.State(v.Cursor)
			case column == 2 && button == "right":
				v.Cursor = int(remembered)
				return 0
			}
			return 1
		}
		tour := v.walk(told)
		if k.Cells[v.Cursor].Label != "{submit}" {
			t.Fatal(k.Cells[v.Cursor])
		}
		if seen := v.lookWith(tour.Album, told); seen != "{submit}" {
			t.Errorf("OK is taken for %q", seen)
		}
	})
}

const alphabets = `edges = { horizontal = "wrap", vertical = "stop" }
buttons = { l = "{layer:lower}" }
layer = [
  { name = "lower", rows = ["a b c d e", "f g h i j", "k l m n {next}"] },
  { name = "upper", rows = ["A B C D E", "F G H I J", "K L M N {next}"] },
]`

func TestAWalkThatBeginsInTheWrongCase(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, alphabets), theme{}, func(v *tv) {
		v.told.Without = []string{"l"}
		v.reopen(device.Options{Layer: "upper"})
		v.wantStopped("a", "capitals look smaller")

		v.reopen(device.Options{Layer: "upper"})
		v.told.Layer = "upper"
		v.wantEntered("aB", eachOK)
	})
}

func TestAWalkFromAnywhere(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, strings.Replace(alphabets, "wrap", "stop", 1)), theme{}, func(v *tv) {
		v.reopen(device.Options{Layer: "upper", Start: "H"})
		v.told.Start = device.StartAny
		v.wantEntered("aB", eachOK)
	})
}

func TestLayersThatLookTheSame(t *testing.T) {
	d := keyboard(t, `edges = { horizontal = "stop", vertical = "stop" }
[[layer]]
name = "lower"
jobs = { shift = "{layer:shift}" }
rows = ["a b c d", "e f g {shift}"]
[[layer]]
name = "shift"
jobs = { shift = "{layer:caps}" }
after-typing = "lower"
rows = ["A B C D", "E F G {shift}"]
[[layer]]
name = "caps"
jobs = { shift = "{layer:lower}" }
rows-from = "shift"`)
	t.Parallel()
	onTV(t, d, theme{}, func(v *tv) { v.wantEntered("aBcEAEAb", eachOK) })
}

func TestADeadEndIsLeftByTheWayBack(t *testing.T) {
	d := keyboard(t, `edges = { horizontal = "unknown", vertical = "unknown" }
start = "g"
move = [{ from = "last column", right = "{submit}" }, { from = "{submit}", left = "{unknown}", right = "{unknown}" }]
layer = [{ rows = ["a b c {submit}", "d e f", "g h i"] }]`)
	t.Parallel()
	onTV(t, d, theme{}, func(v *tv) {
		if v.wantEntered("ab", eachOK); v.Exits > 0 {
			t.Errorf("the cursor left the keys %d times", v.Exits)
		}
	})
}

func TestAKeyboardThatIsStillOpening(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, oneCase), theme{}, func(v *tv) {
		v.retouch = func(image.Image) image.Image {
			v.Shift.Y = max(30-int(time.Since(v.began)/(20*time.Millisecond)), 0)
			return v.Draw(time.Since(v.began))
		}
		if opening := v.walk(v.device).Opening; opening.Key != "a" {
			t.Errorf("it opened on %+v", opening)
		}
	})
}

func TestAHighlightThatShowsInEveryOtherPicture(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, oneCase), theme{Highlight: sighttest.Blinking}, func(v *tv) {
		looks := 0
		v.retouch = func(image.Image) image.Image {
			looks++
			return v.Draw(time.Duration(looks%2) * 400 * time.Millisecond)
		}
		v.wantEntered("ak", eachOK)
	})
}

func TestAHighlightThatNeverStandsStill(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, oneCase), theme{}, func(v *tv) {
		v.retouch = func(picture image.Image) image.Image {
			if len(v.presses) > 20 {
				v.Cursor = 6 + (v.Cursor+1)%2
			}
			return picture
		}
		v.wantStopped("a", "no arrow brought it back")
	})
}

func TestAHighlightThatSlidesSlowly(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, oneCase), theme{Highlight: sighttest.Sliding}, func(v *tv) {
		var pressed time.Duration
		v.arrivals = func(string) int {
			pressed = time.Since(v.began)
			return 1
		}
		v.retouch = func(image.Image) image.Image { return v.Draw(pressed + (time.Since(v.began)-pressed)/5) }
		if v.walk(v.device); v.found != 15 {
			t.Errorf("it found %d keys", v.found)
		}
	})
}

func TestAPosterThatLightsUpIsNoKey(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, `edges = { horizontal = "unknown", vertical = "stop" }
layer = [{ rows = ["a b c", "d e f", "g h {submit}"] }]`), theme{}, func(v *tv) {
		v.retouch = func(picture image.Image) image.Image {
			if v.HasLeft() {
				paint(picture, image.Rect(100, 5, 150, 85), 230)
			}
			return picture
		}
		if v.walk(v.device); v.found != 9 || v.Exits == 0 {
			t.Errorf("it found %d keys, and left them %d times", v.found, v.Exits)
		}
	})
}

func TestAWalkTypesNothing(t *testing.T) {
	t.Run("if an arrow arrives again, just before a layer key", func(t *testing.T) {
		t.Parallel()
		d := keyboard(t, `edges = { horizontal = "stop", vertical = "stop" }
layer = [{ rows = ["a b c d e", "f g {next} h i", "j k l m n"] }, { rows = ["A B C D E", "F G {next} H I", "J K L M N"] }]`)
		onTV(t, d, theme{}, func(v *tv) {
			v.walk(v.device)
			lastArrow := slices.Index(v.presses, "ok")
			v.reopen(device.Options{})
			var again string
			var due time.Time
			arrive := func() {
				if again != "" {
					v.Screen.Press(v.Rules.Button(again), 0)
				}
				again = ""
			}
			v.arrivals = func(button string) int {
				if arrive(); len(v.presses) == lastArrow { // no press overtakes another
					again, due = button, time.Now().Add(400*time.Millisecond)
				}
				return 1
			}
			v.retouch = func(picture image.Image) image.Image {
				if time.Now().After(due) {
					arrive()
				}
				return picture
			}
			if v.walk(v.device); v.Text() != "" {
				t.Errorf("it typed %q", v.Text())
			}
		})
	})
	t.Run("if a layer key types in an empty field", func(t *testing.T) {
		t.Parallel()
		d := keyboard(t, `edges = { horizontal = "stop", vertical = "stop" }
buttons = { l = "{next}", r = "x" }
empty.swap = ["l", "r"]
layer = [{ rows = ["a b c d", "e f g h"] }, { rows = ["A B C D", "E F G H"] }]`)
		onTV(t, d, theme{}, func(v *tv) {
			if v.walk(d); v.Text() != "" {
				t.Errorf("it typed %q", v.Text())
			}
		})
	})
}

func TestALayerThatDoesNotShow(t *testing.T) {
	t.Parallel()
	onTV(t, keyboard(t, twoCases), theme{}, func(v *tv) {
		v.loseOKs(1, 2, 3, 4, 5, 6, 7, 8)
		v.wantStopped("A", `the layer "upper" did not show`)
	})
}

func TestPicturesThatShowNoKeyboard(t *testing.T) {
	black := image.NewRGBA(image.Rect(0, 0, 160, 90))
	draw.Draw(black, black.Rect, image.NewUniform(color.Black), image.Point{}, draw.Src)
	for says, retouch := range map[string]func(*tv) image.Image{
		"black":              func(*tv) image.Image { return black },
		"no highlight moves": func(v *tv) image.Image { return still(v).Draw(time.Since(v.began)) },
		"changed their size": func(v *tv) image.Image { return v.Draw(0).SubImage(image.Rect(0, 0, 150-len(v.presses), 90)) },
	} {
		onTV(t, keyboard(t, oneCase), theme{}, func(v *tv) {
			v.retouch = func(image.Image) image.Image { return retouch(v) }
			if v.wantStopped("a", says); slices.Contains(v.presses, "ok") || time.Since(v.began) > 15*time.Second {
				t.Errorf("%s: it pressed %s in %v", says, v.presses, time.Since(v.began))
			}
		})
	}
}

// still returns another window, which the presses do not reach.
func still(v *tv) *sighttest.Screen {
	other := &sighttest.Screen{Screen: v.Clone()}
	other.Cursor = 0
	return other
}

func TestAnAlbumIsPrivateAndHoldsNoText(t *testing.T) {
	t.Parallel()
	var albums []*sight.Album
	for _, from := range []string{"", "hijack"} {
		onTV(t, keyboard(t, oneCase), theme{}, func(v *tv) {
			v.told = device.Options{From: from}
			v.reopen(v.told)
			v.wantEntered(from+"ab", eachOK)
			paths, _ := filepath.Glob(filepath.Join(v.cache, "joyspell", "*"))
			if len(paths) != 1 {
				t.Fatalf("the cache has %q", paths)
			}
			if info, _ := os.Stat(paths[0]); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
				t.Errorf("its mode is %v", info.Mode())
			}
			data, _ := os.ReadFile(paths[0])
			album, err := sight.Read(bytes.NewReader(data))
			if err != nil {
				t.Fatal(err)
			}
			albums = append(albums, album)

			data[len(data)-5]++ // in the checksum
			if err := os.WriteFile(paths[0], data, 0o600); err != nil {
				t.Fatal(err)
			}
			v.reopen(v.told)
			if v.wantEntered(from+"ab", eachOK); !v.walked() {
				t.Error("a damaged album was used")
			}
		})
	}
	a, b := albums[0].Pages[0].Unlit, albums[1].Pages[0].Unlit
	if !slices.Equal(a.Low.Values, b.Low.Values) || !slices.Equal(a.High.Values, b.High.Values) {
		t.Error("the album depends on the text in the field")
	}
}
