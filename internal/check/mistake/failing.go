package mistake

import (
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/words"
)

// whatTheyShare returns the first thing that all the failing names share.
func whatTheyShare(rule arcade.Rule, failing []string) words.Message {
	all := func(has func(name string) bool) bool {
		return len(failing) > 0 && !slices.ContainsFunc(failing, func(name string) bool { return !has(name) })
	}
	bestWay := func(name string) arcade.Way { return arcade.Best(rule.Routes(name)).Way }
	switch {
	case all(isAllAs):
		return words.FailsOnlyOnAllAs
	case all(func(name string) bool { return bestWay(name) == arcade.Stay }):
		return words.FailsOnlyWithoutTravel
	case len(failing) < enoughNames:
		return words.Message{}
	case all(func(name string) bool { return turnsBack(bestWay(name)) }):
		return words.FailsOnlyWhenTurningBack
	case all(func(name string) bool { return strings.HasSuffix(name, "A") }):
		return words.FailsOnlyWhenEndingInA
	case all(func(name string) bool { return strings.HasPrefix(name, "A") }):
		return words.FailsOnlyWhenStartingWithA
	case all(func(name string) bool { return strings.ContainsAny(name, "NOPQRSTUVWXYZ") }):
		return words.FailsOnlyWithLateLetters
	case all(func(name string) bool { return strings.Contains(name[1:], "AA") }):
		return words.FailsOnlyWithRunOfAs
	case all(func(name string) bool { return strings.Contains(name[1:], "A") }):
		return words.FailsOnlyWithAToSkip
	case all(func(name string) bool { return bestWay(name) != arcade.Stay }):
		return words.FailsOnlyWithTravel
	}
	return words.Message{}
}
