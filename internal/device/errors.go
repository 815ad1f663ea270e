package device

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/words"
)

// Why a text cannot be entered. Each is the Err of a TextError.
var (
	ErrNotOnDevice = errors.New("not on the device")
	ErrUnreachable = errors.New("unreachable")
	ErrTooLong     = errors.New("too long")
)

// A TextError says why a text cannot be entered.
type TextError struct {
	Err      error
	Char     string        // the first character at fault, or "" if it is the whole text
	Position int           // of Char, in characters from 1
	Others   []string      // a few more characters with the same fault
	Hint     words.Message // what to do
	MayExist bool          // no plan was found, but the screen may have a way
}

// NotFound takes back the claim that there is no way to enter the text.
func (e *TextError) NotFound(hint words.Message) { e.MayExist, e.Hint = true, hint }

// Add notes another character with the same fault.
func (e *TextError) Add(char string) {
	const most = 16
	if char != e.Char && len(e.Others) < most && !slices.Contains(e.Others, char) {
		e.Others = append(e.Others, strings.Clone(char))
	}
}

func (e *TextError) Unwrap() error { return e.Err }
func (e *TextError) Error() string { return e.Words().Error() }

// Words returns the whole message.
func (e *TextError) Words() words.Message {
	if e.Char == "" {
		return e.Fault()
	}
	return words.AtCharacter.With(e.Position, e.Fault())
}

// Fault is the message without the position.
func (e *TextError) Fault() words.Message {
	tooLong := errors.Is(e.Err, ErrTooLong)
	switch {
	case tooLong && e.Char == "":
		return words.TextTooLong.With(e.Hint)
	case tooLong:
		return words.TextTooLongFrom.With(e.Char, e.Hint)
	case e.Char == "" && e.MayExist:
		return words.NoPlanForText.With(e.Hint)
	case e.Char == "":
		return words.TextUnreachable.With(e.Hint)
	}
	var quoted []string
	for _, char := range append([]string{e.Char}, e.Others...) {
		quoted = append(quoted, fmt.Sprintf("%.16q", char))
	}
	switch {
	case errors.Is(e.Err, ErrNotOnDevice):
		return words.NotOnDevice(quoted, e.Hint)
	case e.MayExist:
		return words.NoPlanForChars.With(words.And(quoted), e.Hint)
	}
	return words.CharsUnreachable(quoted, e.Hint)
}

// Unreachable reports a text that cannot be entered, when no single character is at fault.
func Unreachable(hint words.Message) *TextError {
	return &TextError{Err: ErrUnreachable, Hint: hint}
}

// PastLimit reports a text that is too much for one of joyspell's own limits.
func PastLimit(hint words.Message) *TextError {
	return &TextError{Err: ErrTooLong, Hint: hint}
}

// TooLong reports a text that has more characters than there is room for.
func (c *Charset) TooLong(text []Char, room int) *TextError {
	return &TextError{
		Err:      ErrTooLong,
		Char:     c.String(text[room]),
		Position: room + 1,
		Hint:     words.ShortenTo.With(len(text), room),
	}
}

// An OptionError is an option that makes no sense for a device.
type OptionError struct {
	Option words.Field
	Reason error
	// DeviceCannot marks an option that is valid, but asks what this device cannot do.
	DeviceCannot bool
}

// BadOption returns an *OptionError.
func BadOption(option words.Field, reason error) error {
	return &OptionError{Option: option, Reason: reason}
}

// Words returns the whole message.
func (e *OptionError) Words() words.Message { return words.AboutField.With(e.Option, e.Reason) }
func (e *OptionError) Error() string        { return e.Words().Error() }

// OutOfRange reports an option that is not a number from 1 to most.
func OutOfRange(option words.Field, most int) error {
	return BadOption(option, words.GiveANumberUpTo.With(most))
}

// ErrNoHome is the error for a cursor that could be anywhere, on a device where
// no presses bring it to one place.
var ErrNoHome error = &OptionError{Option: "start", Reason: words.NoHome, DeviceCannot: true}

// NoSuchButton reports a name that none of the device's buttons has.
func (d *Device) NoSuchButton(name string) words.Message {
	return words.NoSuchButton.With(d.Name, name, words.Instead(name, d.ButtonNames()))
}
