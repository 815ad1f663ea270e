package device

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/suggest"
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
	Char     string   // the first character at fault, or "" if it is the whole text
	Position int      // of Char, in characters from 1
	Others   []string // a few more characters with the same fault
	Hint     string   // what to do
}

// Add notes another character with the same fault.
func (e *TextError) Add(char string) {
	const most = 16
	if char != e.Char && len(e.Others) < most && !slices.Contains(e.Others, char) {
		e.Others = append(e.Others, strings.Clone(char))
	}
}

func (e *TextError) Unwrap() error { return e.Err }

func (e *TextError) Error() string {
	if e.Char == "" {
		return e.Fault()
	}
	return fmt.Sprintf("character %d: %s", e.Position, e.Fault())
}

// Fault is the message without the position.
func (e *TextError) Fault() string {
	switch {
	case errors.Is(e.Err, ErrTooLong) && e.Char != "":
		return fmt.Sprintf("the text is too long from %.16q on; %s", e.Char, e.Hint)
	case errors.Is(e.Err, ErrTooLong):
		return "the text is too long; " + e.Hint
	case e.Char == "":
		return "the text cannot be entered; " + e.Hint
	}
	chars, verb := []string{fmt.Sprintf("%.16q", e.Char)}, "is"
	for _, other := range e.Others {
		chars, verb = append(chars, fmt.Sprintf("%.16q", other)), "are"
	}
	return fmt.Sprintf("%s %s %v; %s", suggest.List(chars, "and"), verb, e.Err, e.Hint)
}

// Unreachable reports a text that cannot be entered through no one character's fault.
func Unreachable(hint string) *TextError {
	return &TextError{Err: ErrUnreachable, Hint: hint}
}

// An OptionError is an option that makes no sense for a device.
type OptionError struct {
	Option string // as the command line spells it, without the dashes
	Reason string
	// BadText marks an option that is given rightly, but holds a text that the device cannot.
	BadText bool
}

func (e *OptionError) Error() string { return "--" + e.Option + ": " + e.Reason }

// OutOfRange reports an option that is not a number from 1 to most.
func OutOfRange(option string, most int) error {
	return &OptionError{Option: option, Reason: fmt.Sprintf("give a number from 1 to %d", most)}
}

// ErrNoHome is the error for StartAny on a device where it cannot be done.
var ErrNoHome = errors.New("--start any: found no presses that bring this device's cursor to one place from everywhere; say where it is with --start")
