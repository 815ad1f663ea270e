package check

import (
	"cmp"
	"strings"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/check/mistake"
	"github.com/joyspell/joyspell/internal/words"
)

// Reason says what the experiments showed, which needs no model.
func (r *Result) Reason(voice words.Voice) string {
	d := r.Diagnosis
	if r.Got == "None" || r.Got == "undefined" {
		return paragraph(voice, words.ReturnsNothing, d.Where)
	}
	const fewest = 20 // with fewer names, a percentage would mislead
	if d.Tried < fewest {
		return paragraph(voice, whatIsWrong(d))
	}
	return paragraph(voice, whatIsWrong(d), shareOf(d), d.Where, d.Nearest)
}

// Mistakes names the mistakes, if a model gives the solution's answers.
func (r *Result) Mistakes(voice words.Voice) string {
	lessons := r.Diagnosis.Lessons()
	subjects := []func(words.Message) words.Message{
		words.FirstMistake.With, words.SecondMistake.With, words.ThirdMistake.With,
	}
	if len(lessons) == 1 {
		subjects[0] = words.OnlyMistake.With
	}
	var sentences []words.Message
	for i, lesson := range lessons {
		sentences = append(sentences, subjects[i](lesson.Clause))
	}
	return paragraph(voice, sentences...)
}

// A nextStep is what to do about the main mistake, in the order in which to read it.
type nextStep struct{ hint, missing, explain string }

func (r *Result) nextStep(voice words.Voice) (_ nextStep, ok bool) {
	lessons := r.Diagnosis.Lessons()
	if len(lessons) == 0 {
		return nextStep{}, false
	}
	missing := []words.Message{lessons[0].Missing}
	if r.Diagnosis.HasMore() {
		missing = append(missing, words.AnotherMistakeRemains)
	}
	command := "joyspell explain "
	if r.Rule == arcade.LeftWraps {
		command += "-d arcade-left-wrap "
	}
	return nextStep{voice.Say(lessons[0].Hint), paragraph(voice, missing...), command + r.NameToStudy()}, true
}

// NameToStudy returns the name that best shows the failure, if there is one.
func (r *Result) NameToStudy() string { return cmp.Or(r.Example.Name, r.Name) }

// Hint gives the next step after a named mistake.
func (r *Result) Hint(voice words.Voice) string {
	step, ok := r.nextStep(voice)
	if !ok {
		return ""
	}
	return strings.Join([]string{step.hint, step.missing, voice.Say(words.SeeEveryRoute), step.explain}, " ")
}

// notes says what joyspell has to add to a failure.
func (r *Result) notes(voice words.Voice) string {
	if r.Called == "" {
		return paragraph(voice, r.Note)
	}
	return paragraph(voice, words.CalledInstead.With(r.Called), r.Note)
}

func paragraph(voice words.Voice, sentences ...words.Message) string {
	var said []string
	for _, sentence := range sentences {
		if !sentence.IsZero() {
			said = append(said, voice.Say(sentence))
		}
	}
	return strings.Join(said, " ")
}

func whatIsWrong(d mistake.Diagnosis) words.Message {
	byDirection := func(high, low, both words.Message) words.Message {
		return map[mistake.Direction]words.Message{
			mistake.TooHigh: high, mistake.TooLow: low, mistake.HighAndLow: both,
		}[d.Direction]
	}
	switch d.Part {
	case mistake.Travel:
		return byDirection(words.TravelTooHigh, words.TravelTooLow, words.TravelHighAndLow)
	case mistake.Turning:
		return byDirection(words.TurningTooHigh, words.TurningTooLow, words.TurningHighAndLow)
	}
	overall := byDirection(words.AnswersTooHigh, words.AnswersTooLow, words.AnswersHighAndLow)
	if d.Part == mistake.BothParts {
		return words.BothPartsWrong.With(overall)
	}
	return overall
}

func shareOf(d mistake.Diagnosis) words.Message {
	percent := 100 * d.Failed / d.Tried
	if percent == 0 {
		return words.FailsOnFew.With(d.Failed, d.Tried)
	}
	return words.FailsOnShare.With(percent, d.Tried)
}
