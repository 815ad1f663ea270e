package page

import (
	"bytes"
	"context"
	"net/http"
	"runtime"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/joyspell/joyspell/internal/words"
)

// withHeapLimit returns a context that ends when the process has more than so
// many bytes in use. What a search will need cannot be told from its request.
func withHeapLimit(ctx context.Context, limit uint64) (_ context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	go func() {
		ticks := time.Tick(10 * time.Millisecond)
		for {
			select {
			case <-ctx.Done():
				return
			case <-ticks:
				if heapExceeds(limit) {
					cancel(words.PastMemoryLimit.With(int(limit / mebibyte)))
				}
			}
		}
	}()
	return ctx, func() { cancel(nil) }
}

func heapExceeds(limit uint64) bool {
	if heapBytes() <= limit {
		return false
	}
	runtime.GC() // some of it may be garbage
	return heapBytes() > limit
}

func heapBytes() uint64 {
	var stats runtime.MemStats // importing runtime/metrics would slow every command's start
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// An answer is a body on its way to a client. It is kept in pieces, so that it
// never has to be copied to grow.
type answer struct {
	room   *atomic.Int64 // shared by all answers
	pieces [][]byte
	size   int64
}

// pieceSize is also the size up to which an answer goes out when there is no room.
const pieceSize = 64 << 10

func (a *answer) Write(p []byte) (int, error) {
	a.size += int64(len(p))
	roomLeft := a.room.Add(-int64(len(p)))
	switch {
	case a.size > maxAnswer:
		return 0, words.AnswerTooLarge.With(maxAnswer / mebibyte)
	case a.size > pieceSize && roomLeft < 0:
		return 0, words.ServerBusy
	}
	for piece := range slices.Chunk(p, pieceSize) {
		a.pieces = append(a.pieces, bytes.Clone(piece))
	}
	return len(p), nil
}

// send gives up on a client that stops reading.
func (a *answer) send(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.FormatInt(a.size, 10))
	control := http.NewResponseController(w)
	for _, piece := range a.pieces {
		_ = control.SetWriteDeadline(time.Now().Add(maxTime)) // without one, the server's own holds
		if _, err := w.Write(piece); err != nil {
			return
		}
	}
}

func (a *answer) free() { a.room.Add(a.size) }
