package mistake

import (
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/words"
)

// A model is a way to travel and a way to turn, and the mistakes of both and of a quirk.
type model struct {
	travel   travelModel
	turning  turningModel
	mistakes []kind
	scope    words.Message
}

// mostMistakes is the most that one model may have.
const mostMistakes = 3

// modelFor returns a model that accounts for every answer, or one with no
// mistakes. It tries the models that claim the most first.
func modelFor(rule arcade.Rule, travels []travelModel, answers []measured) model {
	// The names that tell most models apart go first: long ones, with As inside but none at the ends.
	telling := func(m measured) int {
		if strings.Trim(m.name, "A") != m.name || !strings.Contains(m.name, "A") {
			return 0
		}
		return len(m.name)
	}
	answers = slices.SortedStableFunc(slices.Values(answers), func(a, b measured) int { return telling(b) - telling(a) })

	for _, quirks := range [][]quirk{narrowQuirks(), broadQuirks()} {
		if m, ok := simplestModel(travels, quirks, answers); ok {
			return m
		}
	}
	return floorModel(rule, answers)
}

// simplestModel returns the model with the fewest mistakes that gives every answer.
// A wrong name for a mistake is worse than none, so where several are as
// simple, it keeps only the mistakes that they all have.
func simplestModel(travels []travelModel, quirks []quirk, answers []measured) (best model, ok bool) {
	turnings := turningModels()
	turned := make([][]int, len(turnings))
	for t, turning := range turnings {
		for _, m := range answers {
			turned[t] = append(turned[t], turning.cost(m.name))
		}
	}

	fewest := mostMistakes + 1
	for _, travel := range travels {
		walks := make([][]walk, 0, 16) // worked out only as far as they are needed, since most models fail at once
		walksFor := func(i int) []walk {
			for len(walks) <= i {
				walks = append(walks, travel.walks(answers[len(walks)].name))
			}
			return walks[i]
		}
		for t, turning := range turnings {
			if len(travel.mistakes)+len(turning.mistakes) > min(fewest, mostMistakes) {
				continue
			}
			for _, q := range quirks {
				ofQuirk, fits := q.account(answers, turned[t], walksFor)
				if !fits {
					continue
				}
				mistakes := slices.Concat(travel.mistakes, turning.mistakes, ofQuirk)
				count := len(mistakes)
				if count == 0 || count > min(fewest, mostMistakes) {
					continue
				}
				if count < fewest {
					best, fewest = model{travel, turning, mistakes, q.scope}, count
				}
				best.mistakes = shared(best.mistakes, mistakes)
			}
		}
	}
	if fewest > mostMistakes {
		return model{}, false
	}
	if len(best.mistakes) < fewest {
		best.mistakes = append(best.mistakes, somethingElse)
	}
	return best, true
}

// shared returns what is true of two models, whichever is the solution's.
func shared(ours, theirs []kind) (both []kind) {
	neverTurnsBack := func(k kind) bool { return k == neverBack || k == neverBackToTheEnd }
	for _, k := range ours {
		if slices.Contains(theirs, k) {
			both = append(both, k)
		} else if neverTurnsBack(k) && slices.ContainsFunc(theirs, neverTurnsBack) {
			both = append(both, neverBack)
		}
	}
	return both
}

// floorModel looks for a kind of route that a solution never finds, whatever else is wrong with it.
//
// The best of the other routes is then a floor. No answer may be below it. And
// where that floor is too high, most answers must be exactly on it: a solution
// that only counts too much of everything is above every floor.
func floorModel(rule arcade.Rule, answers []measured) model {
	floors := []travelModel{{[]kind{neverBack, somethingElse}, only(eitherWay)}}
	if rule == arcade.BothWrap {
		floors = append(floors, travelModel{[]kind{missesLeftThenRight, somethingElse}, only(bestUnder(arcade.LeftWraps))})
	}
	for _, floor := range floors {
		below, tooHigh, onIt := 0, 0, 0
		for _, m := range answers {
			least := arcade.Turning(m.name) + floor.walks(m.name)[0].moves
			if m.got < least {
				below++
			}
			if least > m.right() {
				tooHigh++
				if m.got == least {
					onIt++
				}
			}
		}
		if below == 0 && onIt >= enoughNames && 2*onIt > tooHigh {
			return model{travel: floor, turning: turningModels()[0], mistakes: floor.mistakes}
		}
	}
	return model{}
}

// enoughNames is the fewest from which to conclude anything that many names could share by chance.
const enoughNames = 10
