package count

import (
	"context"
	"errors"
	"io"
	"runtime"

	"github.com/joyspell/joyspell/internal/words"
)

// A source cuts an input into blocks.
type source interface {
	// fill puts the next texts in an empty block. At the end it returns io.EOF.
	fill(b *block) error
	// locateFault says where in the input a fault is, given the lines in earlier blocks.
	locateFault(f fault, linesBefore int64) error
	// locateReadError does the same for an error of fill.
	locateReadError(err error, linesBefore int64) error
}

// A pipeline reuses a fixed set of blocks, which bounds memory:
//
//	free -> read -> work -> one of the workers
//	  ^       \---> inOrder -> written, once done --.
//	  '---------------------------------------------'
type pipeline struct {
	free, work, inOrder chan *block
	readErr             error // set before inOrder is closed
}

// run answers everything in a source, and writes the answers in the order read.
func (c *Counter) run(ctx context.Context, in source) (Tally, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	p := c.startPipeline(ctx, in)

	var tally Tally
	var linesBefore int64
	for b := range p.inOrder {
		<-b.done
		for _, warning := range b.warnings {
			c.Tell(words.Warning(warning))
		}
		if _, err := c.Out.Write(b.out); err != nil {
			return tally, err
		}
		for i, f := range b.faults {
			if tally.Bad+int64(i) < MaxShown {
				c.Tell(in.locateFault(f, linesBefore))
			}
		}
		linesBefore += int64(b.lines)
		tally.add(b.tally)
		if c.Progress != nil {
			c.Progress(tally.Texts)
		}
		p.free <- b
	}

	if errors.Is(p.readErr, io.EOF) {
		return tally, nil
	}
	return tally, in.locateReadError(p.readErr, linesBefore)
}

func (c *Counter) startPipeline(ctx context.Context, in source) *pipeline {
	workers := runtime.GOMAXPROCS(0)
	blocks := min(2*workers+2, 64)
	p := &pipeline{
		free:    make(chan *block, blocks),
		work:    make(chan *block, blocks),
		inOrder: make(chan *block, blocks),
	}
	for range blocks {
		p.free <- c.newBlock()
	}
	for range workers {
		go func() {
			for b := range p.work {
				b.answerAll(ctx)
				b.done <- struct{}{}
			}
		}()
	}
	go func() {
		p.readErr = p.read(ctx, in)
		close(p.work)
		close(p.inOrder)
	}()
	return p
}

func (p *pipeline) read(ctx context.Context, in source) error {
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case b := <-p.free:
			b.reset()
			if err := in.fill(b); err != nil {
				return err
			}
			p.work <- b
			p.inOrder <- b
		}
	}
}
