package drive

import (
	"context"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/learn"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/simulator"
)

// A Lesson is a session of the learner on a real screen. The terminal and the
// phone only put its questions to a person, and pass it the answers.
type Lesson struct {
	*learn.Session
	Draft *device.Device

	link    Link
	binding *remote.Binding // nil if a person presses

	strangeKeys []string // what the observer has reported, and the draft lacks
}

// NewLesson begins to learn a draft's keyboard. It does not connect. If the link has no target, a person presses.
func NewLesson(draft *device.Device, link Link, keys remote.Options) (_ *Lesson, err error) {
	l := &Lesson{Draft: draft, link: link}
	options := learn.Options{ByHand: link.Target == nil}
	if !options.ByHand {
		if l.binding, err = remote.Bind(draft, link.Target.Remote(), keys); err != nil {
			return nil, err
		}
		for button := range draft.Buttons {
			options.Usable = append(options.Usable, l.binding.Has(button))
		}
	}
	l.Session, err = learn.New(draft, options)
	return l, err
}

// ByHand reports whether a person makes the presses.
func (l *Lesson) ByHand() bool { return l.binding == nil }

// Watched reports whether an observer can answer.
func (l *Lesson) Watched() bool { return l.link.Observer != nil }

// Run takes the steps until the last, or until one fails. It opens the link and
// makes each step's presses. Then it calls reply, which must answer or undo.
func (l *Lesson) Run(ctx context.Context, reply func(learn.Step) error) error {
	if !l.ByHand() {
		if err := l.link.Open(ctx); err != nil {
			return err
		}
		defer l.link.Close()
		if err := l.link.Wait(ctx, l.binding.LeadIn); err != nil {
			return err
		}
	}
	for l.Step().Kind != learn.Done {
		if err := l.Press(ctx); err != nil {
			return err
		}
		if err := reply(l.Step()); err != nil {
			return err
		}
	}
	return nil
}

// Advance goes on until a person is needed, or the lesson is done. The link must be open.
//
// With no observer, it makes the present step's presses: call it once after each
// answer or undo. With one, it presses and looks for as long as it can, and
// reports its progress on the way: call it when a person has done as the step says.
// After an error, the next step finds out where the cursor is.
func (l *Lesson) Advance(ctx context.Context, report func(learn.Progress)) error {
	for first := true; l.Watched(); first = false {
		kind := l.Step().Kind
		if kind == learn.Done || kind == learn.Consent || (kind == learn.Steer && !first) {
			return nil
		}
		err := l.Press(ctx)
		if err == nil {
			_, err = l.Look(ctx)
		}
		if err != nil {
			l.Disturb()
			return err
		}
		report(l.Progress())
	}
	err := l.Press(ctx)
	if err != nil {
		l.Undo()
	}
	return err
}

// Press makes the present step's presses, unless a person is to make them. The link must be open.
func (l *Lesson) Press(ctx context.Context) error {
	if l.ByHand() {
		return nil
	}
	var presses []remote.Press
	for button := range device.EachPress(l.Step().Presses) {
		event := simulator.Event{Button: button}
		if button == l.Draft.Button("ok") { // which is only ever pressed first, on the key of the last answer
			event.Key = l.LastKey()
		}
		presses = append(presses, l.binding.Press(event))
	}
	return l.link.PressEach(ctx, slices.Values(presses))
}

// Look answers the present step with what the observer sees. It warns once of each key that the draft lacks.
func (l *Lesson) Look(ctx context.Context) (warning, err error) {
	seen, err := l.link.Observe(ctx)
	if err != nil {
		return nil, err
	}
	warning, err = l.AnswerSeen(seen)
	if warning == nil || slices.Contains(l.strangeKeys, seen.Key) {
		return nil, err
	}
	l.strangeKeys = append(l.strangeKeys, seen.Key)
	return warning, err
}
