package mistake

import (
	"slices"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/words"
)

// A nearMiss is a model that gives many of a solution's answers, but not all. It is a lead, and no diagnosis.
type nearMiss struct {
	mistake kind
	percent int      // of the answers
	parts   measured // the shortest name that it does not account for
	gives   int      // on that name
}

// nearestModel returns the model of one mistake in travel that parts from the fewest answers.
// It must give nine answers in ten, and come nearer than the right solution does by half.
func nearestModel(travels []travelModel, answers []measured) (nearest nearMiss, ok bool) {
	// Long names come first, since they soonest show that a model is far off.
	answers = slices.SortedFunc(slices.Values(answers), func(a, b measured) int { return ShorterFirst(b.name, a.name) })
	wrong := len(slices.DeleteFunc(slices.Clone(answers), func(m measured) bool { return m.excess == 0 }))
	fewest := min(wrong/2, len(answers)/10) + 1
	for _, travel := range travels {
		// There are so many ways to be off by one that one of them is near anything.
		if len(travel.mistakes) != 1 || travel.mistakes[0] == offByOne {
			continue
		}
		miss, parted := nearMiss{mistake: travel.mistakes[0]}, 0
		for seen, m := range answers {
			turning, walks := arcade.Turning(m.name), travel.walks(m.name)
			if _, accounts := walkTaking(walks, m.got-turning); accounts {
				continue
			}
			miss.parts, miss.gives = m, turning+walks[0].moves
			parted++
			if farOff := parted > enoughNames+seen/2; farOff || parted >= fewest {
				parted = fewest
				break
			}
		}
		if 0 < parted && parted < fewest {
			miss.percent = 100 * (len(answers) - parted) / len(answers)
			nearest, fewest, ok = miss, parted, true
		}
	}
	return nearest, ok
}

func (n nearMiss) describe(rule arcade.Rule) words.Message {
	return words.Sentences(
		words.NearestMistake.With(words.OnlyMistake.With(n.mistake.lesson(rule).Clause)),
		words.NearestMistakeParts.With(n.percent, n.parts.name, n.gives, n.parts.got))
}
