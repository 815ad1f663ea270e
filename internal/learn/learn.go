// Package learn finds out how the cursor moves on a real keyboard, and writes
// the device file. It starts from a draft that has only the keys.
//
// A [Session] does no input or output. Its caller presses the buttons of each
// [Step], finds out which key is highlighted, and gives that as the [Answer]:
//
//	for step := s.Step(); step.Kind != learn.Done; step = s.Step() {
//		press(step.Presses)
//		s.Answer(look())
//	}
//	result, err := s.Result(voice)
//
// With an observer, a [Lookout] is that caller. docs/learning.md gives the method.
//
//   - The moves are found by a crawl if looks are cheap (crawl.go), and otherwise by a quiz (quiz.go).
//   - The session opens the lesson, brings back a lost cursor, and tries the shifts (course.go).
//   - The moves that were proved are fitted to a file's cells (chart.go), and written into the draft (write.go).
package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// MaxCells is the most cells that a keyboard to learn may have, in all its layers.
const MaxCells = 1000

// A Mode says who presses the buttons, and who looks.
type Mode int

// The modes.
const (
	Asking     Mode = iota // joyspell presses, and a person answers
	ByHand                 // a person presses, so walks are shorter
	Unattended             // joyspell presses, and an observer looks after every press
)

// Options say how a lesson is held.
type Options struct {
	Mode Mode
	// Usable says which of the draft's buttons can be pressed. Nil means all.
	Usable []bool
}

func (o Options) has(button int) bool { return o.Usable == nil || o.Usable[button] }

// A Session learns one keyboard. It is not safe for concurrent use.
type Session struct {
	draft   *device.Device
	options Options

	history []exchange
	course  *course // what follows from the history
	step    Step
	typed   int // the characters typed on the screen, which Undo cannot remove
}

// An exchange is a step and its answer.
type exchange struct {
	step   Step
	answer Answer
	agreed bool
}

// New begins to learn the keyboard that a draft shows. If the draft already says
// how the cursor moves, the session checks that.
func New(draft *device.Device, options Options) (*Session, error) {
	switch {
	case draft.Keyboard == nil:
		return nil, words.LearnOnlyKeyboards.With(draft.Name)
	case len(draft.Keyboard.Cells) > MaxCells:
		return nil, words.LearnTooLarge.With(draft.Name, len(draft.Keyboard.Cells), MaxCells)
	}
	for arrow := range dpad.Arrows {
		if !options.has(arrow) {
			return nil, words.LearnNeedsArrow.With(device.Common[arrow])
		}
	}
	s := &Session{draft: draft, options: options}
	var joined []string
	if !isFinished(draft) {
		joined = repeatedLabels(draft.Keyboard)
	}
	if err := s.layOut(joined); err != nil {
		return nil, err
	}
	s.step = s.course.next()
	return s, nil
}

func (s *Session) layOut(joined []string) error {
	l, err := newLayout(s.draft, joined, s.options)
	if err == nil {
		s.replay(l)
	}
	return err
}

func (s *Session) replay(l *layout) {
	s.course = newCourse(l, s.options)
	for _, e := range s.history {
		s.course.take(e)
	}
}

// Checking reports whether the draft is a finished file, which the result is compared with.
func (s *Session) Checking() bool { return s.course.finished != nil }

// Step returns what to do now. It stays the same until it is answered. Make its presses only once.
func (s *Session) Step() Step { return s.step }

// Answer says what is highlighted after the step's presses. After an error the step still waits for its answer.
func (s *Session) Answer(a Answer) error {
	if s.step.Kind == Consent || s.step.Kind == Done {
		return words.LearnNoSuchQuestion
	}
	if _, err := s.course.keysFor(a); err != nil {
		return err
	}
	if s.step.purpose == typing {
		s.typed++
	}
	return s.record(exchange{step: s.step, answer: a})
}

// Agree answers a step of the kind Consent.
func (s *Session) Agree(mayType bool) error {
	if s.step.Kind != Consent {
		return words.LearnNoSuchQuestion
	}
	return s.record(exchange{step: s.step, agreed: mayType})
}

func (s *Session) record(e exchange) error {
	s.history = append(s.history, e)
	s.course.take(e)
	joined := slices.DeleteFunc(slices.Clone(s.course.joined), s.course.isSeveralKeys)
	if len(joined) < len(s.course.joined) { // the answers are read again, with those cells as separate keys
		if err := s.layOut(joined); err != nil {
			return err
		}
	}
	s.step = s.course.next()
	return nil
}

// Undo forgets the last answer, and reports whether there was one.
// The present step's presses may have been made already, so the next step asks where the cursor is.
func (s *Session) Undo() bool {
	if len(s.history) == 0 {
		return false
	}
	s.history = s.history[:len(s.history)-1]
	s.replay(s.course.layout)
	s.step = s.course.locate()
	return true
}

// Disturb says that something else is moving the cursor.
// Otherwise the session would take the next answer as the result of its own presses.
func (s *Session) Disturb() {
	if s.step.Kind != Steer && s.step.Kind != Done {
		s.step = s.course.locate()
	}
}

// Event returns a press of the step, for its timing. OK is only ever pressed first, on the key of the last answer.
func (s *Session) Event(button int) simulator.Event {
	if button == dpad.OK {
		return simulator.Event{Button: button, Key: s.course.lastKey}
	}
	return simulator.Event{Button: button}
}

// Progress is how far a session has come. The number of moves may change as it learns.
type Progress struct {
	Questions      int // answered so far
	Settled, Moves int
}

// Progress returns how far the session has come.
func (s *Session) Progress() Progress {
	counts := s.course.count()
	moves := 0
	for _, count := range counts {
		moves += count
	}
	return Progress{Questions: len(s.history), Settled: moves - counts[pending], Moves: moves}
}
