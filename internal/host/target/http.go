package target

import (
	"context"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// maxAnswer is the most bytes that are read of any one answer from a target.
const maxAnswer = 1 << 20

// A webTarget is a target that is spoken to in HTTP.
type webTarget struct {
	name           string
	base           *url.URL
	header         http.Header
	advice         words.Message // for when it cannot be reached
	adviceByStatus map[int]words.Message
}

// An answer is an HTTP response, read.
type answer struct {
	status int
	body   []byte
}

// ask makes one request, and never a second: it follows no redirect, uses no
// proxy, and opens a new connection, on which nothing can have gone stale.
func (w *webTarget) ask(ctx context.Context, method, body string, path ...string) (answer, error) {
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		GotConn: func(httptrace.GotConnInfo) { connected.Store(true) },
	})
	request, err := http.NewRequestWithContext(ctx, method, w.base.JoinPath(path...).String(), strings.NewReader(body))
	if err != nil {
		return answer{}, send.Refuse(words.AddressCannotBeAsked)
	}
	if w.header != nil {
		request.Header = w.header
	}
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	switch {
	case err != nil && !connected.Load():
		return answer{}, send.Refuse(words.CannotConnect.With(w.base.Host, err, w.advice))
	case err != nil: // which may quote the other side, and so the request
		return answer{}, words.NotHTTP.With(w.base.Host, w.advice)
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(io.LimitReader(response.Body, maxAnswer)) // the status is what counts
	return answer{response.StatusCode, data}, nil
}

// lookUp asks about the target before the first press. An answer that cannot be
// read is no reason to stop, so it comes back empty: a proxy may pass only
// presses.
func (w *webTarget) lookUp(ctx context.Context, path ...string) (answer, error) {
	const longestWait = 3 * time.Second
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	a, err := w.ask(ctx, http.MethodGet, "", path...)
	if send.IsRefusal(err) && ctx.Err() == nil {
		return answer{}, err
	}
	return a, nil
}

// post makes a press's request.
func (w *webTarget) post(ctx context.Context, body string, path ...string) error {
	a, err := w.ask(ctx, http.MethodPost, body, path...)
	if err != nil {
		return err
	}
	return w.statusError(a.status)
}

// statusError turns a status into an error with its advice. Only a server's own
// failure leaves it open whether the press was made.
func (w *webTarget) statusError(status int) error {
	advice, known := w.adviceByStatus[status]
	switch class := status / 100; {
	case class == 2:
		return nil
	case known:
	case class == 3:
		advice = words.GiveTheFinalAddress
	case class == 4:
		advice = words.CheckTheAddress
	default:
		advice = words.LookInItsLog
	}
	failure := words.TargetAnswered.With(w.name, status, http.StatusText(status), advice)
	if status < http.StatusInternalServerError {
		return send.Refuse(failure)
	}
	return failure
}
