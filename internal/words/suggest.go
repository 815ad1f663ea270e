package words

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// maxListed is the most choices that are still quick to read.
const maxListed = 12

// Instead returns advice to end a message with: the choice that word looks
// like a typo of, or else the choices themselves.
func Instead(word string, choices []string) Message {
	if closest := Closest(word, choices); closest != "" {
		return DidYouMean.With(closest)
	}
	if len(choices) > maxListed {
		return useOneOfMany(choices[:maxListed])
	}
	return useOneOf.With(Or(choices))
}

// Closest returns the choice that word looks like a typo of, or "".
func Closest(word string, choices []string) string {
	const longest = 64 // distance takes quadratic time, and a long word is no typo
	if len(word) > longest {
		return ""
	}
	closest, least := "", min(len(word)/2, 2)+1
	for _, choice := range choices {
		if len(choice) > longest {
			continue
		}
		if d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(choice)); d < least {
			closest, least = choice, d
		}
	}
	return closest
}
