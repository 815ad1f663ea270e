package learn_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/learn"
)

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

// TestBuiltins takes each built-in keyboard for a hidden screen. All but one wait for -keyboards.
func TestBuiltins(t *testing.T) {
	for _, name := range devicefile.Builtins() {
		hidden, err := devicefile.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		if hidden.Keyboard == nil || (!isMeasuring() && name != "netflix-tv") {
			continue
		}
		for _, byHand := range []bool{false, true} {
			t.Run(fmt.Sprintf("%s/by hand=%v", name, byHand), func(t *testing.T) {
				screen := newScreen(t, hidden)
				result := screen.finish(begin(t, keysOnly(t, hidden), learn.Options{ByHand: byHand}))
				learnt := parse(t, result.File)
				if !result.Trouble.IsZero() && name == "pokemon-crystal-box" {
					t.Skip("reported as not to be trusted: ", result.Trouble)
				}
				if way := firstDifference(learnt, hidden); way != nil {
					t.Fatalf("wrong after %v\n%s", way, result.File)
				}
				if !result.Complete && name == "apple-tv-password" {
					t.Skip("true but incomplete: as a screen, this file is full of dead ends")
				}
				cost, least := costs(t, learnt, hidden, rand.New(rand.NewPCG(1, 13)))
				if float64(cost) > 1.03*float64(least) {
					t.Errorf("plans cost %d for %d\n%s", cost, least, result.File)
				}
				t.Logf("questions: %d; presses: %d; cost: %d for %d", screen.questions, screen.presses, cost, least)
			})
		}
		t.Run(name+"/checked", func(t *testing.T) {
			screen := newScreen(t, hidden)
			result := screen.finish(begin(t, hidden, learn.Options{}))
			if len(result.Differences)+len(result.Additions) > 0 {
				t.Errorf("it differs from itself: %v %v", result.Differences, result.Additions)
			}
			t.Logf("questions: %d; presses: %d", screen.questions, screen.presses)
		})
	}
}
