package phone

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"

	"github.com/joyspell/joyspell/internal/api"
	"github.com/joyspell/joyspell/internal/host/page"
	"github.com/joyspell/joyspell/internal/words"
)

// A report is the answer of the documented routes: progress with its sentence,
// in the form of any other error if it is one.
type report struct {
	progress
	// If it can be resumed: what to give as resume, and whether the next press may have arrived too.
	Resume  *int `json:"resume,omitempty"`
	InDoubt bool `json:"in_doubt,omitempty"`

	LooseText string `json:"loose_text,omitempty"` // only for whoever gave the text

	Message    string `json:"message,omitempty"`
	Error      string `json:"error,omitempty"`
	Code       string `json:"code,omitempty"`
	Translated string `json:"translated,omitempty"`
}

func (s *sending) report(language words.Language) report {
	v := report{progress: s.progress}
	if s.bookmark != nil {
		v.Resume, v.InDoubt = &s.bookmark.resume, s.bookmark.inDoubt
	}
	said := api.ProblemOf(s.outcome, language)
	v.Translated = said.Translated
	if s.State == sent {
		v.Message = said.Error
	} else {
		v.Error, v.Code = said.Error, said.Code
	}
	return v
}

// sendAndAnswer answers once the text has been sent, or has failed to be.
func (r *Remote) sendAndAnswer(w http.ResponseWriter, req *http.Request) {
	body := sendRequest{Direct: r.settings.Direct, Loose: r.settings.Loose}
	if !page.Decode(w, req, &body) {
		return
	}
	r.mu.Lock()
	if r.turn != nil {
		r.mu.Unlock()
		page.Refuse(w, req, http.StatusConflict, words.RemoteIsBusy)
		return
	}
	o := r.newOrder(rand.Text(), body)
	r.mu.Unlock()

	switch err := r.plan(o); {
	case errors.Is(err, context.Canceled): // it was stopped while it was being planned
		page.Refuse(w, req, http.StatusConflict, words.Interrupted)
		return
	case err != nil:
		page.Refuse(w, req, http.StatusUnprocessableEntity, err)
		return
	}
	status := http.StatusOK
	switch err := r.deliver(o); {
	case errors.Is(err, words.Interrupted):
		status = http.StatusConflict
	case err != nil:
		status = http.StatusBadGateway
	}
	answer := o.report(page.Language(req))
	answer.LooseText = o.loosened
	page.Answer(w, status, answer)
}

func (r *Remote) reportSending(w http.ResponseWriter, req *http.Request) {
	page.Answer(w, http.StatusOK, r.latestReport(page.Language(req)))
}

func (r *Remote) latestReport(language words.Language) report {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.send != nil && r.send.State == underWay && r.send.Frame != nil:
		return report{progress: r.send.progress}
	case r.busyWith() == forSend: // it is planning or connecting
		return report{progress: progress{State: underWay}}
	case r.send == nil:
		return report{progress: progress{State: idle}}
	}
	return r.send.report(language)
}

func (r *Remote) stopSending(w http.ResponseWriter, req *http.Request) {
	r.mu.Lock()
	r.stopSend()
	r.mu.Unlock()
	r.reportSending(w, req)
}
