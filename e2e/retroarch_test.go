package e2e

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/host/target"
	"github.com/joyspell/joyspell/internal/host/testenv"
	"github.com/joyspell/joyspell/internal/remote"
)

const pad = "retroarch://127.0.0.1"

func TestRetroArch(t *testing.T) {
	if errNoNamespace != nil {
		testenv.Missing(t, "a network namespace: "+errNoNamespace.Error())
	}
	joyspell, r := testenv.Build(t), rand.New(rand.NewPCG(2, 2))
	const chars = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 !\"#$%&'()*+,-./:;<=>?@[\\]^_{|}~"
	for trial, flags := range [][]string{nil, {"--without", "l,r,start"}, {"--start", "any"}, {"--start", "any"}, {"--start", "any"}} {
		name := randomText(r, chars, 10)
		var pressedBefore []string
		if len(flags) > 0 && flags[0] == "--start" {
			for range 25 {
				pressedBefore = append(pressedBefore, []string{"up", "down", "left", "right", "right"}[r.IntN(5)])
			}
			pressedBefore = append(pressedBefore, strings.Fields(strings.Repeat("r ", trial%3))...) // each layer once
		}
		t.Run(fmt.Sprint(trial, flags), func(t *testing.T) {
			s := newSandbox(t)
			quit := openRetroArch(s, "")
			s.press(pressedBefore...)
			s.run(name+"\n", append([]string{joyspell, "send", "-d", "retroarch", "--to", pad}, flags...)...)
			if stored := quit(); stored != name {
				t.Errorf("RetroArch stored %q; want %q", stored, name)
			}
		})
	}
}

// openRetroArch opens the keyboard for the user's name. The function that it
// returns quits, and gives the name that RetroArch then saves.
func openRetroArch(s *sandbox, setting string) (quit func() string) {
	config := filepath.Join(s.home, "retroarch.cfg")
	err := os.WriteFile(config, []byte(`menu_driver = "rgui"
video_driver = "sdl2"
input_driver = "sdl2"
audio_driver = "null"
input_joypad_driver = "null"
pause_nonactive = "false"
network_remote_enable = "true"
network_remote_enable_user_p1 = "true"
config_save_on_exit = "true"
quit_press_twice = "false"
`+setting+"\n"), 0o644)
	if err != nil {
		s.Fatal(err)
	}
	s.env = append(s.env, "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0")
	retroArch := s.command(testenv.Program(s, "retroarch"), "-c", config, "--menu")
	s.start(retroArch)
	s.await("the pad to open", func() bool {
		sockets, _ := os.ReadFile("/proc/net/udp")
		return strings.Contains(string(sockets), fmt.Sprintf(":%04X ", 55400))
	})
	time.Sleep(2 * time.Second)
	s.press(strings.Fields("down down down down down down a up up a down down a")...) // Settings > User > Username
	time.Sleep(500 * time.Millisecond)

	return func() (name string) {
		time.Sleep(500 * time.Millisecond)
		// It also saves on starting, so remove that file to be sure of reading the next.
		if err := errors.Join(os.Remove(config), retroArch.Process.Signal(syscall.SIGINT)); err != nil {
			s.Fatal(err)
		}
		s.await("RetroArch to save its configuration", func() bool {
			saved, _ := os.ReadFile(config)
			_, rest, named := strings.Cut(string(saved), "\nnetplay_nickname = \"")
			name, _, _ = strings.Cut(rest, "\"\n")
			return named && strings.Contains(rest, "\nvideo_")
		})
		return name
	}
}

// press does what a person would with a pad.
func (s *sandbox) press(keys ...string) {
	for _, key := range keys {
		s.tap(key)
		time.Sleep(150 * time.Millisecond)
	}
	time.Sleep(200 * time.Millisecond)
}

func (s *sandbox) tap(key string) {
	to, err := target.To(pad, target.Settings{})
	if err != nil {
		s.Fatal(err)
	}
	link := drive.Link{Target: to, Timeout: time.Second}
	if err := link.Open(s.Context()); err != nil {
		s.Fatal(err)
	}
	defer link.Close()
	if err := link.Press(s.Context(), remote.Press{Key: key, Hold: 80 * time.Millisecond}); err != nil {
		s.Fatal(err)
	}
}
