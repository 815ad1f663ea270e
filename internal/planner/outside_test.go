package planner

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/testenv"
)

func TestKeyboarding(t *testing.T) {
	t.Parallel()
	for _, c := range testenv.KeyboardingCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			wantCost(t, mustPlanner(t, c.DeviceFile, device.Options{}), c.Text, c.Presses)
		})
	}
}

func TestTVRemote(t *testing.T) {
	var katas map[string]struct {
		Layers [][]string
		Wrap   bool
		Cases  map[string]int64
	}
	if err := json.Unmarshal(testenv.Data(t, "tv-remote.json"), &katas); err != nil || len(katas) == 0 {
		t.Fatalf("read %d katas: %v", len(katas), err)
	}
	tokens := strings.NewReplacer(" ", "{space}", "⇧", "{next}", "∅", "{none}")
	for name, kata := range katas {
		file := "format = 1\nkind = 'keyboard'\n"
		if kata.Wrap {
			file += "edges = { horizontal = 'wrap', vertical = 'wrap' }\n"
		}
		for _, rows := range kata.Layers {
			file += "[[layer]]\nrows = ["
			for _, row := range rows {
				var labels []string
				for _, char := range row {
					labels = append(labels, tokens.Replace(string(char)))
				}
				file += fmt.Sprintf("%q,", strings.Join(labels, " "))
			}
			file += "]\n"
		}
		t.Run(name, func(t *testing.T) {
			p := mustPlanner(t, file, device.Options{})
			for text, want := range kata.Cases {
				wantCost(t, p, text, want)
			}
		})
	}
}
