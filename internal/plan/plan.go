// Package plan holds a plan, and reads and writes its saved forms: JSON, and
// the names of buttons.
package plan

import (
	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// A Plan is the presses that enter a text on a device that starts a certain way.
type Plan struct {
	Rules   *device.Rules
	Start   device.Start
	Options device.Options // as they were given, to be saved with it
	Text    string         // as the device shows it
	Runs    []device.Run
	Proved  bool // that no presses which the options allow are cheaper
}

// Presses returns the number of presses.
func (p *Plan) Presses() int64 { return device.Presses(p.Runs) }

// Cost returns what the presses cost.
func (p *Plan) Cost() int64 { return p.Rules.Cost(p.Runs) }

// A Step is a run that names its button, so that it needs no device.
type Step struct {
	Button string `json:"button"`
	Count  int    `json:"count"`
}

// Resolve turns steps into runs of a device's buttons.
func Resolve(d *device.Device, steps []Step) ([]device.Run, error) {
	runs := make([]device.Run, len(steps))
	for i, step := range steps {
		var err error
		if runs[i], err = step.resolve(d); err != nil {
			return nil, words.AtStep.With(i+1, err)
		}
	}
	return runs, nil
}

func (s Step) resolve(d *device.Device) (device.Run, error) {
	button := d.Button(s.Button)
	if button < 0 {
		return device.Run{}, d.NoSuchButton(s.Button)
	}
	if s.Count < 1 || s.Count > device.MaxCount {
		return device.Run{}, words.BadCount.With(s.Button, device.MaxCount)
	}
	return device.Run{Button: int32(button), Count: int32(s.Count)}, nil
}

// Legs returns the cursor's walk on a wheel, as straight runs of moves:
// positive to the right, negative to the left.
func (p *Plan) Legs() (legs []int) {
	for _, r := range p.Runs {
		switch p.Rules.Wheel.Actions[r.Button] {
		case device.Right:
			legs = arcade.AppendLeg(legs, int(r.Count))
		case device.Left:
			legs = arcade.AppendLeg(legs, -int(r.Count))
		}
	}
	return legs
}
