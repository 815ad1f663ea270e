package remote

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/words"
)

// flipper returns the built-in flipper-zero with more in its [send] table. While its text
// is empty, ok and long-ok trade jobs.
func flipper(t *testing.T, sendTable string) *device.Device {
	t.Helper()
	builtin, err := devicefile.Builtin("flipper-zero")
	if err != nil {
		t.Fatal(err)
	}
	d, err := devicefile.Parse("mine.toml", []byte(strings.Replace(builtin.File, "[send]", "[send]\n"+sendTable, 1)))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func schedule(t *testing.T, d *device.Device, r Remote, keys Options, text string) *Schedule {
	t.Helper()
	binding, err := Bind(d, r, keys)
	if err != nil {
		t.Fatal(err)
	}
	scheduler, err := NewScheduler(t.Context(), binding, device.Options{NoSubmit: true})
	if err != nil {
		t.Fatal(err)
	}
	s, err := scheduler.Schedule(t.Context(), text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAWaitFollowsTheKeyThatWasTyped(t *testing.T) {
	for text, want := range map[string]string{
		"QQqq": "ok 5s, long-ok 5s, ok 2s, ok 0s",
		"qQqq": "long-ok 2s, long-ok 5s, ok 2s, ok 0s",
	} {
		fromFile := schedule(t, flipper(t, `after-key = { q = "2s", Q = "5s" }`), Roku(), Options{}, text)
		waits := map[string]time.Duration{"q": 2 * time.Second, "Q": 5 * time.Second}
		fromFlags := schedule(t, flipper(t, ""), Roku(), Options{WaitAfter: waits}, text)
		for _, s := range []*Schedule{fromFile, fromFlags} {
			var got []string
			for _, step := range s.Steps(0) {
				got = append(got, fmt.Sprint(step.Button, " ", step.Wait))
			}
			if strings.Join(got, ", ") != want {
				t.Errorf("%s: got %q; want %s", text, got, want)
			}
		}
	}
}

func TestSamsungtvTakesASecondOverEachPress(t *testing.T) {
	r, err := Entity{ID: "remote.tv", Integration: "samsungtv"}.Remote()
	if err != nil {
		t.Fatal(err)
	}
	if got := schedule(t, flipper(t, ""), r, Options{}, "Qqq").Duration(0); got != 3800*time.Millisecond {
		t.Errorf("three presses take %v", got)
	}
}

func TestKeyNames(t *testing.T) {
	for _, c := range []struct{ program, known, warned, refused string }{
		{"xdotool", "BackSpace ctrl+a KP_Enter F12 x 0xff0d 36", "Enter up Backspace ctrl+Esc eacute", "$(x)"},
		{"adb", "KEYCODE_DEL DPAD_CENTER BUTTON_L1 67", "KEYCODE_PASTE dpad_up SELECT", "a;b"},
		{"cec-ctl", "select volume-up f2-red 0x0d", "", "ok Up"},
		{"press", "anything_at-all", "", "$(x) a;b --help " + strings.Repeat("x", 256)},
	} {
		for name := range strings.FieldsSeq(c.known + " " + c.warned + " " + c.refused) {
			r, o := Program(c.program), Options{Map: map[string]string{"long-back": name}}
			_, err := Bind(flipper(t, ""), r, o)
			warnings := r.Warnings(o)
			isIn := func(names string) bool { return slices.Contains(strings.Fields(names), name) }
			if (err != nil) != isIn(c.refused) || (len(warnings) > 0) != isIn(c.warned) {
				t.Errorf("%s, %.20s: %v, %v", c.program, name, err, warnings)
			}
		}
	}
}

func TestABadPadNameIsTheFilesFault(t *testing.T) {
	d := flipper(t, `pad = { ok = "startt" }`)
	if len(d.Warnings) != 1 || !strings.Contains(d.Warnings[0].Error(), `did you mean "start"`) {
		t.Errorf("the warnings are %v", d.Warnings)
	}
	_, err := Bind(d, RetroArch(), Options{})
	_, blamesOption := errors.AsType[*device.OptionError](err)
	if blamesOption || !strings.Contains(fmt.Sprint(err), "mine.toml") {
		t.Errorf("got %v", err)
	}
	if _, err := Bind(d, RetroArch(), Options{Map: map[string]string{"ok": "b"}}); err != nil {
		t.Errorf("with another name given: %v", err)
	}
}

func TestBadEntities(t *testing.T) {
	for says, e := range map[string]Entity{
		"entity: the name is longer":           {ID: "remote." + strings.Repeat("x", 20_000), Integration: "roku"},
		"media_player.living_room":             {ID: "remote.tv", Integration: "webostv"},
		"samsungtv_smart":                      {ID: "media_player.tv", Integration: "samsungtv"},
		"broadlink_device: broadlink needs it": {ID: "remote.tv", Integration: "broadlink"},
		"broadlink_device: the name ":          {ID: "remote.tv", Integration: "broadlink", Device: strings.Repeat("x", 256)},
	} {
		if _, err := e.Remote(); !strings.Contains(fmt.Sprint(err), says) {
			t.Errorf("got %v; want %q", err, says)
		}
	}
}

func TestAPlanThatEntersAnotherTextIsNotSent(t *testing.T) {
	right := schedule(t, flipper(t, ""), Roku(), Options{}, "Qw")
	wrong := *right.Plan
	wrong.Text = "Qe"
	if _, err := newSchedule(&wrong, right.Binding); !errors.Is(err, words.PlanDoesNotReplay) {
		t.Errorf("got %v", err)
	}
}
