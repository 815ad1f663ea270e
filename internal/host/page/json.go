package page

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/joyspell/joyspell/internal/api"
	"github.com/joyspell/joyspell/internal/words"
)

// Language returns the language that a request asks for first.
func Language(r *http.Request) words.Language {
	return words.LanguageOf(r.Header.Get("Accept-Language"))
}

// onPhone reports whether a request is from a phone's page. What is translated for it leaves out the command line.
func onPhone(r *http.Request) bool { return r.Header.Get("Joyspell-Voice") == "phone" }

// Decode reads a request's body into a struct. If it cannot, it refuses the request and returns false.
func Decode[T any](w http.ResponseWriter, r *http.Request, into *T) bool {
	err := api.Decode(http.MaxBytesReader(w, r.Body, maxBody), into)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		refuseLargeBody(w, r)
	} else if err != nil {
		Refuse(w, r, http.StatusBadRequest, err)
	}
	return err == nil
}

// Answer sends a small answer as JSON.
func Answer[T any](w http.ResponseWriter, status int, answer T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer) // there is nobody left to tell
}

// Refuse sends an error as JSON.
func Refuse(w http.ResponseWriter, r *http.Request, status int, err error) {
	problem := api.ProblemOf(err, Language(r))
	if onPhone(r) {
		problem.Translated = words.OnAPhone(err, Language(r))
	}
	Answer(w, status, problem)
}

func refuseLargeBody(w http.ResponseWriter, r *http.Request) {
	discardBody(w, r)
	Refuse(w, r, http.StatusRequestEntityTooLarge, words.RequestTooLarge.With(maxBody/mebibyte))
}

// discardBody lets a client finish sending. Many read no answer until they
// have, and would see only a broken connection.
func discardBody(w http.ResponseWriter, r *http.Request) {
	restartReadTimeout(w)
	_, _ = io.Copy(io.Discard, r.Body) // the request is refused either way
}

func restartReadTimeout(w http.ResponseWriter) {
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(maxTime)) // if it cannot be, the first one holds
}

func refuseBusy(w http.ResponseWriter, r *http.Request) {
	discardBody(w, r)
	w.Header().Set("Retry-After", "1")
	Refuse(w, r, http.StatusTooManyRequests, words.ServerBusy)
}
