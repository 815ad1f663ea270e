package target

import (
	"context"
	"errors"
	"time"

	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// holdKey makes a press out of a down and an up.
func holdKey(ctx context.Context, hold time.Duration, down, up func(context.Context) error) error {
	const releaseTime = 3 * time.Second
	err := down(ctx)
	if send.IsRefusal(err) {
		return err
	}
	if err == nil {
		time.Sleep(hold)
	}
	// Whatever became of the down, and even if time is up, let go.
	releasing, cancel := context.WithTimeout(context.WithoutCancel(ctx), releaseTime)
	defer cancel()
	upErr := up(releasing)
	if upErr == nil {
		return err
	}
	return words.Lines(inDoubt(upErr), words.KeyStillHeld)
}

// inDoubt is for the error of a second step. The first has arrived, so it is no refusal of the whole.
func inDoubt(err error) error {
	if refused, ok := errors.AsType[send.Refusal](err); ok {
		return refused.Message
	}
	return err
}
