// Package send presses buttons on a real device.
//
// One press that is lost or doubled spoils all after it. So a send that cannot
// see the screen retries nothing: at the first trouble it stops, and says how
// far it got. A send that can see looks after every press, and plans afresh
// from what it finds; see watch.go.
package send

import (
	"context"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// A Sender enters texts on one screen, one at a time.
type Sender struct {
	link      Link
	scheduler *remote.Scheduler
}

// New checks that the link can press the device's buttons. It does not connect.
func New(
	ctx context.Context, link Link, d *device.Device, screen device.Options, keys remote.Options,
) (*Sender, error) {
	if link.Observer != nil && d.Keyboard == nil {
		return nil, device.BadOption("device", words.OnlyKeyboardsAreWatched.With(d.Name))
	}
	if link.Observer != nil && screen.Start == device.StartAny {
		screen.Start, screen.Layer = "", "" // a look finds the cursor, with no presses
	}
	binding, err := remote.Bind(d, link.Target.Remote(), keys)
	if err != nil {
		return nil, err
	}
	scheduler, err := remote.NewScheduler(ctx, binding, screen)
	if err != nil {
		return nil, err
	}
	return &Sender{link: link, scheduler: scheduler}, nil
}

// Schedule plans a text from the screen that the options describe. A watched
// send departs from that plan wherever the real screen does.
func (s *Sender) Schedule(ctx context.Context, text string) (*remote.Schedule, error) {
	return s.scheduler.Schedule(ctx, text)
}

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

// Send opens the link, and presses until the text is entered or ctx ends. An
// error in sending is a *Stopped.
func (s *Sender) Send(ctx context.Context, job Job) (Result, error) {
	if err := job.Check(); err != nil {
		return Result{}, err
	}
	if job.Progress == nil {
		job.Progress = func(Progress) {}
	}
	if err := s.link.Open(ctx); err != nil {
		if s.link.Observer != nil {
			return Result{}, &Stopped{Cause: err, Resume: job.Resume, report: words.NothingWasPressed}
		}
		return Result{}, job.stopped(err, job.Resume, false)
	}
	defer s.link.Close()
	if s.link.Observer != nil {
		return newWatch(s, job).run(ctx)
	}
	return s.sendUnwatched(ctx, job)
}

// Check reports a job that cannot be sent.
func (j Job) Check() error {
	if j.Resume < 0 || j.Resume > j.Schedule.Len() {
		return device.BadOption("resume", words.ResumeOutOfRange(j.Schedule.Len()))
	}
	return nil
}

func (s *Sender) sendUnwatched(ctx context.Context, job Job) (Result, error) {
	schedule := job.Schedule
	wait := schedule.Binding.LeadIn
	planned := schedule.Duration(job.Resume) // for the presses still to make
	screen := schedule.ScreenAfter(job.Resume)
	presses := schedule.Len() - job.Resume
	job.Progress(Progress{Sent: job.Resume, Left: presses, TimeLeft: wait + planned, Screen: screen})

	var overhead time.Duration // what presses have taken beyond what was planned
	for i, step := range schedule.Steps(job.Resume) {
		if err := Pause(ctx, wait); err != nil {
			return Result{}, job.stopped(err, i, false)
		}
		began := time.Now()
		if err := s.link.Press(ctx, step.Press); err != nil {
			return Result{}, job.stopped(err, i, !isRefusal(err))
		}
		wait = step.Wait
		duration := schedule.Binding.Duration(step.Press)
		planned -= duration
		overhead += time.Since(began) + wait - duration

		made, left := i+1-job.Resume, schedule.Len()-i-1
		timeLeft := wait + planned + overhead/time.Duration(made)*time.Duration(left)
		job.Progress(Progress{Sent: i + 1, Left: left, TimeLeft: timeLeft, Screen: step.Screen, Event: step.Event})
		screen = step.Screen
	}
	result := Result{Presses: presses, Screen: screen, caveat: s.link.Target.Caveat()}
	result.Notice = job.layerNotice(screen)
	return result, nil
}

// layerNotice is for a keyboard that will open again in the layer that it was left in.
func (j Job) layerNotice(end *simulator.Screen) words.Message {
	keyboard := end.Rules.Keyboard
	if keyboard == nil {
		return words.Message{}
	}
	return keyboard.LayerNotice(device.State(j.Schedule.Plan.Start.Cursor), device.State(end.Cursor))
}
