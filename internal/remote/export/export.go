// Package export writes a plan as a script for another program to run.
//
// The user's text is never part of a command. It appears once, escaped, in a comment.
package export

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/words"
)

// A Request says what to export.
type Request struct {
	Format string
	Device *device.Device
	Text   string
	Start  device.Options
	Keys   remote.Options
	Entity remote.Entity // for Home Assistant; what is left out gets a placeholder
}

// A Script is a plan that is ready to be written.
type Script struct {
	Presses  int
	Lacking  []string // the device's buttons that the format does not have
	Schedule *remote.Schedule

	format format
	entity remote.Entity
}

type format struct {
	name   string
	remote func(remote.Entity) (remote.Remote, error)
	lines  func(*Script) iter.Seq[string] // each with its line end
}

// HomeAssistant is the one format that takes an Entity.
const HomeAssistant = "home-assistant"

var formats = []format{
	{HomeAssistant, remote.Entity.Remote, homeAssistantLines},
	{"adb", adbRemote, adbLines},
	{"xdotool", xdotoolRemote, xdotoolLines},
}

// Formats lists the formats' names.
func Formats() []string {
	var names []string
	for _, f := range formats {
		names = append(names, f.name)
	}
	return names
}

// Plan plans with the buttons that the format has.
func Plan(ctx context.Context, r Request) (*Script, error) {
	i := slices.Index(Formats(), r.Format)
	if i < 0 {
		return nil, device.BadOption("format", words.NoSuchScriptFormat.With(words.Instead(r.Format, Formats())))
	}
	entity := r.Entity.WithPlaceholders()
	target, err := formats[i].remote(entity)
	if err != nil {
		return nil, err
	}
	binding, err := remote.Bind(r.Device, target, r.Keys)
	if err != nil {
		return nil, err
	}
	scheduler, err := remote.NewScheduler(ctx, binding, r.Start)
	if err != nil {
		return nil, err
	}
	schedule, err := scheduler.Schedule(ctx, r.Text)
	if err != nil {
		return nil, err
	}
	return &Script{
		Presses:  schedule.Len(),
		Lacking:  binding.Lacking(),
		Schedule: schedule,
		format:   formats[i],
		entity:   entity,
	}, nil
}

// Write writes the script a few lines at a time, and stops at w's first error.
func (s *Script) Write(w io.Writer) error {
	out := bufio.NewWriter(w)
	for text := range s.format.lines(s) {
		if _, err := out.WriteString(text); err != nil {
			return err
		}
	}
	return out.Flush()
}

// comment is the script's heading. Like all output for programs, it is in English.
func (s *Script) comment() string {
	p := s.Schedule.Plan
	return fmt.Sprintf("# Enters %s on %s in %v. Made by joyspell.\n",
		quoteForComment(p.Text), quoteForComment(p.Rules.Name), words.Presses(s.Presses))
}

// calls yields the presses in groups of up to most, that one call can carry.
// A press joins a group if joins says so. The next group reuses the slice.
func (s *Script) calls(most int, joins func(group []remote.Press, next remote.Press) bool) iter.Seq[[]remote.Press] {
	return func(yield func([]remote.Press) bool) {
		var group []remote.Press
		for _, step := range s.Schedule.Steps(0) {
			if len(group) == most || (len(group) > 0 && !joins(group, step.Press)) {
				if !yield(group) {
					return
				}
				group = group[:0]
			}
			group = append(group, step.Press)
		}
		if len(group) > 0 {
			yield(group)
		}
	}
}

// quoteForComment quotes a text for a comment. It escapes more than a comment needs,
// since scripts get pasted into shells that have no comments, and into templates.
func quoteForComment(text string) string {
	var b strings.Builder
	for _, r := range display.Abridge(text, 40) {
		if unicode.IsPrint(r) && !strings.ContainsRune("\"'`$\\{}!", r) {
			b.WriteRune(r)
		} else {
			fmt.Fprintf(&b, `\u%04x`, r)
		}
	}
	return `"` + b.String() + `"`
}
