package phone

import (
	"slices"

	"github.com/joyspell/joyspell/internal/learn"
	"github.com/joyspell/joyspell/internal/words"
)

// A lessonView is a lesson as the page draws it. It has either a step or a result.
type lessonView struct {
	ID string `json:"id"`
	source
	Trouble string      `json:"trouble,omitempty"`
	Step    *stepView   `json:"step,omitempty"`
	Result  *resultView `json:"result,omitempty"`
}

type stepView struct {
	Kind   learn.Kind `json:"kind"`
	Advice string     `json:"advice"`
	Asks   string     `json:"asks"`

	// Layer is nil while it is in doubt, so that the page has no guess to draw.
	Layer     *int          `json:"layer,omitempty"`
	AsksLayer string        `json:"asks_layer"`
	Layers    []layerAnswer `json:"layers"`

	Answered int `json:"answered"`
	Settled  int `json:"settled"`
	Moves    int `json:"moves"`
}

type resultView struct {
	source
	Complete bool     `json:"complete"`
	Notes    []string `json:"notes,omitempty"`
}

func (l *lesson) view(language words.Language) *lessonView {
	v := &lessonView{ID: l.id, source: l.source, Trouble: say(l.cause, language)}
	if l.inProgress() {
		v.Step = l.viewStep(language)
		return v
	}
	v.Result = &resultView{source: l.learnt(), Complete: l.result.Complete}
	for _, note := range slices.Concat(l.result.Warnings, l.result.Differences, l.result.Summary) {
		if text := say(note, language); text != v.Trouble {
			v.Result.Notes = append(v.Result.Notes, text)
		}
	}
	return v
}

func (l *lesson) viewStep(language words.Language) *stepView {
	step := l.step
	v := &stepView{
		Kind:     step.Kind,
		Advice:   say(step.Words(), language),
		Asks:     say(step.Question(), language),
		Answered: l.progress.Questions,
		Settled:  l.progress.Settled,
		Moves:    l.progress.Moves,
	}
	if len(step.Layers) <= 1 {
		v.Layer = &step.Layer
	}
	v.AsksLayer, v.Layers = askAboutLayers(l.session.Draft.Keyboard, language)
	return v
}
