package watch

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
)

// A trial is a watched send for a test to adjust and run.
type trial struct {
	tv     *lossyTV
	device *device.Device // what we take the TV to be
	screen device.Options
	text   string
	job    send.Job

	scheduler *remote.Scheduler // kept from the first send, as a server keeps it
}

// schedule plans the trial's text.
func (tr *trial) schedule(ctx context.Context) (err error) {
	if tr.scheduler == nil {
		r := remote.Program("lossy")
		r.Holding = remote.HoldIfAsked
		binding, err := remote.Bind(tr.device, r, remote.Options{})
		if err != nil {
			return err
		}
		if tr.scheduler, err = remote.NewScheduler(ctx, binding, tr.screen); err != nil {
			return err
		}
	}
	tr.job.Schedule, err = tr.scheduler.Schedule(ctx, tr.text)
	return err
}

func (tr *trial) send(ctx context.Context) (send.Result, error) {
	if err := tr.schedule(ctx); err != nil {
		return send.Result{}, err
	}
	if tr.job.Progress == nil {
		tr.job.Progress = func(send.Progress) {}
	}
	return Send(ctx, tr.tv, tr.scheduler, tr.job, 10*time.Second)
}

func (tr *trial) wantSent(t *testing.T) send.Result {
	t.Helper()
	result, err := tr.send(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// sendUnwatched makes the plan's presses, and never looks.
func (tr *trial) sendUnwatched(t *testing.T) {
	t.Helper()
	if err := tr.schedule(t.Context()); err != nil {
		t.Fatal(err)
	}
	for _, step := range tr.job.Schedule.Steps(0) {
		if err := tr.tv.Press(t.Context(), step.Press); err != nil {
			t.Fatal(err)
		}
	}
}

func wantStopped(t *testing.T, err error, delivered int, says string) {
	t.Helper()
	s, ok := errors.AsType[*send.Stopped](err)
	if !ok || s.Delivered != delivered || s.InDoubt || !strings.Contains(err.Error(), says) {
		t.Fatalf("got %v; want %d delivered for sure, saying %q", err, delivered, says)
	}
}

func builtin(t testing.TB, name string) *device.Device {
	t.Helper()
	d, err := devicefile.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// keyboard returns the device that a file describes, from its third line on.
func keyboard(t *testing.T, file string) *device.Device {
	t.Helper()
	d, err := devicefile.Parse("tv", []byte("format = 1\nkind = 'keyboard'\n"+file))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// sendAndInterrupt presses Ctrl-C after so many presses.
func (tr *trial) sendAndInterrupt(t *testing.T, presses int) error {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	tr.job.Progress = func(p send.Progress) {
		if p.Sent == presses {
			interrupt()
		}
	}
	_, err := tr.send(ctx)
	return err
}
