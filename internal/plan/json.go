package plan

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// Format is the version of the JSON form.
const Format = 1

// A Header is all of a saved plan but its steps.
type Header struct {
	Format int    `json:"format"`
	Device string `json:"device"`
	Text   string `json:"text"`
	device.Options
	DeviceFile string `json:"device_file,omitempty"` // unless the device is built in
	Presses    int64  `json:"presses"`
	Cost       int64  `json:"cost"`
	Proved     bool   `json:"proved"`
}

// Saved is a plan as JSON has it.
type Saved struct {
	Header
	Steps []Step `json:"steps"`
}

// Header returns what a plan's JSON form says besides its steps.
func (p *Plan) Header() Header {
	h := Header{
		Format: Format, Device: p.Rules.Name, Text: p.Text, Options: p.Rules.ForSaving(p.Options),
		Presses: p.Presses(), Cost: p.Cost(), Proved: p.Proved,
	}
	if !p.Rules.Builtin {
		h.DeviceFile = p.Rules.File
	}
	return h
}

// WriteJSON writes a plan on one line. The steps, of which there may be
// millions, go out one at a time.
func (p *Plan) WriteJSON(w io.Writer) error {
	var header bytes.Buffer
	enc := json.NewEncoder(&header)
	enc.SetEscapeHTML(false)
	if err := enc.Encode(p.Header()); err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	out.Write(bytes.TrimSuffix(header.Bytes(), []byte("}\n")))
	out.WriteString(`,"steps":[`)
	for i, r := range p.Runs {
		step := out.AvailableBuffer()
		if i > 0 {
			step = append(step, ',')
		}
		step = append(step, `{"button":"`...)
		step = append(step, p.Rules.Buttons[r.Button].Name...) // names need no escapes
		step = append(step, `","count":`...)
		step = strconv.AppendInt(step, int64(r.Count), 10)
		out.Write(append(step, '}'))
	}
	out.WriteString("]}\n")
	return out.Flush()
}

// ReadJSON reads one saved plan. It allows fields that it does not know, since
// later releases may add some to this format.
func ReadJSON(r io.Reader) (*Saved, error) {
	var s Saved
	dec := json.NewDecoder(r)
	err := dec.Decode(&s)
	if s.Format > Format {
		return nil, CheckFormat(s.Format)
	}
	if err != nil {
		return nil, words.NotAJSONPlan.With(whyNotJSON(err))
	}
	if s.Steps == nil {
		return nil, words.NotAJSONPlan.With(words.PlanHasNoSteps)
	}
	if _, err := dec.Token(); !errors.Is(err, io.EOF) {
		return nil, words.MoreThanOnePlan
	}
	return &s, CheckFormat(s.Format)
}

func whyNotJSON(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:]
		return words.AtByte.With(wrong.Offset, words.PlanFieldType.With(field, wrong.Value))
	}
	if wrong, ok := errors.AsType[*json.SyntaxError](err); ok {
		return words.AtByte.With(wrong.Offset, err)
	}
	return err
}

// CheckFormat reports a saved plan whose format this release cannot read.
func CheckFormat(format int) error {
	switch {
	case format > Format:
		return words.PlanTooNew.With(format, Format)
	case format < 1:
		return words.PlanLacksFormat.With(Format)
	}
	return nil
}
