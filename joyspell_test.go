package joyspell_test

import (
	"encoding/json"
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/joyspell/joyspell"
	"github.com/joyspell/joyspell/internal/host/testenv"
)

func TestCount(t *testing.T) {
	for name, want := range map[string]int{
		"": 0, "AAAA": 0, "JAZ": 11, "JAN": 23, "jan": 23, "ＪａN": 23, "ABBAAB": 7, strings.Repeat("N", 72): 1007,
	} {
		if got, err := joyspell.Count(name); got != want || err != nil {
			t.Errorf("Count(%q) = %d, %v; want %d", name, got, err, want)
		}
	}
}

func TestCountLimit(t *testing.T) {
	name := strings.Repeat("N", 64<<20+1)
	if got, err := joyspell.Count(name[1:]); got != 14<<26-1 || err != nil {
		t.Errorf("at the limit: %d, %v", got, err)
	}
	if _, err := joyspell.Count(name); !errors.Is(err, joyspell.ErrTooLong) {
		t.Errorf("past the limit: %v", err)
	}
}

func TestCountDoesNotAllocate(t *testing.T) {
	if n := testing.AllocsPerRun(100, func() { _, _ = joyspell.Count("JEROEN") }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestPublishedAnswers(t *testing.T) {
	rows := strings.Split(strings.TrimSpace(string(testenv.Data(t, "arcade.tsv"))), "\n")[1:]
	if len(rows) == 0 {
		t.Fatal("no answers to compare with")
	}
	for _, row := range rows {
		fields := strings.Fields(row)
		if got, err := joyspell.Count(fields[0]); strconv.Itoa(got) != fields[1] || err != nil {
			t.Errorf("Count(%q) = %d, %v; want %s", fields[0], got, err, fields[1])
		}
	}
}

func TestPlansSurviveJSON(t *testing.T) {
	for _, name := range joyspell.Builtins() {
		d, err := joyspell.Builtin(name)
		if err != nil || d.Name() != name {
			t.Fatal(name, err)
		}
		text := "CAB"
		if _, err := d.Count(t.Context(), text, joyspell.Options{}); errors.Is(err, joyspell.ErrNotOnDevice) {
			text = "312"
		}
		var wg sync.WaitGroup
		for _, o := range []joyspell.Options{{}, {NoSubmit: true}, {MaxLength: 3}} {
			wg.Go(func() { saveAndReplay(t, d, text, o) })
		}
		wg.Wait()
	}
}

func saveAndReplay(t *testing.T, d *joyspell.Device, text string, o joyspell.Options) {
	plan, planErr := d.Plan(t.Context(), text, o)
	data, marshalErr := json.Marshal(plan)
	var saved joyspell.Plan
	if err := errors.Join(planErr, marshalErr, json.Unmarshal(data, &saved)); err != nil {
		t.Errorf("%s: %v", d.Name(), err)
		return
	}
	got, err := d.Replay(&saved)
	if !strings.EqualFold(got, text) || got != saved.Text || saved.NoSubmit != o.NoSubmit {
		t.Errorf("%s replays as %q, %v", data, got, err)
	}
}

func TestErrorsCanBeInspected(t *testing.T) {
	if _, err := joyspell.Builtin("arcad"); !errors.Is(err, joyspell.ErrNoDevice) {
		t.Errorf("an unknown name: %v", err)
	}
	if _, err := joyspell.Load("absent.toml"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file: %v", err)
	}
	d, _ := joyspell.Builtin("arcade")
	for _, c := range []struct {
		option  string
		options joyspell.Options
	}{
		{"max_length", joyspell.Options{MaxLength: -1}},
		{"from", joyspell.Options{From: "4"}},
		{"start", joyspell.Options{Start: "4"}},
		{"start", joyspell.Options{Start: "any"}},
		{"without", joyspell.Options{Without: []string{"sideways"}}},
	} {
		_, err := d.Plan(t.Context(), "AB", c.options)
		if e, ok := errors.AsType[*joyspell.OptionError](err); !ok || e.Option != c.option {
			t.Errorf("a bad %s: %#v", c.option, err)
		}
	}
	_, err := d.Count(t.Context(), "AB", joyspell.Options{From: "A4"})
	if e, ok := errors.AsType[*joyspell.TextError](err); !ok || e.Position != 2 || !errors.Is(err, joyspell.ErrNotOnDevice) {
		t.Errorf("the cause of a bad From: %#v", err)
	}
	_, err = joyspell.Parse("tv.toml", []byte("format = 1\nkind = 'kyboard'"))
	if e, ok := errors.AsType[*joyspell.FileError](err); !ok || e.File != "tv.toml" || e.Line != 2 || e.Column != 8 {
		t.Errorf("a mistake in a file: %#v", err)
	}
}

func TestFailuresGiveNoAnswerAndNoFlags(t *testing.T) {
	flipper, _ := joyspell.Builtin("flipper-zero")
	for text, o := range map[string]joyspell.Options{
		"":     {Start: "any"}, // homing has a cost, which must not be returned
		"ab":   {Slots: 2},
		"ab\t": {Start: "any"},
	} {
		cost, err := flipper.Count(t.Context(), text, o)
		if cost != 0 || err == nil || strings.Contains(err.Error(), "--") {
			t.Errorf("Count(%q, %+v) = %d, %v", text, o, cost, err)
		}
	}
	if _, err := flipper.Replay(nil); err == nil {
		t.Error("a nil plan was replayed")
	}
	for _, plan := range []*joyspell.Plan{nil, {Format: 2, Device: "arcade"}, {Format: 1, Device: "go.mod"}} {
		if _, err := plan.OpenDevice(); err == nil {
			t.Errorf("%+v has a device", plan)
		}
	}
}

func TestSteppingThroughOwnKeyboard(t *testing.T) {
	const file = "format = 1\nkind = 'keyboard'\ndescription = 'Mine'\n[[layer]]\nrows = ['a', 'b {submit}']"
	own, err := joyspell.Parse("own", []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	plan, err := own.Plan(t.Context(), "b", joyspell.Options{})
	if err != nil {
		t.Fatal(err)
	}
	d, err := plan.OpenDevice()
	if err != nil || d.Kind() != "keyboard" || d.Description() != "Mine" {
		t.Fatal(d, err)
	}
	screen, err := d.Screen(plan.Options)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := screen.Press("sideways"); err == nil {
		t.Error("a button that is not there was pressed")
	}
	var events []joyspell.Event
	for button := range plan.Buttons() {
		event, err := screen.Press(button)
		if err != nil {
			t.Fatal(err)
		}
		events = append(events, event)
	}
	want := []joyspell.Event{
		{Effect: "moved"}, {Effect: "typed", Key: "b", Text: "b"}, {Effect: "moved"}, {Effect: "submitted", Key: "{submit}"},
	}
	if !slices.Equal(events, want) || !screen.Submitted() {
		t.Errorf("the events are %+v", events)
	}
	if got := screen.Cursor(); got != (joyspell.Cursor{Layer: "1", Row: 2, Column: 2, Key: "{submit}"}) {
		t.Errorf("the cursor is at %+v", got)
	}
}
