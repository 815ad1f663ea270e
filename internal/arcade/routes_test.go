package arcade

import (
	"iter"
	"slices"
	"strings"
	"testing"
)

// patterns yields every name of As and Bs up to a length, the shorter first.
func patterns(longest int) iter.Seq[string] {
	return func(yield func(string) bool) {
		for n := 1; n <= longest; n++ {
			for bits := range uint(1) << n {
				if !yield(pattern(n, bits)) {
					return
				}
			}
		}
	}
}

// finishes reports whether the legs keep to the rule, and visit every slot that is not A.
func finishes(rule Rule, name string, legs []int) bool {
	n, at := len(name), 0
	toDo := []byte(name)
	toDo[0] = 'A'
	for _, leg := range legs {
		length := max(leg, -leg)
		if rule == LeftWraps && at+leg >= n {
			return false
		}
		for range length {
			at = (at + n + leg/length) % n
			toDo[at] = 'A'
		}
	}
	return strings.Trim(string(toDo), "A") == ""
}

func TestRoutesKeepToTheRule(t *testing.T) {
	for name := range patterns(12) {
		for _, rule := range []Rule{BothWrap, LeftWraps} {
			for _, route := range rule.Routes(name) {
				if route.Applies && !finishes(rule, name, route.Legs) {
					t.Fatalf("%s, rule %d: %v by %v does not work", name, rule, route.Way, route.Legs)
				}
			}
			for _, tie := range []Tie{TieRight, TieLeft} {
				if legs := rule.Nearest(name, tie); !finishes(rule, name, legs) {
					t.Fatalf("%s, rule %d: nearest first by %v does not work", name, rule, legs)
				}
			}
		}
	}
}

func TestTheRulesDiffer(t *testing.T) {
	if today, old := BothWrap.Count("BBBAAAB"), LeftWraps.Count("BBBAAAB"); today != 8 || old != 9 {
		t.Errorf("BBBAAAB takes %d and %d; want 8 and 9", today, old)
	}
}

func TestNearest(t *testing.T) {
	for _, c := range []struct {
		rule Rule
		name string
		tie  Tie
		want []int
	}{
		{BothWrap, "ABBAAB", TieRight, []int{5}},
		{BothWrap, "ABBAAB", TieLeft, []int{-1, 3}},
		{LeftWraps, "ABBAAB", TieLeft, []int{-5}},
		{BothWrap, "ABABAAAABA", TieRight, []int{8}},
		{BothWrap, "ABABAAAABA", TieLeft, []int{3, -5}},
	} {
		if got := c.rule.Nearest(c.name, c.tie); !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

// bestNearest returns the moves of nearest-first when it makes the best choice at every tie.
func bestNearest(n, at int, slots []int) int {
	if len(slots) == 0 {
		return 0
	}
	distances := make([]int, len(slots))
	for i, slot := range slots {
		distances[i] = min((slot-at+n)%n, (at-slot+n)%n)
	}
	var totals []int
	for i, slot := range slots {
		if distances[i] == slices.Min(distances) {
			others := slices.Delete(slices.Clone(slots), i, i+1)
			totals = append(totals, distances[i]+bestNearest(n, slot, others))
		}
	}
	return slices.Min(totals)
}

func TestNoTieBreakSavesNearestFirst(t *testing.T) {
	nearest := func(name string) int { return bestNearest(len(name), 0, Unfinished(name)) }
	least := func(name string) int { return Plain(name) - Turning(name) }
	if nearest("ABBAAB") != 4 || least("ABBAAB") != 4 {
		t.Errorf("ABBAAB: %d moves against %d; want 4 and 4", nearest("ABBAAB"), least("ABBAAB"))
	}
	if nearest("ABABAAAABA") != 8 || least("ABABAAAABA") != 7 {
		t.Errorf("ABABAAAABA: %d moves against %d; want 8 and 7", nearest("ABABAAAABA"), least("ABABAAAABA"))
	}
	for name := range patterns(9) {
		if nearest(name) != least(name) {
			t.Errorf("%s is a shorter name on which every tie-break fails", name)
		}
	}
}
