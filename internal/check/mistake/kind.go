package mistake

import (
	"strings"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/words"
)

// A kind is a mistake that has a name.
type kind int

const (
	nearestFirst kind = iota
	inIndexOrder
	distanceWrapsLeftOnly
	wrapsRight
	oldRule
	turnsOnlyAtLetters
	onlyLongestRun
	onlyFirstRun
	missesLeftThenRight
	missesRightThenLeft
	forgetsWayBack
	offByOne
	walksPastLastLetter
	neverBack
	neverBackToTheEnd
	skipsOneA
	skipsAsForFree
	noTravel
	countsLineBreak

	wrongWayRound
	downOneShort
	skipsFirstSlot
	turnsAs

	allAs
	shortNames
	oneTooMany
	oneTooFew
	smallMinimum
)

// clause says what a solution does wrong. It has no subject.
func (k kind) clause() words.Message {
	return [...]words.Message{
		nearestFirst:          words.MistakeNearestFirst,
		inIndexOrder:          words.MistakeInIndexOrder,
		distanceWrapsLeftOnly: words.MistakeDistanceWrapsLeftOnly,
		wrapsRight:            words.MistakeWrapsRight,
		oldRule:               words.MistakeOldRule,
		turnsOnlyAtLetters:    words.MistakeTurnsOnlyAtLetters,
		onlyLongestRun:        words.MistakeOnlyLongestRun,
		onlyFirstRun:          words.MistakeOnlyFirstRun,
		missesLeftThenRight:   words.MistakeMissesLeftThenRight,
		missesRightThenLeft:   words.MistakeMissesRightThenLeft,
		forgetsWayBack:        words.MistakeForgetsWayBack,
		offByOne:              words.MistakeOffByOne,
		walksPastLastLetter:   words.MistakeWalksPastLastLetter,
		neverBack:             words.MistakeNeverBack,
		neverBackToTheEnd:     words.MistakeNeverBackToTheEnd,
		skipsOneA:             words.MistakeSkipsOneA,
		skipsAsForFree:        words.MistakeSkipsAsForFree,
		noTravel:              words.MistakeNoTravel,
		countsLineBreak:       words.MistakeCountsLineBreak,
		wrongWayRound:         words.MistakeWrongWayRound,
		downOneShort:          words.MistakeDownOneShort,
		skipsFirstSlot:        words.MistakeSkipsFirstSlot,
		turnsAs:               words.MistakeTurnsAs,
		allAs:                 words.MistakeAllAs,
		shortNames:            words.MistakeShortNames,
		oneTooMany:            words.MistakeOneTooMany,
		oneTooFew:             words.MistakeOneTooFew,
		smallMinimum:          words.MistakeSmallMinimum,
	}[k]
}

// isSeenOn reports whether a picture of a name's best route, beside the
// solution's own, shows what the sentence for a mistake in travel says.
func (k kind) isSeenOn(rule arcade.Rule, name string, theirs walk) bool {
	routes := rule.Routes(name)
	best := arcade.Best(routes)
	switch k {
	case missesLeftThenRight, oldRule:
		return isOnlyBest(routes, arcade.LeftThenRight)
	case missesRightThenLeft:
		return isOnlyBest(routes, arcade.RightThenLeft)
	case neverBack, inIndexOrder:
		return turnsBack(best.Way)
	case turnsOnlyAtLetters:
		return name[0] == 'A' && best.Way == arcade.LeftOnly
	case walksPastLastLetter, neverBackToTheEnd:
		return strings.HasSuffix(name, "A") && best.Way == arcade.RightOnly
	case nearestFirst:
		return theirs.moves > best.Moves()
	case wrapsRight:
		return theirs.moves < best.Moves()
	}
	return theirs.moves != best.Moves()
}

func turnsBack(way arcade.Way) bool {
	return way == arcade.RightThenLeft || way == arcade.LeftThenRight
}

func isOnlyBest(routes [5]arcade.Route, way arcade.Way) bool {
	for _, other := range routes {
		if other.Applies && other.Way != way && other.Moves() <= routes[way].Moves() {
			return false
		}
	}
	return routes[way].Applies
}
