package api

import (
	"context"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/planner"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/export"
	"github.com/joyspell/joyspell/internal/words"
)

type deviceList struct {
	Devices      []deviceSummary `json:"devices"`
	Exports      []string        `json:"exports"`
	Integrations []string        `json:"integrations"`
}

type deviceSummary struct {
	Name                  string `json:"name"`
	Kind                  string `json:"kind"`
	Description           string `json:"description"`
	TranslatedDescription string `json:"translated_description,omitempty"`
	Standing              string `json:"standing"`
}

func summarise(d *device.Device, language words.Language) deviceSummary {
	return deviceSummary{
		Name:                  d.Name,
		Kind:                  d.Kind(),
		Description:           d.Description,
		TranslatedDescription: translate(d.About(), language),
		Standing:              d.Standing,
	}
}

func listDevices(_ context.Context, r *Request) (*deviceList, error) {
	needsMap := func(name string) bool { return name == remote.OtherIntegration } // which a request cannot give
	list := &deviceList{Exports: export.Formats(), Integrations: slices.DeleteFunc(remote.Integrations(), needsMap)}
	for _, name := range devicefile.Builtins() {
		d, err := devicefile.Builtin(name)
		if err != nil {
			return nil, err
		}
		list.Devices = append(list.Devices, summarise(d, r.Language))
	}
	return list, nil
}

type deviceView struct {
	deviceSummary
	File               string     `json:"file"`
	Buttons            []string   `json:"buttons"`
	Slots              int        `json:"slots,omitempty"`
	TextSetsSlots      bool       `json:"text_sets_slots,omitempty"` // so presses alone need the option slots
	Layers             []string   `json:"layers,omitempty"`
	RemembersLayer     bool       `json:"remembers_layer,omitempty"`
	Cells              []cellView `json:"cells,omitempty"`
	Warnings           []string   `json:"warnings,omitempty"`
	TranslatedWarnings []string   `json:"translated_warnings,omitempty"`
}

type cellView struct {
	Layer   int          `json:"layer"`
	Row     int          `json:"row"`
	Column  int          `json:"column"`
	Key     device.State `json:"key"`
	Label   string       `json:"label"` // as the file has it
	Caption string       `json:"caption"`
	Long    string       `json:"long,omitempty"`
	// These mark a caption that names a job, and is not what the key types.
	Token     bool `json:"token,omitempty"`
	LongToken bool `json:"long_token,omitempty"`
}

func describeDevice(_ context.Context, r *Request) (*deviceView, error) {
	d, err := r.OpenDevice()
	if err != nil {
		return nil, err
	}
	view := &deviceView{deviceSummary: summarise(d, r.Language), File: d.File, Buttons: d.ButtonNames()}
	for _, warning := range planner.Warnings(d) {
		view.Warnings = append(view.Warnings, warning.Error())
		if r.OnPhone {
			view.TranslatedWarnings = append(view.TranslatedWarnings, words.OnAPhone(warning, r.Language))
		} else if r.Language != words.English {
			view.TranslatedWarnings = append(view.TranslatedWarnings, translate(warning, r.Language))
		}
	}
	if d.Wheel != nil {
		view.Slots = d.Wheel.Slots
		view.TextSetsSlots = d.Wheel.SlotCount(device.Start{}, device.NoText) == 0
		return view, nil
	}
	view.RemembersLayer = d.Keyboard.RemembersLayer
	view.Layers = d.Keyboard.LayerNames()
	for _, cell := range d.Keyboard.Cells {
		view.Cells = append(view.Cells, viewOfCell(cell))
	}
	return view, nil
}

func viewOfCell(c device.Cell) cellView {
	view := cellView{
		Layer:   c.Layer,
		Row:     c.Row,
		Column:  c.Column,
		Key:     c.Key,
		Label:   c.Label,
		Caption: device.Caption(c.Label),
		Token:   device.IsToken(c.Label),
	}
	if c.Long != c.Label {
		view.Long = device.Caption(c.Long)
		view.LongToken = device.IsToken(c.Long)
	}
	return view
}
