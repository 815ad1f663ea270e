package phone

import (
	"path/filepath"

	"github.com/joyspell/joyspell/internal/api"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// A source is a device as a request gives it: a built-in name, or a file's content.
type source struct {
	Device     string `json:"device,omitempty"`
	DeviceFile string `json:"device_file,omitempty"`
}

func sourceOf(d *device.Device) source {
	if d.Builtin {
		return source{Device: d.Name}
	}
	return source{Device: filepath.Base(d.Name), DeviceFile: d.File}
}

// screenFor returns the device that a request means, and the options that the command line has for it.
func (r *Remote) screenFor(s source) (*device.Device, device.Options, error) {
	given := r.settings.Device
	if s == (source{}) {
		if given == nil {
			return nil, device.Options{}, device.BadOption("device", words.ChooseAScreen)
		}
		return given, r.settings.Options, nil
	}
	var request api.Request
	request.Device, request.DeviceFile = s.Device, s.DeviceFile
	d, err := request.OpenDevice()
	if err != nil {
		return nil, device.Options{}, err
	}
	if given != nil && given.File == d.File {
		return given, r.settings.Options, nil
	}
	return d, device.Options{NoSubmit: given == nil && r.settings.Options.NoSubmit}, nil
}

// A rememberedLayer is where the last send left a keyboard that opens as it
// was left. A shortcut cannot be told to give another layer next time, so the
// server does that for it.
type rememberedLayer struct {
	file, layer string
}

func (m *rememberedLayer) note(end *simulator.Screen) {
	if k := end.Rules.Keyboard; k != nil && k.RemembersLayer {
		m.file = end.Rules.File
		m.layer = k.Layers[k.Cells[end.Cursor].Layer].Name
	}
}

func (m *rememberedLayer) of(d *device.Device) string {
	if m.file != d.File {
		return ""
	}
	return m.layer
}
