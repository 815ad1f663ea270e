package joyspell

import (
	"iter"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/plan/reopen"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// A Plan is the presses that enter a text. As JSON it is what the command
// prints for plan --format json, and reads for replay.
type Plan struct {
	Format int    `json:"format"` // the version of the JSON form
	Device string `json:"device"`
	Text   string `json:"text"` // as the device shows it
	Options
	DeviceFile string `json:"device_file,omitempty"` // the file's content, unless the device is built in
	Presses    int64  `json:"presses"`
	Cost       int64  `json:"cost"`
	// Proved says that no presses which the options allow are cheaper. Only on a
	// keyboard with a caret can it be false: there the search may have to stop early.
	Proved bool   `json:"proved"`
	Steps  []Step `json:"steps"`
}

// A Step is one button, pressed Count times.
type Step struct {
	Button string `json:"button"`
	Count  int    `json:"count"`
}

// Buttons yields the button of every press, in order.
func (p *Plan) Buttons() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, step := range p.Steps {
			for range step.Count {
				if !yield(step.Button) {
					return
				}
			}
		}
	}
}

func (p *Plan) steps() []plan.Step {
	steps := make([]plan.Step, len(p.Steps))
	for i, step := range p.Steps {
		steps[i] = plan.Step(step)
	}
	return steps
}

// OpenDevice returns the device that a saved plan was made for: the file that
// the plan carries, or else the built-in one that it names. It reads no path.
func (p *Plan) OpenDevice() (*Device, error) {
	if p == nil {
		return nil, words.PlanIsNil
	}
	if p.Format > plan.Format {
		return nil, plan.CheckFormat(p.Format)
	}
	if p.DeviceFile != "" {
		header := plan.Header{Device: p.Device, DeviceFile: p.DeviceFile, Text: p.Text, Options: device.Options(p.Options)}
		return newDevice(reopen.Device(&plan.Saved{Header: header, Steps: p.steps()}))
	}
	return Builtin(p.Device)
}

// Replay presses a plan's steps in a simulator, starting as the plan's options
// say, and returns the text that they enter. It looks at no other field, so
// the plan can be your own; on a wheel it then needs Slots or From.
func (d *Device) Replay(p *Plan) (string, error) {
	if p == nil {
		return "", words.PlanIsNil
	}
	rules, start, err := d.device.Resolve(d.device.FromSaved(device.Options(p.Options)))
	if err != nil {
		return "", public(err)
	}
	runs, err := plan.Resolve(d.device, p.steps())
	if err != nil {
		return "", err
	}
	screen, err := simulator.Replay(rules, start, runs)
	if err != nil {
		return "", public(err)
	}
	return screen.Text(), nil
}
