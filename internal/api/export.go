package api

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/export"
	"github.com/joyspell/joyspell/internal/words"
)

// Limits on an export. A script repeats its entity's name for every press.
const (
	maxScript = 8 << 20
	maxName   = 255 // Home Assistant's own limit on an entity's id
)

type exported struct {
	Script  string   `json:"script"`
	Presses int      `json:"presses"`
	Lacking []string `json:"lacking,omitempty"` // the device's buttons that the format cannot press
}

func exportScript(ctx context.Context, r *Request) (*exported, error) {
	if err := r.checkExport(); err != nil {
		return nil, err
	}
	d, err := r.OpenDevice()
	if err != nil {
		return nil, err
	}
	text, err := r.textFor(d)
	if err != nil {
		return nil, err
	}
	script, err := export.Plan(ctx, export.Request{
		Format: r.Export,
		Device: d,
		Text:   text,
		Start:  r.Options,
		Entity: remote.Entity{ID: r.Entity, Integration: r.Integration, Device: r.BroadlinkDevice},
	})
	if err != nil {
		return nil, d.Chars.OfferLoose(text, r.blameFormat(ctx, err))
	}
	var buffer scriptBuffer
	if err := script.Write(&buffer); err != nil {
		return nil, err
	}
	return &exported{Script: buffer.text.String(), Presses: script.Presses, Lacking: script.Lacking}, nil
}

// A reworded error says something else than its cause, whose position it keeps.
type reworded struct {
	words.Message
	cause error
}

func (e reworded) Unwrap() error { return e.cause }

// blameFormat names the buttons that a text needs and a format lacks. A request cannot give them keys, as a command can.
func (r *Request) blameFormat(ctx context.Context, err error) error {
	lack, ok := errors.AsType[*remote.LackingError](err)
	if !ok {
		return err
	}
	_, best, planErr := r.plan(ctx)
	if planErr != nil { // it fails with every button too
		return planErr
	}
	needed := slices.DeleteFunc(lack.Buttons, func(name string) bool {
		return !slices.ContainsFunc(best.Runs, func(run device.Run) bool { return best.Rules.Buttons[run.Button].Name == name })
	})
	return reworded{words.FormatLacks.With(lack.Remote, strings.ToUpper(strings.Join(needed, ", "))), err}
}

func (r *Request) checkExport() error {
	switch {
	case !slices.Contains(export.Formats(), r.Export): // the field that the command calls format
		return device.BadOption("export", words.NoSuchScriptFormat.With(words.Instead(r.Export, export.Formats())))
	case len(r.Entity) > maxName:
		return device.BadOption("entity", words.NameTooLong.With(maxName))
	case len(r.BroadlinkDevice) > maxName:
		return device.BadOption("broadlink_device", words.NameTooLong.With(maxName))
	}
	return nil
}

// A scriptBuffer refuses to grow past maxScript.
type scriptBuffer struct{ text strings.Builder }

func (b *scriptBuffer) Write(p []byte) (int, error) {
	if b.text.Len()+len(p) > maxScript {
		return 0, words.ScriptTooLarge.With(maxScript >> 20)
	}
	return b.text.Write(p)
}
