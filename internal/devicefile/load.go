// Package devicefile reads device files and compiles them to devices.
// docs/devices.md is the reference for the format.
package devicefile

import (
	"cmp"
	"embed"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// MaxSize is the largest device file, in bytes.
const MaxSize = 1 << 20

// Default names the device to use when none is named.
const Default = "arcade"

// ErrNoDevice is wrapped by the error for a name that no built-in device has.
var ErrNoDevice = errors.New("no such device")

// A noDeviceError is ErrNoDevice, with the name and some advice.
type noDeviceError struct{ words.Message }

func (noDeviceError) Unwrap() error { return ErrNoDevice }

// Each file is parsed only when it is asked for.
//
//go:embed builtin/*.toml
var builtin embed.FS

// Builtins lists the built-in devices: the default, then the rest by name.
func Builtins() []string {
	entries, _ := builtin.ReadDir("builtin") // embedded, so it is there
	names := []string{Default}
	for _, e := range entries {
		if name := strings.TrimSuffix(e.Name(), ".toml"); name != Default {
			names = append(names, name)
		}
	}
	slices.Sort(names[1:]) // as files, kodi-korean.toml comes before kodi.toml
	return names
}

// Builtin compiles a built-in device.
func Builtin(name string) (*device.Device, error) {
	data, err := builtin.ReadFile("builtin/" + name + ".toml")
	if err != nil {
		return nil, noDeviceError{words.NoSuchDevice.With(name, suggestDevice(name))}
	}
	d, err := Parse(name, data)
	if err != nil {
		return nil, err
	}
	d.Builtin = true
	return d, nil
}

// suggestDevice suggests the built-in device whose name is close to this one, or contains it.
func suggestDevice(name string) words.Message {
	if closest := words.Closest(name, Builtins()); closest != "" {
		return words.DidYouMean.With(closest)
	}
	lacksName := func(builtin string) bool { return !strings.Contains(builtin, strings.ToLower(name)) }
	switch similar := slices.DeleteFunc(Builtins(), lacksName); len(similar) {
	case 0:
		return words.SeeDevices
	case 1:
		return words.DidYouMean.With(similar[0])
	default:
		return words.Instead(name, similar)
	}
}

// Load compiles the device file at path.
func Load(path string) (*device.Device, error) { return load(path, Parse) }

type parser func(name string, data []byte) (*device.Device, error)

func load(path string, parse parser) (*device.Device, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, MaxSize+1))
	if err != nil {
		return nil, err
	}
	return parse(path, data)
}

// Open compiles the built-in device of that name, or else the file at that path.
func Open(nameOrPath string) (*device.Device, error) { return open(nameOrPath, Parse) }

// OpenDraft is Open for a file that may not yet say where a change of layer lands.
func OpenDraft(nameOrPath string) (*device.Device, error) {
	return open(nameOrPath, func(name string, data []byte) (*device.Device, error) {
		if d, err := Parse(name, data); err == nil {
			return d, nil
		}
		return ParseDraft(name, data)
	})
}

func open(nameOrPath string, parse parser) (*device.Device, error) {
	d, builtinErr := Builtin(cmp.Or(nameOrPath, Default))
	if !errors.Is(builtinErr, ErrNoDevice) {
		return d, builtinErr
	}
	d, err := load(nameOrPath, parse)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(nameOrPath, `./\`) {
		return nil, builtinErr
	}
	return d, err
}

// A reading says how to read the parts of a file that could mean two things.
type reading int

const (
	asIntended reading = iota // as the writer clearly meant them
	literally                 // as the first release did
	asDraft                   // as intended, and a landing that is not given is unknown
)

// Parse compiles a device file's content. Its error is an *Error.
func Parse(name string, data []byte) (*device.Device, error) { return parse(name, data, asIntended) }

// ParseLiterally is Parse as the first release did it. It can differ only for a
// device that is [device.Device.Reinterpreted].
func ParseLiterally(name string, data []byte) (*device.Device, error) {
	return parse(name, data, literally)
}

// ParseDraft is Parse for a file that may have only the keys as they are seen.
func ParseDraft(name string, data []byte) (*device.Device, error) { return parse(name, data, asDraft) }

func parse(name string, data []byte, how reading) (*device.Device, error) {
	text, err := toText(data)
	if err != nil {
		return nil, inFile(err, name, text)
	}
	f, err := decode(text)
	if err != nil {
		return nil, inFile(err, name, text)
	}
	f.reading = how
	d := &device.Device{Name: name, File: text}
	err = f.compile(d)
	if err != nil && f.reinterpreted {
		// The rest of the file may depend on the literal reading.
		if literal, err := ParseLiterally(name, data); err == nil {
			return literal, nil
		}
	}
	if err != nil {
		return nil, inFile(err, name, text)
	}
	d.Reinterpreted = f.reinterpreted
	for _, warning := range f.warnings {
		d.Warnings = append(d.Warnings, inFile(warning, name, text))
	}
	return d, nil
}
