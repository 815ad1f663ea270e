package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/host/testenv"
)

func TestKoboDeluxe(t *testing.T) {
	joyspell, r := testenv.Build(t), rand.New(rand.NewPCG(1, 1))
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	for _, way := range []string{"send", "send", "export"} {
		name := randomText(r, letters, 5)
		t.Run(way+"/"+name, func(t *testing.T) {
			s := newSandbox(t)
			scores := openKobo(s)
			if way == "send" {
				s.run("", joyspell, "send", "-d", "kobo-deluxe", "--exec", "xdotool keydown {key} sleep {hold} keyup {key}", name)
			} else {
				s.run(s.run("", joyspell, "plan", "-d", "kobo-deluxe", "--format", "xdotool", name), "sh")
			}
			var players []os.DirEntry
			s.await("the game to store a player", func() bool {
				players, _ = os.ReadDir(scores)
				return len(players) > 0
			})
			if want := fmt.Sprintf("%s.%d", name, os.Getuid()); len(players) != 1 || players[0].Name() != want {
				t.Errorf("the game stored %v; want %s", players, want)
			}
		})
	}
}

// openKobo brings the game to its screen for a new player's name, and returns
// the folder in which it stores players.
func openKobo(s *sandbox) (scores string) {
	testenv.Program(s, "xdotool")
	// The installed game is setgid, and would then keep its scores system-wide.
	binary, err := os.ReadFile(testenv.Program(s, "/usr/games/kobodl"))
	if err != nil {
		s.Fatal(err)
	}
	game, scores := filepath.Join(s.home, "kobodl"), s.TempDir()
	if err := os.WriteFile(game, binary, 0o755); err != nil {
		s.Fatal(err)
	}
	s.start(s.command(game, "-scores", scores, "-nosound", "-nofullscreen", "-width", "640", "-height", "480"))
	time.Sleep(12 * time.Second) // nothing shows when its title screen has ended
	s.run("", "xdotool", "mousemove", "320", "300", "sleep", "0.5", "keydown", "Return", "sleep", "0.07", "keyup", "Return", "sleep", "1")
	return scores
}
