package phone

import (
	"cmp"
	"context"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/learn"
	"github.com/joyspell/joyspell/internal/words"
)

// A lesson is in progress, or has left its result.
type lesson struct {
	id       string
	source   source
	language words.Language // of the file's comments
	session  *drive.Lesson  // nil once it has ended

	// Copies, which can be read while the session is in use.
	step     learn.Step
	progress learn.Progress

	cause  error // why its last presses failed, or why its result is not to be trusted
	ending ending
	result *learn.Result
}

// An ending is what a lesson has been asked to do once its presses stop.
type ending int

const (
	goOn ending = iota
	keep
	discard
)

func (l *lesson) inProgress() bool { return l != nil && l.session != nil }

func (l *lesson) publish(cause error) {
	l.step, l.progress, l.cause = l.session.Step(), l.session.Progress(), cause
}

// disturb tells a lesson in progress that something else is moving the cursor.
func (l *lesson) disturb() {
	if l.inProgress() {
		l.session.Disturb()
		l.publish(nil)
	}
}

// startLesson presses nothing, since the user must first open the keyboard.
func (r *Remote) startLesson(a action, language words.Language) error {
	draft, _, err := r.screenFor(a.source)
	if err != nil {
		return err
	}
	session, err := drive.NewLesson(draft, r.settings.Link, r.settings.Keys)
	if err != nil {
		return err
	}
	r.lesson = &lesson{id: a.ID, source: sourceOf(draft), language: language, session: session}
	r.lesson.publish(nil)
	r.revise()
	return nil
}

// answer passes an action to the lesson in progress, and lets that go on in the background.
func (r *Remote) answer(a action) error {
	if err := r.lesson.take(a); err != nil {
		return err
	}
	r.lesson.publish(nil)
	r.send, r.mustClear = nil, true
	go r.advance(r.takeTurn(r.ctx, forLesson), r.lesson)
	return nil
}

func (l *lesson) take(a action) error {
	s := l.session
	switch k := s.Draft.Keyboard; {
	case a.Kind == "tap" && 0 <= a.Cell && a.Cell < len(k.Cells):
		return s.Answer(answerFor(k, k.Cells[a.Cell]))
	case a.Kind == "gone":
		return s.Answer(learn.Answer{})
	case a.Kind == "agree" || a.Kind == "decline":
		return s.Agree(a.Kind == "agree")
	case a.Kind == "undo" && s.Undo():
		return nil
	case a.Kind == "look" && s.Watched():
		return nil
	}
	return words.LessonIsOpen
}

// answerFor returns what a tap on a cell says. It names the layer only if a person can tell that from the others.
func answerFor(k *device.Keyboard, cell device.Cell) learn.Answer {
	answer := learn.Answer{Key: cell.Label, Row: cell.Row + 1, Column: cell.Column + 1}
	if !hasLookAlike(k, cell.Layer) {
		answer.Layer = k.Layers[cell.Layer].Name
	}
	return answer
}

// advance presses until a person is needed, and ends the turn.
func (r *Remote) advance(ctx context.Context, l *lesson) {
	connected := false
	err := r.connection.use(ctx, func() error {
		connected = true
		return l.session.Advance(ctx, func(p learn.Progress) {
			r.progress(func() { l.progress = p })
		})
	})
	if !connected { // so the step's presses were not made, and its question must not be asked
		l.session.Disturb()
	}
	cause := r.plainCause(err)
	r.endTurn(func() {
		l.publish(cause)
		r.settleLesson()
	})
}

// endLesson ends the lesson in progress, as soon as it has stopped pressing.
func (r *Remote) endLesson(keeping bool) error {
	if !r.lesson.inProgress() {
		return words.NotOnOffer
	}
	r.lesson.ending = discard
	if keeping {
		r.lesson.ending = keep
	}
	if r.busyWith() == forLesson {
		r.turn.stop()
	} else {
		r.settleLesson()
	}
	r.revise()
	return nil
}

// settleLesson ends a lesson that is done, or has been asked to end.
func (r *Remote) settleLesson() {
	switch l := r.lesson; {
	case l.ending == discard:
		r.lesson = nil
	case l.ending == keep || l.step.Kind == learn.Done:
		r.finishLesson(l.session.Result(words.Voice{Language: l.language}))
	}
}

// finishLesson keeps a lesson's result. Its file becomes the screen, unless there was trouble.
func (r *Remote) finishLesson(result *learn.Result, err error) {
	l := r.lesson
	l.session, l.result, l.cause = nil, cmp.Or(result, &learn.Result{}), err
	if !l.result.Trouble.IsZero() {
		l.cause = l.result.Trouble
	}
	if l.cause == nil {
		r.send, r.screen = nil, screen{ID: l.id, source: l.learnt()}
	}
}

// learnt returns the result's file, named after the draft.
func (l *lesson) learnt() source {
	stem, _, _ := strings.Cut(strings.TrimSuffix(l.source.Device, ".toml"), "-learnt")
	return source{Device: stem + "-learnt.toml", DeviceFile: l.result.File}
}
