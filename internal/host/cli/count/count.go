// Package count answers many texts: in order, on every core, and as they arrive.
//
// A source cuts the input into blocks. lineSource reads a file of lines, and
// tableSource reads one column of a table. The pipeline gives the blocks to
// workers, and writes their answers in order.
package count

import (
	"cmp"
	"context"
	"io"

	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/lines"
	"github.com/joyspell/joyspell/internal/planner"
	"github.com/joyspell/joyspell/internal/words"
)

// A Counter writes one answer for each text.
type Counter struct {
	Planner *planner.Planner
	Loose   bool // loosen each text that the device lacks
	Format  Format
	Out     io.Writer

	// Tell is given the first few bad texts, and warnings. A message may point
	// into a buffer that is reused, so Tell must not keep it.
	Tell func(message error)
	// Progress is given the number of texts so far. It may be nil.
	Progress func(texts int64)
}

// A Tally counts the texts of a run.
type Tally struct {
	Texts, Bad int64
	Unproved   int64 // answers that are not proved to be the least

	Loosened   int64
	FirstLoose string // the first of those texts, as it is typed
}

func (t *Tally) add(more Tally) {
	t.Texts += more.Texts
	t.Bad += more.Bad
	t.Unproved += more.Unproved
	t.Loosened += more.Loosened
	t.FirstLoose = cmp.Or(t.FirstLoose, more.FirstLoose)
}

// MaxShown is the number of bad texts that Tell is given.
const MaxShown = 5

// Each answers texts that were given one by one. An empty one is a text too.
func (c *Counter) Each(ctx context.Context, texts []string) (Tally, error) {
	b := c.newBlock()
	for i, text := range texts {
		b.answerCell(ctx, cell{line: i, text: text})
	}
	_, err := c.Out.Write(b.out)
	for _, f := range b.faults {
		c.Tell(words.About(display.Abridge(texts[f.line], 24), f.withPosition()))
	}
	return b.tally, err
}

// Lines answers each line of a file that is not blank.
func (c *Counter) Lines(ctx context.Context, file string, r io.Reader) (Tally, error) {
	in := &lineSource{
		file:   file,
		reader: lines.NewReader(r, c.blockSize()),
		chars:  c.Planner.Rules.Chars,
		tidier: c.newTidier(),
	}
	tally, err := c.run(ctx, in)
	if err == nil && in.statesCount && in.statedCount != tally.Texts {
		c.Tell(words.Warning(words.CountIsOff(file, in.statedCount, tally.Texts)))
	}
	return tally, err
}

// Column answers each row of a table, from the column with the given name.
func (c *Counter) Column(ctx context.Context, file string, r io.Reader, name string) (Tally, error) {
	in, err := openTable(file, lines.NewReader(r, c.blockSize()), name, c.blockSize())
	if err != nil {
		return Tally{}, words.About(file, err)
	}
	return c.run(ctx, in)
}

func (c *Counter) newTidier() *lines.Tidier {
	tidier := lines.NewTidier(c.Planner.Rules.Chars)
	if c.Loose { // as in "Monsters, Inc."
		tidier.KeepPunctuation()
	}
	return tidier
}

// blockSize is large enough that passing a block between goroutines costs little.
// It is small enough that a short file of slow texts still uses every core.
func (c *Counter) blockSize() int {
	if c.Planner.IsArcade() {
		return 128 << 10
	}
	return 4 << 10
}
