package check

import (
	"slices"

	"github.com/joyspell/joyspell/internal/words"
)

// Coverage is what one stage showed to be right.
type Coverage struct {
	Kind  string `json:"kind"`
	Names int    `json:"names"`
	// UpTo is the length up to which every name of the kind passed; for random
	// names, the longest that did.
	UpTo int `json:"up_to"`

	title words.Message
	cut   bool // the stage did not reach its end
}

func (s stage) coverage(names []string, passed int) Coverage {
	c := Coverage{Kind: s.kind, title: s.title, cut: passed < len(names)}
	for _, name := range names[:passed] {
		c.UpTo = max(c.UpTo, len(name))
	}
	if c.cut && s.kind != random {
		c.UpTo = len(names[passed]) - 1
	}
	return c
}

// describe says which names passed.
func (c Coverage) describe() words.Message {
	switch {
	case c.UpTo == 0:
		return words.CoveredOnlySome.With(c.title)
	case c.cut && c.Kind != random:
		return words.CoveredAndSomeLonger.With(c.title, words.UpToLetters(c.UpTo))
	}
	return words.Covered.With(c.title, words.UpToLetters(c.UpTo))
}

// Tested returns the number of names that were found right.
func (r *Result) Tested() int {
	names := 0
	for _, c := range r.Covered {
		names += c.Names
	}
	for _, a := range r.Given {
		if failureOf(r.Rule, a) == nil {
			names++
		}
	}
	return names
}

// WasCutShort reports whether a stage did not reach its end.
func (r *Result) WasCutShort() bool {
	return slices.ContainsFunc(r.Covered, func(c Coverage) bool { return c.cut })
}

// upTo returns the length up to which every name of a kind passed.
func (r *Result) upTo(kind string) int {
	for _, c := range r.Covered {
		if c.Kind == kind {
			return c.UpTo
		}
	}
	return 0
}

// Shortest reports whether every name shorter than the failing one was tried.
func (r *Result) Shortest() bool { return len(r.Name) <= r.upTo(everyName)+1 }

// howShort says how short the failing name is, as far as was shown.
func (r *Result) howShort() words.Message {
	everyUpTo := r.upTo(everyName)
	patternsUpTo := min(r.upTo(patterns), len(r.Name)-1)
	switch {
	case r.Shortest():
		return words.NoShorterNameFails
	case everyUpTo == 0:
		return words.NoTimeForShorterNames
	case patternsUpTo <= everyUpTo:
		return words.NoNameFailsUpTo(everyUpTo)
	}
	return words.NoNameNorPatternFailsUpTo.With(everyUpTo, patternsUpTo)
}
