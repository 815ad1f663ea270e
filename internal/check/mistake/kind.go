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
	testsWrongSlot
	onlyLongestRun
	onlyFirstRun
	missesLeftThenRight
	missesRightThenLeft
	forgetsWayBack
	offByOne
	runFromFirstSlot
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
	noTurning

	allAs
	shortNames
	startsWithA
	endsInA
	oneTooMany
	oneTooFew
	smallMinimum

	somethingElse // it is known to be there, but has no name
)

// The kinds are in three groups, in that order.
func (k kind) isOfTravel() bool  { return k < wrongWayRound }
func (k kind) isOfTurning() bool { return wrongWayRound <= k && k < allAs }
func (k kind) isOfQuirk() bool   { return allAs <= k }

// A Lesson is what to tell of a mistake.
type Lesson struct {
	Clause  words.Message // what a solution does wrong, with no subject
	Hint    words.Message // which does not give the answer away
	Missing words.Message // the route or term that mends it
}

func (k kind) lesson(rule arcade.Rule) Lesson {
	everyRoute := words.MissingBothTurns
	if rule == arcade.LeftWraps {
		everyRoute = words.MissingOldRuleRoutes
	}
	return [...]Lesson{
		nearestFirst:          {words.MistakeNearestFirst, words.HintWholeRoute, everyRoute},
		inIndexOrder:          {words.MistakeInIndexOrder, words.HintWholeRoute, everyRoute},
		distanceWrapsLeftOnly: {words.MistakeDistanceWrapsLeftOnly, words.HintRightAtTheEnd, words.MissingRingDistance},
		wrapsRight:            {words.MistakeWrapsRight, words.HintRightAtTheEnd, words.MissingOldRuleRoutes},
		oldRule:               {words.MistakeOldRule, words.HintWhichSideTwice, words.MissingLeftThenRight},
		turnsOnlyAtLetters:    {words.MistakeTurnsOnlyAtLetters, words.HintFirstMove, words.MissingLeftOnly},
		testsWrongSlot:        {words.MistakeTestsWrongSlot, words.HintPrintNext, words.MissingTestNextSlot},
		onlyLongestRun:        {words.MistakeOnlyLongestRun, words.HintWhichRun, everyRoute},
		onlyFirstRun:          {words.MistakeOnlyFirstRun, words.HintWhichRun, everyRoute},
		missesLeftThenRight:   {words.MistakeMissesLeftThenRight, words.HintWhichSideTwice, words.MissingLeftThenRight},
		missesRightThenLeft:   {words.MistakeMissesRightThenLeft, words.HintWhichSideTwice, words.MissingRightThenLeft},
		forgetsWayBack:        {words.MistakeForgetsWayBack, words.HintCountArrows, words.MissingWayBack},
		offByOne:              {words.MistakeOffByOne, words.HintCountArrows, words.MissingSides},
		runFromFirstSlot:      {words.MistakeRunFromFirstSlot, words.HintNegativeSide, words.MissingClampedSide},
		walksPastLastLetter:   {words.MistakeWalksPastLastLetter, words.HintWhereToStop, words.MissingRightOnly},
		neverBack:             {words.MistakeNeverBack, words.HintWholeRoute, everyRoute},
		neverBackToTheEnd:     {words.MistakeNeverBackToTheEnd, words.HintWhereToStop, everyRoute},
		skipsOneA:             {words.MistakeSkipsOneA, words.HintWhichRun, everyRoute},
		skipsAsForFree:        {words.MistakeSkipsAsForFree, words.HintCountArrows, everyRoute},
		noTravel:              {words.MistakeNoTravel, words.HintCountArrows, everyRoute},
		countsLineBreak:       {words.MistakeCountsLineBreak, words.HintPrintLength, words.MissingStrip},
		wrongWayRound:         {words.MistakeWrongWayRound, words.HintCountTurns, words.MissingTurn},
		downOneShort:          {words.MistakeDownOneShort, words.HintCountTurns, words.MissingTurn},
		skipsFirstSlot:        {words.MistakeSkipsFirstSlot, words.HintCountTurns, words.MissingEveryLetter},
		turnsAs:               {words.MistakeTurnsAs, words.HintCountTurns, words.MissingTurn},
		noTurning:             {words.MistakeNoTurning, words.HintCountTurns, words.MissingTurn},
		allAs:                 {words.MistakeAllAs, words.HintEdgeName, words.MissingStay},
		shortNames:            {words.MistakeShortNames, words.HintEdgeName, words.MissingNoSpecialCase},
		startsWithA:           {words.MistakeStartsWithA, words.HintFirstMove, words.MissingFirstSlot},
		endsInA:               {words.MistakeEndsInA, words.HintWhereToStop, words.MissingRightOnly},
		oneTooMany:            {words.MistakeOneTooMany, words.HintCountArrows, words.MissingStraight},
		oneTooFew:             {words.MistakeOneTooFew, words.HintCountArrows, words.MissingStraight},
		smallMinimum:          {words.MistakeSmallMinimum, words.HintLargestAnswer, words.MissingMinimum},
	}[k]
}

// isSeenOn reports whether a picture of a name's best route, beside the
// solution's own, shows what the sentence for a mistake in travel says.
func (k kind) isSeenOn(rule arcade.Rule, name string, moves int) bool {
	routes := rule.Routes(name)
	best := arcade.Best(routes)
	switch k {
	case missesLeftThenRight, oldRule:
		return isOnlyBest(routes, arcade.LeftThenRight)
	case missesRightThenLeft:
		return isOnlyBest(routes, arcade.RightThenLeft)
	case neverBack, inIndexOrder:
		return turnsBack(best.Way)
	case runFromFirstSlot:
		return name[0] == 'A' && moves < best.Moves()
	case turnsOnlyAtLetters:
		return name[0] == 'A' && best.Way == arcade.LeftOnly
	case walksPastLastLetter, neverBackToTheEnd:
		return strings.HasSuffix(name, "A") && best.Way == arcade.RightOnly
	case nearestFirst:
		return moves > best.Moves()
	case wrapsRight:
		return moves < best.Moves()
	}
	return moves != best.Moves()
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
