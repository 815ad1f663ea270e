package mistake

import (
	"slices"

	"github.com/joyspell/joyspell/internal/arcade"
)

// A model is a way to travel and a way to turn, and the mistakes of both and of a quirk.
type model struct {
	travel   travelModel
	turning  turningModel
	mistakes []kind
}

// A quirk is what a solution does on top of its two parts.
type quirk struct {
	mistakes []kind
	allows   func(m measured, sumOfParts int) bool
}

func quirks() []quirk {
	all := []quirk{
		{nil, func(m measured, sum int) bool { return m.got == sum }},
		{[]kind{allAs}, func(m measured, sum int) bool { return m.got == sum || isAllAs(m.name) }},
		{[]kind{shortNames}, func(m measured, sum int) bool { return m.got == sum || len(m.name) <= 2 }},
		{[]kind{oneTooMany}, func(m measured, sum int) bool { return m.got == sum+1 }},
		{[]kind{oneTooFew}, func(m measured, sum int) bool { return m.got == sum-1 }},
	}
	for _, most := range []int{99, 100, 999, 1000, 9999, 10000} {
		all = append(all, quirk{[]kind{smallMinimum}, func(m measured, sum int) bool { return m.got == min(sum, most) }})
	}
	return all
}

// bestModel returns the model with the fewest mistakes that gives every answer.
// A wrong name for a mistake is worse than none, so where several are as
// simple, it keeps only the mistakes that they all have.
func bestModel(rule arcade.Rule, answers []measured) model {
	// The names that tell models apart come late, so they are tried first.
	answers = slices.Clone(answers)
	slices.Reverse(answers)

	turnings, onTop := turningModels(), quirks()
	turned := make([][]int, len(turnings))
	for t, turning := range turnings {
		for _, m := range answers {
			turned[t] = append(turned[t], turning.cost(m.name))
		}
	}

	var best model
	fewest := mostMistakes + 1
	for _, travel := range travelModels(rule) {
		var moves []int // worked out only as far as it is needed, since most models fail at once
		fits := func(turned []int, q quirk) bool {
			for i, m := range answers {
				if i == len(moves) {
					moves = append(moves, travel.walk(m.name).moves)
				}
				if !q.allows(m, turned[i]+moves[i]) {
					return false
				}
			}
			return true
		}
		for t, turning := range turnings {
			for _, q := range onTop {
				count := len(travel.mistakes) + len(turning.mistakes) + len(q.mistakes)
				if count == 0 || count > min(fewest, mostMistakes) || !fits(turned[t], q) {
					continue
				}
				mistakes := slices.Concat(travel.mistakes, turning.mistakes, q.mistakes)
				if count < fewest {
					best, fewest = model{travel, turning, mistakes}, count
				}
				best.mistakes = slices.DeleteFunc(best.mistakes, func(k kind) bool { return !slices.Contains(mistakes, k) })
			}
		}
	}
	return best
}

// mostMistakes is the most that one diagnosis may name.
const mostMistakes = 3
