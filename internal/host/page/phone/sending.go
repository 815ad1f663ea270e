package phone

import (
	"math"
	"slices"

	"github.com/joyspell/joyspell/internal/api"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// sending is how a send is going, or how it ended. It does not have the text.
type sending struct {
	id     string
	secret bool
	direct bool // as text, with no arrows

	progress

	// Once it has ended.
	outcome   error     // the closing sentence, or why it stopped
	cause     error     // why it stopped, for a phone; nil if it was asked to
	pressed   bool      // some of the text's presses may have arrived
	bookmark  *bookmark // nil unless it can be resumed
	canResume bool      // the page offers to
}

type progress struct {
	State   sendState `json:"state"`
	Sent    int       `json:"sent"`
	Left    int       `json:"left"`
	Seconds int       `json:"seconds"`
	Frame   *frame    `json:"frame,omitempty"` // what the screen should show
}

type sendState string

const (
	idle     sendState = "idle"
	underWay sendState = "sending"
	sent     sendState = "sent"
	halted   sendState = "stopped"
)

// A frame is an [api.Frame] that may have no cursor.
type frame struct {
	api.Frame
	Cursor *int `json:"cursor,omitempty"`
}

// dots is the frame of a secret. It is made from a number, so that no field can give the text away.
func dots(n int) *frame {
	return &frame{Frame: api.Frame{Held: slices.Repeat([]string{"•"}, n)}}
}

func (s *sending) advance(p send.Progress) {
	s.Sent, s.Left, s.Seconds = p.Sent, p.Left, int(math.Ceil(p.TimeLeft.Seconds()))
	if s.secret {
		s.Frame = dots(len(p.Screen.Held))
		return
	}
	now := api.NewFramer(p.Screen).Now()
	s.Frame = &frame{Frame: now, Cursor: &now.Cursor}
}

func (s *sending) succeed(closing words.Message) {
	s.progress = progress{State: sent, Sent: s.Sent} // without the frame, which has the text
	s.outcome = closing
}

// A sendView is a send as the page draws it.
type sendView struct {
	ID string `json:"id"`
	progress
	Direct    bool   `json:"direct"`
	Says      string `json:"says,omitempty"`
	Pressed   bool   `json:"pressed"`
	CanResume bool   `json:"can_resume"`
	InDoubt   bool   `json:"in_doubt"`
}

func (s *sending) view(language words.Language) *sendView {
	v := &sendView{ID: s.id, progress: s.progress, Direct: s.direct, Pressed: s.pressed, CanResume: s.canResume}
	v.InDoubt = s.canResume && s.bookmark.inDoubt
	v.Says = say(s.cause, language)
	if s.State == sent {
		v.Says = say(s.outcome, language)
	}
	return v
}
