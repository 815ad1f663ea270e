package send

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/words"
)

// A Direct is a way to send texts as text, with no arrows and no device.
type Direct struct {
	Submit      bool // with the last piece
	LeadIn, Gap time.Duration

	input  *remote.TextInput
	remote string
}

// NewDirect checks that a remote takes text. Its error is a *device.OptionError.
func NewDirect(r remote.Remote, keys remote.Options, noSubmit bool) (*Direct, error) {
	if r.Text == nil {
		return nil, device.BadOption("direct", words.TakesNoText)
	}
	d := &Direct{input: r.Text, Submit: r.Text.Submits && !noSubmit, LeadIn: r.LeadIn, Gap: r.Text.Gap, remote: r.Name}
	if err := remote.Override("delay", keys.Delay, &d.Gap); err != nil {
		return nil, err
	}
	return d, remote.Override("lead_in", keys.LeadIn, &d.LeadIn)
}

// Loosen is [device.Charset.Loosen] for the characters that the remote can carry.
func (d *Direct) Loosen(text string) (string, error) {
	if d.input.Chars == nil {
		return text, nil
	}
	return d.input.Chars.Loosen(text)
}

// Cut returns the pieces in which to send a text. It refuses a text that
// cannot be sent whole, and a secret that cannot be sent exactly.
func (d *Direct) Cut(text string, secret bool) ([]string, error) {
	chars := device.Split(text)
	switch {
	case len(chars) == 0:
		return nil, words.GiveATextToSend
	case len(chars) > device.MaxText:
		return nil, device.PastLimit(words.TextLimit.With(device.MaxText))
	}
	for i, char := range chars {
		form, whyNot := d.formOf(char, secret)
		switch {
		case whyNot.IsZero():
			chars[i] = form
		case secret:
			return nil, words.SecretCannotBeCarried.With(i+1, whyNot)
		case d.input.Chars == nil:
			return nil, words.CannotBeCarried.With(i+1, char, whyNot)
		default:
			return nil, d.input.Chars.OfferLoose(text, words.CannotBeCarried.With(i+1, char, whyNot))
		}
	}
	if text = strings.Join(chars, ""); d.input.Cut != nil {
		return d.input.Cut(text), nil
	}
	return []string{text}, nil
}

// formOf returns a character as it is sent, or why it cannot be.
func (d *Direct) formOf(char string, exact bool) (form string, whyNot words.Message) {
	only := d.input.Chars
	switch {
	case !utf8.ValidString(char):
		return "", words.TextNotUTF8
	case strings.ContainsRune(char, utf8.RuneError): // JSON gives that for a byte that is not UTF-8
		return "", words.TextMisread
	case strings.ContainsFunc(char, unicode.IsControl):
		return "", words.ControlsAreNotText
	case only == nil || only.Has(char):
		return char, words.Message{}
	case exact || only.Find(char) == device.NoChar:
		return "", words.CarriesOnlyASCII.With(d.remote)
	}
	return only.String(only.Find(char)), words.Message{}
}

// Summary says what sending some pieces does.
func (d *Direct) Summary(pieces []string) words.Message {
	return words.DirectSummary(length(pieces), d.input.Replaces, d.Submit)
}

// length returns the number of characters in some pieces.
func length(pieces []string) int { return len(device.Split(strings.Join(pieces, ""))) }

// DirectStopped returns the error of a direct send that delivered only its first pieces.
func DirectStopped(cause error, pieces []string, delivered int, inDoubt bool) *Stopped {
	s := &Stopped{Cause: cause, Delivered: length(pieces[:delivered]), InDoubt: inDoubt, Resume: CannotResume}
	s.Report = words.NoTextWasSent
	if delivered > 0 || inDoubt {
		s.Report = words.SomeTextWasSent
	}
	return s
}
