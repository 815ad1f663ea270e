package phone

import (
	"context"
	"net/http"
	"sync"

	"github.com/joyspell/joyspell/internal/host/page"
	"github.com/joyspell/joyspell/internal/words"
)

// state is what the remote is doing, or last did.
type state struct {
	mu    sync.Mutex
	stamp stamp
	// offered is the revision at which the actions on offer last changed. Progress does not change them.
	offered int

	turn   *turn    // nil unless buttons are being pressed
	screen screen   // the send, if there is one, is on this device
	send   *sending // nil once anything else has pressed
	lesson *lesson  // its result stays until the next one starts

	// mustClear says that a stopped send or a lesson has moved the cursor, and may have left text in the field.
	mustClear bool
	// password is that of a secret send which stopped, or zero. That text stays secret until a send succeeds.
	password fingerprint
}

// A screen is the device that the TV is taken to show. Every phone changes to it, once for each ID.
type screen struct {
	ID string `json:"id"` // of the send or lesson that chose it, or else of the run
	source
}

// A stamp names one state of one run of joyspell.
type stamp struct {
	Run      string `json:"run"`
	Revision int    `json:"revision"`
}

// A turn is the right to press. Its holder may use the link and the lesson's session without the lock.
type turn struct {
	purpose purpose
	stop    context.CancelFunc
	ended   chan struct{}
}

type purpose string

const (
	forSend   purpose = "send"
	forLesson purpose = "lesson"
	forPad    purpose = "pad"
)

// isCurrent reports whether a page that drew this stamp has offered what is on offer now. It needs the lock.
func (s *state) isCurrent(drawn stamp) bool {
	return drawn.Run == s.stamp.Run && drawn.Revision >= s.offered
}

// busyWith returns the purpose of the turn, or "". It needs the lock.
func (s *state) busyWith() purpose {
	if s.turn == nil {
		return ""
	}
	return s.turn.purpose
}

// revise makes every action that was drawn before now stale. It needs the lock.
func (s *state) revise() {
	s.stamp.Revision++
	s.offered = s.stamp.Revision
}

// takeTurn returns the context to press under. It needs the lock, and that nobody has the turn.
func (s *state) takeTurn(ctx context.Context, p purpose) context.Context {
	ctx, stop := context.WithCancel(ctx)
	s.turn = &turn{purpose: p, stop: stop, ended: make(chan struct{})}
	s.revise()
	return ctx
}

// progress makes a change in the course of a turn.
func (s *state) progress(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	s.stamp.Revision++
}

// endTurn makes a turn's last change.
func (s *state) endTurn(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	s.turn.stop()
	close(s.turn.ended)
	s.turn = nil
	s.revise()
}

// A stateView is all that the page draws, in its language. state.js describes the fields.
type stateView struct {
	stamp
	Screen    screen   `json:"screen"`
	Watched   bool     `json:"watched"`
	TakesText bool     `json:"takes_text"`
	Pad       []string `json:"pad"`

	Busy      purpose     `json:"busy,omitempty"`
	MustClear bool        `json:"must_clear"`
	Password  bool        `json:"password"`
	Send      *sendView   `json:"send,omitempty"`
	Lesson    *lessonView `json:"lesson,omitempty"`

	Refused   string `json:"refused,omitempty"`
	LooseText string `json:"loose_text,omitempty"` // a spelling that would not be refused
}

func (r *Remote) view(language words.Language) stateView {
	r.mu.Lock()
	defer r.mu.Unlock()
	v := stateView{
		stamp:     r.stamp,
		Screen:    r.screen,
		Watched:   r.watched(),
		TakesText: r.pad.binding.Remote.Text != nil,
		Pad:       r.pad.buttons(),
		Busy:      r.busyWith(),
		MustClear: r.mustClear,
		Password:  r.password != fingerprint{},
	}
	if r.send != nil {
		v.Send = r.send.view(language)
	}
	if r.lesson != nil {
		v.Lesson = r.lesson.view(language)
	}
	return v
}

func (r *Remote) watched() bool { return r.settings.Link.Watched() }

func (r *Remote) reportState(w http.ResponseWriter, req *http.Request) {
	page.Answer(w, http.StatusOK, r.view(page.Language(req)))
}

// say returns a message in a phone's words, or "" for none.
func say(message error, language words.Language) string {
	if message == nil {
		return ""
	}
	return words.OnAPhone(message, language)
}
