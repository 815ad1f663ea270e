package plan

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
)

func arcadeDevice(t testing.TB, o device.Options) *device.Rules {
	d, err := devicefile.Builtin("arcade")
	if err != nil {
		t.Fatal(err)
	}
	s, _, err := d.Resolve(o)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

var jan = []device.Run{{Button: 0, Count: 9}, {Button: 2, Count: 1}, {Button: 0, Count: 13}}

func TestJSONCarriesEveryOption(t *testing.T) {
	o := device.Options{Slots: 3, From: "AAA", Start: "1", MaxLength: 3, NoSubmit: true, Without: []string{"down"}}
	p := Plan{Rules: arcadeDevice(t, o), Options: o, Text: "JAN", Runs: jan}
	var out bytes.Buffer
	if err := p.WriteJSON(&out); err != nil {
		t.Fatal(err)
	}
	saved, err := ReadJSON(&out)
	if err != nil {
		t.Fatal(err)
	}
	runs, err := Resolve(p.Rules.Device, saved.Steps)
	if err != nil || !slices.Equal(runs, jan) || !reflect.DeepEqual(saved.Header, p.Header()) {
		t.Errorf("read back %+v, %v", saved, err)
	}
}

func TestBadJSON(t *testing.T) {
	for in, want := range map[string]string{
		`{"format":2,"steps":7}`:                   "newer joyspell",
		`{"steps":[]}`:                             `"format":1`,
		`{"format":1}`:                             `no "steps"`,
		`{"format":1,"steps":[{"count":"9"}]}`:     `"count" cannot be a JSON string`,
		`{"format":1,"steps":[]} {}`:               "one plan at a time",
		`{"format":1,"steps":[{"button":"up"},,]}`: "byte 38",
	} {
		if _, err := ReadJSON(strings.NewReader(in)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v; want %q", in, err, want)
		}
	}
}

func TestReadKeys(t *testing.T) {
	d := arcadeDevice(t, device.Options{}).Device
	for _, in := range []string{"up*9 left up*13", "↑×9, ←, ↑×13", "UP*8\r\nup\r\nLeft\r\n\r\nup*13"} {
		if runs, err := ReadKeys(strings.NewReader(in), d); err != nil || !slices.Equal(runs, jan) {
			t.Errorf("%q: got %v, %v", in, runs, err)
		}
	}
	for in, want := range map[string]string{
		"up*2 rigth":                `press 3: arcade has no button "rigth"; did you mean "right"?`,
		"up*0":                      "from 1",
		"up*99999999999999999999":   "limit",
		strings.Repeat("u", 100000): "too long",
	} {
		if _, err := ReadKeys(strings.NewReader(in), d); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v; want %q", in, err, want)
		}
	}
}

func FuzzReadKeys(f *testing.F) {
	s := arcadeDevice(f, device.Options{})
	f.Add("up*9 ←, DOWN×2\n")
	f.Fuzz(func(t *testing.T, in string) {
		runs, err := ReadKeys(strings.NewReader(in), s.Device)
		if err != nil || device.Presses(runs) > 10_000 {
			return
		}
		var out bytes.Buffer
		if err := (&Plan{Rules: s, Runs: runs}).WriteKeys(&out); err != nil {
			t.Fatal(err)
		}
		if again, err := ReadKeys(&out, s.Device); err != nil || !slices.Equal(again, runs) {
			t.Errorf("%v came back as %v, %v", runs, again, err)
		}
	})
}

func TestWhatPlanWritesIsRead(t *testing.T) {
	d := arcadeDevice(t, device.Options{}).Device
	for in, want := range map[string]int64{
		strings.Repeat("up,left,", 15_000): 30_000,
		"↑×3000000":                        3_000_000,
		"up*2147483647 up*2147483647":      2 * device.MaxCount,
	} {
		if runs, err := ReadKeys(strings.NewReader(in), d); err != nil || device.Presses(runs) != want {
			t.Errorf("%.20q: got %d presses, %v; want %d", in, device.Presses(runs), err, want)
		}
	}
	if _, err := Resolve(d, []Step{{"up", 3_000_000}}); err != nil {
		t.Error(err)
	}
}
