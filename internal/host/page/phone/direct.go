package phone

import (
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// cut prepares an order that is sent as text, and so needs no screen.
func (r *Remote) cut(o *order) (err error) {
	switch {
	case o.request.From != "":
		return device.BadOption("from", words.OnlyWithArrows)
	case o.resumes:
		return device.BadOption("resume", words.OnlyWithArrows)
	}
	if o.textInput, err = r.settings.direct(); err != nil {
		return err
	}
	text, err := o.text(o.textInput.Loosen)
	if err != nil {
		return err
	}
	o.pieces, err = o.textInput.Cut(text, o.secret)
	return err
}

// sendPieces delivers such an order, and returns the closing sentence.
func (r *Remote) sendPieces(o *order) (words.Message, error) {
	err := r.settings.Link.SendDirect(o.ctx, o.textInput, o.pieces)
	return words.SentDirectly.With(o.textInput.Summary(o.pieces)), err
}
