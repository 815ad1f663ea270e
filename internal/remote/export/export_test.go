package export

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/host/testenv"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/simulator"
)

// nasty would do something in a shell or a template, if it were not quoted.
const nasty = "'\"\n$(>x)`>x`\n{{ 7 }}\u2028: \\"

// request is for a wheel that can enter nasty, and has a nasty name too.
func request(t *testing.T, format string) Request {
	d, err := devicefile.Parse(nasty, []byte(`format = 1
kind = "wheel"
alphabet = "'\"\n$(>x)`+"`"+`{ 7}\u2028:\\"`))
	if err != nil {
		t.Fatal(err)
	}
	keys := remote.Options{WaitAfter: map[string]time.Duration{"right": 2 * time.Second}}
	return Request{Format: format, Device: d, Text: nasty, Keys: keys}
}

func write(t *testing.T, r Request) string {
	t.Helper()
	var script strings.Builder
	if err := planAndWrite(t.Context(), &script, r); err != nil {
		t.Fatal(err)
	}
	return script.String()
}

// wantText replays the presses that a script made.
func wantText(t *testing.T, r Request, presses string) {
	t.Helper()
	rules, start, err := r.Device.Resolve(device.Options{Slots: len(device.Split(r.Text))})
	if err != nil {
		t.Fatal(err)
	}
	runs, err := plan.ReadKeys(strings.NewReader(presses), r.Device)
	if err != nil {
		t.Fatal(err)
	}
	if s, err := simulator.Replay(rules, start, runs); err != nil || s.Text() != r.Text {
		t.Errorf("the script enters %q, %v", s.Text(), err)
	}
}

// run runs a script with programs that only print how they were called.
func run(t *testing.T, script string) string {
	t.Helper()
	sh, bin, home := testenv.Program(t, "sh"), t.TempDir(), t.TempDir()
	for _, name := range []string{"adb", "xdotool", "sleep"} {
		program := fmt.Appendf(nil, "#!%s\necho %s \"$@\"\n", sh, name)
		if err := os.WriteFile(filepath.Join(bin, name), program, 0o755); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.Command(sh)
	cmd.Stdin, cmd.Dir, cmd.Env = strings.NewReader(script), home, []string{"PATH=" + bin}
	out, err := cmd.CombinedOutput()
	if litter, _ := os.ReadDir(home); err != nil || len(litter) > 0 {
		t.Fatalf("%v, and it made %v:\n%s", err, litter, out)
	}
	return string(out)
}

func TestShellScripts(t *testing.T) {
	for format, toPresses := range map[string]*strings.Replacer{
		"adb": strings.NewReplacer("adb shell input keyevent", "", "19", "up", "20", "down", "21", "left",
			"22\nsleep 2\n", "right\n", "sleep 0.3\n", ""),
		"xdotool": strings.NewReplacer("xdotool key", "", "Right\nsleep 2\n", "right\n",
			"sleep 2\n", "", "sleep 0.1\n", ""),
	} {
		r := request(t, format)
		wantText(t, r, toPresses.Replace(run(t, write(t, r))))
	}
}

func TestHolds(t *testing.T) {
	d, err := devicefile.Builtin("flipper-zero")
	if err != nil {
		t.Fatal(err)
	}
	r := Request{Device: d, Text: "qqqQ", Start: device.Options{NoSubmit: true}}
	r.Keys = remote.Options{Delay: new(time.Duration), LeadIn: new(time.Duration)}
	for format, want := range map[string]string{
		"adb": "adb shell input keyevent --longpress 23\nadb shell input keyevent 23 23\n" +
			"adb shell input keyevent --longpress 23\n",
		"xdotool": "xdotool keydown Return sleep 0.375 keyup Return\nxdotool key Return\nxdotool key Return\n" +
			"xdotool keydown Return sleep 0.375 keyup Return\n",
	} {
		r.Format = format
		if got := run(t, write(t, r)); got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}

// A yamlScript has every field that a script for Home Assistant may have.
type yamlScript struct {
	Alias, Mode string
	Sequence    []struct {
		Action string
		Delay  struct{ Milliseconds float64 }
		Target struct {
			Entity string `yaml:"entity_id"`
		}
		Data struct {
			Device, Button string
			Command        []string
			Delay          float64 `yaml:"delay_secs"`
			ContentType    string  `yaml:"media_content_type"`
			ContentID      string  `yaml:"media_content_id"`
		}
	}
}

func TestHomeAssistant(t *testing.T) {
	for _, integration := range remote.Integrations() {
		r := request(t, HomeAssistant)
		r.Entity = remote.Entity{Integration: integration}.WithPlaceholders()
		if integration == "broadlink" {
			r.Entity.Device = "no: yes"
		}
		if integration == remote.OtherIntegration {
			r.Keys.Map = map[string]string{"up": "Up", "down": "Down", "left": "Left", "right": "Right", "ok": "Ok"}
		}
		text := write(t, r)
		var script yamlScript
		decoder := yaml.NewDecoder(strings.NewReader(text))
		decoder.KnownFields(true)
		if err := decoder.Decode(&script); err != nil || strings.Contains(text, "{{") {
			t.Fatalf("%v\n%s", err, text)
		}
		wantText(t, r, runAsHomeAssistant(t, script, r.Entity))
	}
}

// runAsHomeAssistant returns a script's presses, and checks the waits between them.
func runAsHomeAssistant(t *testing.T, script yamlScript, entity remote.Entity) (presses string) {
	t.Helper()
	var waited, needed float64
	for _, step := range script.Sequence {
		waited += step.Delay.Milliseconds / 1000
		var keys []string
		switch data := step.Data; {
		case step.Action == "remote.send_command":
			keys = data.Command
		case step.Action == "webostv.button":
			keys = []string{data.Button}
		case step.Action == "media_player.play_media" && data.ContentType == "send_key":
			keys = []string{data.ContentID}
		}
		for i, key := range keys {
			if i > 0 && entity.Action().HonoursDelay {
				waited += step.Data.Delay
			}
			if waited < needed || step.Target.Entity != entity.ID || step.Data.Device != entity.Device {
				t.Fatalf("%s: after %v s of %v: %+v", entity.Integration, waited, needed, step)
			}
			button := strings.ToLower(key[strings.IndexByte(key, '_')+1:])
			presses += " " + button
			waited, needed = 0, 0.4
			if button == "right" {
				needed = 2
			}
		}
	}
	return presses
}

// A fullDisk takes no write.
type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestAScriptIsNotBuiltBeforeItIsWritten(t *testing.T) {
	d, err := devicefile.Builtin("arcade")
	if err != nil {
		t.Fatal(err)
	}
	for _, format := range Formats() {
		script, err := Plan(t.Context(), Request{Format: format, Device: d, Text: strings.Repeat("N", 5000)})
		if err != nil {
			t.Fatal(err)
		}
		allocations := testing.AllocsPerRun(1, func() { err = script.Write(fullDisk{}) })
		if !errors.Is(err, io.ErrShortWrite) || int(allocations) > script.Presses/10 {
			t.Errorf("%s: %v, after %v allocations for %d presses", format, err, allocations, script.Presses)
		}
	}
}

func TestNamesCannotCarryCode(t *testing.T) {
	for _, name := range []string{"$(x)", "a;b", "{{x}}", "'", "a\nb", "--help", ""} {
		r := request(t, "adb")
		r.Keys.Map = map[string]string{"up": name}
		if err := planAndWrite(t.Context(), &strings.Builder{}, r); err == nil {
			t.Errorf("%q was taken for a key's name", name)
		}
	}
}

func planAndWrite(ctx context.Context, w io.Writer, r Request) error {
	script, err := Plan(ctx, r)
	if err != nil {
		return err
	}
	return script.Write(w)
}
