package draw

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/planner"
	"github.com/joyspell/joyspell/internal/words"
)

func mustPlan(t *testing.T, file, text string) *plan.Plan {
	t.Helper()
	d, err := devicefile.Parse("test", []byte("format = 1\n"+file))
	if err != nil {
		t.Fatal(err)
	}
	p, err := planner.New(t.Context(), d, device.Options{})
	if err != nil {
		t.Fatal(err)
	}
	pl, err := p.Plan(t.Context(), text)
	if err != nil {
		t.Fatal(err)
	}
	return pl
}

func TestAnimateDrawsEachScreenOverTheLast(t *testing.T) {
	p := mustPlan(t, `kind = "keyboard"
[[layer]]
rows = ["가 b", "{gap} \u0007"]`, "b")
	var out strings.Builder
	if err := Animate(t.Context(), &out, words.Voice{}, p, 0); err != nil {
		t.Fatal(err)
	}
	frames := strings.Split(strings.ReplaceAll(out.String(), "\x1b[K", ""), "\x1b[7F")
	const last = "  b_\n\n  가 [b]\n      \\a\n\n  press 2 of 2  OK\n\x1b[J\n\x1b[?25h\x1b[?7h"
	if len(frames) != 3 || frames[2] != last {
		t.Errorf("the frames are %q", frames)
	}

	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	if err := Animate(interrupted, &out, words.Voice{}, p, time.Hour); !errors.Is(err, words.Interrupted) {
		t.Errorf("an interruption gives %v", err)
	}
}

func TestALongWayToOneKeyFitsEightyColumns(t *testing.T) {
	// The only way along this keyboard is a staircase.
	file := "kind = 'keyboard'\n[[layer]]\nrows = ["
	for row := range 40 {
		file += "'" + strings.Repeat("{gap} ", row) + "a a', "
	}
	p := mustPlan(t, file+"'"+strings.Repeat("{gap} ", 40)+"z']", "z")
	var out strings.Builder
	if err := Plan(&out, words.Voice{}, display.Style{}, p); err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(out.String()) {
		if display.Width(line) > 80 {
			t.Errorf("too wide: %s", line)
		}
	}
	got := out.String()
	if strings.Count(got, "→") != 40 || strings.Count(got, "↓") != 40 || !strings.HasSuffix(got, "OK  z\n") {
		t.Errorf("presses were lost:\n%s", got)
	}
}
