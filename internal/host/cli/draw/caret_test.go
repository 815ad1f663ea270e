package draw

import (
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/simulator"
)

func TestScreenShowsTheCaret(t *testing.T) {
	d, err := devicefile.Builtin("switch-code")
	if err != nil {
		t.Fatal(err)
	}
	long := strings.Repeat("A", 50) + strings.Repeat("B", 50)
	for _, c := range []struct {
		text       string
		afterCaret int
		want       string
	}{
		{"", 0, "_"},
		{"AB", 0, "AB_"},
		{"AB", 1, "A│B"},
		{"AB", 2, "│AB"},
		{long, 0, "…" + long[64:] + "_"},
		{long, 50, "…" + long[32:50] + "│" + long[50:68] + "…"},
		{long, 100, "│" + long[:36] + "…"},
	} {
		rules, start, err := d.Resolve(device.Options{From: c.text})
		if err != nil {
			t.Fatal(err)
		}
		start.AfterCaret = c.afterCaret
		s, err := simulator.New(rules, start)
		if err != nil {
			t.Fatal(err)
		}
		var plain display.Style
		if got := strings.TrimSpace(Screen(plain, s)[0]); got != c.want {
			t.Errorf("%q with %d after the caret is drawn as %q; want %q", c.text, c.afterCaret, got, c.want)
		}
	}
}
