package cli

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/terminal"
	"github.com/joyspell/joyspell/internal/learn"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// A lesson drives a session. A target or a person presses, and an observer or a person answers.
type lesson struct {
	cmd     *cobra.Command
	draft   *device.Device
	session *learn.Session
	mayType bool

	person  *person
	link    send.Link
	binding *remote.Binding // nil if the person presses

	stranger []string // what the observer has reported, and the draft lacks
}

// errStopAsked ends a lesson as its user wished. It is never shown.
var errStopAsked = errors.New("stopped")

func (l *lesson) connect(link send.Link, keys remote.Options) (err error) {
	l.link = link
	l.binding, err = remote.Bind(l.draft, link.Target.Remote(), keys)
	return err
}

func (l *lesson) options() learn.Options {
	if l.binding == nil {
		return learn.Options{ByHand: true}
	}
	return learn.OptionsFor(l.draft, l.binding)
}

// run takes the session's steps, and returns what stopped it before the last, if anything did.
func (l *lesson) run(ctx context.Context) error {
	if l.binding != nil {
		if err := l.link.Open(ctx); err != nil {
			return err
		}
		defer l.link.Close()
		if err := send.Pause(ctx, l.binding.LeadIn); err != nil {
			return err
		}
	}
	if l.link.Observer == nil {
		l.person.say(words.LearnHowToAnswer)
	}
	progress := terminal.NewProgress(l.cmd.ErrOrStderr())
	defer progress.Clear()
	for step := l.session.Step(); step.Kind != learn.Done; step = l.session.Step() {
		if err := l.press(ctx); err != nil {
			return err
		}
		var err error
		switch {
		case step.Kind == learn.Consent:
			progress.Clear()
			err = l.askConsent(ctx, step)
		case l.link.Observer == nil:
			err = l.ask(ctx, step)
		case l.binding == nil:
			err = l.waitForPresses(ctx, step)
		case step.Kind == learn.Steer:
			progress.Clear()
			err = l.waitForHelp(ctx, step)
		default:
			progress.Show(func() string { return voice.Say(l.progress()) })
			err = l.observe(ctx)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *lesson) progress() words.Message {
	p := l.session.Progress()
	return words.LearnProgress.With(p.Questions+1, p.Settled, p.Moves)
}

// press makes the present step's presses on the target, if there is one.
func (l *lesson) press(ctx context.Context) error {
	if l.binding == nil {
		return nil
	}
	return l.session.Press(ctx, l.link, l.binding)
}

// observe answers with what the observer sees.
func (l *lesson) observe(ctx context.Context) error {
	seen, err := l.link.Observe(ctx)
	if err != nil {
		return err
	}
	warning, err := l.session.AnswerSeen(seen)
	if warning != nil && !slices.Contains(l.stranger, seen.Key) {
		l.stranger = append(l.stranger, seen.Key)
		warn(l.cmd, warning)
	}
	return err
}

// waitForHelp has a person move the cursor. With nobody there, it only looks whether the cursor has moved by itself.
func (l *lesson) waitForHelp(ctx context.Context, step learn.Step) error {
	if l.person.isPresent() {
		return l.waitForPresses(ctx, step)
	}
	before := l.session.LastKey()
	if err := l.observe(ctx); err != nil {
		return err
	}
	if l.session.LastKey() == before {
		return words.LearnCursorLost
	}
	return nil
}

func (l *lesson) askConsent(ctx context.Context, step learn.Step) error {
	if l.mayType || (l.link.Observer != nil && !l.person.isPresent()) {
		if !l.mayType {
			tell(l.cmd, words.LearnUseMayType)
		}
		return l.session.Agree(l.mayType)
	}
	l.cmd.PrintErrln()
	l.person.say(step.Words())
	for {
		line, err := l.person.ask(ctx, words.LearnYesOrNo.With(step.Question()))
		if err != nil {
			return err
		}
		if isHandled, err := l.obey(line); isHandled {
			return err
		}
		if yes, isAnswer := words.ReadYes(line); isAnswer {
			return l.session.Agree(yes)
		}
	}
}

// show tells the person what they have to do before a step's question.
func (l *lesson) show(step learn.Step) {
	l.cmd.PrintErrln()
	l.person.say(l.progress())
	l.person.say(step.Words())
	if l.binding == nil && len(step.Presses) > 0 {
		l.person.say(words.LearnPress.With(spellPresses(l.draft, step.Presses)))
	}
}

// waitForPresses has the person press, and then the observer look.
func (l *lesson) waitForPresses(ctx context.Context, step learn.Step) error {
	l.show(step)
	line, err := l.person.ask(ctx, words.LearnPressEnter)
	if err != nil {
		return err
	}
	if isHandled, err := l.obey(line); isHandled {
		return err
	}
	return l.observe(ctx)
}

// ask puts a step to the person, until they give an answer that the session takes.
func (l *lesson) ask(ctx context.Context, step learn.Step) error {
	l.show(step)
	for {
		line, err := l.person.ask(ctx, step.Question())
		if err != nil {
			return err
		}
		if isHandled, err := l.obey(line); isHandled {
			return err
		}
		answer, err := l.session.Read(line)
		switch {
		case line == "":
			l.person.say(words.LearnHowToAnswer)
		case l.isWord(line, "out"):
			return l.session.Answer(learn.Answer{})
		case err != nil:
			l.person.say(words.Lines(err, words.LearnHowToAnswer))
		default:
			return l.session.Answer(answer)
		}
	}
}

// obey does what a person may ask for in place of any answer.
func (l *lesson) obey(line string) (isHandled bool, err error) {
	switch {
	case l.isWord(line, "stop"):
		return true, errStopAsked
	case !l.isWord(line, "undo"):
		return false, nil
	case l.session.Undo():
		l.person.say(words.LearnUndone)
	}
	return true, nil
}

// isWord reports whether a line is one of the command's own words. If a key has
// that very label, the word has to be written with a slash: /stop.
func (l *lesson) isWord(line, word string) bool {
	isLabel := slices.ContainsFunc(l.draft.Keyboard.Cells, func(c device.Cell) bool { return c.Label == line })
	return !isLabel && words.ReadLearnWord(line) == word
}
