// Package reopen finds the device that a saved plan was made for.
package reopen

import (
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/simulator"
)

// Device compiles the file that a saved plan carries.
//
// The first release read a few mistakes literally, such as several rows in one
// string. A plan that it made for such a file enters its text only under that
// reading, so that is the one it gets.
func Device(saved *plan.Saved) (*device.Device, error) {
	d, err := devicefile.Parse(saved.Device, []byte(saved.DeviceFile))
	if err != nil || !d.Reinterpreted || entersText(saved, d) {
		return d, err
	}
	literal, err := devicefile.ParseLiterally(saved.Device, []byte(saved.DeviceFile))
	if err == nil && entersText(saved, literal) {
		return literal, nil
	}
	return d, nil
}

func entersText(saved *plan.Saved, d *device.Device) bool {
	rules, start, err := d.Resolve(saved.Options)
	if err != nil {
		return false
	}
	runs, err := plan.Resolve(d, saved.Steps)
	if err != nil {
		return false
	}
	screen, err := simulator.Replay(rules, start, runs)
	return err == nil && screen.Finished() && device.SameText(screen.Text(), saved.Text)
}
