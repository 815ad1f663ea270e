package check

import (
	"slices"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/check/mistake"
	"github.com/joyspell/joyspell/internal/words"
)

// OfAnswers judges a solution that cannot be asked, by answers that it has already given.
func OfAnswers(rule arcade.Rule, answers []Answer) *Result {
	answers = slices.Clone(answers)
	slices.SortFunc(answers, func(a, b Answer) int { return mistake.ShorterFirst(a.Name, b.Name) })
	answers = slices.CompactFunc(answers, func(a, b Answer) bool { return a.Name == b.Name })

	r := &Result{Failure: Failure{Verdict: Pass}, Rule: rule}
	var samples []mistake.Sample
	right := map[string]bool{}
	for _, a := range answers {
		samples = append(samples, sampleOf(a))
		if failure := failureOf(rule, a); failure == nil {
			right[a.Name] = true
		} else if r.Passed() {
			r.Failure = *failure
		}
	}
	r.Covered = coverageOf(right)
	if !r.Passed() {
		r.explain(samples)
	}
	return r
}

// coverageOf sorts right names into the kinds that the search has.
func coverageOf(right map[string]bool) []Coverage {
	counted := map[string]bool{}
	whole := func(kind string, title words.Message, letters string) Coverage {
		c := Coverage{Kind: kind, title: title}
		for {
			longer := allNames(letters, c.UpTo+1, c.UpTo+1)
			if slices.ContainsFunc(longer, func(name string) bool { return !right[name] }) {
				return c
			}
			c.UpTo++
			for _, name := range untried(longer, counted) {
				counted[name] = true
				c.Names++
			}
		}
	}
	covered := []Coverage{whole(everyName, words.StageEveryName, alphabet), whole(patterns, words.StagePatterns, "AB")}

	rest := Coverage{Kind: random, title: words.StageRandom}
	for name := range right {
		if !counted[name] {
			rest.Names++
			rest.UpTo = max(rest.UpTo, len(name))
		}
	}
	return append(covered, rest)
}
