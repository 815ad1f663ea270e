package device

import (
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/words"
)

// LayerOf returns the layer that a state is in.
func (k *Keyboard) LayerOf(s State) Layer { return k.Layers[k.Cells[s].Layer] }

// LayerNamed returns the index of the named layer, or -1.
func (k *Keyboard) LayerNamed(name string) int {
	return slices.IndexFunc(k.Layers, func(l Layer) bool { return l.Name == name })
}

// LayerNames lists the layers in order.
func (k *Keyboard) LayerNames() []string {
	names := make([]string, len(k.Layers))
	for i, l := range k.Layers {
		names[i] = l.Name
	}
	return names
}

// cursorFor returns the state that the options Layer and Start name together.
func (k *Keyboard) cursorFor(o Options) (State, error) {
	place := o.Start
	if place == StartAny {
		place = ""
	}
	if o.Layer == "" {
		if place == "" {
			return k.usualStart(o), nil
		}
		state, err := k.Locate(place)
		return state, aboutStart(err)
	}

	layer := k.LayerNamed(o.Layer)
	if layer < 0 {
		return 0, BadOption("layer", words.NoSuchLayer.With(o.Layer, words.Instead(o.Layer, k.LayerNames())))
	}
	if o.Start == "" {
		return k.startIn(layer, k.usualStart(o))
	}
	state, err := k.locateIn(k.Layers[layer], strings.TrimPrefix(place, o.Layer+":"))
	return state, aboutStart(err)
}

// usualStart returns where the file starts the cursor, for the text that the screen holds.
func (k *Keyboard) usualStart(o Options) State {
	if o.From != "" {
		return k.StartWithText
	}
	return k.Start
}

func aboutStart(err error) error {
	if err == nil {
		return nil
	}
	return BadOption("start", err)
}

// startIn returns the file's start as another layer has it. A key such as
// {submit} is the same key wherever it is; a letter is known by its position.
func (k *Keyboard) startIn(layer int, usual State) (State, error) {
	start := k.Cells[usual]
	state, exists := k.At(layer, start.Row, start.Column)
	if exists && k.Cells[state].Label == start.Label {
		return state, nil
	}
	if IsToken(start.Label) {
		if sameKey, err := k.locateIn(k.Layers[layer], start.Label); err == nil {
			return sameKey, nil
		}
	}
	if !exists {
		return 0, BadOption("layer", words.LayerLacksStart.With(k.Layers[layer].Name, k.Describe(usual)))
	}
	return state, nil
}

// StartNotice says where the cursor is taken to be, if the option Start names
// only a layer. Otherwise there is nothing to say.
func (d *Device) StartNotice(o Options) words.Message {
	if d.Keyboard == nil || o.Start == "" || o.Start == StartAny || o.Layer != "" {
		return words.Message{}
	}
	state, bareLayer, err := d.Keyboard.locate(o.Start)
	if err != nil || !bareLayer {
		return words.Message{}
	}
	return words.StartIsFirstCell.With(d.Keyboard.Describe(state), d.Keyboard.LayerOf(state).Name)
}

// LayerNotice says what layer to give next time, after presses that went from
// one state to another. There is nothing to say if the screen forgets its
// layer, or if it began and ended in its usual one.
func (k *Keyboard) LayerNotice(from, to State) words.Message {
	usual, first, last := k.LayerOf(k.Start), k.LayerOf(from), k.LayerOf(to)
	switch {
	case !k.RemembersLayer:
		return words.Message{}
	case last != usual:
		return words.LeftInLayer.With(last.Name)
	case first != usual:
		return words.BackInUsualLayer.With(last.Name)
	}
	return words.Message{}
}
