package e2e

import (
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/host/testenv"
)

func TestNeverball(t *testing.T) {
	joyspell, r := testenv.Build(t), rand.New(rand.NewPCG(5, 5))
	const chars = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	kept := randomText(r, chars, 3)
	for _, c := range []struct{ from, name string }{
		{"", randomText(r, chars, 6)},
		{kept + randomText(r, chars, 2), kept + randomText(r, chars, 3)},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := newSandbox(t)
			quit := openNeverball(s, c.from)
			s.run("", joyspell, "send", "-d", "neverball", "--from", c.from, "--delay", "1ms",
				"--exec", "xdotool key --delay 0 {key}", c.name)
			if got := quit(); got != c.name {
				t.Errorf("from %q, the game stored %q; want %q", c.from, got, c.name)
			}
		})
	}
}

// openNeverball brings the game to its screen for the player's name, which
// holds from. The function that it returns leaves the game, and gives the name that it stored.
//
// Once the window is there, X keeps its keys in order until the game reads
// them. So no key needs a wait, and the game ends only after it has seen them all.
func openNeverball(s *sandbox, from string) (quit func() string) {
	testenv.Program(s, "xdotool")
	if err := os.Mkdir(filepath.Join(s.home, ".neverball"), 0o700); err != nil {
		s.Fatal(err)
	}
	settings := s.write(".neverball/neverballrc", "fullscreen 0\nwidth 640\nheight 480\nplayer "+from+"\n")
	s.env = append(s.env, "LIBGL_ALWAYS_SOFTWARE=1", "SDL_AUDIODRIVER=dummy")
	s.run("", "xdotool", "mousemove", "0", "0") // away from the menus, which follow it
	s.start(s.command(testenv.Program(s, "/usr/games/neverball")))
	s.await("the game's window", func() bool {
		return s.command("xdotool", "search", "--onlyvisible", "--class", "neverball", "windowfocus").Run() == nil
	})
	if err := os.Remove(settings); err != nil { // it has been read, and is written again as the game ends
		s.Fatal(err)
	}
	keys := []string{"Return"} // Play asks for a name if there is none
	if from != "" {
		keys = []string{"Down", "Down", "Down", "Return", "Up", "Up", "Up", "Return"} // Options, Player Name
	}
	for _, key := range keys { // one at a time, or the game takes two of the same for one that is held
		s.run("", "xdotool", "key", "--delay", "0", key)
	}

	return func() (stored string) {
		s.await("the game to end, and store the name", func() bool {
			s.run("", "xdotool", "key", "Escape")
			stored = setting(settings, "player ")
			return stored != ""
		})
		return stored
	}
}

// showsNeverballKeyboard reports whether OK is lit, on black. Before that come an empty window and the title's scenery.
func (s *sandbox) showsNeverballKeyboard() bool {
	picture, err := png.Decode(strings.NewReader(s.run("", "maim", "--hidecursor")))
	if err != nil {
		s.Fatal(err)
	}
	brightness := func(x, y int) uint8 { return color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y }
	return brightness(540, 492) > 64 && brightness(200, 150) == 0
}
