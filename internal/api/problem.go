package api

import (
	"errors"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/words"
)

// A Problem is the body of every error.
type Problem struct {
	Error      string `json:"error"`
	Position   int    `json:"position,omitempty"` // in the text
	Line       int    `json:"line,omitempty"`     // in the device file
	Column     int    `json:"column,omitempty"`
	Field      string `json:"field,omitempty"` // of the request
	Code       string `json:"code"`
	Translated string `json:"translated,omitempty"`
	LooseText  string `json:"loose_text,omitempty"` // what the request would enter with loose

	// Reason is Error without the field's name, for a page that has its own label for the field.
	Reason           string `json:"reason,omitempty"`
	TranslatedReason string `json:"translated_reason,omitempty"`
}

// ProblemOf describes an error to a client that reads a language.
func ProblemOf(err error, language words.Language) Problem {
	p := Problem{Error: err.Error(), Code: words.Code(err), Translated: translate(err, language)}
	if e, ok := errors.AsType[*device.TextError](err); ok {
		p.Position = e.Position
	}
	if e, ok := errors.AsType[*device.LooseOffer](err); ok {
		p.LooseText = e.Text
	}
	if e, ok := errors.AsType[*devicefile.Error](err); ok {
		p.Line, p.Column = e.Line, e.Column
	}
	if e, ok := errors.AsType[*device.OptionError](err); ok {
		p.Field = string(e.Option)
		if e.Error() == p.Error { // nothing was added to it
			p.Reason, p.TranslatedReason = e.Reason.Error(), translate(e.Reason, language)
		}
	}
	return p
}

// translate returns "" for English, which every answer has anyway.
func translate(message error, language words.Language) string {
	if language == words.English {
		return ""
	}
	return words.Voice{Language: language}.Say(message)
}
