package check

import (
	"math/rand/v2"
	"strings"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/words"
)

// A stage is one kind of names, shortest first.
type stage struct {
	kind  string
	title words.Message
	names func() []string
	// until is the share of the time budget that may have gone when the stage
	// ends, so that a slow solution still meets every kind.
	until float64
	// exhaustive is whether every name that shrinking could reach comes earlier.
	exhaustive bool
	// essential are a few of its names that are tried even if time is up.
	essential []string
}

// The kinds of stage.
const (
	everyName = "every"
	patterns  = "patterns"
	extremes  = "extremes"
	random    = "random"
)

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

const (
	everyUpTo    = 3  // 18,278 names
	patternsUpTo = 14 // 32,752 more
	randomNames  = 5000
)

func stages(maxLength int) []stage {
	extreme := func(n int) []string {
		return []string{strings.Repeat("A", n), strings.Repeat("N", n), strings.Repeat("Z", n)}
	}
	return []stage{{
		kind: everyName, title: words.StageEveryName, exhaustive: true, until: 0.2,
		names:     func() []string { return allNames(alphabet, 1, min(everyUpTo, maxLength)) },
		essential: []string{"A", "M", "N", "O", "Z", "AA", "AB", "BA", "AAB", "ABA", "JAN"},
	}, {
		// Travel depends only on which slots are A, so B can stand for the rest.
		kind: patterns, title: words.StagePatterns, exhaustive: true, until: 0.65,
		names:     func() []string { return allNames("AB", 2, min(patternsUpTo, maxLength)) },
		essential: []string{"ABAAB", "ABAABB", "ABBAAB", "ABABAAABB", "BBBBAAAABA"}, // where the known mistakes first show
	}, {
		kind: extremes, title: words.StageExtremes, until: 0.8,
		names: func() (names []string) {
			for n := 1; n <= maxLength; n++ {
				names = append(names, extreme(n)...)
			}
			return names
		},
		essential: extreme(maxLength),
	}, {
		kind: random, title: words.StageRandom, until: 1,
		names: func() (names []string) {
			r := rand.New(rand.NewPCG(42860, 3663))
			for i := 0; i < randomNames && maxLength > everyUpTo; i++ {
				names = append(names, randomName(r, maxLength-r.IntN(maxLength-everyUpTo)))
			}
			return names
		},
	}}
}

// allNames lists the names of some letters by length, and then alphabetically.
func allNames(letters string, shortest, longest int) (names []string) {
	level := []string{""}
	for n := 1; n <= longest; n++ {
		next := make([]string, 0, len(level)*len(letters))
		for _, name := range level {
			for _, letter := range letters {
				next = append(next, name+string(letter))
			}
		}
		level = next
		if n >= shortest {
			names = append(names, level...)
		}
	}
	return names
}

// randomName has scattered As, and often a long run of them, since evenly
// random letters would almost never make the cursor turn back.
func randomName(r *rand.Rand, n int) string {
	name := make([]byte, n)
	shareOfAs := r.Float64()
	from, to := r.IntN(n), r.IntN(n)
	for i := range name {
		name[i] = 'A'
		inRun := from <= i && i < to
		if r.Float64() > shareOfAs && !inRun {
			name[i] += byte(1 + r.IntN(arcade.Letters-1))
		}
	}
	return string(name)
}
