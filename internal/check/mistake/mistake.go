// Package mistake works out what is wrong with a solution from its answers
// alone. It runs nothing.
//
// Experiments tell which part of the answer is wrong (part.go). Models of the
// usual mistakes (turning.go, travel.go, gaps.go) may then give it a name, if
// one of them gives every answer that the solution gave (match.go).
package mistake

import (
	"slices"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/words"
)

// A Sample is what a solution made of a name.
type Sample struct {
	Name     string
	Got      int
	Answered bool // false if it crashed, hung or gave something other than a number
}

// A Diagnosis is what some samples show.
type Diagnosis struct {
	Part      Part
	Direction Direction
	Tried     int
	Failed    int
	Where     words.Message // what all the failing names share, if anything

	rule  arcade.Rule
	model model
}

// Diagnose studies a solution's answers, which should be to the names of [Experiments].
func Diagnose(rule arcade.Rule, samples []Sample) Diagnosis {
	d := Diagnosis{rule: rule, Tried: len(samples)}
	var answered []measured
	var failing []string
	for _, s := range samples {
		excess := s.Got - rule.Count(s.Name)
		if s.Answered {
			answered = append(answered, measured{s.Name, s.Got, excess})
		}
		if !s.Answered || excess != 0 {
			failing = append(failing, s.Name)
		}
	}
	d.Failed = len(failing)
	d.Direction = directionOf(answered)

	const enough = 100 // answers, below which an agreement could be chance
	if len(samples) >= enough {
		d.Where = whatTheyShare(rule, failing)
	}
	if len(answered) >= enough && d.Direction != "" {
		d.Part = partOf(answered)
		d.model = bestModel(rule, answered)
	}
	return d
}

// Mistakes returns a sentence for each mistake that has a name, the main one first.
func (d Diagnosis) Mistakes() []words.Message {
	var sentences []words.Message
	subject := words.FirstMistake
	for _, k := range d.model.mistakes {
		sentences = append(sentences, subject.With(k.clause()))
		subject = words.FurtherMistake
	}
	return sentences
}

// Shows reports whether a wrong answer is a good one to see the main fault on.
func (d Diagnosis) Shows(s Sample) bool {
	if !s.Answered || s.Got == d.rule.Count(s.Name) {
		return false
	}
	best := arcade.Best(d.rule.Routes(s.Name))
	if len(d.model.mistakes) == 0 {
		return d.Part == Turning || best.Way != arcade.Stay
	}
	main := d.model.mistakes[0]
	if !slices.Contains(d.model.travel.mistakes, main) {
		return true
	}
	return best.Way != arcade.Stay && main.isSeenOn(d.rule, s.Name, d.model.travel.walk(s.Name))
}

// Route returns the walk that accounts for a wrong answer, if a model has one.
func (d Diagnosis) Route(s Sample) (legs []int, ok bool) {
	if len(d.model.mistakes) == 0 || !s.Answered {
		return nil, false
	}
	w := d.model.travel.walk(s.Name)
	accounts := d.model.turning.cost(s.Name)+w.moves == s.Got
	isBest := w.moves == arcade.Best(d.rule.Routes(s.Name)).Moves()
	return w.legs, accounts && !isBest && len(w.legs) > 0
}
