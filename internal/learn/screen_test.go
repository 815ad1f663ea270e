package learn_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/learn"
	"github.com/joyspell/joyspell/internal/planner"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

const (
	onKeyboard    = -1
	mostQuestions = 100_000
)

var modes = map[string]learn.Mode{"asking": learn.Asking, "by hand": learn.ByHand, "observer": learn.Unattended}

// A screen is a hidden keyboard. A move that its file has as unknown leaves it,
// and only the opposite arrow then leads back.
type screen struct {
	t testing.TB
	*simulator.Screen
	exit int // the arrow that left the keyboard, or onKeyboard

	mayType bool
	// afterPress may change where a press has left the cursor.
	afterPress func(from device.State, button int)

	questions, presses int
}

func parse(t testing.TB, text string) *device.Device {
	t.Helper()
	d, err := devicefile.ParseDraft("test.toml", []byte(text))
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return d
}

func newScreen(t testing.TB, hidden *device.Device) *screen {
	t.Helper()
	rules, start, err := hidden.Resolve(device.Options{})
	if err != nil {
		t.Fatal(err)
	}
	s, err := simulator.New(rules, start)
	if err != nil {
		t.Fatal(err)
	}
	return &screen{t: t, Screen: s, exit: onKeyboard}
}

func (s *screen) cell() device.Cell { return s.Rules.Keyboard.Cells[s.Cursor] }

// goTo puts the cursor on a place.
func (s *screen) goTo(place string) {
	cell, err := s.Rules.Keyboard.Locate(place)
	if err != nil {
		s.t.Fatal(err)
	}
	s.Cursor, s.exit = int(cell), onKeyboard
}

// press fails the test if a press does more than move the cursor, unless typing was agreed to.
func (s *screen) press(button int) {
	s.presses++
	name := s.Rules.Buttons[button].Name
	if s.exit != onKeyboard {
		if name == "ok" {
			s.t.Fatal("ok was pressed off the keyboard")
		}
		if button == s.exit^1 {
			s.exit = onKeyboard
		}
		return
	}
	from := device.State(s.Cursor)
	event, err := s.Press(button)
	switch {
	case err != nil && button < 4:
		s.exit = button
	case err != nil:
	case event.Effect != simulator.Moved && (event.Effect != simulator.Typed || !s.mayType):
		s.t.Fatalf("%s on %s: %v", name, s.Rules.Keyboard.Cells[from].Label, event.Effect)
	}
	if s.afterPress != nil {
		s.afterPress(from, button)
	}
}

// take does what a step says, and returns what is then to be seen.
func (s *screen) take(step learn.Step) learn.Answer {
	s.questions++
	for button := range device.EachPress(step.Presses) {
		s.press(button)
	}
	if step.Kind == learn.Steer {
		s.Cursor, s.exit = int(s.Rules.Keyboard.Start), onKeyboard
	}
	if s.exit != onKeyboard {
		return learn.Answer{}
	}
	return learn.Answer{Key: s.cell().Label}
}

// answer takes one step of a session, and reports whether there was one.
func (s *screen) answer(session *learn.Session) bool {
	var err error
	switch step := session.Step(); step.Kind {
	case learn.Done:
		return false
	case learn.Consent:
		err = session.Agree(s.mayType)
	default:
		err = session.Answer(s.take(step))
	}
	if err != nil {
		s.t.Fatal(err)
	}
	return true
}

func begin(t testing.TB, draft *device.Device, options learn.Options) *learn.Session {
	t.Helper()
	session, err := learn.New(draft, options)
	if err != nil {
		t.Fatal(err)
	}
	return session
}

// finish answers a session to its end.
func (s *screen) finish(session *learn.Session) *learn.Result {
	s.t.Helper()
	for s.answer(session) {
		if s.questions > mostQuestions {
			s.t.Fatal("the questions do not end")
		}
	}
	return resultOf(s.t, session)
}

func resultOf(t testing.TB, session *learn.Session) *learn.Result {
	t.Helper()
	result, err := session.Result(words.Voice{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// firstDifference returns the fewest presses after which the learnt and the hidden keyboard are on different keys.
// It returns nil if no sequence of known presses does that.
func firstDifference(learnt, hidden *device.Device) []string {
	type pair struct{ learnt, hidden device.State }
	l, h := learnt.Keyboard, hidden.Keyboard
	ways := map[pair][]string{{l.Start, h.Start}: {}}
	for queue := []pair{{l.Start, h.Start}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if h.Cells[at.learnt].Key != h.Cells[at.hidden].Key {
			return ways[at]
		}
		for button, t := range l.Transitions(at.learnt) {
			truth := h.Transitions(at.hidden)[button]
			way := append(slices.Clone(ways[at]), learnt.Buttons[button].Name)
			next := pair{t.To, truth.To}
			switch _, seen := ways[next]; {
			case t.Effect == device.Unknown:
			case truth.Effect != t.Effect:
				return way
			case !seen:
				ways[next], queue = way, append(queue, next)
			}
		}
	}
	return nil
}

// costs plans some random texts on both keyboards, and returns what they cost.
// Each plan for the learnt one has to enter its text on the hidden one.
func costs(t testing.TB, learnt, hidden *device.Device, random *rand.Rand) (learntCost, leastCost int64) {
	t.Helper()
	options := device.Options{InOrder: true}
	ours, err := planner.New(t.Context(), learnt, options)
	if err != nil {
		t.Fatal(err)
	}
	theirs, err := planner.New(t.Context(), hidden, options)
	if err != nil {
		t.Fatal(err)
	}
	texts := hidden.Keyboard.Texts
	for range 10 {
		text := ""
		for range 7 {
			text += hidden.Chars.String(texts[random.IntN(len(texts))]...)
		}
		least, err := theirs.Count(t.Context(), text)
		if err != nil {
			continue
		}
		p, err := ours.Plan(t.Context(), text)
		if err != nil {
			t.Errorf("%q: %v", text, err)
			continue
		}
		end, err := simulator.Replay(theirs.Rules, theirs.Start, p.Runs)
		if err != nil || end.Text() != p.Text || !end.Finished() {
			t.Errorf("the plan for %q goes wrong (%v)", text, err)
		}
		learntCost, leastCost = learntCost+learnt.Cost(p.Runs), leastCost+least
	}
	return learntCost, leastCost
}
