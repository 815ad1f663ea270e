package learn

import (
	"slices"
	"strconv"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/devicefile/filetext"
	"github.com/joyspell/joyspell/internal/words"
)

// A Result is the file for what a session has learnt so far, and what to tell its user.
type Result struct {
	File     string
	Complete bool // the moves that plans need are settled, and have passed a fresh check

	Summary     []words.Message // what was tried and what is inferred
	Warnings    []words.Message // what the file may have wrong, or cannot do
	Differences []words.Message // where the screen contradicts a finished file
	// Trouble says why the file is not to be trusted. The file says so too. It is usually zero.
	Trouble words.Message
}

// Result returns the file, with comments in the given voice. It may be called at any step.
// A move that is not settled is unknown, or stays as a finished file has it.
func (s *Session) Result(voice words.Voice) (*Result, error) {
	if s.course.opening == nil {
		return nil, words.LearnNothingYet
	}
	r := &Result{Trouble: s.course.trouble()}
	c := s.chart(r)
	r.compare(c, &s.course.shifts)
	s.summarise(r, c)

	w := &writer{chart: c, text: filetext.Read(s.draft.File), voice: voice}
	learnt, err := w.writeMoves(s.draft, &s.course.shifts)
	if err != nil {
		return nil, err
	}
	s.warn(r, c, learnt)
	w.writeDoubt(s.doubt(r))
	r.File = w.finish(slices.Concat(r.Summary, r.Warnings))
	if _, err := devicefile.Parse(s.draft.Name, []byte(r.File)); err != nil {
		return nil, words.LearnCannotWrite(err)
	}
	if s.typed > 0 {
		r.Warnings = append(r.Warnings, words.LearnTyped(s.typed))
	}
	return r, nil
}

// chart returns the moves that are proved. The keyboard opens where the draft says, or else on the first answer.
func (s *Session) chart(r *Result) *chart {
	course, k := s.course, s.draft.Keyboard
	start, mayBeOpening := course.start(), course.mayBeOpening
	isDrafted := s.Checking() || filetext.Read(s.draft.File).Has("start")
	switch {
	case isDrafted && start != course.key(k.Start):
		r.Warnings = append(r.Warnings, words.LearnOtherStart.With(k.Describe(k.Start), k.Describe(start)))
		start, mayBeOpening = k.Start, func(at spot) bool { return course.cellOf(at) == k.Start }
	case start == course.key(k.Start):
		start = k.Start
	}
	a := newAtlas(course.layout, course.student.lead, opening{start, mayBeOpening}, course.typesInto)
	isDoubtful := course.student.doubtsOpening() || (a.isDoubtful && s.options.Mode != Unattended)
	if isDoubtful && !isDrafted && r.Trouble.IsZero() && s.isOver() {
		r.Trouble = words.LearnDoubtfulStart.With(k.Describe(start))
	}
	c, _ := a.chart()
	return c
}

// isOver reports whether only the shifts, if anything, are left to try.
func (s *Session) isOver() bool {
	return s.step.Kind == Done || s.step.Kind == Consent || s.course.shifts.asked
}

// doubt returns what the file must say of itself, wherever it is used. It is usually zero.
func (s *Session) doubt(r *Result) words.Message {
	shifts, text := s.course.shifts, filetext.Read(s.draft.File)
	// Whoever wrote a finished file, or an after-typing, knew how the shifts behave.
	isVouchedFor := text.Has("after-typing") || (s.Checking() && !text.Has("doubt"))
	switch {
	case !r.Trouble.IsZero():
		return r.Trouble
	case !r.Complete:
		return words.LearnUnfinished
	case shifts.asked && !shifts.allowed && !isVouchedFor:
		return words.LearnShiftsInDoubt
	}
	return words.Message{}
}

// differs reports whether the chart and the finished file disagree about some of these buttons.
func (c *chart) differs(buttons func(button int) bool) bool {
	for s, entries := range c.entries {
		for button, e := range entries {
			if buttons(button) && !c.isSame(e.to, c.drafted(device.State(s), button)) {
				return true
			}
		}
	}
	return false
}

// agreesWith reports whether every known move of a keyboard is also in the chart.
// It is the last guard against a wrong file.
func (c *chart) agreesWith(k *device.Keyboard) bool {
	for s, entries := range c.entries {
		for button, e := range entries {
			to := endOf(k, device.State(s), button)
			if (e.reached || isArrow(button)) && to != nowhere && !c.isSame(to, e.to) {
				return false
			}
		}
	}
	return true
}

// compare lists where the chart differs from a finished file.
func (r *Result) compare(c *chart, typed *shifts) {
	if c.finished == nil {
		return
	}
	end := func(s device.State) words.Message { return c.finished.Describe(s) }
	for s := range device.State(len(c.cells)) {
		for button, e := range c.entries[s] {
			drafted := c.drafted(s, button)
			if c.isSame(e.to, drafted) {
				continue
			}
			from, name := c.finished.Describe(s), c.draft.Buttons[button].Name
			switch {
			case drafted == nowhere:
				// The file said nothing, so it was not wrong.
			case e.to == nowhere:
				why := whyUnknown(e.status)
				r.Differences = append(r.Differences, words.LearnMoveLost.With(name, from, end(drafted), why))
			default:
				r.Differences = append(r.Differences, words.LearnMoveDiffers.With(name, from, end(drafted), end(e.to)))
			}
		}
	}
	for i, layer := range c.finished.Layers {
		after, known := typed.layerAfterTyping(c.layout, i)
		if known && after != typed.draftedAfter(c.layout, i) {
			drafted, seen := c.finished.Layers[typed.draftedAfter(c.layout, i)].Name, c.finished.Layers[after].Name
			r.Differences = append(r.Differences, words.LearnShiftDiffers.With(layer.Name, drafted, seen))
		}
	}
}

func whyUnknown(s status) words.Message {
	if s == pending {
		return words.LearnNoteInDoubt
	}
	return note(s.reason())
}

func (s *Session) summarise(r *Result, c *chart) {
	counts, p := s.course.count(), s.Progress()
	r.Complete = counts[pending] == 0 && s.isOver()
	if s.options.Mode == Unattended {
		r.Summary = append(r.Summary, words.LearnSighted.With(counts[tried], p.Moves, p.Questions))
	} else {
		r.Summary = append(r.Summary, words.LearnTried(counts[tried], p.Moves, p.Questions))
	}
	untried := words.LearnUntried
	if s.Checking() {
		untried = words.LearnUnchecked
	}
	for i, line := range [...]func(int) words.Message{
		pending: untried.With, leaves: words.LearnLeaving.With, erratic: words.LearnErratic.With, skipped: words.LearnSkipped.With,
	} {
		if count := counts[status(i)]; count > 0 && line != nil {
			r.Summary = append(r.Summary, line(count))
		}
	}
	if slices.ContainsFunc(slices.Concat(c.entries...), func(e entry) bool { return e.status == varies }) {
		r.Summary = append(r.Summary, words.LearnRemembers)
	}
}

// warn lists what the file says without having been tried, and the keys that it cannot reach.
func (s *Session) warn(r *Result, c *chart, learnt *device.Keyboard) {
	var untyped, unpressed []string
	for i, layer := range learnt.Layers {
		seen, typed := s.course.shifts.after[i]
		switch {
		case !typed && len(learnt.Layers) > 1:
			untyped = append(untyped, strconv.Quote(layer.Name))
		case typed && !slices.Contains(seen.ends, c.key(learnt.Transitions(seen.key)[dpad.OK].To)):
			r.Trouble = words.LearnTypingMoves.With(learnt.Describe(seen.key))
		}
	}
	for button, b := range s.draft.Buttons {
		movesCursor := false
		for cell := range device.State(len(c.cells)) {
			t := c.draft.Keyboard.Transitions(cell)[button]
			isTried := slices.Contains(c.buttons[c.key(cell)], button)
			movesCursor = movesCursor || (t.Effect == device.None && t.To != cell && !isTried)
		}
		if movesCursor {
			unpressed = append(unpressed, b.Name)
		}
	}
	if untyped != nil {
		r.Warnings = append(r.Warnings, words.LearnShiftsUntried(untyped))
	}
	if unpressed != nil {
		r.Warnings = append(r.Warnings, words.LearnButtonsUntried(unpressed))
	}
	if labels := c.unreached(); labels != nil && r.Complete {
		r.Warnings = append(r.Warnings, words.LearnUnreachable(labels))
	}
}
