package e2e

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/commandline"
	"github.com/joyspell/joyspell/internal/host/testenv"
)

// With -texts 20 -learn, and then with -camera, these give the figures in docs/pictures.md.
var (
	texts    = flag.Int("texts", 1, "how many texts go to each program through pictures")
	learnIt  = flag.Bool("learn", false, "learn each keyboard from its rows, and not use the built-in file")
	byCamera = flag.Bool("camera", false, "film the screen with a simulated camera")
)

// A shownKeyboard is a real program's, freshly opened.
type shownKeyboard struct {
	display string
	press   func(button string)
	stored  func() string // once it has been submitted
}

var photographed = []struct {
	device, chars, draft string
	open                 func(*testing.T) shownKeyboard
}{
	{"kodi", letters + " .", kodiKeys, func(t *testing.T) shownKeyboard {
		k := useKodi(t)
		k.open(kodiEnglish, "")
		press := func(button string) { k.press(strings.Replace(button, "ok", "select", 1)) }
		return shownKeyboard{sharedKodi.display, press, k.submitted}
	}},
	{"neverball", letters, neverballKeys, func(t *testing.T) shownKeyboard {
		s := newSandbox(t)
		quit := openNeverball(s, "")
		keys := map[string]string{"up": "Up", "down": "Down", "left": "Left", "right": "Right", "ok": "Return"}
		s.await("the keyboard", s.showsNeverballKeyboard)
		return shownKeyboard{s.display, func(button string) { s.run("", "xdotool", "key", "--delay", "0", keys[button]) }, quit}
	}},
	{"retroarch", letters + " .", retroArchKeys, func(t *testing.T) shownKeyboard {
		s := newSandbox(t)
		quit := openRetroArch(s, `rgui_particle_effect = "1"`) // snow
		return shownKeyboard{s.display, func(button string) { s.tap(strings.Replace(button, "ok", "a", 1)) }, quit}
	}},
}

const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

// joyspell reaches each program through a relay that has only arrows and OK, and sees it only in screenshots.
func TestPictures(t *testing.T) {
	if errNoNamespace != nil {
		testenv.Missing(t, "a network namespace: "+errNoNamespace.Error())
	}
	testenv.Program(t, "maim")
	for _, p := range photographed {
		t.Run(p.device, func(t *testing.T) {
			u := &photographer{joyspell: testenv.Build(t), home: t.TempDir(), file: p.device}
			if *learnIt && !t.Run("learn", func(t *testing.T) { u.learn(t, p.open(t), p.draft) }) {
				return
			}
			var right int
			var looks lookScore
			for seed := range uint64(*texts) {
				random := rand.New(rand.NewPCG(seed, 22))
				text := randomText(random, letters, 1) + randomText(random, p.chars, 4) + randomText(random, letters, 1)
				t.Run(text, func(t *testing.T) {
					shown := p.open(t)
					relay := newLossyRelay(t, p.device, shown.press, seed)
					said, err := u.run(t, shown, relay, "send", "-d", u.file, text)
					if err != nil {
						return
					}
					stored := shown.stored()
					switch {
					case stored == text:
						right++
					case strings.Contains(said, "could not tell"):
						t.Logf("it stored %q", stored)
					default:
						t.Errorf("it stored %q, and joyspell did not doubt that", stored)
					}
					t.Logf("the relay lost %d presses, and %d were OKs", relay.lost, relay.lostOKs)
					looks.add(t, u, relay, stored)
				})
			}
			t.Logf("%d of %d texts arrived right. Of the looks, %+v", right, *texts, looks)
			if 20*right < 18**texts && !*byCamera { // a camera may not show a lost OK
				t.Error("too few texts arrived right")
			}
			if least := map[bool]int{false: 99, true: 95}[*byCamera]; 100*looks.right < least*looks.all || 500*looks.wrong > looks.all {
				t.Error("too few looks were right")
			}
		})
	}
}

// A photographer is a user, with one keyboard.
type photographer struct{ joyspell, home, file string }

func (u *photographer) run(t *testing.T, shown shownKeyboard, relay *lossyRelay, args ...string) (said string, err error) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	camera := []string{self, "photograph", cmp.Or(relay.pictures, os.DevNull), map[bool]string{true: "film"}[*byCamera]}
	args = append(args, "--to", "roku://"+relay.address, "--delay", "0", "--screenshot", commandline.Join(camera))
	cmd := exec.CommandContext(t.Context(), u.joyspell, args...)
	cmd.Env = []string{"HOME=" + u.home, "PATH=" + os.Getenv("PATH"), "DISPLAY=" + shown.display}
	out, err := cmd.CombinedOutput()
	t.Logf("%s", out)
	return string(out), err
}

func (u *photographer) learn(t *testing.T, shown shownKeyboard, draft string) {
	keys := filepath.Join(u.home, "keys.toml")
	if err := os.WriteFile(keys, []byte("format = 1\nkind = \"keyboard\"\n"+draft), 0o600); err != nil {
		t.Fatal(err)
	}
	u.file = filepath.Join(u.home, "learnt.toml")
	_, err := u.run(t, shown, newRelay(t, shown.press), "learn", keys, "-o", u.file, "--may-type",
		"--labels", filepath.Join(t.ArtifactDir(), "labels.svg"))
	file, _ := os.ReadFile(u.file)
	if t.Logf("%s", file); err != nil {
		t.Fatal(err)
	}
}

// The drafts have the keys as a user sees them, and none of the moves.
const (
	kodiKeys = `
[[layer]]
name = "lower"
jobs = { shift = "{layer:shift}", caps = "{unknown}", symbols = "{unknown}" }
rows = [
  "1 2 3 4 5 6 7 8 9 0 - = ` + "`" + ` {submit}",
  'q w e r t y u i o p [ ] \',
  "a s d f g h j k l ; '",
  "z x c v b n m , . /",
  "{symbols} {caps} {shift} {space} {space} {space} {space} {caret-left} {caret-right} {delete}",
]
[[layer]]
name = "shift"
jobs = { shift = "{layer:lower}", caps = "{unknown}", symbols = "{unknown}" }
rows = ["! @ # $ % ^ & * ( ) _ + ~ {submit}", "Q W E R T Y U I O P { } |", 'A S D F G H J K L : "', "Z X C V B N M < > ?"]
rows-from = "lower"
`
	neverballKeys = `
[[layer]]
name = "upper"
rows = ["0 1 2 3 4 5 6 7 8 9", "A B C D E F G H I J", "K L M N O P Q R S T", "{next} U V W X Y Z {delete}", "{unknown} {submit}"]
[[layer]]
name = "lower"
rows = ["0 1 2 3 4 5 6 7 8 9", "a b c d e f g h i j", "k l m n o p q r s t", "{next} u v w x y z {delete}"]
rows-from = "upper"
`
	retroArchKeys = `
[[layer]]
name = "lower"
rows = [
  "1 2 3 4 5 6 7 8 9 0 {delete}",
  "q w e r t y u i o p {submit}",
  "a s d f g h j k l @ {layer:upper}",
  "z x c v b n m {space} - . {unknown}",
]
[[layer]]
name = "upper"
rows = [
  "1 2 3 4 5 6 7 8 9 0 {delete}",
  "Q W E R T Y U I O P {submit}",
  "A S D F G H J K L + {layer:lower}",
  "Z X C V B N M {space} _ / {unknown}",
]
`
)
