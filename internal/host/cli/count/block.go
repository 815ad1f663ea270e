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
	loose   bool
	format  Format
	tidier  *lines.Tidier

	// The source fills these.
	buffer   []byte
	text     string // lines, usually a view of buffer
	cells    []cell
	warnings []error

	// A worker fills these, and then sends on done.
	out    []byte
	lines  int // lines of text that are answered so far
	tally  Tally
	faults []fault // the first few
	done   chan struct{}

	presses [512]int // scratch space for answerPlainNames
}

// A cell is one text that is already cut out of its line or row.
type cell struct {
	line int
	text string
	err  error // why its row has no text
}

// A fault says why a text has no answer, and where.
type fault struct {
	line      int // in a table, the line of the file; otherwise the line of the block, from 0
	character int // from 1; 0 if it is the whole text
	reason    error
}

// withPosition returns the reason, with the position of the bad character if there is one.
func (f fault) withPosition() error {
	if f.character == 0 {
		return f.reason
	}
	return words.AtCharacter.With(f.character, f.reason)
}

func (c *Counter) newBlock() *block {
	return &block{
		planner: c.Planner,
		loose:   c.Loose,
		format:  c.Format,
		tidier:  c.newTidier(),
		done:    make(chan struct{}, 1),
	}
}

// reset empties a block for reuse. It keeps its memory, unless a long line made that large.
func (b *block) reset() {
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
	// Where lines end in CR alone, each search for an LF would read the whole block.
	if !strings.Contains(rest, "\n") {
		rest = lines.WithLF(rest)
	}
	hasFastPath := b.planner.IsArcade() && b.format == Plain
	for rest != "" && ctx.Err() == nil {
		if hasFastPath {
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

// answer appends the answer for a text. before is what was trimmed from its
// start, which still counts in the position of a bad character.
func (b *block) answer(ctx context.Context, c cell, before string) {
	var cost int64
	var proved bool
	err := c.err
	if err == nil && b.loose {
		c.text, err = b.loosen(c.text)
	}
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
	if b.tally.Bad > MaxShown {
		return
	}
	f := fault{line: c.line, reason: err}
	if e, ok := errors.AsType[*device.TextError](err); ok && e.Position > 0 {
		f.character = utf8.RuneCountInString(before) + e.Position
		f.reason = b.planner.Rules.Chars.OfferLoose(c.text, e.Fault())
	}
	b.faults = append(b.faults, f)
}

func (b *block) loosen(text string) (string, error) {
	loose, err := b.planner.Rules.Chars.Loosen(text)
	if err != nil {
		return text, err
	}
	if loose != text {
		b.tally.add(Tally{Loosened: 1, FirstLoose: loose})
	}
	return loose, nil
}
