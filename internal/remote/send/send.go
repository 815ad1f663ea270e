// Package send has what every way of sending a text shares: the job, its
// progress, and what to say when it ends or stops. It also has the two
// machines that never look: an [Unwatched] send, and a plain [List] of presses.
package send

import (
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// A Job is a text to send.
type Job struct {
	Schedule *remote.Schedule
	Resume   int  // presses of the schedule that were delivered already
	Secret   bool // keep the text, and what the screen shows, out of every message
	// Progress, if not nil, is called before the first press and after each.
	Progress func(Progress)
}

// Progress is how far a job has got.
type Progress struct {
	Sent, Left int // presses; mending adds to both
	TimeLeft   time.Duration
	Screen     *simulator.Screen // as it should be now; Clone it to keep it
	Event      simulator.Event   // what the last press was to do; zero before the first
}

// Check reports a job that cannot be sent.
func (j Job) Check() error {
	if j.Resume < 0 || j.Resume > j.Schedule.Len() {
		return device.BadOption("resume", words.ResumeOutOfRange(j.Schedule.Len()))
	}
	return nil
}

// LayerNotice is for a keyboard that will open again in the layer that it was left in.
func (j Job) LayerNotice(end *simulator.Screen) words.Message {
	keyboard := end.Rules.Keyboard
	if keyboard == nil {
		return words.Message{}
	}
	return keyboard.LayerNotice(device.State(j.Schedule.Plan.Start.Cursor), device.State(end.Cursor))
}
