package watch

import (
	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// believeFirst believes the first look. What it does not show is taken from the job.
func (w *Watcher) believeFirst(seen belief.View) error {
	told := w.job.Schedule.ScreenAfter(w.job.Resume)
	// Stars that the device can type may be the text itself, so they confirm no other text.
	asTold := seen.Text == told.Text() || (seen.Field == belief.Masks && seen.FitsText(told))
	w.textInDoubt = seen.Masked && !asTold
	return w.believeAfresh(seen, told)
}

// believe takes a look for true, given the screens that explain it. It is a
// surprise if there are none, or if the look leaves us something to erase.
func (w *Watcher) believe(seen belief.View, fitting belief.Belief, expected *simulator.Screen) (surprised bool, err error) {
	before, wasErasing := w.belief.Likeliest(), w.aim() == erase
	if len(fitting) == 0 {
		return true, w.believeSurprise(seen, expected)
	}
	if !seen.Fits(before) {
		w.patience.Saw(w.looks.First.Sub(w.due))
	}
	outOfOrder := fitting.Likeliest().AfterCaret > 0 // under a mask, no look shows whether the caret really moved
	w.view, w.belief = seen, fitting
	w.textInDoubt = seen.Masked && (w.textInDoubt || outOfOrder)
	return !wasErasing && w.aim() == erase, nil
}

// believeSurprise is for the work of a press that we did not expect, and that came
// at an unknown time. If ours was to type, it may have landed on any key.
func (w *Watcher) believeSurprise(seen belief.View, expected *simulator.Screen) error {
	typed := w.last.Effect != simulator.Moved
	w.textInDoubt = seen.Masked && (w.textInDoubt || typed || !seen.FitsText(expected))
	if err := w.believeAfresh(seen, expected); err != nil {
		return err
	}
	cells := expected.Rules.Keyboard.Cells
	want, got := cells[expected.Cursor], cells[w.belief.Likeliest().Cursor]
	if !seen.HasText && typed && (got.Row != want.Row || got.Column != want.Column) {
		w.textInDoubt = true
		return words.MayHaveTypedAnotherKey // and we could not see to erase it
	}
	return nil
}

// believeAfresh believes a look, whatever came before it.
func (w *Watcher) believeAfresh(seen belief.View, expected *simulator.Screen) error {
	w.view = seen
	if room := expected.Rules.MaxLength; room > 0 && len(seen.Chars) > room {
		return send.Advise(words.SeenTextTooLong.With(len(seen.Chars), room), words.RaiseMaxLength)
	}
	fresh := belief.Fresh(seen, expected)
	if len(fresh) == 0 {
		return words.SeenKeyIsNotInFile.With(expected.Rules.Name)
	}
	w.belief = fresh
	return nil
}
