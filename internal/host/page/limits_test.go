package page

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/api"
)

// endless is a route that works until it is stopped.
var endless = api.Route{Method: http.MethodPost, Answer: func(ctx context.Context, _ *api.Request, _ io.Writer) error {
	<-ctx.Done()
	return ctx.Err()
}}

// answering returns a route whose answer has so many bytes.
func answering(size int) api.Route {
	return api.Route{Method: http.MethodPost, Answer: func(_ context.Context, _ *api.Request, w io.Writer) error {
		_, err := w.Write(make([]byte, size))
		return err
	}}
}

func post(ctx context.Context, body string) *http.Request {
	return httptest.NewRequestWithContext(ctx, http.MethodPost, "/", strings.NewReader(body))
}

func TestLimits(t *testing.T) {
	large := "{}" + strings.Repeat(" ", smallBody)
	for _, c := range []struct {
		about   string
		tighten func(*limiter)
		route   api.Route
		body    string
		status  int
		want    string
	}{
		{"time", func(l *limiter) { l.time = time.Millisecond }, endless, "{}", 422, "too_slow"},
		{"memory", func(l *limiter) { l.time, l.heap = time.Hour, 0 }, endless, "{}", 422, "too_much_memory"},
		{"requests", func(l *limiter) { l.requests = nil }, endless, "{}", 429, "busy"},
		{"workers", func(l *limiter) { l.time, l.workers = 0, nil }, endless, "{}", 429, "busy"},
		{"a large body waits", func(l *limiter) { l.time, l.largeBodies = 0, nil }, endless, large, 429, "busy"},
		{"a small one does not", func(l *limiter) { l.largeBodies = nil }, answering(1), "{}", 200, ""},
		{"one answer", func(*limiter) {}, answering(maxAnswer + 1), "{}", 422, "answer_too_large"},
		{"unread answers", func(l *limiter) { l.answerRoom.Store(0) }, answering(pieceSize + 1), "{}", 429, "busy"},
		{"a small answer needs no room", func(l *limiter) { l.answerRoom.Store(0) }, answering(99), "{}", 200, ""},
	} {
		limits := newLimiter()
		c.tighten(limits)
		room := limits.answerRoom.Load()
		got := httptest.NewRecorder()
		request := post(t.Context(), c.body)
		limits.handle(c.route)(got, request)
		if unread, _ := io.ReadAll(request.Body); len(unread) > 0 {
			t.Errorf("%s: the client was not heard out", c.about)
		}
		if got.Code != c.status || !strings.Contains(got.Body.String(), c.want) {
			t.Errorf("%s: %d %.200s; want %d %s", c.about, got.Code, got.Body, c.status, c.want)
		}
		if limits.answerRoom.Load() != room || len(limits.workers)+len(limits.requests)+len(limits.largeBodies) > 0 {
			t.Errorf("%s: something was not given back", c.about)
		}
	}
}

func TestABodyOfUnknownLengthIsLimitedToo(t *testing.T) {
	request := post(t.Context(), strings.Repeat(" ", maxBody+1))
	request.ContentLength = -1
	got := httptest.NewRecorder()
	newLimiter().handle(answering(1))(got, request)
	if got.Code != http.StatusRequestEntityTooLarge {
		t.Errorf("%d %s", got.Code, got.Body)
	}
}

func TestWorkStopsWhenItsClientGoes(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	route := endless
	route.Answer = func(ctx context.Context, r *api.Request, w io.Writer) error {
		leave()
		return endless.Answer(ctx, r, w)
	}
	got := httptest.NewRecorder()
	newLimiter().handle(route)(got, post(ctx, "{}"))
	if !strings.Contains(got.Body.String(), "canceled") {
		t.Errorf("%d %s", got.Code, got.Body)
	}
}

// A deafClient says when it is first written to, and never takes what is written.
type deafClient struct {
	*httptest.ResponseRecorder
	ctx     context.Context
	written chan<- struct{}
}

func (c deafClient) Write([]byte) (int, error) {
	c.written <- struct{}{}
	<-c.ctx.Done()
	return 0, io.ErrClosedPipe
}

func TestClientsThatNeverReadHoldNoWorker(t *testing.T) {
	handle := newLimiter().handle(answering(pieceSize + 1))
	written := make(chan struct{})
	for range maxRequests + 1 {
		go handle(deafClient{httptest.NewRecorder(), t.Context(), written}, post(t.Context(), "{}"))
		<-written
	}
	got := httptest.NewRecorder()
	handle(got, post(t.Context(), "{}"))
	if got.Code != http.StatusOK {
		t.Errorf("the next client gets %d %s", got.Code, got.Body)
	}
}
