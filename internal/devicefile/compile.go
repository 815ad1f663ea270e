package devicefile

import (
	"maps"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// compile fills in d. The part for its kind comes first, because that decides the buttons.
func (f *file) compile(d *device.Device) (err error) {
	d.Description, d.Source, d.Standing = f.Description, f.Source, f.Standing
	d.KoreanDescription = f.KoreanDescription
	if d.MaxLength, err = length(at("max-length"), f.MaxLength); err != nil {
		return err
	}
	if f.Kind == "wheel" {
		err = f.compileWheel(d)
	} else {
		err = f.compileKeyboard(d)
	}
	if err != nil {
		return err
	}
	if err := f.compileCosts(d); err != nil {
		return err
	}
	return f.compileSending(d)
}

func (f *file) compileCosts(d *device.Device) error {
	for _, name := range sortedKeys(f.Cost) {
		where, cost := at("cost", name), f.Cost[name]
		// One table may be copied to all screens of a remote, so the device may lack a common button.
		button, err := buttonNamed(d, where, name)
		if err != nil && !slices.Contains(device.Common, name) {
			return err
		}
		if cost < 1 || cost > device.MaxCost {
			return where.wrong(words.CostOutOfRange.With(name, device.MaxCost))
		}
		if button >= 0 {
			d.Buttons[button].Cost = cost
		}
	}
	return nil
}

// setButtons gives d the named buttons: the common ones first, then the rest by name.
func setButtons(d *device.Device, names []string) error {
	slices.Sort(names)
	names = slices.Compact(names)
	if len(names) > device.MaxButtons {
		return at("buttons").wrong(words.TooManyButtons.With(len(names), device.MaxButtons))
	}
	for _, name := range slices.Concat(device.Common, names) {
		if !isButtonName(name) {
			return at("buttons", name).wrong(words.BadButtonName.With(name))
		}
		if slices.Contains(names, name) && d.Button(name) < 0 {
			d.Buttons = append(d.Buttons, device.Button{Name: name, Cost: 1})
		}
	}
	return nil
}

// isButtonName accepts only names that need no quotes in a shell or a script.
func isButtonName(name string) bool {
	const longest = 32
	return name != "" && len(name) <= longest && 'a' <= name[0] && name[0] <= 'z' &&
		strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-_") == ""
}

func buttonNamed(d *device.Device, where path, name string) (int, error) {
	b := d.Button(name)
	if b < 0 {
		return b, where.wrong(words.FileHasNoButton.With(name, words.Instead(name, d.ButtonNames())))
	}
	return b, nil
}

// oneOf checks a value against its choices, of which the first is the default.
func oneOf[T ~string](where path, value string, choices ...T) (T, error) {
	if value == "" {
		return choices[0], nil
	}
	var names []string
	for _, choice := range choices {
		if string(choice) == value {
			return choice, nil
		}
		names = append(names, string(choice))
	}
	return "", where.wrong(words.NotAChoice.With(strings.Join(where, "."), value, words.Instead(value, names)))
}

// length checks a number of characters, which is 0 if not given.
func length(where path, n *int64) (int, error) {
	if n == nil {
		return 0, nil
	}
	if *n < 1 || *n > device.MaxText {
		return 0, where.wrong(words.LengthOutOfRange.With(where[0], device.MaxText))
	}
	return int(*n), nil
}

// sortedKeys makes a file with two mistakes report the same one each time.
func sortedKeys[V string | int64](table map[string]V) []string {
	return slices.Sorted(maps.Keys(table))
}
