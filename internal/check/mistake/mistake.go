// Package mistake works out what is wrong with a solution from its answers
// alone. It runs nothing.
//
// Experiments tell which part of the answer is wrong (part.go). Models of the
// usual mistakes (turning.go, travel.go, quirk.go) may then give it a name, if
// one of them accounts for every answer that the solution gave (match.go).
// Failing that, the nearest model may be a lead (near.go).
package mistake

import (
	"cmp"
	"slices"
	"strings"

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
	Answered  int
	Failed    int
	Where     words.Message // what all the failing names share, if anything
	Nearest   words.Message // where the nearest model parts from the answers, if none fits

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
	d.Answered, d.Failed = len(answered), len(failing)
	d.Direction = directionOf(answered)

	const enough = 100 // answers, below which an agreement could be chance
	if len(samples) >= enough {
		d.Where = whatTheyShare(rule, failing)
	}
	if len(answered) < enough || d.Direction == "" {
		return d
	}
	travels := travelModels(rule)
	d.model = modelFor(rule, travels, answered)
	d.Part = partOf(answered)
	if d.Part == Travel && (slices.ContainsFunc(d.model.mistakes, kind.isOfTurning) || crashesOnLetters(samples)) {
		d.Part = "" // it cannot be said that the letters are right
	}
	if len(d.Lessons()) == 0 {
		d.model = model{}
		if miss, ok := nearestModel(travels, answered); ok {
			d.Nearest = miss.describe(rule)
		}
	}
	return d
}

// Lessons returns one for each mistake that is to be told, the main one first.
func (d Diagnosis) Lessons() []Lesson {
	// While routes are miscounted, it is hard to see that one is missing. So that has to wait.
	miscounts := slices.Contains(d.model.mistakes, offByOne) || slices.Contains(d.model.mistakes, runFromFirstSlot)
	var lessons []Lesson
	for i, k := range d.model.mistakes {
		waits := miscounts && i > 0 && k.isOfTravel()
		if k != somethingElse && !waits {
			lessons = append(lessons, k.lesson(d.rule))
		}
	}
	if len(lessons) > 0 && !d.model.scope.IsZero() && !d.model.mistakes[0].isOfQuirk() {
		lessons[0].Clause = words.Sentences(lessons[0].Clause, d.model.scope)
	}
	return lessons
}

// HasMore reports whether the solution is known to have a mistake besides the main one.
// A model accounts only for answers, so a crash is another.
func (d Diagnosis) HasMore() bool { return len(d.model.mistakes) > 1 || d.Answered < d.Tried }

// ShorterFirst orders names by length, and then alphabetically.
func ShorterFirst(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }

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
	if !main.isOfTravel() {
		return true
	}
	// With a quirk on top, no walk gives the answer exactly.
	w, accounts := d.walkFor(s)
	if !accounts {
		w = d.model.travel.walks(s.Name)[0]
	}
	return best.Way != arcade.Stay && main.isSeenOn(d.rule, s.Name, w.moves)
}

// walkFor returns the model's walk that gives an answer.
func (d Diagnosis) walkFor(s Sample) (_ walk, ok bool) {
	if len(d.model.mistakes) == 0 || !s.Answered {
		return walk{}, false
	}
	return walkTaking(d.model.travel.walks(s.Name), s.Got-d.model.turning.cost(s.Name))
}

// Route returns the walk that accounts for a wrong answer, if a model has one.
func (d Diagnosis) Route(s Sample) (legs []int, ok bool) {
	w, accounts := d.walkFor(s)
	isBest := w.moves == arcade.Best(d.rule.Routes(s.Name)).Moves()
	return w.legs, accounts && !isBest && len(w.legs) > 0
}
