package target

import (
	"encoding/json"
	"testing"

	"github.com/joyspell/joyspell/internal/belief"
)

func TestParseObservation(t *testing.T) {
	for printed, want := range map[string]belief.Observation{
		`{"key":"q","layer":"lower","text":"ab"}`:         {Key: "q", Layer: "lower", Text: "ab", HasText: true},
		`{"key":"q","text":""}`:                           {Key: "q", HasText: true},
		`{"key":"q","text":null,"confidence":0.9}`:        {Key: "q"},
		"\uFEFF{\r\n\"key\": null\r\n}\r\n":               {},
		`{"row":2,"column":3,"layer":"lower"}`:            {Row: 2, Column: 3, Layer: "lower"},
		`{"text":"ab"}`:                                   {TextAlone: true, Text: "ab", HasText: true},
		`{"unsure":true,"text":"ab"}`:                     {Unsure: true},
		`{"key":"q","row":"top","column":0,"unsure":0.1}`: {Key: "q"},
	} {
		if got, ok := parseObservation(printed); !ok || got != want {
			t.Errorf("%q gives %+v, %t", printed, got, ok)
		}
	}
	wrong := []string{
		``, `null`, `{}`, `q`, `{"key":7}`, `{"key":"q"}{"key":"w"}`, `{"key":"q","text":1}`,
		`{"row":1}`, `{"row":0,"column":1}`, `{"row":1,"column":-1,"text":""}`, `{"layer":"lower"}`, `{"unsure":false}`,
	}
	for _, printed := range wrong {
		if got, ok := parseObservation(printed); ok {
			t.Errorf("%q was taken for %+v", printed, got)
		}
	}
}

func FuzzParseObservation(f *testing.F) {
	f.Add(`{"key":"q","layer":"lower","text":"ab"}`)
	f.Add("\uFEFF{\"key\": null}\r\n")
	f.Add(`{"row":2,"column":3}`)
	f.Fuzz(func(t *testing.T, printed string) {
		seen, ok := parseObservation(printed)
		if !ok {
			return
		}
		fields := struct {
			Key         *string `json:",omitempty"`
			Row, Column int     `json:",omitempty"`
			Layer       string
			Text        *string
			Unsure      bool
		}{Row: seen.Row, Column: seen.Column, Layer: seen.Layer, Unsure: seen.Unsure}
		if seen.Row == 0 && !seen.TextAlone {
			fields.Key = &seen.Key
		}
		if seen.HasText {
			fields.Text = &seen.Text
		}
		clean, _ := json.Marshal(fields)
		if again, ok := parseObservation(string(clean)); !ok || again != seen {
			t.Errorf("%q gives %+v, but %s gives %+v", printed, seen, clean, again)
		}
	})
}
