// Package drive presses buttons on a real screen, looks at it, and waits. It
// does so for a send and for a lesson, whose decisions are made in the core.
package drive

import (
	"context"
	"errors"
	"image"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/sight"
	"github.com/joyspell/joyspell/internal/words"
)

// A Target is somewhere to send presses. It may be opened again after Close.
type Target interface {
	// Remote returns its keys and timing.
	Remote() remote.Remote
	// Caveat says how far a send with no error can be trusted.
	Caveat() words.Message
	// Open checks what it can without pressing anything.
	Open(ctx context.Context) error
	// Press makes one press, and gives up if ctx ends. It never cuts a hold
	// short, which would make it another press, and leaves no key held that it
	// can release. Its error names no key, and is a [send.Refusal] only if the press
	// surely did not arrive.
	Press(ctx context.Context, p remote.Press) error
	// Close lets go of what Open took.
	Close()
}

// A Prompter is a target that may ask a person to accept a prompt when it is opened.
type Prompter interface{ Prompts() }

// An Observer looks at a real screen.
type Observer interface {
	Observe(ctx context.Context) (belief.Observation, error)
}

// A Camera takes pictures of a real screen.
type Camera interface {
	// Photograph returns a picture that was taken after the call began, as far as the camera can tell.
	Photograph(ctx context.Context) (image.Image, error)
	// Close stops whatever Photograph started. It may be called again afterwards.
	Close()
}

// A Link is the way to a real screen. It gives everything a time limit.
type Link struct {
	Target  Target
	Timeout time.Duration // for a look, and for a press besides its hold

	// A link that can see the screen has one of these.
	Observer Observer
	Camera   Camera

	Albums Albums // for a camera
}

// Watched reports whether the link can see the screen.
func (l Link) Watched() bool { return l.Observer != nil || l.Camera != nil }

const (
	// grace is how long an interrupted press may take to finish, so as not to be in doubt.
	grace = 1500 * time.Millisecond
	// promptTimeouts is how many Timeouts a person gets to accept a prompt on a TV.
	promptTimeouts = 6
)

// Open opens the target.
func (l Link) Open(ctx context.Context) error {
	timeout := l.Timeout
	if _, mayPrompt := l.Target.(Prompter); mayPrompt {
		timeout *= promptTimeouts
	}
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if err := l.Target.Open(limited); err != nil {
		return cause(ctx, limited, err)
	}
	return nil
}

// Close closes the target, and stops the camera.
func (l Link) Close() {
	if l.Camera != nil {
		l.Camera.Close()
	}
	l.Target.Close()
}

// Run does what a machine says, until it says to stop. The link must be open.
func (l Link) Run(ctx context.Context, m machine.Machine) { l.runWith(ctx, nil, m) }

// runWith is Run with eyes, which a camera needs. Otherwise they are nil.
func (l Link) runWith(ctx context.Context, eyes *sight.Eyes, m machine.Machine) {
	do := l.host(ctx)
	if eyes != nil {
		do = eyes.Through(do)
	}
	do.Surely(l.Timeout).Run(m)
}

// host does actions on the link until ctx ends.
func (l Link) host(ctx context.Context) machine.Host {
	return func(action machine.Action) (outcome machine.Outcome) {
		outcome.Began = time.Now()
		switch {
		case action.Kind == machine.Stop:
		case ctx.Err() != nil:
			outcome.Err = send.Refuse(words.Interrupted)
		case action.Kind == machine.Press:
			outcome.Err = l.Press(ctx, action.Press)
		case action.Kind == machine.Look && l.Camera != nil:
			outcome.Picture, outcome.Err = look(ctx, l, l.Camera.Photograph, send.Advise(words.PictureTimedOut, words.CheckTheCamera))
		case action.Kind == machine.Look:
			outcome.Seen, outcome.Err = look(ctx, l, l.Observer.Observe, send.Advise(words.LookTimedOut, words.CheckTheObserver))
		case action.Kind == machine.Wait:
			outcome.Err = l.Wait(ctx, action.Wait)
		}
		outcome.Now = time.Now()
		return outcome
	}
}

// Press makes one press, but does not make the wait after it.
func (l Link) Press(ctx context.Context, p remote.Press) error {
	return l.finish(ctx, p.Hold, func(ctx context.Context) error { return l.Target.Press(ctx, p) })
}

// finish makes a call that changes the screen. If ctx ends, the call still gets time to finish.
func (l Link) finish(ctx context.Context, hold time.Duration, call func(context.Context) error) error {
	limited, cancel := context.WithTimeout(context.WithoutCancel(ctx), l.Timeout+hold)
	defer cancel()
	forget := context.AfterFunc(ctx, func() { time.AfterFunc(hold+grace, cancel) })
	defer forget()
	if err := call(limited); err != nil {
		return cause(ctx, limited, err)
	}
	return nil
}

// PressEach makes presses that are known beforehand, each with the wait after it.
func (l Link) PressEach(ctx context.Context, presses ...remote.Press) error {
	list := send.NewList(presses)
	l.Run(ctx, list)
	return list.Err()
}

// look looks at the screen. A look changes nothing, so one that fails is tried again.
func look[Sight any](
	ctx context.Context, l Link, take func(context.Context) (Sight, error), timedOut error,
) (Sight, error) {
	const tries, pause = 3, 50 * time.Millisecond
	limited, cancel := context.WithTimeout(ctx, l.Timeout)
	defer cancel()
	for try := 1; ; try++ {
		seen, err := take(limited)
		switch {
		case err == nil:
			return seen, nil
		case ctx.Err() != nil:
			return seen, words.Interrupted
		case limited.Err() != nil:
			return seen, timedOut
		case try == tries || l.Wait(limited, pause) != nil:
			return seen, err
		}
	}
}

// cause prefers our own reason for giving up to the error that it led to,
// unless that error has more to tell.
func cause(stop, limit context.Context, err error) error {
	switch {
	case send.IsRefusal(err), errors.Is(err, words.KeyStillHeld):
		return err
	case stop.Err() != nil:
		return words.Interrupted
	case limit.Err() != nil:
		return words.TargetTimedOut
	}
	return err
}

// Wait waits, unless ctx ends first.
func (Link) Wait(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		return words.Interrupted
	}
	return nil
}
