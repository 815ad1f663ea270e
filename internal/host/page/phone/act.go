package phone

import (
	"errors"
	"net/http"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/page"
	"github.com/joyspell/joyspell/internal/words"
)

// An action is one tap on the page. state.js says which fields each kind has.
type action struct {
	stamp        // of the state that the page had drawn
	Kind  string `json:"kind"`
	// ID names the send or lesson that it starts. The page makes it up, and so can find the job if the answer is lost.
	ID string `json:"id"`

	sendRequest
	Cleared bool   `json:"cleared"`
	Arrived bool   `json:"arrived"`
	Button  string `json:"button"`
	Cell    int    `json:"cell"`
}

// work is the slow part of an action. It holds the turn, and runs without the lock.
type work func() error

// act answers with the state that follows an action, and with the reason if it was refused.
// A send or a lesson goes on after the answer.
func (r *Remote) act(w http.ResponseWriter, req *http.Request) {
	var a action
	if !page.Decode(w, req, &a) {
		return
	}
	language := page.Language(req)
	rest, err := r.accept(a, language)
	if rest != nil {
		err = rest()
	}
	view := r.view(language)
	view.Refused = say(err, language)
	if offer, ok := errors.AsType[*device.LooseOffer](err); ok {
		view.LooseText = offer.Text
	}
	page.Answer(w, http.StatusOK, view)
}

// accept does the part of an action that needs the lock, and returns any work that is left.
func (r *Remote) accept(a action, language words.Language) (work, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case !r.isCurrent(a.stamp):
		return nil, words.PageWasBehind
	case a.Kind == "stop":
		r.stopSend()
		return nil, nil
	case a.Kind == "keep" || a.Kind == "cancel":
		return nil, r.endLesson(a.Kind == "keep")
	case r.turn != nil:
		return nil, words.RemoteIsBusy
	case a.Kind == "press":
		return r.press(a.Button)
	case r.lesson.inProgress():
		return nil, r.answer(a)
	case a.Kind == "learn":
		return nil, r.startLesson(a, language)
	case a.Kind == "send":
		return r.sendAfresh(a)
	case a.Kind == "resume":
		return r.resume(a)
	}
	return nil, words.NotOnOffer
}
