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
// The session works like this:
//
//   - It expects an end for every move, from rules that most screens follow (rules.go, expect.go).
//     Every other possible end is a rival.
//   - It tries many moves in one walk, and then asks one question (walk.go).
//   - An expected answer rules out each rival that would have changed it (evidence.go).
//   - Any other answer is a surprise. The next walks are shorter, until one move explains it (surprise.go).
//   - The result goes into a table (chart.go), and then into the file (write.go).
package learn

import (
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// MaxCells is the most cells that a keyboard to learn may have, in all its layers.
const MaxCells = 1000

// Options say who presses the buttons, and what they may press.
type Options struct {
	// ByHand says that a person presses. Walks are then short.
	// If a layer's first moves match those of another layer, the rest are assumed to match too.
	ByHand bool
	// Usable says which of the draft's buttons can be pressed. Nil means all.
	Usable []bool
}

func (o Options) has(button int) bool { return o.Usable == nil || o.Usable[button] }

// A Step is some buttons to press, and then a question.
type Step struct {
	Kind    Kind
	Presses []device.Run // by index into the draft's Buttons; often none
	Layer   int          // the layer that should be showing after them
	// Layers, if there are several, are those that may be showing instead.
	// A person must then be asked which one is, and must not be shown a guess.
	Layers []int
	Key    string // for Steer: the label to bring the cursor to, or "" for any key

	types              bool // the presses type a character
	cursorMayHaveMoved bool // the cursor may be anywhere by now
}

// A Kind is what a step asks.
type Kind string

// The kinds. All but the last two take an [Answer].
const (
	Open    Kind = "open"    // with the keyboard freshly opened, which key is highlighted?
	Look    Kind = "look"    // after the presses, which key is highlighted?
	Return  Kind = "return"  // the same, but the presses try to get back onto the keyboard
	Steer   Kind = "steer"   // a person must move the cursor; if there is none, take the result
	Consent Kind = "consent" // may a character be typed on each layer? See [Session.Agree]
	Done    Kind = "done"    // nothing: take the result
)

// Words returns what to tell a person before the step's presses. It is zero if there is nothing.
func (s Step) Words() words.Message {
	switch {
	case s.Kind == Open:
		return words.LearnOpenKeyboard
	case s.Kind == Return:
		return words.LearnComingBack
	case s.Kind == Steer && s.Key != "":
		return words.LearnSteerTo.With(s.Key)
	case s.Kind == Steer:
		return words.LearnSteerBack
	case s.Kind == Consent:
		return words.LearnWhyType
	}
	return words.Message{}
}

// Question returns what to ask a person after the step's presses. It is zero for Done.
func (s Step) Question() words.Message {
	switch s.Kind {
	case Done:
		return words.Message{}
	case Consent:
		return words.LearnMayType
	}
	return words.LearnQuestion
}

// An Answer names the highlighted key. The zero Answer says that the cursor has left the keyboard.
type Answer struct {
	Key         string // its label, as the draft has it
	Layer       string // optional
	Row, Column int    // optional, from 1; they tell apart keys that share a label
}

// A Session learns one keyboard. It is not safe for concurrent use.
type Session struct {
	draft   *device.Device
	options Options

	keysOnly *device.Device   // see layout.draft
	finished *device.Keyboard // see layout.said
	joined   []string         // see layout.joined

	history []exchange
	state   *state // what follows from the history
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
	for arrow := range arrowCount {
		if !options.has(arrow) {
			return nil, words.LearnNeedsArrow.With(device.Common[arrow])
		}
	}
	text := readSource(draft.File)
	keysOnly, err := text.withoutMoves(draft.Keyboard).compile(draft.Name)
	if err != nil {
		return nil, err
	}
	s := &Session{draft: draft, options: options, keysOnly: keysOnly}
	if draft.Builtin || text.has("edges") || text.has("move") {
		s.finished = draft.Keyboard
	} else {
		s.joined = repeatedLabels(draft)
	}
	s.replay()
	s.step = s.state.next()
	return s, nil
}

// Checking reports whether the draft is a finished file, which the result is compared with.
func (s *Session) Checking() bool { return s.finished != nil }

// Step returns what to do now. It stays the same until it is answered. Make its presses only once.
func (s *Session) Step() Step {
	step := s.step
	if step.types {
		for layer := range s.draft.Keyboard.Layers {
			step.Layers = append(step.Layers, layer)
		}
	}
	return step
}

// Answer says what is highlighted after the step's presses. After an error the step still waits for its answer.
func (s *Session) Answer(a Answer) error {
	if s.step.Kind == Consent || s.step.Kind == Done {
		return words.LearnNoSuchQuestion
	}
	if _, err := s.state.model.keysFor(a); err != nil {
		return err
	}
	if s.step.types {
		s.typed++
	}
	s.record(exchange{step: s.step, answer: a})
	return nil
}

// Agree answers a step of the kind Consent.
func (s *Session) Agree(mayType bool) error {
	if s.step.Kind != Consent {
		return words.LearnNoSuchQuestion
	}
	s.record(exchange{step: s.step, agreed: mayType})
	return nil
}

// Undo forgets the last answer, and reports whether there was one.
// The present step's presses may have been made already, so the next step asks where the cursor is.
func (s *Session) Undo() bool {
	if len(s.history) == 0 {
		return false
	}
	s.history = s.history[:len(s.history)-1]
	s.replay()
	s.step = Step{Kind: Look, Layer: s.state.layer, cursorMayHaveMoved: true}
	if s.state.opening == nil {
		s.step = s.state.next()
	}
	return true
}

func (s *Session) record(e exchange) {
	s.history = append(s.history, e)
	s.state.take(e)
	if joined := s.state.model.stillJoined(); len(joined) < len(s.joined) {
		s.joined = joined
		s.replay()
	}
	s.step = s.state.next()
}

func (s *Session) replay() {
	s.state = newState(newModel(newLayout(s.keysOnly, s.finished, s.joined), s.options))
	for _, e := range s.history {
		s.state.take(e)
	}
}

// Progress is how far a session has come. The number of moves may change as it learns.
type Progress struct {
	Questions      int // answered so far
	Settled, Moves int
}

// Progress returns how far the session has come.
func (s *Session) Progress() Progress {
	p := Progress{Questions: len(s.history)}
	for _, f := range s.state.reachableFacts() {
		p.Moves++
		if f.status != pending {
			p.Settled++
		}
	}
	return p
}
