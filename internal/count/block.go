package count

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/lines"
)

// A block is some whole lines, and their answers.
type block struct {
	*Counter
	tidier *lines.Tidier

	in   []byte
	text string // a view of in
	done chan struct{}

	out    []byte
	lines  int
	faults []fault // the first few
	Tally
}

// A fault is why a line has no answer.
type fault struct {
	line   int // within the block, from 0
	column int // from 1; 0 if it is the whole line
	reason string
}

func (f fault) inLine() string { return fmt.Sprintf("%d: %s", max(f.column, 1), f.reason) }

func (f fault) inText() string {
	if f.column == 0 {
		return f.reason
	}
	return fmt.Sprintf("character %d: %s", f.column, f.reason)
}

func (b *block) answerLines(ctx context.Context) {
	b.out, b.lines, b.faults, b.Tally = b.out[:0], 0, b.faults[:0], Tally{}
	for rest := b.text; rest != "" && ctx.Err() == nil; b.lines++ {
		if b.Planner.IsArcade() && b.Format == Plain {
			if rest = b.answerCleanNames(rest); rest == "" {
				break
			}
		}
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		if text, offset, err := b.tidier.Tidy(line); text != "" {
			b.answer(ctx, b.lines, line[:offset], text, err)
		}
	}
}

// answerCleanNames is the main job's inner loop. It stops at a line that is
// anything but A-Z, and returns the lines from there on.
func (b *block) answerCleanNames(rest string) string {
	out, names := b.out, 0
	for ; rest != ""; names++ {
		end := strings.IndexByte(rest, '\n')
		presses, ok := arcade.Count(rest[:end])
		if !ok || end == 0 {
			break
		}
		out, rest = appendLine(out, presses), rest[end+1:]
	}
	b.out, b.lines, b.Texts = out, b.lines+names, b.Texts+int64(names)
	return rest
}

// answer appends the answer for a text, unless it is already known to be bad.
func (b *block) answer(ctx context.Context, line int, before, text string, err error) {
	var cost int64
	if err == nil {
		cost, err = b.Planner.Count(ctx, text)
	}
	b.Texts++
	b.out = b.Format.append(b.out, text, cost, err)
	if err == nil {
		return
	}
	if b.Bad++; b.Bad > Shown {
		return
	}
	f := fault{line: line, reason: err.Error()}
	if e, ok := errors.AsType[*device.TextError](err); ok && e.Position > 0 {
		f.column, f.reason = utf8.RuneCountInString(before)+e.Position, e.Fault()
	}
	b.faults = append(b.faults, f)
}
