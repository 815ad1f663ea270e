package learn

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// keysFor returns the keys that fit an answer, on every layer that does.
func (l *layout) keysFor(a Answer) ([]device.State, error) {
	if a == (Answer{}) {
		return []device.State{nowhere}, nil
	}
	layers := l.draft.Keyboard.LayerNames()
	if a.Layer != "" && !slices.Contains(layers, a.Layer) {
		return nil, words.LearnNoSuchLayer.With(a.Layer, words.Instead(a.Layer, layers))
	}
	var keys []device.State
	label := norm.NFC.String(a.Key)
	for _, cell := range l.cells {
		inPlace := (a.Row == 0 || a.Row == cell.Row+1) && (a.Column == 0 || a.Column == cell.Column+1)
		inLayer := a.Layer == "" || a.Layer == layers[cell.Layer]
		if cell.Label == label && inPlace && inLayer && !slices.Contains(keys, cell.Key) {
			keys = append(keys, cell.Key)
		}
	}
	if keys == nil {
		return nil, words.LearnNoSuchKey.With(a.Key)
	}
	return keys, nil
}

// AnswerSeen answers with what an observer saw.
// A key that the draft lacks counts as off the keyboard, and the warning says so.
func (s *Session) AnswerSeen(seen belief.Observation) (warning, err error) {
	k := s.draft.Keyboard
	if seen.Key == "" && !seen.Left() {
		// A place says nothing of the layer, so it could not show that a key had changed that.
		layer := k.LayerNamed(seen.Layer)
		if seen.TextAlone || (layer < 0 && len(k.Layers) > 1) {
			return nil, words.LearnNeedsTheKey
		}
		seen.Key = device.Place{Row: seen.Row, Column: seen.Column}.String() // for the warning, if no key is there
		if cell, found := k.At(max(layer, 0), seen.Row-1, seen.Column-1); found {
			seen.Key = k.Cells[cell].Label
		}
	}
	a, warning := s.interpret(seen)
	return warning, s.Answer(a)
}

func (s *Session) interpret(seen belief.Observation) (a Answer, warning error) {
	if seen.Left() {
		return Answer{}, nil
	}
	a = Answer{Key: seen.Key, Row: seen.Row, Column: seen.Column}
	if s.draft.Keyboard.LayerNamed(seen.Layer) >= 0 { // the draft need not name its layers as the observer does
		a.Layer = seen.Layer
	}
	if _, err := s.course.keysFor(a); err != nil {
		return Answer{}, words.LearnStrangeKey.With(err)
	}
	return a, nil
}

// Read turns what a person typed into an answer.
// That may be a label, a token without its braces, a key's caption, or a place such as "row 2 column 3".
// A letter in the wrong case is accepted only if no layer has it in that case.
func (s *Session) Read(text string) (Answer, error) {
	place, err := device.ParsePlace(text)
	if err != nil {
		return Answer{}, words.LearnNoSuchKey.With(text)
	}
	k := s.draft.Keyboard
	if place.Label == "" {
		cell, found := k.At(s.step.Layer, place.Row-1, place.Column-1)
		if !found {
			return Answer{}, words.LearnNoSuchKey.With(text)
		}
		return Answer{Key: k.Cells[cell].Label, Row: place.Row, Column: place.Column}, nil
	}
	showing := k.Layers[s.step.Layer]
	cells := slices.Concat(k.Cells[showing.First:showing.End], k.Cells)
	for _, names := range []func(label string) bool{
		func(label string) bool { return label == place.Label },
		func(label string) bool { return strings.EqualFold(label, "{"+place.Label+"}") },
		func(label string) bool { return strings.EqualFold(device.Caption(label), place.Label) },
	} {
		if i := slices.IndexFunc(cells, func(c device.Cell) bool { return names(c.Label) }); i >= 0 {
			return Answer{Key: cells[i].Label}, nil
		}
	}
	return Answer{}, words.LearnNoSuchKey.With(text)
}
