package count

import (
	"context"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/lines"
	"github.com/joyspell/joyspell/internal/planner"
	"github.com/joyspell/joyspell/internal/words"
)

// A block is some whole lines or some cells, and their answers.
type block struct {
	planner *planner.Planner
	format  Format
	tidier  *lines.Tidier

	// A source fills these.
	buffer   []byte
	text     string // lines, usually a view of buffer
	cells    []cell
	warnings []error

	// A worker fills these, and then sends on done.
	out    []byte
	lines  int // of text, so far
	tally  Tally
	faults []fault // the first few
	done   chan struct{}

	presses [512]int // room for answerPlainNames
}

// A cell is one text that need not be picked out of a line.
type cell struct {
	line int
	text string
	err  error // why its row has no text
}

// A fault is why a text has no answer.
type fault struct {
	line      int // a cell's own; otherwise within the block, from 0
	character int // from 1; 0 if it is the whole text
	reason    error
}

func (f fault) inText() error {
	if f.character == 0 {
		return f.reason
	}
	return words.AtCharacter.With(f.character, f.reason)
}

func (c *Counter) newBlock() *block {
	return &block{
		planner: c.Planner,
		format:  c.Format,
		tidier:  lines.NewTidier(c.Planner.Rules.Chars),
		done:    make(chan struct{}, 1),
	}
}

// empty readies a block for another round. It keeps its memory, unless a long line made that large.
func (b *block) empty() {
	if cap(b.buffer) > 1<<20 {
		b.buffer, b.out = nil, nil
	}
	b.text, b.cells, b.warnings = "", nil, nil
	b.out, b.faults = b.out[:0], nil
	b.lines, b.tally = 0, Tally{}
}

func (b *block) answerAll(ctx context.Context) {
	for _, c := range b.cells {
		b.answerCell(ctx, c)
	}

	rest := b.text
	if !strings.Contains(rest, "\n") { // or each line would be searched to the block's end for an LF
		rest = lines.WithLF(rest)
	}
	quick := b.planner.IsArcade() && b.format == Plain
	for rest != "" && ctx.Err() == nil {
		if quick {
			rest = b.answerPlainNames(rest)
		}
		if rest != "" {
			rest = b.answerLine(ctx, rest)
		}
	}
}

// answerPlainNames is the inner loop for an ordinary file. It stops at a line
// that is anything but letters, and returns the lines from there on.
func (b *block) answerPlainNames(text string) (rest string) {
	presses := b.presses[:]
	for {
		names, size := arcade.CountLines(text, presses)
		b.out = appendNumbers(b.out, presses[:names])
		b.lines += names
		b.tally.Texts += int64(names)
		text = text[size:]
		if names < len(presses) {
			return text
		}
	}
}

// answerLine answers the first of some lines, and returns the others.
func (b *block) answerLine(ctx context.Context, text string) (rest string) {
	line, rest := lines.Cut(text)
	if tidied, offset, err := b.tidier.Tidy(line); tidied != "" {
		b.answer(ctx, cell{b.lines, tidied, err}, line[:offset])
	}
	b.lines++
	return rest
}

func (b *block) answerCell(ctx context.Context, c cell) {
	trimmed, offset := b.tidier.Trim(c.text)
	b.answer(ctx, cell{c.line, trimmed, c.err}, c.text[:offset])
}

// answer appends the answer for a text. What was trimmed from before it still
// counts in the position of a bad character.
func (b *block) answer(ctx context.Context, c cell, before string) {
	var cost int64
	var proved bool
	err := c.err
	if err == nil {
		cost, proved, err = b.planner.Measure(ctx, c.text)
	}
	b.out = b.format.append(b.out, c.text, cost, err)
	b.tally.Texts++
	if err == nil {
		if !proved {
			b.tally.Unproved++
		}
		return
	}
	b.tally.Bad++
	if b.tally.Bad > Shown {
		return
	}
	f := fault{line: c.line, reason: err}
	if e, ok := errors.AsType[*device.TextError](err); ok && e.Position > 0 {
		f.character = utf8.RuneCountInString(before) + e.Position
		f.reason = e.Fault()
	}
	b.faults = append(b.faults, f)
}
