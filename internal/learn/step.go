package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// A Step is some buttons to press, and then a question.
type Step struct {
	Kind    Kind
	Presses []device.Run // by index into the draft's Buttons; often none
	Layer   int          // the layer that should be showing after them
	// Layers, if there are several, are those that may be showing instead.
	// A person must then be asked which one is, and must not be shown a guess.
	Layers []int
	Key    string // for Steer: the label to bring the cursor to, or "" for any key

	purpose purpose
	start   device.State // for gauging: the key that it begins on
	repeats int          // for retrying: the index of the walk that is made again
}

// A purpose is why a step of the kind Look is taken.
type purpose int

const (
	exploring purpose = iota // to learn moves, or to get somewhere
	retrying                 // to tell a slip from a wrong move
	gauging                  // to see how often presses go wrong
	checking                 // to test the finished moves
	typing                   // to see which layer follows a character
	locating                 // the cursor may be anywhere
)

func look(why purpose, presses ...int) Step {
	step := Step{Kind: Look, purpose: why}
	for _, button := range presses {
		step.Presses = device.AppendRun(step.Presses, button, 1)
	}
	return step
}

func (s Step) buttons() []int { return slices.Collect(device.EachPress(s.Presses)) }

// jumps reports whether something other than the step's presses may have moved the cursor.
func (s Step) jumps() bool {
	return s.Kind == Open || s.Kind == Steer || s.purpose == locating || s.purpose == typing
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
