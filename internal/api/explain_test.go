package api

import (
	"fmt"
	"strings"
	"testing"
)

func explained(t *testing.T, deviceName, name string) *explanation {
	t.Helper()
	e, err := explainName(t.Context(), attempt(deviceName, name, ""))
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestNearestFirstShowsItsHops(t *testing.T) {
	if got := fmt.Sprint(explained(t, "arcade", "ABBAAB").Nearest.Hops); got != "[1 1 3]" {
		t.Errorf("the hops are %s", got)
	}
}

func TestWhereTheRulesDiffer(t *testing.T) {
	today, old := explained(t, "arcade", "BBBAAAB"), explained(t, "arcade-left-wrap", "BBBAAAB")
	if today.Presses != 8 || *today.OtherRule != (ruleView{"arcade-left-wrap", 9}) {
		t.Errorf("arcade: %d, and %+v", today.Presses, today.OtherRule)
	}
	if old.Presses != 9 || *old.OtherRule != (ruleView{"arcade", 8}) {
		t.Errorf("arcade-left-wrap: %d, and %+v", old.Presses, old.OtherRule)
	}
	if other := explained(t, "arcade", "JEROEN").OtherRule; other != nil {
		t.Errorf("the rules agree on JEROEN, but: %+v", other)
	}
}

// The page tells why a route loses by these numbers, so they must add up.
func TestEveryRouteAddsUp(t *testing.T) {
	spell := strings.NewReplacer("0", "A", "1", "B")
	for _, deviceName := range deviceOfRule {
		for bits := 2; bits < 1<<8; bits++ {
			name := spell.Replace(fmt.Sprintf("%b", bits)[1:])
			e := explained(t, deviceName, name)
			if e.Nearest != nil {
				e.Routes = append(e.Routes, *e.Nearest)
			}
			for _, r := range e.Routes {
				hopped := 0
				for _, hop := range r.Hops {
					hopped += max(hop, -hop)
				}
				setsAll := len(r.Hops) == strings.Count(name[1:], "B")
				addsUp := r.Moves == hopped && r.Moves == len(name)-1-r.Skipped+r.Retraced
				if r.Applies && (!setsAll || !addsUp) {
					t.Errorf("%s on %s: %+v", name, deviceName, r)
				}
			}
		}
	}
}
