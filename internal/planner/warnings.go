package planner

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/planner/internal/keyboard"
	"github.com/joyspell/joyspell/internal/planner/internal/moves"
	"github.com/joyspell/joyspell/internal/words"
)

// Warnings lists what is legal in a device, but probably a mistake: the warnings
// about its file, and the first few keys that cannot be reached or cannot be left.
func Warnings(d *device.Device) []error {
	rules, _, err := d.Resolve(device.Options{})
	if err != nil || d.Keyboard == nil {
		return d.Warnings
	}
	unreached, traps := keyboard.Survey(moves.New(rules))
	return slices.Concat(
		d.Warnings,
		aboutKeys(d.Keyboard, unreached, words.KeyUnreached.With, words.MoreKeysUnreached),
		aboutKeys(d.Keyboard, traps, words.KeyIsTrap.With, words.MoreKeysAreTraps))
}

func aboutKeys(
	k *device.Keyboard, keys []device.State, one func(words.Message) words.Message, more func(int) words.Message,
) (warnings []error) {
	const most = 8
	for _, key := range keys[:min(len(keys), most)] {
		warnings = append(warnings, one(k.Describe(key)))
	}
	if len(keys) > most {
		warnings = append(warnings, more(len(keys)-most))
	}
	return warnings
}
