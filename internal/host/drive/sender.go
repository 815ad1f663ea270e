package drive

import (
	"context"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/sight"
	"github.com/joyspell/joyspell/internal/watch"
	"github.com/joyspell/joyspell/internal/words"
)

// A Sender enters texts on one screen, one at a time.
type Sender struct {
	link      Link
	scheduler *remote.Scheduler

	startsAnywhere bool // nobody knows the cursor or the layer
}

// NewSender checks that the link can press the device's buttons. It does not connect.
func NewSender(
	ctx context.Context, link Link, d *device.Device, screen device.Options, keys remote.Options,
) (*Sender, error) {
	if link.Watched() && d.Keyboard == nil {
		return nil, device.BadOption("device", words.OnlyKeyboardsAreWatched.With(d.Name))
	}
	startsAnywhere := screen.Start == device.StartAny
	if link.Watched() && startsAnywhere {
		screen.Start, screen.Layer = "", "" // a look finds the cursor, with no presses
	}
	r := link.Target.Remote()
	r.Batches = r.Batches && !link.Watched() // a watched send looks after every press
	binding, err := remote.Bind(d, r, keys)
	if err != nil {
		return nil, err
	}
	scheduler, err := remote.NewScheduler(ctx, binding, screen)
	if err != nil {
		return nil, err
	}
	return &Sender{link: link, scheduler: scheduler, startsAnywhere: startsAnywhere}, nil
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
	watched := s.link.Watched()
	switch err := s.link.Open(ctx); {
	case err != nil && watched:
		return send.Result{}, &send.Stopped{Cause: err, Resume: job.Resume, Report: words.NothingWasPressed}
	case err != nil:
		return send.Result{}, job.StoppedAt(err, job.Resume, 0)
	}
	defer s.link.Close()
	if watched {
		return s.sendWatched(ctx, job)
	}
	unwatched := send.NewUnwatched(job, s.link.Target.Caveat())
	s.link.Run(ctx, unwatched)
	return unwatched.Verdict()
}

func (s *Sender) sendWatched(ctx context.Context, job send.Job) (_ send.Result, err error) {
	var eyes *sight.Eyes
	if s.link.Camera != nil {
		if eyes, err = s.openEyes(ctx, job); err != nil {
			return send.Result{}, (&send.Stopped{Resume: job.Resume, Report: words.NothingWasTyped}).WithCause(err)
		}
	}
	watcher := watch.New(ctx, s.scheduler, job, s.link.Timeout)
	s.link.runWith(ctx, eyes, watcher)
	return watcher.Verdict()
}
