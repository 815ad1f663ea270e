package display

import "testing"

func TestSafe(t *testing.T) {
	for text, want := range map[string]string{
		"조이 \"stick\" \\ �":    "조이 \"stick\" \\ �",
		"a\x1b[2J\r\n\x7f":     `a\x1b[2J\r\n\x7f`,
		"\u009b\u202e\xff end": `\u009b\u202e\xff end`,
	} {
		if got := Safe(text); got != want {
			t.Errorf("Safe(%q) = %q; want %q", text, got, want)
		}
	}
	if got := SafeLines("a\n\tb\r"); got != "a\n\tb\\r" {
		t.Errorf("SafeLines gives %q", got)
	}
}
