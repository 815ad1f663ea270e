package send

import (
	"errors"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// A Refusal is the failure of a press that surely did not arrive.
type Refusal struct{ words.Message }

// Refuse returns a Refusal with this reason.
func Refuse(reason words.Message) error { return Refusal{reason} }

func (r Refusal) Unwrap() error { return r.Message }

// IsRefusal reports whether the press that failed with err surely did not arrive.
func IsRefusal(err error) bool {
	_, refused := errors.AsType[Refusal](err)
	return refused
}

// advised is a cause with advice that only a command line can follow.
type advised struct {
	cause  words.Message
	advice error
}

// Advise returns an error that says both. [Stopped.WithCause] parts them again.
func Advise(cause words.Message, advice error) error { return advised{cause, advice} }

func (a advised) Words() words.Message { return words.Lines(a.cause, a.advice) }
func (a advised) Error() string        { return a.Words().Error() }
func (a advised) Unwrap() error        { return a.cause }

// CannotMend returns the error of a job that has no plan from what the screen shows.
func (j Job) CannotMend(reason error) error {
	if j.Secret {
		reason = Redact(reason)
	}
	return Advise(words.CannotMend.With(reason), reason)
}

// Redact takes a secret out of an error in planning it. It leaves out the
// advice too, where that depends on the secret's characters.
func Redact(err error) error {
	e, ok := errors.AsType[*device.TextError](err)
	switch {
	case !ok:
		return err
	case errors.Is(e, device.ErrTooLong):
		return words.TextTooLong.With(e.Hint)
	case errors.Is(e, device.ErrNotOnDevice):
		return words.SecretNotOnDevice.With(e.Position)
	}
	return words.SecretUnreachable
}
