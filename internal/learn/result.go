package learn

import (
	"slices"
	"strconv"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/graph"
	"github.com/joyspell/joyspell/internal/words"
)

// A Result is the file for what a session has learnt so far, and what to tell its user.
type Result struct {
	File     string
	Complete bool // every move that the cursor could be brought to is settled

	Summary     []words.Message // what was tried and what is inferred
	Warnings    []words.Message // what the file may have wrong, or cannot do
	Differences []words.Message // where the screen contradicts a finished file
	Additions   []words.Message // moves that a finished file has as unknown, and which are now known
	// Trouble says why more questions would not help to learn the screen. It is usually zero.
	Trouble words.Message
}

// Result returns the file, with comments in the given voice. It may be called at any step.
// A move that is not settled is unknown, or stays as a finished file has it.
func (s *Session) Result(voice words.Voice) (*Result, error) {
	if s.state.opening == nil {
		return nil, words.LearnNothingYet
	}
	c := newChart(s.state.model, s.state.visited)
	r := &Result{Complete: true}
	r.compare(c, &s.state.shifts)
	start := s.chooseStart(c, r)

	w := &writer{chart: c, text: readSource(s.draft.File), voice: voice}
	if start != s.draft.Keyboard.Start || (!s.Checking() && !w.text.has("start")) {
		w.writeStart(start)
	}
	w.writeWide()
	w.writeShifts(&s.state.shifts)
	if !s.Checking() || c.differs(isArrow) {
		if err := w.writeArrows(); err != nil {
			return nil, err
		}
	}
	_, compileErr := w.text.compile(s.draft.Name)
	if !s.Checking() || compileErr != nil || c.differs(func(button int) bool { return !isArrow(button) }) {
		if err := w.writeLandings(&s.state.shifts); err != nil {
			return nil, err
		}
	}
	learnt, err := w.text.compile(s.draft.Name)
	if err != nil || !c.agreesWith(learnt.Keyboard) {
		return nil, words.LearnCannotWrite(err)
	}

	s.summarise(r)
	if c.hasConflicts {
		r.Summary = append(r.Summary, words.LearnRemembers)
	}
	s.warn(r, c, learnt.Keyboard)
	r.File = w.finish(slices.Concat(r.Summary, r.Warnings))
	if _, err := devicefile.Parse(s.draft.Name, []byte(r.File)); err != nil {
		return nil, words.LearnCannotWrite(err)
	}
	if s.typed > 0 {
		r.Warnings = append(r.Warnings, words.LearnTyped(s.typed))
	}
	return r, nil
}

// chooseStart returns where the keyboard opens: where the draft says, or else on the first answer.
func (s *Session) chooseStart(c *chart, r *Result) device.State {
	seen, fits := c.startCell(s.state.opening)
	k := s.draft.Keyboard
	draftHasStart := s.Checking() || readSource(s.draft.File).has("start")
	switch {
	case draftHasStart && c.key(seen) != c.key(k.Start):
		r.Warnings = append(r.Warnings, words.LearnOtherStart.With(k.Describe(k.Start), k.Describe(seen)))
		return k.Start
	case !fits:
		r.Warnings = append(r.Warnings, words.LearnDoubtfulStart.With(k.Describe(seen)))
	}
	return seen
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
				r.Additions = append(r.Additions, words.LearnMoveAdded.With(name, from, end(e.to)))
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

func (s *Session) summarise(r *Result) {
	counts := map[status]int{}
	facts := s.state.reachableFacts()
	for _, f := range facts {
		counts[f.status]++
	}
	r.Summary = append(r.Summary, words.LearnTried(counts[tried], len(facts), len(s.history)))
	if counts[inferred] > 0 {
		r.Summary = append(r.Summary, words.LearnInferred.With(counts[inferred]))
	}
	if counts[leaves] > 0 {
		r.Summary = append(r.Summary, words.LearnLeaving(counts[leaves], counts[avoided]))
	}
	if counts[erratic] > 0 {
		r.Summary = append(r.Summary, words.LearnErratic.With(counts[erratic]))
	}
	r.Complete = counts[pending] == 0
	switch {
	case !r.Complete && s.Checking():
		r.Summary = append(r.Summary, words.LearnUnchecked.With(counts[pending]))
	case !r.Complete:
		r.Summary = append(r.Summary, words.LearnUntried.With(counts[pending]))
	}

	hasMoved := slices.ContainsFunc(facts, func(f *fact) bool {
		return f.status.isKnown() && f.to != s.state.model.key(f.cell)
	})
	switch {
	case s.step.Kind == Done && !hasMoved && len(s.state.model.cells) > 1:
		r.Trouble = words.LearnNeverMoved
	case s.state.isTooInconsistent():
		r.Trouble = words.LearnGaveUp
	}
}

// warn lists what the file says without having been tried, and the keys that it cannot reach.
func (s *Session) warn(r *Result, c *chart, learnt *device.Keyboard) {
	var untyped, unpressed []string
	for i, layer := range learnt.Layers {
		seen, typed := s.state.shifts.after[i]
		switch {
		case !typed && len(learnt.Layers) > 1:
			untyped = append(untyped, strconv.Quote(layer.Name))
		case typed && !slices.Contains(seen.ends, c.key(learnt.Transitions(seen.key)[okButton].To)):
			r.Trouble = words.LearnTypingMoves.With(learnt.Describe(seen.key))
			r.Warnings = append(r.Warnings, r.Trouble)
		}
	}
	for button, b := range s.draft.Buttons {
		movesCursor := false
		for cell := range device.State(len(c.cells)) {
			t := c.draft.Keyboard.Transitions(cell)[button]
			isTried := c.nodes[cell].facts[button] != nil
			movesCursor = movesCursor || (t.Effect == device.None && t.To != cell && !isTried)
		}
		if movesCursor {
			unpressed = append(unpressed, b.Name)
		}
	}
	for _, key := range slices.Concat(c.keys...) {
		if c.isErratic(key) && r.Trouble.IsZero() {
			r.Trouble = words.LearnWideKeyErratic.With(learnt.Describe(key))
			r.Warnings = append(r.Warnings, r.Trouble)
		}
	}
	if untyped != nil {
		r.Warnings = append(r.Warnings, words.LearnShiftsUntried(untyped))
	}
	if unpressed != nil {
		r.Warnings = append(r.Warnings, words.LearnButtonsUntried(unpressed))
	}
	if labels := unreachable(c, learnt); labels != nil && r.Complete {
		r.Warnings = append(r.Warnings, words.LearnUnreachable(labels))
	}
}

// unreachable returns, quoted, the labels that no known presses lead to.
func unreachable(c *chart, k *device.Keyboard) []string {
	appendNext := func(next []device.State, at device.State) []device.State {
		for button := range k.Transitions(at) {
			next = append(next, endOf(k, at, button))
		}
		return next
	}
	cells, _ := graph.Reach(len(k.Cells), []device.State{k.Start}, appendNext)
	named := map[string]bool{}
	for _, cell := range cells {
		named[c.cells[cell].Label] = true
	}
	var labels []string
	for _, cell := range c.cells {
		if !named[cell.Label] {
			named[cell.Label], labels = true, append(labels, strconv.Quote(cell.Label))
		}
	}
	return labels
}
