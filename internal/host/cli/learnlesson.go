package cli

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/host/terminal"
	"github.com/joyspell/joyspell/internal/learn"
	"github.com/joyspell/joyspell/internal/words"
)

// A terminalLesson asks the person at the terminal whatever no observer can answer.
type terminalLesson struct {
	*drive.Lesson
	cmd     *cobra.Command
	person  *person
	mayType bool
}

// errStopAsked ends a lesson as its user wished. It is never shown.
var errStopAsked = errors.New("stopped")

// run returns what stopped the lesson before its last step, if anything did.
func (l *terminalLesson) run(ctx context.Context) error {
	progress := terminal.NewProgress(l.cmd.ErrOrStderr())
	defer progress.Clear()
	introduce := sync.OnceFunc(func() { l.person.say(words.LearnHowToAnswer) })
	l.Warn = func(warning error) {
		progress.Clear()
		warn(l.cmd, warning)
	}
	report := func(p learn.Progress) {
		progress.Show(func() string { return voice.Say(words.LearnLooking.With(p.Settled, p.Moves)) })
	}
	return l.Run(ctx, report, func(step learn.Step) error {
		progress.Clear()
		switch {
		case step.Kind == learn.Consent:
			return l.askConsent(ctx, step)
		case !l.Watched():
			introduce()
			return l.ask(ctx, step)
		case !l.ByHand() && !stdinIsTerminal():
			return words.LearnCursorLost
		}
		return l.waitForPresses(ctx, step)
	})
}

func (l *terminalLesson) askConsent(ctx context.Context, step learn.Step) error {
	if l.mayType || (l.Watched() && !stdinIsTerminal()) {
		if !l.mayType {
			tell(l.cmd, words.LearnUseMayType)
		}
		return l.Agree(l.mayType)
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
			return l.Agree(yes)
		}
	}
}

// show tells the person what they have to do before a step's question.
func (l *terminalLesson) show(step learn.Step) {
	l.cmd.PrintErrln()
	p := l.Progress()
	l.person.say(words.LearnProgress.With(p.Questions+1, p.Settled, p.Moves))
	l.person.say(step.Words())
	if l.ByHand() && len(step.Presses) > 0 {
		l.person.say(words.LearnPress.With(spellPresses(l.Draft, step.Presses)))
	}
}

// waitForPresses has the person press, and then the observer look.
func (l *terminalLesson) waitForPresses(ctx context.Context, step learn.Step) error {
	l.show(step)
	line, err := l.person.ask(ctx, words.LearnPressEnter)
	if err != nil {
		return err
	}
	if isHandled, err := l.obey(line); isHandled || !l.ByHand() { // with a target, the lesson looks by itself
		return err
	}
	return l.Look(ctx)
}

// ask puts a step to the person, until they give an answer that the session takes.
func (l *terminalLesson) ask(ctx context.Context, step learn.Step) error {
	l.show(step)
	for {
		line, err := l.person.ask(ctx, step.Question())
		if err != nil {
			return err
		}
		if isHandled, err := l.obey(line); isHandled {
			return err
		}
		answer, err := l.Read(line)
		switch {
		case line == "":
			l.person.say(words.LearnHowToAnswer)
		case l.isWord(line, "out"):
			return l.Answer(learn.Answer{})
		case err != nil:
			l.person.say(words.Lines(err, words.LearnHowToAnswer))
		default:
			return l.Answer(answer)
		}
	}
}

// obey does what a person may ask for in place of any answer.
func (l *terminalLesson) obey(line string) (isHandled bool, err error) {
	switch {
	case l.isWord(line, "stop"):
		return true, errStopAsked
	case !l.isWord(line, "undo"):
		return false, nil
	case l.Undo():
		l.person.say(words.LearnUndone)
	}
	return true, nil
}

// isWord reports whether a line is one of the command's own words. If a key has
// that very label, the word has to be written with a slash: /stop.
func (l *terminalLesson) isWord(line, word string) bool {
	isLabel := slices.ContainsFunc(l.Draft.Keyboard.Cells, func(c device.Cell) bool { return c.Label == line })
	return !isLabel && words.ReadLearnWord(line) == word
}
