package draft

import (
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/words"
)

// aboutLabels offers a job for each key that is labelled as if it had one.
func (d Draft) aboutLabels() (notes []Note) {
	for i, l := range d.Layers {
		noted := map[string]bool{}
		if i > 0 && l.Name == shiftLayer { // it follows the first layer, and is mended with it
			noted = lowerLabels(d.Layers[0])
		}
		for _, row := range l.Rows {
			for _, label := range labelsAsMeant(row) {
				if noted[strings.ToLower(label)] || len(notes) == maxNotes {
					continue
				}
				noted[strings.ToLower(label)] = true
				if job := d.likelyLabel(label, i); job != "" {
					notes = append(notes, d.offerJob(i, label, job))
				}
			}
		}
	}
	return notes
}

// lowerLabels returns the labels of a layer, in lower case.
func lowerLabels(l Layer) map[string]bool {
	set := map[string]bool{}
	for _, row := range l.Rows {
		for _, label := range labelsAsMeant(row) {
			set[strings.ToLower(label)] = true
		}
	}
	return set
}

// labelsAsMeant joins a row such as G o. The form splits a row that has no spaces, and so a word that stands alone.
func labelsAsMeant(row []string) []string {
	word := strings.Join(row, "")
	isCommonRow := strings.EqualFold(word, "abc") || word == "123"
	if devicefile.LikelyJob(word) != "" && !isCommonRow {
		return []string{word}
	}
	return row
}

// likelyLabel returns the token that a key of a layer probably stands for, or "".
func (d Draft) likelyLabel(label string, layer int) string {
	if name, ok := layerOf(label); ok && d.layerNamed(name) < 0 {
		return label
	}
	job := devicefile.LikelyJob(strings.Trim(label, "{}"))
	first := d.Layers[0].Name
	hasLetters := layer == 0 || d.Layers[layer].Name == shiftLayer
	hasJob := label == "{"+string(job)+"}" && job != devicefile.Caps && job != devicefile.Symbols
	switch {
	case job == "" || hasJob:
		return ""
	case job == devicefile.Letters && hasLetters:
		return shift
	case job == devicefile.Letters, job == devicefile.Caps && d.Layers[layer].Name == "caps":
		return keyTo(first)
	case job == devicefile.Caps:
		return keyTo("caps")
	case job == devicefile.Symbols && d.Layers[layer].Name == "symbols":
		return keyTo("symbols-2")
	case job == devicefile.Symbols:
		return keyTo("symbols")
	}
	return "{" + string(job) + "}"
}

// offerJob offers to give the keys of a layer that have one label another. It adds the layer that they lead to.
func (d Draft) offerJob(layer int, label, job string) Note {
	note := Note{Says: words.FormKeyNamesAJob.With(label), Offer: words.FormOfferJob(job), Mended: d.clone()}
	for i, row := range d.Layers[layer].Rows {
		if labels := slices.Clone(labelsAsMeant(row)); slices.Contains(labels, label) {
			for column := range labels {
				if labels[column] == label {
					labels[column] = job
				}
			}
			note.Mended.Layers[layer].Rows[i] = labels
		}
	}
	if name, ok := layerOf(job); ok {
		note.Offer = words.FormOfferLayer.With(name)
		if d.layerNamed(name) < 0 {
			note.Mended.Layers = append(note.Mended.Layers, Layer{Name: name, Rows: [][]string{}})
		}
	}
	return note
}

// aboutWords names the keys that type a word, and whose job cannot be guessed. A key such as .com is no word.
func (d Draft) aboutWords() []Note {
	var found []string
	for _, l := range d.Layers {
		for _, label := range l.labels() {
			isWord := len(device.Split(label)) > 1 && !strings.ContainsAny(label, ".@/'") && !device.IsToken(label)
			isNew := len(found) < maxNotes && !slices.Contains(found, label) && devicefile.LikelyJob(label) == ""
			if isWord && isNew {
				found = append(found, label)
			}
		}
	}
	if len(found) == 0 {
		return nil
	}
	return []Note{{Says: words.FormKeysTypeWords.With(strings.Join(found, " "))}}
}
