package drive

import (
	"context"

	"github.com/joyspell/joyspell/internal/remote/send"
)

// A Typist is a target that takes text. Every target whose remote has a TextInput is one.
type Typist interface {
	// Type sends one piece of a text, and perhaps submits the field. Its errors are as those of a press.
	Type(ctx context.Context, piece string, submit bool) error
}

// SendDirect opens the link, and sends the pieces of a text. Like an
// unwatched send, it retries nothing. Its error is a [*send.Stopped].
func (l Link) SendDirect(ctx context.Context, d *send.Direct, pieces []string) error {
	if err := l.Open(ctx); err != nil {
		return send.DirectStopped(err, pieces, 0, false)
	}
	defer l.Close()
	wait := d.LeadIn
	for i, piece := range pieces {
		if err := l.Wait(ctx, wait); err != nil {
			return send.DirectStopped(err, pieces, i, false)
		}
		err := l.finish(ctx, 0, func(ctx context.Context) error {
			return l.Target.(Typist).Type(ctx, piece, d.Submit && i == len(pieces)-1)
		})
		if err != nil {
			return send.DirectStopped(err, pieces, i, !send.IsRefusal(err))
		}
		wait = d.Gap
	}
	return nil
}
