package phone

import (
	"cmp"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// A layerAnswer is one answer to the question of which layer the TV shows.
type layerAnswer struct {
	Layer int    `json:"layer"`
	Says  string `json:"says"`
}

// askAboutLayers returns that question and its answers. The TV does not show a layer's name,
// so an answer quotes some keys. Layers that look alike share an answer.
func askAboutLayers(k *device.Keyboard, language words.Language) (question string, answers []layerAnswer) {
	asks := words.AskAboutLayer
	quoted := map[string]bool{}
	for layer := range k.Layers {
		keys := sampleOf(k, layer)
		if quoted[keys] {
			continue
		}
		quoted[keys] = true

		form := words.LayerOfOtherKeys
		switch hasCapitals, hasSmall := keys != strings.ToLower(keys), keys != strings.ToUpper(keys); {
		case hasCapitals && !hasSmall:
			form, asks = words.LayerOfCapitals, words.AskAboutCapitals
		case hasSmall && !hasCapitals:
			form = words.LayerOfSmallLetters
		}
		answers = append(answers, layerAnswer{Layer: layer, Says: words.Voice{Language: language}.Say(form.With(keys))})
	}
	return say(asks, language), answers
}

// hasLookAlike reports whether another layer has the same answer, as shift and caps lock may.
func hasLookAlike(k *device.Keyboard, layer int) bool {
	keys := sampleOf(k, layer)
	for other := range k.Layers {
		if other != layer && sampleOf(k, other) == keys {
			return true
		}
	}
	return false
}

// sampleOf quotes a layer's first few labels, and any more that are needed to tell it from each other layer.
func sampleOf(k *device.Keyboard, layer int) string {
	const few = 3
	labels := labelsOf(k, layer)
	sample := slices.Clone(labels[:min(len(labels), few)])
	for other := range k.Layers {
		theirs := labelsOf(k, other)
		isOursAlone := func(label string) bool { return !slices.Contains(theirs, label) }
		if i := slices.IndexFunc(labels, isOursAlone); i >= 0 && !slices.Contains(sample, labels[i]) {
			sample = append(sample, labels[i])
		}
	}
	return cmp.Or(strings.Join(sample, " "), k.Layers[layer].Name)
}

// labelsOf returns the labels of the keys that type on a layer. Letters come first, since their case is easy to see.
func labelsOf(k *device.Keyboard, layer int) []string {
	var letters, others []string
	for _, cell := range k.Cells[k.Layers[layer].First:k.Layers[layer].End] {
		switch {
		case device.IsToken(cell.Label):
		case strings.ToLower(cell.Label) != strings.ToUpper(cell.Label):
			letters = append(letters, cell.Label)
		default:
			others = append(others, cell.Label)
		}
	}
	return slices.Compact(append(letters, others...))
}
