package drive

import (
	"context"
	"slices"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/learn"
	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/sight"
	"github.com/joyspell/joyspell/internal/words"
)

// A Lesson is a session of the learner on a real screen. The terminal and the
// phone only put its questions to a person, and pass it the answers.
type Lesson struct {
	*learn.Session
	Draft *device.Device
	// Warn, if not nil, is told once of each key that the observer reports and the draft lacks.
	Warn func(error)
	// Walked, if not nil, is told what a camera saw on its walk over the keys, before the lesson itself.
	Walked func(*sight.Tour) error

	link    Link
	binding *remote.Binding // nil if a person presses
	usable  []bool          // by button, likewise
	lookout *learn.Lookout  // nil if a person presses or answers
	eyes    *sight.Eyes     // nil until a camera has walked the keys

	strangeKeys []string
}

// NewLesson begins to learn a draft's keyboard. It does not connect. If the link has no target, a person presses.
func NewLesson(draft *device.Device, link Link, keys remote.Options) (_ *Lesson, err error) {
	l := &Lesson{Draft: draft, link: link}
	options := learn.Options{Mode: learn.ByHand}
	if link.Target != nil {
		options.Mode = learn.Asking
		if l.Watched() {
			options.Mode = learn.Unattended
		}
		if l.Watched() && keys.Delay == nil { // the looks show when the screen is ready
			keys.Delay = new(time.Duration)
		}
		if l.binding, err = remote.Bind(draft, link.Target.Remote(), keys); err != nil {
			return nil, err
		}
		for button := range draft.Buttons {
			l.usable = append(l.usable, l.binding.Has(button))
		}
		options.Usable = l.usable
	}
	if l.Session, err = learn.New(draft, options); err != nil {
		return nil, err
	}
	if options.Mode == learn.Unattended {
		l.lookout = learn.NewLookout(l.Session, l.binding, link.Timeout)
	}
	return l, nil
}

// ByHand reports whether a person makes the presses.
func (l *Lesson) ByHand() bool { return l.binding == nil }

// Watched reports whether an observer or a camera can answer.
func (l *Lesson) Watched() bool { return l.link.Watched() }

// Run opens the link, and takes the steps until the last, or until one fails.
// Whenever a person is needed it calls reply, which must do as [Lesson.Advance] says.
func (l *Lesson) Run(ctx context.Context, report func(learn.Progress), reply func(learn.Step) error) error {
	if !l.ByHand() {
		if err := l.link.Open(ctx); err != nil {
			return err
		}
		defer l.link.Close()
		if err := l.link.Wait(ctx, l.binding.LeadIn); err != nil {
			return err
		}
	}
	for {
		if err := l.Advance(ctx, report); err != nil || l.Step().Kind == learn.Done {
			return err
		}
		if err := reply(l.Step()); err != nil {
			return err
		}
	}
}

// Advance goes on until a person is needed, or the lesson is done. The link must be open.
//
// With no observer, it makes the present step's presses: call it once after each
// answer or undo. With one, it presses and looks for as long as it can, and
// reports its progress on the way: call it when a person has done as the step says.
// After an error, the next step finds out where the cursor is.
func (l *Lesson) Advance(ctx context.Context, report func(learn.Progress)) error {
	switch {
	case l.ByHand():
		return nil
	case l.lookout == nil:
		err := l.press(ctx)
		if err != nil {
			l.Disturb()
		}
		return err
	}
	if err := l.openEyes(ctx); err != nil {
		return err
	}
	var reported time.Time
	l.lookout.Answered = func(seen belief.Observation, warning error) {
		l.warnOnce(seen, warning)
		if time.Since(reported) > belief.Moment { // counting the moves takes longer than a look
			reported = time.Now()
			report(l.Progress())
		}
	}
	l.link.runWith(ctx, l.eyes, l.lookout)
	return l.lookout.Err()
}

// openEyes walks the keys for a camera, if that is still to do. It never uses an old album, since the draft may be new.
func (l *Lesson) openEyes(ctx context.Context) error {
	if l.link.Camera == nil || l.eyes != nil {
		return nil
	}
	k := l.Draft.Keyboard
	tour, err := l.link.walk(ctx, sight.Walk{Binding: l.binding, Usable: l.usable, Start: k.Start})
	if err != nil {
		return err
	}
	if l.Step().Kind == learn.Open { // or else a person has already said where it opened
		if tour.Opening.Left() {
			return words.KeyboardIsNotOpen
		}
		if _, err := l.AnswerSeen(tour.Opening); err != nil {
			return err
		}
	}
	l.Disturb() // the walk has moved the cursor since
	if l.eyes = tour.Album.Open(k); l.Walked != nil {
		return l.Walked(tour)
	}
	return nil
}

func (l *Lesson) press(ctx context.Context) error {
	var presses []remote.Press
	for button := range device.EachPress(l.Step().Presses) {
		presses = append(presses, l.binding.Press(l.Event(button)))
	}
	return l.link.PressEach(ctx, presses...)
}

// Look answers the present step with what the observer sees, when a person has made its presses.
func (l *Lesson) Look(ctx context.Context) error {
	look := l.link.host(ctx).Surely(l.link.Timeout)(machine.Action{Kind: machine.Look})
	if look.Err != nil {
		return look.Err
	}
	warning, err := l.AnswerSeen(look.Seen)
	l.warnOnce(look.Seen, warning)
	return err
}

func (l *Lesson) warnOnce(seen belief.Observation, warning error) {
	if warning != nil && l.Warn != nil && !slices.Contains(l.strangeKeys, seen.Key) {
		l.strangeKeys = append(l.strangeKeys, seen.Key)
		l.Warn(warning)
	}
}
