package words

import (
	"encoding/json"
	"fmt"
	"slices"
)

// A pagePhrase is an entry that the page says by its name. The page fills in each {blank}.
type pagePhrase struct{ name, english, korean string }

func pagePhrases() []pagePhrase {
	return slices.Concat(
		sharedPhrases, watchPhrases, understandPhrases, playPhrases, describePhrases, phonePhrases, checkPhrases)
}

// PageModule returns the page's phrases as a JavaScript module. They are
// constants there, so that the type checker can check each name and blank.
func PageModule() []byte {
	byName := map[string][2]string{}
	for _, p := range pagePhrases() {
		byName[p.name] = [2]string{p.english, p.korean}
	}
	object, _ := json.Marshal(byName) // strings always marshal
	return fmt.Appendf(nil, "export const phrases = /** @type {const} */ (%s);\n", object)
}
