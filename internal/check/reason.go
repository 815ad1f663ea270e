package check

import (
	"strings"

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
	return paragraph(voice, whatIsWrong(d), shareOf(d), d.Where)
}

// Mistakes names the mistakes, if a model gives the solution's answers.
func (r *Result) Mistakes(voice words.Voice) string {
	return paragraph(voice, r.Diagnosis.Mistakes()...)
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
