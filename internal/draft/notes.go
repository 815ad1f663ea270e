package draft

import (
	"errors"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/planner"
	"github.com/joyspell/joyspell/internal/words"
)

// A Note says what is wrong with a draft, or probably so. It names nothing that the form does not show.
type Note struct {
	Says error
	// Offer is the likely remedy, if there is one, and Mended is the draft after it.
	Offer  words.Message
	Mended Draft
}

// maxNotes is as many as a person will read at once.
const maxNotes = 8

// Notes returns the notes on a draft, given the file that it was written to.
// A cause hides its effects: a layer that no key leads to is one note, not one for each of its keys.
func (d Draft) Notes(file string) []Note {
	notes := d.aboutLabels()
	for _, l := range d.Layers {
		if len(l.cells()) == 0 {
			notes = append(notes, Note{Says: words.FormLayerIsEmpty.With(l.Name)})
		}
	}
	compiled, err := devicefile.Parse("", []byte(file))
	if len(notes) == 0 && err != nil {
		notes = withoutPlaces(err)
	}
	if err != nil {
		return notes[:min(len(notes), maxNotes)]
	}

	notes = append(notes, d.aboutLayers(compiled.Keyboard)...)
	if len(notes) == 0 {
		notes = withoutPlaces(planner.Warnings(compiled)...)
	}
	notes = slices.Concat(notes, d.aboutRaggedRows(), d.aboutWords())
	return notes[:min(len(notes), maxNotes)]
}

// withoutPlaces makes notes of errors, but leaves out their lines in the file.
func withoutPlaces(errs ...error) (notes []Note) {
	for _, err := range errs {
		if placed, ok := errors.AsType[*devicefile.Error](err); ok {
			err = placed.Reason
		}
		notes = append(notes, Note{Says: err})
	}
	return notes
}

// aboutLayers finds the layers that the cursor cannot enter or leave.
func (d Draft) aboutLayers(k *device.Keyboard) (notes []Note) {
	entered, left := map[int]bool{k.Cells[k.Start].Layer: true}, map[int]bool{}
	landsNowhere := map[int]device.Cell{} // by layer: a key that leads to a place where it has no key
	for s, cell := range k.Cells {
		for button, t := range k.Transitions(device.State(s)) {
			to := k.Cells[t.To].Layer
			if to == cell.Layer {
				continue
			}
			entered[to], left[cell.Layer] = true, true
			if _, found := landsNowhere[to]; !found && t.Effect == device.Unknown && button == dpad.OK {
				landsNowhere[to] = cell
			}
		}
	}
	for i, l := range d.Layers {
		if from, ok := landsNowhere[i]; ok {
			notes = append(notes, d.aboutLanding(from, i))
		}
		if !entered[i] {
			notes = append(notes, Note{Says: words.FormNoWayIn.With(l.Name)})
		} else if !left[i] && i > 0 {
			notes = append(notes, Note{Says: words.FormNoWayOut.With(l.Name, d.Layers[0].Name)})
		}
	}
	return notes
}

// aboutLanding offers the key that leads back, since on most screens that is where the key just pressed was.
func (d Draft) aboutLanding(from device.Cell, to int) Note {
	origin, l := d.Layers[from.Layer].Name, d.Layers[to]
	note := Note{Says: words.FormLandsNowhere.With(device.Caption(from.Label), origin, l.Name)}
	cells := l.cells()
	for _, back := range []string{keyTo(origin), from.Label} {
		if i := slices.IndexFunc(cells, func(c Cell) bool { return l.at(c) == back }); i >= 0 {
			note.Offer, note.Mended = words.FormOfferLanding.With(device.Caption(back)), d.clone()
			note.Mended.Layers[to].Arrival = &cells[i]
			break
		}
	}
	return note
}

func (d Draft) aboutRaggedRows() []Note {
	if d.Offset {
		return nil
	}
	for _, l := range d.Layers {
		if steps := d.sidesteps(l); len(steps) > 0 {
			mended := d
			mended.Offset = true
			says := words.FormRowsAreRagged.With(device.Caption(l.at(steps[0].from)), device.Caption(l.at(steps[0].to)))
			return []Note{{says, words.FormOfferOffset, mended}}
		}
	}
	return nil
}

// clone returns a draft whose layers can be changed, except for the labels within their rows.
func (d Draft) clone() Draft {
	d.Layers = slices.Clone(d.Layers)
	for i := range d.Layers {
		d.Layers[i].Rows = slices.Clone(d.Layers[i].Rows)
	}
	return d
}
