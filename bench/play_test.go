package bench

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"github.com/joyspell/joyspell/internal/api"
	"github.com/joyspell/joyspell/internal/plan"
)

// A press in the tab Play, with one plan of the whole text as its baseline.
func BenchmarkPlayPress(b *testing.B) {
	ask := func(route string, r api.Request) (answer api.Review) {
		var out bytes.Buffer
		i := slices.IndexFunc(api.Routes(), func(each api.Route) bool { return each.Name == route })
		if err := api.Routes()[i].Answer(b.Context(), &r, &out); err != nil {
			b.Fatal(err)
		}
		if err := json.Unmarshal(out.Bytes(), &answer); err != nil {
			b.Fatal(err)
		}
		return answer
	}
	var r api.Request
	r.Device, r.Text = "kodi", "The Lord of the Rings"
	whole := r
	review := ask("play", r)

	for _, press := range []struct{ name, button string }{
		{"good", review.Rest[0].Button}, {"slip", "backspace"}, {"after-slip", "ok"},
	} {
		r.Steps, r.Before = append(r.Steps, plan.Step{Button: press.button, Count: 1}), new(review)
		b.Run("press="+press.name, func(b *testing.B) {
			compare(b, func() { ask("play", r) }, func() { ask("plan", whole) })
		})
		if review = ask("play", r); review.OnTrack != (press.name == "good") {
			b.Fatalf("after the press %s: %+v", press.name, review)
		}
	}
}
