package page

import (
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/joyspell/joyspell/internal/api"
	"github.com/joyspell/joyspell/internal/words"
)

const mebibyte = 1 << 20

// The limits, which together keep the process under 256 MiB.
const (
	maxConnections = 256
	maxHeader      = 64 << 10
	maxRequests    = 64       // being read, waiting or at work
	smallBody      = 64 << 10 // larger bodies are read one at a time
	maxBody        = 4 * mebibyte
	maxWorkers     = 2
	maxTime        = 10 * time.Second
	maxAnswer      = 32 * mebibyte
	maxUnread      = 64 * mebibyte // all the answers that clients have yet to read

	maxHeap         = 128 * mebibyte // work stops when more than this is in use
	softMemoryLimit = 160 * mebibyte // the collector works harder from here
)

// A limiter runs the API's routes within the limits.
type limiter struct {
	time time.Duration
	heap uint64

	requests, largeBodies, workers semaphore
	answerRoom                     atomic.Int64 // in bytes
}

func newLimiter() *limiter {
	l := &limiter{
		time:        maxTime,
		heap:        maxHeap,
		requests:    make(semaphore, maxRequests),
		largeBodies: make(semaphore, 1),
		workers:     make(semaphore, maxWorkers),
	}
	l.answerRoom.Store(maxUnread)
	return l
}

// handle works out a whole answer, and only then sends it, so that a client
// who is slow to read holds nothing but that answer's memory.
func (l *limiter) handle(route api.Route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		answer := &answer{room: &l.answerRoom}
		defer answer.free()
		if l.prepare(w, r, route, answer) {
			answer.send(w)
		}
	}
}

// prepare fills in the answer. If it cannot, it refuses the request and returns false.
func (l *limiter) prepare(w http.ResponseWriter, r *http.Request, route api.Route, answer *answer) bool {
	if r.ContentLength > maxBody {
		refuseLargeBody(w, r)
		return false
	}
	if !l.requests.try() {
		refuseBusy(w, r)
		return false
	}
	defer l.requests.release()

	mayBeLarge := r.ContentLength > smallBody || r.ContentLength < 0
	if mayBeLarge {
		if !l.largeBodies.wait(r.Context(), l.time) {
			refuseBusy(w, r)
			return false
		}
		defer l.largeBodies.release()
		restartReadTimeout(w) // the wait was not its fault
	}
	request := api.Request{Language: Language(r), OnPhone: onPhone(r)}
	if route.Method == http.MethodPost && !Decode(w, r, &request) {
		return false
	}

	switch err := l.work(r.Context(), route, &request, answer); {
	case err == nil:
		return true
	case errors.Is(err, words.ServerBusy):
		refuseBusy(w, r)
	default:
		Refuse(w, r, http.StatusUnprocessableEntity, err)
	}
	return false
}

// work runs a route until it is done, passes a limit, or its client goes.
func (l *limiter) work(ctx context.Context, route api.Route, request *api.Request, answer *answer) error {
	if !l.workers.wait(ctx, l.time) {
		return words.ServerBusy
	}
	defer l.workers.release()

	ctx, stopTimer := context.WithTimeoutCause(ctx, l.time, words.PastTimeLimit.With(l.time))
	defer stopTimer()
	ctx, stopWatching := withHeapLimit(ctx, l.heap)
	defer stopWatching()

	err := route.Answer(ctx, request, answer)
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// A semaphore has as many places as its capacity.
type semaphore chan struct{}

// try takes a place if one is free.
func (s semaphore) try() bool {
	select {
	case s <- struct{}{}:
		return true
	default:
		return false
	}
}

// wait takes a place if one comes free in time.
func (s semaphore) wait(ctx context.Context, limit time.Duration) bool {
	if s.try() {
		return true
	}
	select {
	case s <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	case <-time.After(limit):
		return false
	}
}

func (s semaphore) release() { <-s }
