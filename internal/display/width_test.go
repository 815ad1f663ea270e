package display

import (
	"strings"
	"testing"
)

func TestColourDoesNotChangeWhereALineBreaks(t *testing.T) {
	rest := strings.Repeat(" word", 30)
	bold := Style{Colour: true}.Bold("A title.")
	want := strings.Replace(Wrap("", "A title."+rest), "A title.", bold, 1)
	if got := Wrap("", bold+rest); got != want {
		t.Errorf("got %q; want %q", got, want)
	}
}
