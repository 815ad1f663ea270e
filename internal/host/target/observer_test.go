package target

import (
	"encoding/json"
	"testing"

	"github.com/joyspell/joyspell/internal/belief"
)

func TestParseObservation(t *testing.T) {
	for printed, want := range map[string]belief.Observation{
		`{"key":"q","layer":"lower","text":"ab"}`:  {Key: "q", Layer: "lower", Text: "ab", HasText: true},
		`{"key":"q","text":""}`:                    {Key: "q", HasText: true},
		`{"key":"q","text":null,"confidence":0.9}`: {Key: "q"},
		"\uFEFF{\r\n\"key\": null\r\n}\r\n":        {},
	} {
		if got, ok := parseObservation(printed); !ok || got != want {
			t.Errorf("%q gives %+v, %t", printed, got, ok)
		}
	}
	wrong := []string{``, `null`, `{}`, `q`, `{"key":7}`, `{"key":"q"}{"key":"w"}`, `{"key":"q","text":1}`}
	for _, printed := range wrong {
		if got, ok := parseObservation(printed); ok {
			t.Errorf("%q was taken for %+v", printed, got)
		}
	}
}

func FuzzParseObservation(f *testing.F) {
	f.Add(`{"key":"q","layer":"lower","text":"ab"}`)
	f.Add("\uFEFF{\"key\": null}\r\n")
	f.Fuzz(func(t *testing.T, printed string) {
		seen, ok := parseObservation(printed)
		if !ok {
			return
		}
		fields := map[string]string{"key": seen.Key, "layer": seen.Layer}
		if seen.HasText {
			fields["text"] = seen.Text
		}
		clean, _ := json.Marshal(fields)
		if again, ok := parseObservation(string(clean)); !ok || again != seen {
			t.Errorf("%q gives %+v, but %s gives %+v", printed, seen, clean, again)
		}
	})
}
