// Package api answers the page's questions in JSON. It knows nothing of HTTP:
// package page brings it requests, and sets the limits on time and memory.
//
// Answers are in English. A request in another language also gets its
// sentences in that, in fields whose names start with "translated".
package api

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/draft"
	"github.com/joyspell/joyspell/internal/lines"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/planner"
	"github.com/joyspell/joyspell/internal/words"
)

// A Route is one question that can be asked.
type Route struct {
	Name   string
	Method string // a GET has no body
	// Answer writes JSON. After an error, what it has written means nothing.
	Answer func(context.Context, *Request, io.Writer) error
}

// Routes lists the routes.
func Routes() []Route {
	return []Route{
		{"devices", "GET", asJSON(listDevices)},
		{"device", "POST", asJSON(describeDevice)},
		{"form", "POST", asJSON(fillForm)},
		{"plan", "POST", writePlan},
		{"export", "POST", asJSON(exportScript)},
		{"explain", "POST", asJSON(explainName)},
		{"replay", "POST", asJSON(replaySteps)},
		{"play", "POST", asJSON(reviewSteps)},
	}
}

func asJSON[T any](find func(context.Context, *Request) (T, error)) func(context.Context, *Request, io.Writer) error {
	return func(ctx context.Context, r *Request, w io.Writer) error {
		answer, err := find(ctx, r)
		if err != nil {
			return err
		}
		return json.NewEncoder(w).Encode(answer)
	}
}

// A Request is the body of any POST. Each route reads the fields that it needs.
type Request struct {
	plan.Saved // so that a plan can be posted back as it came

	Loose bool `json:"loose"`

	Draft  *draft.Draft `json:"draft"`  // for form to write into the file
	Before *Review      `json:"before"` // the answer of play to the same request without its last press

	Export          string `json:"export"`
	Entity          string `json:"entity"`
	Integration     string `json:"integration"`
	BroadlinkDevice string `json:"broadlink_device"`

	Language words.Language `json:"-"`
	OnPhone  bool           `json:"-"` // its reader has no command line
}

// Decode reads a body that is one JSON object, with no fields but those of a struct.
func Decode[T any](body io.Reader, into *T) error {
	err := decodeWhole(body, into)
	if r, ok := any(into).(*Request); ok && r.Format != 0 {
		err = cmp.Or(plan.CheckFormat(r.Format), err) // a later format is the reason for any unknown field
	}
	if err != nil {
		return words.NotARequest.With(err, `{"text":"JEROEN"}`)
	}
	return nil
}

func decodeWhole[T any](body io.Reader, into *T) error {
	decoder := json.NewDecoder(lines.Decode(body)) // it may be a saved plan's file
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:]
		return words.RequestFieldType.With(cmp.Or(field, "body"), wrong.Value)
	}
	if err != nil {
		return err
	}
	// Reading to the end is also what lets the server notice a client that goes.
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return cmp.Or[error](err, words.MoreFollowsRequest)
	}
	return nil
}

// OpenDevice never reads a path: with a file's content, the name is only a name.
func (r *Request) OpenDevice() (*device.Device, error) {
	if r.DeviceFile != "" {
		return devicefile.Parse(cmp.Or(r.Device, "device.toml"), []byte(r.DeviceFile))
	}
	return devicefile.Builtin(cmp.Or(r.Device, devicefile.Default))
}

// plan returns the plan for the request's text, and the planner that made it.
func (r *Request) plan(ctx context.Context) (*planner.Planner, *plan.Plan, error) {
	d, err := r.OpenDevice()
	if err != nil {
		return nil, nil, err
	}
	p, err := planner.New(ctx, d, r.Options)
	if err != nil {
		return nil, nil, err
	}
	text, err := r.textFor(d)
	if err != nil {
		return nil, nil, err
	}
	best, err := p.Plan(ctx, text)
	return p, best, d.Chars.OfferLoose(text, err)
}

// textFor returns the text to enter on a device.
func (r *Request) textFor(d *device.Device) (string, error) {
	if r.Loose {
		return d.Chars.Loosen(r.Text)
	}
	return r.Text, nil
}

func writePlan(ctx context.Context, r *Request, w io.Writer) error {
	_, best, err := r.plan(ctx)
	if err != nil {
		return err
	}
	return best.WriteJSON(w)
}
