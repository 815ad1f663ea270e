package check

import (
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"github.com/joyspell/joyspell/internal/check/mistake"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/words"
)

// A Place says which of several solutions a line of JSON is about.
type Place struct {
	File string `json:"file,omitempty"`
	Cell int    `json:"cell,omitempty"`
	Line int    `json:"line,omitempty"`
}

type resultJSON struct {
	Place
	Verdict Verdict `json:"verdict"`
	answerJSON
	Mistake   string            `json:"mistake,omitempty"`
	Hint      string            `json:"hint,omitempty"`
	Shortest  *bool             `json:"shortest,omitempty"`
	Part      mistake.Part      `json:"part,omitempty"`
	Direction mistake.Direction `json:"direction,omitempty"`
	Reason    string            `json:"reason,omitempty"`
	Surveyed  int               `json:"surveyed,omitempty"`
	Failed    int               `json:"failed,omitempty"`
	Example   answerJSON        `json:"example,omitzero"`
	Message   string            `json:"message,omitempty"`
	Code      string            `json:"code,omitempty"`
	AtLine    int               `json:"at_line,omitempty"`
	Tested    int               `json:"tested"`
	Covered   []Coverage        `json:"covered,omitempty"`
	Names     []answerJSON      `json:"names,omitempty"`
	Warnings  []string          `json:"warnings,omitempty"`
}

type answerJSON struct {
	Name     string          `json:"name,omitempty"`
	Expected *int            `json:"expected,omitempty"`
	Got      json.RawMessage `json:"got,omitempty"` // a number, or else a string
}

func (r *Result) answerJSON(name, got string) answerJSON {
	if name == "" {
		return answerJSON{}
	}
	a := answerJSON{Name: name, Expected: new(r.Rule.Count(name))}
	if n, err := strconv.Atoi(got); err == nil {
		a.Got = json.RawMessage(strconv.Itoa(n))
	} else if got != "" {
		a.Got, _ = json.Marshal(display.Safe(got)) // a string always marshals
	}
	return a
}

// english is the voice of all JSON.
var english = words.Voice{Flags: true}

// WriteJSON writes the result on one line.
func (r *Result) WriteJSON(w io.Writer, place Place) error {
	d := r.Diagnosis
	out := resultJSON{
		Place:      place,
		Verdict:    r.Verdict,
		answerJSON: r.answerJSON(r.Name, r.Got),
		Mistake:    r.Mistakes(english),
		Hint:       r.Hint(english),
		AtLine:     r.Line,
		Part:       d.Part,
		Direction:  d.Direction,
		Reason:     r.Reason(english),
		Surveyed:   d.Tried,
		Failed:     d.Failed,
		Example:    r.answerJSON(r.Example.Name, strconv.Itoa(r.Example.Got)),
		Message:    display.SafeLines(strings.TrimSpace(r.Output + "\n" + r.notes(english))),
		Tested:     r.Tested(),
		Covered:    r.Covered,
	}
	if r.Name != "" {
		out.Shortest = new(r.Shortest())
	}
	switch {
	case !r.Note.IsZero():
		out.Code = words.Code(r.Note)
	case r.Verdict == NoBuild:
		out.Code = "build_failed"
	case r.Verdict == Crash:
		out.Code = "crashed"
	}
	for _, a := range r.Given {
		out.Names = append(out.Names, r.answerJSON(a.Name, a.Text))
	}
	for _, warning := range r.Warnings {
		out.Warnings = append(out.Warnings, english.Say(warning))
	}
	return lineEncoder(w).Encode(out)
}

// WriteErrorJSON writes, on one line, why one of several solutions has no result.
func WriteErrorJSON(w io.Writer, place Place, err error) error {
	return lineEncoder(w).Encode(struct {
		Place
		Error string `json:"error"`
		Code  string `json:"code"`
	}{place, english.Say(err), words.Code(err)})
}

func lineEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder
}
