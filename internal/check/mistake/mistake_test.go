package mistake

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/arcade"
)

func samplesOf(solution func(name string) int) (samples []Sample) {
	names := Experiments(20)
	r := rand.New(rand.NewPCG(1, 2))
	for n := 1; n <= 9; n++ {
		for bits := range 1 << n {
			name := make([]byte, n)
			for i := range name {
				name[i] = "AB"[bits>>i&1]
			}
			names = append(names, string(name))
			if n <= 6 {
				other := string(rune('C' + r.IntN(24)))
				names = append(names, strings.ReplaceAll(string(name), "B", "N"), strings.Replace(string(name), "B", other, 1))
			}
		}
	}
	for _, name := range names {
		samples = append(samples, Sample{name, solution(name), true})
	}
	return samples
}

func travelUnder(rule arcade.Rule, name string) int { return bestUnder(rule)(name).moves }

func TestParts(t *testing.T) {
	turning := arcade.Turning
	travel := func(name string) int { return travelUnder(arcade.BothWrap, name) }
	count := strings.Count
	for about, c := range map[string]struct {
		solution  func(string) int
		part      Part
		direction Direction
	}{
		"right":           {arcade.Plain, "", ""},
		"double travel":   {func(n string) int { return turning(n) + 2*travel(n) }, Travel, TooHigh},
		"half travel":     {func(n string) int { return turning(n) + travel(n)/2 }, Travel, TooLow},
		"guessed travel":  {func(n string) int { return turning(n) + len(n)/2 }, Travel, HighAndLow},
		"one letter":      {func(n string) int { return arcade.Plain(n) - 2*count(n, "Q") }, Turning, TooLow},
		"double turning":  {func(n string) int { return 2*turning(n) + travel(n) }, Turning, TooHigh},
		"both":            {func(n string) int { return 2*turning(n) + 2*travel(n) }, BothParts, TooHigh},
		"one more move":   {func(n string) int { return 2*turning(n) + travel(n) + 1 }, "", TooHigh},
		"far below zero":  {func(n string) int { return arcade.Plain(n) - 50 }, "", TooLow},
		"could be either": {func(n string) int { return arcade.Plain(n) + 3*(len(n)-count(n, "A")) }, "", TooHigh},
	} {
		d := Diagnose(arcade.BothWrap, samplesOf(c.solution))
		if d.Part != c.part || d.Direction != c.direction || len(d.model.mistakes) > 0 {
			t.Errorf("%s: got %q, %q, %v; want %q, %q", about, d.Part, d.Direction, d.model.mistakes, c.part, c.direction)
		}
	}
}

// A model's own answers must not be blamed on turning, and what is drawn for them must be so.
func TestModelsAreRecognised(t *testing.T) {
	for _, rule := range []arcade.Rule{arcade.BothWrap, arcade.LeftWraps} {
		models := travelModels(rule)
		simple := len(models) - len(gapModels(rule))
		for i, m := range models {
			if len(m.mistakes) == 0 || (i >= simple && i%401 != 0) {
				continue
			}
			samples := samplesOf(func(name string) int { return arcade.Turning(name) + m.walks(name)[0].moves })
			d := Diagnose(rule, samples)
			if d.Part == Turning || d.Part == BothParts {
				t.Errorf("rule %d, model %d: the part is %q", rule, i, d.Part)
			}
			if i < simple && (len(d.model.mistakes) == 0 || d.model.mistakes[0] != m.mistakes[0]) {
				t.Errorf("rule %d, model %d: the mistakes are %v; want %v", rule, i, d.model.mistakes, m.mistakes)
			}
			// Under the old rule, some show only on names longer than these.
			if i < simple && rule == arcade.BothWrap && !slices.ContainsFunc(samples, d.Shows) {
				t.Errorf("rule %d, model %d: no name shows it", rule, i)
			}
			for _, s := range samples {
				if legs, ok := d.Route(s); ok && arcade.Turning(s.Name)+arcade.Moves(legs) != s.Got {
					t.Fatalf("rule %d, model %d: %v does not give %d for %s", rule, i, legs, s.Got, s.Name)
				}
			}
		}
	}
}

// The usual formula does try stopping at the last letter, even when it miscounts that route.
func TestAnOffByOneIsOneMistake(t *testing.T) {
	d := Diagnose(arcade.BothWrap, samplesOf(func(name string) int {
		return arcade.Turning(name) + min(len(name)-1, travelUnder(arcade.BothWrap, name)+1)
	}))
	if !slices.Equal(d.model.mistakes, []kind{offByOne}) {
		t.Errorf("the mistakes are %v", d.model.mistakes)
	}
}

func TestNoAdviceToBreakTheOldRule(t *testing.T) {
	forbidden := []kind{missesLeftThenRight, oldRule, distanceWrapsLeftOnly}
	for _, m := range travelModels(arcade.LeftWraps) {
		if slices.ContainsFunc(m.mistakes, func(k kind) bool { return slices.Contains(forbidden, k) }) {
			t.Fatalf("a model has %v", m.mistakes)
		}
	}
}

func TestFewAnswersNameNothing(t *testing.T) {
	samples := samplesOf(arcade.Turning)[:60]
	if d := Diagnose(arcade.BothWrap, samples); d.Part != "" || len(d.model.mistakes) > 0 || d.Direction != TooLow {
		t.Errorf("got %q, %q, %v", d.Part, d.Direction, d.model.mistakes)
	}
}

// A is all As, and it is also short. Either mistake would explain the answers, so neither is sure.
func TestOnlyWhatEveryFittingModelSaysIsNamed(t *testing.T) {
	wrongOnA := func(solution func(string) int) func(string) int {
		return func(name string) int {
			if name == "A" {
				return 7
			}
			return solution(name)
		}
	}
	if d := Diagnose(arcade.BothWrap, samplesOf(wrongOnA(arcade.Plain))); len(d.model.mistakes) > 0 {
		t.Errorf("the mistakes are %v; want none", d.model.mistakes)
	}
	d := Diagnose(arcade.BothWrap, samplesOf(wrongOnA(arcade.Turning)))
	if !slices.Equal(d.model.mistakes, []kind{noTravel, somethingElse}) {
		t.Errorf("the mistakes are %v; want only the missing travel", d.model.mistakes)
	}
}

func TestEveryMistakeHasAWholeLesson(t *testing.T) {
	for k := range somethingElse {
		if l := k.lesson(arcade.BothWrap); l.Clause.IsZero() || l.Hint.IsZero() || l.Missing.IsZero() {
			t.Errorf("mistake %d has %+v", k, l)
		}
	}
}

// A solution that finds every route, and counts too much now and then, is above a floor only by chance.
func TestAFloorMustBeStoodOn(t *testing.T) {
	for about, solution := range map[string]func(string) int{
		"far above it": func(name string) int { return arcade.Turning(name) + 3*len(name) },
		"once below it": func(name string) int {
			if name == "BBBAAAAAB" {
				return arcade.Plain(name)
			}
			return arcade.Turning(name) + eitherWay(name).moves
		},
	} {
		if d := Diagnose(arcade.BothWrap, samplesOf(solution)); slices.Contains(d.model.mistakes, somethingElse) {
			t.Errorf("%s: the mistakes are %v", about, d.model.mistakes)
		}
	}
}
