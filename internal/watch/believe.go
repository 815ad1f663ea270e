package watch

import (
	"slices"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// believeFirst believes the first look. What it does not show is taken from the job.
func (w *Watcher) believeFirst(seen belief.View) error {
	told := w.job.Schedule.ScreenAfter(w.job.Resume)
	if err := w.believeAfresh(seen, told); err != nil {
		return err
	}
	// Stars that the device can type may be the text itself, so they confirm no other text.
	asTold := seen.Text == told.Text() || (seen.Field == belief.Masks && seen.FitsText(told))
	if seen.Masked && !asTold {
		w.doubtFrom(0)
	}
	w.doubtTheUnreadable()
	return nil
}

// believe takes a look for true, given the screens that explain it. It is a
// surprise if there are none, or if the look puts the text in doubt.
func (w *Watcher) believe(seen belief.View, fitting belief.Belief, expected *simulator.Screen) (surprised bool, err error) {
	before, wasSure := w.belief.Likeliest(), w.doubted == 0
	if !wasSure {
		w.doubted = max(w.doubted+len(seen.Chars)-len(w.view.Chars), 0)
	}
	if len(fitting) == 0 {
		if err := w.believeAfresh(seen, expected); err != nil {
			return true, err
		}
		return true, w.doubtAfterSurprise(before)
	}
	if !seen.Fits(before) {
		w.patience.Saw(w.looks.First.Sub(w.due))
	}
	w.view, w.belief = seen, fitting
	w.doubtTheUnreadable()
	return wasSure && w.doubted > 0, nil
}

// believeAfresh believes a look, whatever came before it.
func (w *Watcher) believeAfresh(seen belief.View, expected *simulator.Screen) error {
	w.view = seen
	if room := expected.Rules.MaxLength; room > 0 && len(seen.Chars) > room {
		return advised{words.SeenTextTooLong.With(len(seen.Chars), room), words.RaiseMaxLength}
	}
	fresh := belief.Fresh(seen, expected)
	if len(fresh) == 0 {
		return words.SeenKeyIsNotInFile.With(expected.Rules.Name)
	}
	w.belief = fresh
	return nil
}

// doubtAfterSurprise is for a press that we did not expect, and that came at an
// unknown time. If ours was to type, it may have landed on any key.
func (w *Watcher) doubtAfterSurprise(before *simulator.Screen) error {
	now, typed := w.belief.Likeliest(), w.last.Effect != simulator.Moved
	from, to := now.Rules.Keyboard.Cells[before.Cursor], now.Rules.Keyboard.Cells[now.Cursor]
	switch {
	case !w.view.HasText && typed && (from.Row != to.Row || from.Column != to.Column):
		w.doubted = len(now.Held)
		return words.MayHaveTypedAnotherKey // and we could not see to erase it
	case w.view.Masked && typed:
		w.doubtFrom(0)
	case w.view.Masked:
		w.doubtFrom(len(commonPrefix(before.Text(), now.Text())))
	}
	w.doubtTheUnreadable()
	return nil
}

// doubtTheUnreadable doubts characters that the device lacks, and a masked text
// that was typed out of order: no look shows whether the caret really moved.
func (w *Watcher) doubtTheUnreadable() {
	switch foreign := slices.Index(w.view.Chars, ""); {
	case w.view.Masked && w.belief.Likeliest().AfterCaret > 0:
		w.doubtFrom(0)
	case !w.view.Masked && foreign >= 0:
		w.doubtFrom(foreign)
	}
}

func (w *Watcher) doubtFrom(char int) { w.doubted = max(w.doubted, len(w.view.Chars)-char) }

func commonPrefix(a, b string) []string {
	first, second := device.Split(a), device.Split(b)
	n := 0
	for n < min(len(first), len(second)) && first[n] == second[n] {
		n++
	}
	return first[:n]
}
