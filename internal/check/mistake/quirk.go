package mistake

import (
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/words"
)

// A quirk is what a solution does on top of its two parts: it adjusts their
// sum, or it treats some names apart.
type quirk struct {
	mistakes []kind            // of adjust
	adjust   func(sum int) int // may be nil
	apart    []exception
	scope    words.Message // says which names the parts are then known to hold for
}

// An exception is a class of names on which a solution may give any answer.
type exception struct {
	mistake kind // if one of those answers is wrong
	has     func(name string) bool
}

// narrowQuirks leave few answers unexplained, or none.
func narrowQuirks() []quirk {
	all := []quirk{
		{},
		{apart: []exception{{allAs, isAllAs}}},
		{apart: []exception{{shortNames, func(name string) bool { return len(name) <= 2 }}}},
		{mistakes: []kind{oneTooMany}, adjust: func(sum int) int { return sum + 1 }},
		{mistakes: []kind{oneTooFew}, adjust: func(sum int) int { return sum - 1 }},
	}
	for _, most := range []int{99, 100, 999, 1000, 9999, 10000} {
		all = append(all, quirk{mistakes: []kind{smallMinimum}, adjust: func(sum int) int { return min(sum, most) }})
	}
	return all
}

// broadQuirks are for the many solutions that go astray, each in its own way, at an end of the name.
func broadQuirks() []quirk {
	start := exception{startsWithA, func(name string) bool { return strings.HasPrefix(name, "A") }}
	end := exception{endsInA, func(name string) bool { return strings.HasSuffix(name, "A") }}
	return []quirk{
		{apart: []exception{start}, scope: words.UnlessStartingWithA},
		{apart: []exception{end}, scope: words.UnlessEndingInA},
		{apart: []exception{start, end}, scope: words.UnlessStartingOrEndingWithA},
	}
}

// account reports whether a quirk on top of two parts gives every answer, and which mistakes it then has.
// The parts are given for each answer, as presses to turn and as the walks that the cursor may take.
func (q quirk) account(answers []measured, turned []int, walksFor func(i int) []walk) (mistakes []kind, fits bool) {
	mistakes = q.mistakes
	for i, m := range answers {
		gives := func(w walk) bool {
			if q.adjust != nil {
				return q.adjust(turned[i]+w.moves) == m.got
			}
			return turned[i]+w.moves == m.got
		}
		if slices.ContainsFunc(walksFor(i), gives) {
			continue
		}
		e := slices.IndexFunc(q.apart, func(e exception) bool { return e.has(m.name) })
		if e < 0 {
			return nil, false
		}
		// A solution may also treat a name apart in order to get it right.
		if blamed := q.apart[e].mistake; m.excess != 0 && !slices.Contains(mistakes, blamed) {
			mistakes = append(slices.Clip(mistakes), blamed)
		}
	}
	return mistakes, true
}
