// Package joyspell finds the fewest button presses that enter a text with a
// joystick, D-pad or remote.
//
// [Count] answers the arcade name-entry puzzle. For any other screen, get a
// [Device] from [Builtin], [Load] or [Parse], and ask it to count, plan or
// replay, or for a [Screen] to step through. "Fewest" is over every sequence
// of presses, including those that type too much and delete it.
//
// The API is stable. Which of several equally cheap plans is returned is
// deterministic (docs/algorithm.md has the rule), but is not part of the API.
package joyspell

import (
	"context"
	"sync"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
)

// Count returns the fewest presses that enter name on the arcade wheel: the
// name starts as all As, up and down turn a letter, and left and right move
// the cursor round a ring.
//
// Lower-case and full-width letters count as their capitals. Any other
// character, or a name over 64 MiB, gives a [*TextError]. Count takes linear
// time, and does not allocate for a name of A-Z and a-z.
func Count(name string) (int, error) {
	if len(name) <= arcade.Tiny {
		if presses, ok := arcade.CountTiny(name); ok {
			return presses, nil
		}
	} else if len(name) <= device.MaxLine {
		if presses, ok := arcade.Count(name); ok {
			return presses, nil
		}
	}
	d, err := arcadeDevice()
	if err != nil {
		return 0, err
	}
	presses, err := d.Count(context.Background(), name, Options{})
	return int(presses), err // at most 14 for each byte, so it fits in 32 bits
}

var arcadeDevice = sync.OnceValues(func() (*Device, error) { return Builtin(devicefile.Default) })
