package target

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/host/process"
	"github.com/joyspell/joyspell/internal/lines"
	"github.com/joyspell/joyspell/internal/words"
)

// An observingProgram prints one JSON object: {"key":"q","layer":"lower","text":"ab"}.
type observingProgram struct {
	argv   []string
	secret bool // what it prints may be a password
}

// ObserveWith returns an observer that runs a command for each look, and not through a shell.
func ObserveWith(command string, secret bool) (drive.Observer, error) {
	argv, err := process.Split(command)
	if err != nil {
		return nil, device.BadOption("observe", err)
	}
	return &observingProgram{argv: argv, secret: secret}, nil
}

func (o *observingProgram) Observe(ctx context.Context) (belief.Observation, error) {
	if err := process.Find(o.argv[0]); err != nil {
		return belief.Observation{}, err
	}
	var stdout, stderr process.Capture
	cmd := process.Command(ctx, o.argv)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Start(); err != nil {
		return belief.Observation{}, words.CannotRun.With(o.argv[0], err)
	}
	if err := waitFor(cmd); err != nil {
		return belief.Observation{}, programFailure(o.argv[0], err, stderr.String(), o.secret)
	}
	seen, ok := parseObservation(stdout.String())
	switch {
	case ok:
		return seen, nil
	case o.secret:
		return belief.Observation{}, words.NotAnObservation
	}
	return belief.Observation{}, words.Lines(words.NotAnObservation, words.ObserverPrinted.With(stdout.String()))
}

func parseObservation(output string) (_ belief.Observation, ok bool) {
	var printed struct {
		Key   json.RawMessage // null says that the cursor has left, so it differs from no key at all
		Layer string
		Text  *string
		// Beside a key, an observer may use these names for values of its own.
		Row, Column, Unsure json.RawMessage
	}
	decoder := json.NewDecoder(lines.Decode(strings.NewReader(output)))
	if decoder.Decode(&printed) != nil || decoder.More() {
		return belief.Observation{}, false
	}
	if string(printed.Unsure) == "true" {
		return belief.Observation{Unsure: true}, true
	}
	seen := belief.Observation{Layer: printed.Layer}
	if printed.Text != nil {
		seen.Text, seen.HasText = *printed.Text, true
	}
	switch {
	case printed.Key != nil:
		ok = json.Unmarshal(printed.Key, &seen.Key) == nil
	case printed.Row == nil && printed.Column == nil:
		seen.TextAlone, ok = true, seen.HasText
	default:
		err := errors.Join(json.Unmarshal(printed.Row, &seen.Row), json.Unmarshal(printed.Column, &seen.Column))
		ok = err == nil && seen.Row > 0 && seen.Column > 0
	}
	return seen, ok
}
