package learn_test

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/learn"
)

var builtins = flag.Bool("builtins", false, "learn every built-in keyboard")

// keysOnly returns a draft of a device: its file without anything that has to be learnt.
func keysOnly(t *testing.T, d *device.Device) *device.Device {
	t.Helper()
	var file map[string]any
	if err := toml.Unmarshal([]byte(d.File), &file); err != nil {
		t.Fatal(err)
	}
	for _, field := range []string{"edges", "move", "start"} {
		delete(file, field)
	}
	for _, layer := range file["layer"].([]any) {
		delete(layer.(map[string]any), "land")
	}
	text, err := toml.Marshal(file)
	if err != nil {
		t.Fatal(err)
	}
	return parse(t, string(text))
}

// TestBuiltins takes each built-in keyboard for a hidden screen. Most wait for -builtins.
func TestBuiltins(t *testing.T) {
	for _, name := range devicefile.Builtins() {
		hidden, err := devicefile.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		if hidden.Keyboard == nil || (!*builtins && name != "netflix-tv" && name != "flipper-zero") {
			continue
		}
		for who, mode := range modes {
			t.Run(name+"/"+who, func(t *testing.T) {
				t.Parallel()
				screen := newScreen(t, hidden)
				screen.mayType = true
				result := screen.finish(begin(t, keysOnly(t, hidden), learn.Options{Mode: mode}))
				if !result.Complete || !result.Trouble.IsZero() {
					if !*builtins {
						t.Fatal(result.Trouble)
					}
					t.Skipf("not claimed, after %d questions: %v", screen.questions, result.Trouble)
				}
				wantCorrect(t, result, screen)
				cost, least := costs(t, parse(t, result.File), hidden, rand.New(rand.NewPCG(1, 13)))
				t.Logf("questions: %d; presses: %d; cost: %d for %d", screen.questions, screen.presses, cost, least)
			})
		}
		t.Run(name+"/checked", func(t *testing.T) {
			t.Parallel()
			result := newScreen(t, hidden).finish(begin(t, hidden, learn.Options{Mode: learn.Unattended}))
			if len(result.Differences) > 0 || !result.Complete {
				t.Errorf("complete is %v, and it differs from itself: %v", result.Complete, result.Differences)
			}
		})
	}
}
