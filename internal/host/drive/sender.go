package drive

import (
	"context"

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
	r := link.Target.Remote()
	r.Batches = r.Batches && link.Observer == nil // a watched send looks after every press
	binding, err := remote.Bind(d, r, keys)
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
		return send.Result{}, job.StoppedAt(err, job.Resume, 0)
	}
	defer s.link.Close()
	if watched {
		watcher := watch.New(ctx, s.scheduler, job, s.link.Timeout)
		s.link.Run(ctx, watcher)
		return watcher.Verdict()
	}
	unwatched := send.NewUnwatched(job, s.link.Target.Caveat())
	s.link.Run(ctx, unwatched)
	return unwatched.Verdict()
}
