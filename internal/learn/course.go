package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
	"github.com/joyspell/joyspell/internal/words"
)

// A course is the order of a lesson: open, learn and check the moves, and try the shifts.
// On the way it brings back a cursor that has left.
type course struct {
	*layout
	student student
	options Options
	shifts  shifts

	opening []device.State // the keys that fit the first answer; nil before it
	first   *exchange      // the first press from there
	lastKey string
	passed  []move // those that the last step should have made
	showing int    // the layer

	returns  int  // the steps that have tried to bring the cursor back, since it left
	steers   int  // the steps in a row that asked for help
	stills   int  // the first presses that changed nothing
	hasMoved bool // some press did
}

const (
	// mostSteers is how often in a row a person is asked to bring the cursor to a key.
	mostSteers = 3
	// mostStills is how many steps may fail to move the cursor at the start, before presses count as not arriving.
	mostStills = 5
)

func newCourse(l *layout, o Options) *course {
	c := &course{layout: l, options: o}
	if o.Mode == Unattended {
		c.student = newCrawl(l)
	} else {
		c.student = newQuiz(l, o.Mode)
	}
	return c
}

func (c *course) take(e exchange) {
	if e.step.Kind == Consent {
		c.shifts.asked, c.shifts.allowed = true, e.agreed
		return
	}
	seen, _ := c.keysFor(e.answer) // it was checked when it was given
	isOut := seen[0] == nowhere
	if c.opening == nil && isOut {
		c.returns++
		return
	}
	if c.opening == nil {
		c.opening = seen
	}
	if e.step.purpose == typing {
		c.shifts.note(c.layout, c.student.here().key, seen)
	}
	if len(e.step.Presses) > 0 && !c.hasMoved {
		c.hasMoved = e.answer.Key != c.lastKey
		c.stills++
	}
	// An observer's look can be trusted, so a first press that changed nothing was lost. A person may have slipped.
	isLost := c.options.Mode == Unattended && !e.step.jumps() && e.answer.Key == c.lastKey
	if c.first == nil && c.lastKey != "" && !isLost {
		c.first = &e
	}
	c.passed = nil
	if !e.step.jumps() {
		c.passed = c.path(e.step)
	}
	c.returns = countInARow(c.returns, isOut)
	c.steers = countInARow(c.steers, e.step.Kind == Steer && !isOut)
	c.lastKey = e.answer.Key
	c.student.take(e.step, seen)
	if at := c.student.here(); at != outside {
		c.showing = c.layer(at.key)
	}
}

func countInARow(count int, again bool) int {
	if again {
		return count + 1
	}
	return 0
}

func (c *course) trouble() words.Message {
	if !c.hasMoved && c.stills >= mostStills && len(c.keys[c.showing]) > 1 {
		return words.LearnNeverMoved
	}
	return c.student.trouble()
}

func (c *course) next() Step {
	step := c.choose()
	step.Layer = c.showing
	for _, m := range c.path(step) {
		step.Layer, _ = c.leadsTo(m.key, m.button)
	}
	if step.purpose == typing {
		for layer := range c.keys {
			step.Layers = append(step.Layers, layer)
		}
	}
	return step
}

// path returns the moves that a step should make, as far as that can be told.
func (c *course) path(step Step) (moves []move) {
	for i, button := range step.buttons() {
		at := c.student.here()
		if i > 0 {
			at = c.student.lead(moves[i-1]).to
		}
		if at == outside || !slices.Contains(c.buttons[at.key], button) {
			break
		}
		moves = append(moves, move{at, button})
	}
	return moves
}

func (c *course) choose() Step {
	switch {
	case c.opening == nil && c.returns == 0:
		return Step{Kind: Open}
	case c.opening == nil:
		return Step{Kind: Steer}
	case !c.trouble().IsZero():
		return Step{Kind: Done}
	case c.student.here() == outside:
		return c.comeBack()
	}
	if step, found := c.student.next(); found {
		return step
	}
	if key := c.stranded(); key != nowhere && c.steers < mostSteers {
		return Step{Kind: Steer, Key: c.cells[key].Label}
	}
	return c.tryShifts()
}

// locate returns a step that only asks where the cursor is.
func (c *course) locate() Step {
	if c.opening == nil {
		return c.next()
	}
	return Step{Kind: Look, Layer: c.showing, purpose: locating}
}

// comeBack tries the way back first, and then the other arrows.
func (c *course) comeBack() Step {
	exit := c.student.exit()
	back, aside := dpad.Opposite(exit), dpad.Perpendicular(exit)
	arrows := []int{back, aside, dpad.Opposite(aside), back, back, exit}
	if c.options.Mode == Unattended { // presses are cheap, and some may be lost
		arrows = append([]int{back, back}, slices.Repeat(arrows, 3)...)
	}
	if c.returns > len(arrows) {
		return Step{Kind: Steer}
	}
	step := look(exploring, arrows[max(c.returns-1, 0)])
	step.Kind = Return
	return step
}

// start returns the key that the keyboard opened on. Of several with one label, it is the nearest to the draft's.
func (c *course) start() device.State {
	drafted := c.draft.Keyboard.Start
	fitting := slices.DeleteFunc(slices.Clone(c.opening), func(key device.State) bool {
		return !c.mayBeOpening(anyWayInto(key))
	})
	if len(fitting) == 0 {
		fitting = c.opening
	}
	return c.nearestIn(c.layer(drafted), fitting, drafted)
}

// mayBeOpening reports whether the first press did what it does on a spot.
func (c *course) mayBeOpening(at spot) bool {
	if c.first == nil || c.first.step.jumps() || len(c.first.step.Presses) == 0 {
		return true
	}
	seen, _ := c.keysFor(c.first.answer)
	button := int(c.first.step.Presses[0].Button)
	return slices.Contains(c.buttons[at.key], button) && slices.Contains(seen, c.student.lead(move{at, button}).to.key)
}

// stranded returns a key with a move still to try, which plans can reach, or nowhere.
func (c *course) stranded() device.State {
	for _, at := range c.reach(c.student.lead, anyWayInto(c.start())) {
		if c.hasPending(c.student)(at) {
			return at.key
		}
	}
	return nowhere
}

// count returns the number of moves of each status. A move that has several is counted under the first.
func (c *course) count() map[status]int {
	counts := map[status]int{}
	if c.opening == nil {
		return counts
	}
	statuses := map[move]status{}
	spots := c.reach(c.student.lead, anyWayInto(c.start()))
	for _, at := range spots {
		for _, button := range c.buttons[at.key] {
			m, s := move{anyWayInto(at.key), button}, c.student.lead(move{at, button}).status
			if other, seen := statuses[m]; !seen || s < other {
				statuses[m] = s
			}
		}
	}
	for _, s := range statuses {
		counts[s]++
	}
	return counts
}

// isSeveralKeys reports whether the touching cells of a label have turned out not to be one wide key.
// A press from one such key to the next looks as if the cursor stayed, though the draft has a key beyond.
func (c *course) isSeveralKeys(label string) bool {
	for _, m := range c.passed {
		at := m.spot
		for arrow := range dpad.Arrows {
			if c.cells[at.key].Label != label || c.isEdge(at.key, arrow) || !c.isBroad(at.key, dpad.Perpendicular(arrow)) {
				continue
			}
			if l := c.student.lead(move{at, arrow}); l.to == at && l.status != pending && l.status != varies {
				return true
			}
		}
	}
	return false
}
