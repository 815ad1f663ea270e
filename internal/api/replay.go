package api

import (
	"context"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/plan/reopen"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// Limits on what is played, far past what anyone would watch.
const (
	maxPresses    = 20_000
	maxFrameBytes = 32 << 20
)

func tooLongToPlay() error { return words.TooLongToPlay.With(maxPresses, maxFrameBytes>>20) }

// tooManyPresses is checked before anything is simulated, which no time limit could stop.
func tooManyPresses(steps []plan.Step) bool {
	presses := 0
	for _, step := range steps {
		presses += min(max(step.Count, 1), maxPresses+1)
		if presses > maxPresses {
			return true
		}
	}
	return false
}

type replay struct {
	Text   string  `json:"text"`
	Frames []Frame `json:"frames"`
	// NextLayer is the layer that a keyboard will next open on, if it remembers its layer.
	// It is left out if the presses begin and end on the usual one.
	NextLayer string `json:"next_layer,omitempty"`
	// Unknown lists the buttons whose effect on the last frame is not known.
	Unknown []string `json:"unknown,omitempty"`
}

func replaySteps(ctx context.Context, r *Request) (*replay, error) {
	if tooManyPresses(r.Steps) {
		return nil, tooLongToPlay()
	}
	d, err := r.reopenDevice()
	if err != nil {
		return nil, err
	}
	options := r.Options
	if r.isSavedPlan() {
		options = d.FromSaved(options)
	}
	rules, start, err := d.Resolve(options)
	if err != nil {
		return nil, err
	}
	runs, err := plan.Resolve(d, r.Steps)
	if err != nil {
		return nil, err
	}
	screen, err := simulator.New(rules, start)
	if err != nil {
		return nil, err
	}

	framer := NewFramer(screen)
	frames := []Frame{framer.Now()}
	bytes := 0
	for event, err := range screen.Play(runs) {
		if err != nil {
			return nil, err
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		frame := framer.After(event)
		bytes += frame.size()
		if bytes > maxFrameBytes {
			return nil, tooLongToPlay()
		}
		frames = append(frames, frame)
	}
	answer := &replay{Text: screen.Text(), Frames: frames, Unknown: unknownButtons(screen)}
	if !simulator.LayerNotice(rules, start, runs).IsZero() {
		answer.NextLayer = rules.Keyboard.LayerOf(device.State(screen.Cursor)).Name
	}
	return answer, nil
}

func unknownButtons(s *simulator.Screen) (names []string) {
	for i, button := range s.Rules.Buttons {
		if _, err := s.Clone().Press(i); err != nil && words.Code(err) == "unknown_move" {
			names = append(names, button.Name)
		}
	}
	return names
}

func (r *Request) isSavedPlan() bool { return r.Format != 0 }

// reopenDevice is OpenDevice for what may be a plan that an earlier release saved.
func (r *Request) reopenDevice() (*device.Device, error) {
	if r.DeviceFile == "" || !r.isSavedPlan() {
		return r.OpenDevice()
	}
	return reopen.Device(&r.Saved)
}
