package belief

import (
	"slices"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/simulator"
)

func open(t testing.TB, d *device.Device, o device.Options) *simulator.Screen {
	t.Helper()
	rules, start, err := d.Resolve(o)
	if err != nil {
		t.Fatal(err)
	}
	screen, err := simulator.New(rules, start)
	if err != nil {
		t.Fatal(err)
	}
	return screen
}

// The space is two cells wide, and a look does not show which of them the cursor is on.
func TestAProbeTellsTheColumnsOfAWideKeyApart(t *testing.T) {
	d, err := devicefile.Parse("wide", []byte(`format = 1
kind = "keyboard"
edges = { horizontal = "stop", vertical = "stop" }
wide = ["{space}"]
layer = [{ rows = ["{space} {space}", "a b"] }]`))
	if err != nil {
		t.Fatal(err)
	}
	onSpace := Fresh(NewView(d, Observation{Key: "{space}"}, Unproved), open(t, d, device.Options{}))
	down := d.Button("down")
	if got := onSpace.Probe(View{Observation: Observation{Key: "{space}"}}); len(onSpace) != 2 || !slices.Equal(got, []int{down}) {
		t.Fatalf("%d guesses, and the probe is %v; want 2, and down", len(onSpace), got)
	}
	onB := onSpace.After(down).Fitting(NewView(d, Observation{Key: "b"}, Unproved))
	if len(onB) != 1 || onB.Probe(View{Observation: Observation{Key: "{space}"}}) != nil {
		t.Errorf("%d guesses are left; want 1, and no probe", len(onB))
	}
}

// Whatever an observer says, a belief holds only screens that look like it.
func FuzzObservation(f *testing.F) {
	f.Add("q", "lower", "ab")
	f.Add("{space}", "", "한ㄱ日\u0301")
	f.Add("{caret-left}", "shift", "••a")
	var screens []*simulator.Screen
	for _, name := range []string{"kodi", "kodi-korean"} {
		d, err := devicefile.Builtin(name)
		if err != nil {
			f.Fatal(err)
		}
		screens = append(screens, open(f, d, device.Options{}))
	}
	f.Fuzz(func(t *testing.T, key, layer, text string) {
		text = strings.ToValidUTF8(text[:min(len(text), 40)], "?") // as JSON always is
		seen := Observation{Key: key, Layer: layer, Text: text, HasText: true}
		for _, screen := range screens {
			v := NewView(screen.Rules.Device, seen, Unproved)
			for _, g := range Fresh(v, screen) {
				if !v.Fits(g.screen) {
					t.Errorf("%+v does not look like %q", seen, g.screen.Text())
				}
			}
		}
	})
}
