package drive

import (
	"context"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/watch"
	"github.com/joyspell/joyspell/internal/words"
)

// A Sender enters texts on one screen, one at a time.
type Sender struct {
	link      Link
	scheduler *remote.Scheduler
}

// NewSender checks that the link can press the device's buttons. It does not connect.
func NewSender(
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

// Send opens the link, and presses until the text is entered or ctx ends. An
// error in sending is a [*send.Stopped].
func (s *Sender) Send(ctx context.Context, job send.Job) (send.Result, error) {
	if err := job.Check(); err != nil {
		return send.Result{}, err
	}
	if job.Progress == nil {
		job.Progress = func(send.Progress) {}
	}
	watched := s.link.Observer != nil
	switch err := s.link.Open(ctx); {
	case err != nil && watched:
		return send.Result{}, &send.Stopped{Cause: err, Resume: job.Resume, Report: words.NothingWasPressed}
	case err != nil:
		return send.Result{}, job.StoppedAt(err, job.Resume, false)
	}
	defer s.link.Close()
	if watched {
		return watch.Send(ctx, s.link, s.scheduler, job, s.link.Timeout)
	}
	return s.sendUnwatched(ctx, job)
}

// sendUnwatched retries nothing, since one press that is lost or doubled spoils
// all after it. At the first trouble it stops, and says how far it got.
func (s *Sender) sendUnwatched(ctx context.Context, job send.Job) (send.Result, error) {
	schedule, leadIn := job.Schedule, job.Schedule.Binding.LeadIn
	total := schedule.Duration(job.Resume)
	now := send.Progress{
		Sent:     job.Resume,
		Left:     schedule.Len() - job.Resume,
		TimeLeft: leadIn + total,
		Screen:   schedule.ScreenAfter(job.Resume),
	}
	job.Progress(now)
	if now.Left > 0 && s.link.Wait(ctx, leadIn) != nil {
		return send.Result{}, job.StoppedAt(words.Interrupted, now.Sent, false)
	}

	began := time.Now()
	var planned time.Duration // for the presses made, and the waits between them
	err := s.link.PressEach(ctx, func(press func(remote.Press) bool) {
		for i, step := range schedule.Steps(job.Resume) {
			if !press(step.Press) {
				return
			}
			planned += schedule.Binding.Duration(step.Press) - step.Wait
			overheadPerPress := (time.Since(began) - planned) / time.Duration(i+1-job.Resume)
			now = send.Progress{Sent: i + 1, Left: now.Left - 1, Screen: step.Screen, Event: step.Event}
			now.TimeLeft = total - planned + overheadPerPress*time.Duration(now.Left)
			job.Progress(now)
			planned += step.Wait
		}
	})
	if err != nil {
		return send.Result{}, job.StoppedAt(err, now.Sent, !send.IsRefusal(err))
	}
	return send.Result{
		Presses: now.Sent - job.Resume,
		Screen:  now.Screen,
		Notice:  job.LayerNotice(now.Screen),
		Caveat:  s.link.Target.Caveat(),
	}, nil
}
