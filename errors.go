package joyspell

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
)

// Why a text cannot be entered. A [TextError] wraps one of these.
var (
	ErrNotOnDevice = device.ErrNotOnDevice // the device has no such character
	ErrUnreachable = device.ErrUnreachable // no way was found to enter it with the usable buttons and known moves
	ErrTooLong     = device.ErrTooLong     // it passes the device's maximum, or a limit
)

// ErrNoDevice is wrapped by the error for a name that no built-in device has.
var ErrNoDevice = devicefile.ErrNoDevice

// A TextError says why a text cannot be entered.
type TextError struct {
	Err      error  // ErrNotOnDevice, ErrUnreachable or ErrTooLong
	Char     string // the first character at fault, or "" if it is the text as a whole
	Position int    // of Char, in characters from 1

	message string
}

func (e *TextError) Error() string { return cmp.Or(e.message, fmt.Sprint(e.Err)) }

// Unwrap returns e.Err.
func (e *TextError) Unwrap() error { return e.Err }

// An OptionError is a field of [Options] that does not suit the device.
type OptionError struct {
	Option string // as JSON names the field, such as "max_length"
	Reason string

	cause error
}

func (e *OptionError) Error() string { return "option " + e.Option + ": " + e.Reason }

// Unwrap returns the [*TextError] for a From that the device cannot hold, and otherwise nil.
func (e *OptionError) Unwrap() error { return e.cause }

// A FileError is a mistake in a device file.
type FileError struct {
	File         string
	Line, Column int // from 1, in characters; 0 if not known
	Reason       string
}

func (e *FileError) Error() string {
	return (&devicefile.Error{File: e.File, Line: e.Line, Column: e.Column, Reason: errors.New(e.Reason)}).Error()
}

// public gives an internal error its exported type.
func public(err error) error {
	if err == nil {
		return nil
	}
	if e, ok := errors.AsType[*device.OptionError](err); ok {
		option := &OptionError{Option: string(e.Option), Reason: e.Reason.Error()}
		if text, ok := errors.AsType[*device.TextError](e.Reason); ok {
			option.cause = public(text)
		}
		return option
	}
	if e, ok := errors.AsType[*device.TextError](err); ok {
		return &TextError{Err: e.Err, Char: e.Char, Position: e.Position, message: e.Error()}
	}
	if e, ok := errors.AsType[*devicefile.Error](err); ok {
		return &FileError{File: e.File, Line: e.Line, Column: e.Column, Reason: e.Reason.Error()}
	}
	return err
}
