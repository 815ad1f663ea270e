package phone

import (
	"context"
	"errors"
	"math"
	"net/http"
	"sync"

	"github.com/joyspell/joyspell/internal/api"
	"github.com/joyspell/joyspell/internal/host/page"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// sending is how the latest send is going, for a phone that has been asleep to catch up with.
type sending struct {
	mu       sync.Mutex
	progress progress
	cancel   context.CancelFunc // nil unless a send is under way
	outcome  error              // the closing sentence, or why it stopped
	bookmark *bookmark          // nil unless the send can be resumed
}

type progress struct {
	State   string     `json:"state"` // "idle", "sending", "sent" or "stopped"
	Sent    int        `json:"sent"`
	Left    int        `json:"left"`
	Seconds int        `json:"seconds"`
	Frame   *api.Frame `json:"frame,omitempty"` // what the screen should show

}

// A sendingView is progress with its sentence, in the form of any other error if it is one.
type sendingView struct {
	progress
	// If it can be resumed: what to give as resume, and whether the next press may have arrived too.
	Resume  *int `json:"resume,omitempty"`
	InDoubt bool `json:"in_doubt,omitempty"`

	Message    string `json:"message,omitempty"`
	Error      string `json:"error,omitempty"`
	Code       string `json:"code,omitempty"`
	Translated string `json:"translated,omitempty"`
}

func (s *sending) begin(cancel context.CancelFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cancel = cancel
}

// refused ends a send that pressed nothing. One that was stopped before it can still be resumed.
func (s *sending) refused() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cancel = nil
	if s.bookmark == nil {
		s.progress, s.outcome = progress{}, nil
	}
}

func (s *sending) stoppedAt() *bookmark {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.bookmark
}

// forget leaves nothing to report or to resume.
func (s *sending) forget() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.progress, s.outcome, s.bookmark = progress{}, nil, nil
}

func (s *sending) advance(p send.Progress, secret bool) {
	frame := api.NewFramer(p.Screen).Now()
	if secret {
		frame.Up, frame.Down = "", ""
		for i := range frame.Held {
			frame.Held[i] = "•"
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	seconds := int(math.Ceil(p.TimeLeft.Seconds()))
	s.progress = progress{State: "sending", Sent: p.Sent, Left: p.Left, Seconds: seconds, Frame: &frame}
}

func (s *sending) end(result send.Result, err error, start bookmark, watched bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.progress.State != "sending" { // it never began to press, so this is another send's
		s.progress = progress{Sent: start.resume}
	}
	s.cancel, s.bookmark = nil, nil
	if err == nil {
		s.progress = progress{State: "sent", Sent: s.progress.Sent} // without the frame, which has the text
		s.outcome = result.Words()
		return
	}
	s.progress.State, s.outcome = "stopped", err
	stopped, ok := errors.AsType[*send.Stopped](err)
	if !ok {
		return
	}
	s.bookmark = start.stoppedAt(stopped, watched)
	if !watched {
		s.outcome = stopped.Cause // the rest is advice for the command line
	}
}

func (s *sending) view(language words.Language) sendingView {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.cancel != nil && s.progress.State != "sending" { // it is planning or connecting
		return sendingView{progress: progress{State: "sending"}}
	}
	v := sendingView{progress: s.progress}
	if v.State == "" {
		v.State = "idle"
	}
	if s.cancel != nil || s.outcome == nil {
		return v
	}
	if s.bookmark != nil {
		v.Resume, v.InDoubt = &s.bookmark.resume, s.bookmark.inDoubt
	}
	said := api.ProblemOf(s.outcome, language)
	v.Translated = said.Translated
	if v.State == "sent" {
		v.Message = said.Error
	} else {
		v.Error, v.Code = said.Error, said.Code
	}
	return v
}

func (s *sending) report(w http.ResponseWriter, req *http.Request) {
	page.Answer(w, http.StatusOK, s.view(page.Language(req)))
}

// stop ends a send after the press that is under way.
func (s *sending) stop(w http.ResponseWriter, req *http.Request) {
	s.mu.Lock()
	if s.cancel != nil {
		s.cancel()
	}
	s.mu.Unlock()
	s.report(w, req)
}
