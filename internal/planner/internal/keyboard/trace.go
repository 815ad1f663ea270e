package keyboard

import (
	"context"
	"slices"
	"unsafe"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// backwards is presses, with the last first.
type backwards []device.Run

// prepend puts presses before those that b has.
func (b backwards) prepend(earlier backwards) (backwards, error) {
	if len(b)+len(earlier) > device.MaxSteps {
		return nil, device.PastLimit(words.StepLimit.With(device.MaxSteps))
	}
	return device.AppendRuns(b, earlier), nil
}

// inOrder returns the presses from first to last. It uses b's memory.
func (b backwards) inOrder() []device.Run {
	slices.Reverse(b)
	return b
}

// A trail is the presses that lead to an item from one of the frontier before.
type trail struct {
	from    int32 // that one's index
	presses backwards
}

type trailKey struct {
	question question
	to       int32
}

// block is the number of positions between the frontiers that trace keeps.
// Those in between are found again, one block at a time, so that a long text
// whose frontiers are large and never repeat still takes little memory.
const block = 256

// trace reads the text forwards, and then traces the presses from its end.
func (r reader) trace(ctx context.Context, f *frontier) (backwards, error) {
	var passed [block + 1]*frontier
	readBlock := func(b int, from *frontier) (length int, err error) {
		length = min(block, len(r.text)+1-b*block)
		_, err = r.read(ctx, from, b*block, b*block+length, passed[:])
		return length, err
	}

	blockStarts := make([]*frontier, len(r.text)/block+1)
	for b := range blockStarts {
		length, err := readBlock(b, f)
		if err != nil {
			return nil, err
		}
		blockStarts[b], f = f, passed[length]
	}

	var presses backwards
	var to int32 // the end has a single item
	for b, f := range slices.Backward(blockStarts) {
		length, err := readBlock(b, f)
		if err != nil {
			return nil, err
		}
		for i, before := range slices.Backward(passed[:length]) {
			t, err := r.automaton.trail(ctx, r.question(before, b*block+i), to)
			if err != nil {
				return nil, err
			}
			if presses, err = presses.prepend(t.presses); err != nil {
				return nil, err
			}
			to = t.from
		}
	}
	return presses, nil
}

// trail returns the trail to an item of the frontier that answers a question.
func (a *automaton) trail(ctx context.Context, q question, to int32) (trail, error) {
	key := trailKey{q, to}
	if e := a.edgeForAnyRoom(q); e.known {
		key.question = cacheKey(q, e)
	}
	if t, known := a.trails[key]; known {
		return t, nil
	}
	if err := a.search.run(ctx, q); err != nil {
		return trail{}, err
	}
	t := a.search.trail(to)
	a.reserve(cap(t.presses) * int(unsafe.Sizeof(device.Run{})))
	a.trails[key] = t
	return t, nil
}
