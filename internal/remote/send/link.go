package send

import (
	"context"
	"errors"
	"time"

	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/words"
)

// A Target is somewhere to send presses. It may be opened again after Close.
type Target interface {
	// Remote returns its keys and timing.
	Remote() remote.Remote
	// Caveat says what its silence does not prove.
	Caveat() words.Message
	// Open checks what it can without pressing anything.
	Open(ctx context.Context) error
	// Press makes one press, and gives up if ctx ends. It never cuts a hold
	// short, which would make it another press, and leaves no key held that it
	// can release. Its error names no key, and is a refusal only if the press
	// surely did not arrive.
	Press(ctx context.Context, p remote.Press) error
	// Close lets go of what Open took.
	Close()
}

// A refusal is the failure of a press that surely did not arrive.
type refusal struct{ words.Message }

func (r refusal) Unwrap() error { return r.Message }

func isRefusal(err error) bool {
	_, refused := errors.AsType[refusal](err)
	return refused
}

// A Link is the way to a real screen. It gives everything a time limit.
type Link struct {
	Target   Target
	Observer Observer      // nil if nothing can see the screen
	Timeout  time.Duration // for a look, and for a press besides its hold
}

const (
	// grace is how long an interrupted press may take to finish, so as not to be in doubt.
	grace = 1500 * time.Millisecond
	// promptTimeouts is how many Timeouts a person gets to accept a prompt on a TV.
	promptTimeouts = 6
)

// Open opens the target.
func (l Link) Open(ctx context.Context) error {
	timeout := l.Timeout
	if _, mayPrompt := l.Target.(interface{ prompts() }); mayPrompt {
		timeout *= promptTimeouts
	}
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if err := l.Target.Open(limited); err != nil {
		return cause(ctx, limited, err)
	}
	return nil
}

// Close closes the target.
func (l Link) Close() { l.Target.Close() }

// Press makes one press, but does not make the wait after it. If ctx ends, a
// press that is under way still gets time to finish.
func (l Link) Press(ctx context.Context, p remote.Press) error {
	limited, cancel := context.WithTimeout(context.WithoutCancel(ctx), l.Timeout+p.Hold)
	defer cancel()
	forget := context.AfterFunc(ctx, func() { time.AfterFunc(p.Hold+grace, cancel) })
	defer forget()
	if err := l.Target.Press(limited, p); err != nil {
		return cause(ctx, limited, err)
	}
	return nil
}

// Observe looks at the screen. A look changes nothing, so one that fails is tried again.
func (l Link) Observe(ctx context.Context) (Observation, error) {
	const tries = 3
	limited, cancel := context.WithTimeout(ctx, l.Timeout)
	defer cancel()
	for try := 1; ; try++ {
		seen, err := l.Observer.Observe(limited)
		switch {
		case err == nil:
			return seen, nil
		case ctx.Err() != nil:
			return Observation{}, words.Interrupted
		case limited.Err() != nil:
			return Observation{}, words.LookTimedOut
		case try == tries || Pause(limited, pollEvery) != nil:
			return Observation{}, err
		}
	}
}

// cause prefers our own reason for giving up to the error that it led to,
// unless that error has more to tell.
func cause(stop, limit context.Context, err error) error {
	switch {
	case isRefusal(err), errors.Is(err, words.KeyStillHeld):
		return err
	case stop.Err() != nil:
		return words.Interrupted
	case limit.Err() != nil:
		return words.TargetTimedOut
	}
	return err
}

// Pause waits, unless ctx ends first.
func Pause(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		return words.Interrupted
	}
	return nil
}

// holdKey makes a press out of a down and an up.
func holdKey(ctx context.Context, hold time.Duration, down, up func(context.Context) error) error {
	err := down(ctx)
	if isRefusal(err) {
		return err
	}
	if err == nil {
		time.Sleep(hold)
	}
	// Whatever became of the down, and even if time is up, let go.
	releasing, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*grace)
	defer cancel()
	upErr := up(releasing)
	if upErr == nil {
		return err
	}
	if refused, ok := errors.AsType[refusal](upErr); ok {
		upErr = refused.Message // the down arrived, so the press is in doubt
	}
	return words.Lines(upErr, words.KeyStillHeld)
}
