package learn

import (
	"math/rand/v2"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
	"github.com/joyspell/joyspell/internal/words"
)

// A crawl looks after every press, and infers nothing.
// It tries every way out of every key after every way in, until enough sightings agree (tally.go).
type crawl struct {
	*layout
	sightings []sighting
	// remembers holds the keys that pass on the way in, from one to the next.
	// Those are the wide keys, and any whose way out was seen to depend on the way in.
	remembers []bool

	at          spot
	isConfirmed bool
	// votes holds the sightings of each move. Those after all ways in are also pooled under anyWayInto.
	votes map[move]votes

	presses, dissent int // in the pools of the keys that do not remember
	margin           int // how far an end must lead

	ahead   []move         // the rest of the way that is being followed
	toCheck []device.State // the keys that the last check has still to visit; nil before it
}

// A sighting is the key that was seen after a press.
type sighting struct {
	button int // or noButton, if the cursor got there in some other way
	key    device.State
}

const noButton = -1

func newCrawl(l *layout) *crawl {
	c := &crawl{layout: l, remembers: make([]bool, len(l.cells))}
	for key := range c.remembers {
		c.remembers[key] = l.isWide(device.State(key))
	}
	c.recount()
	return c
}

func (c *crawl) take(step Step, seen []device.State) {
	s := sighting{button: noButton}
	isPlain := !step.jumps() && c.at != outside
	if isPlain && len(step.Presses) > 0 {
		s.button = int(step.Presses[0].Button)
	}
	s.key = c.identify(seen, s.button)
	c.isConfirmed = isPlain && s.button == noButton && s.key == c.at.key
	if c.isConfirmed {
		return
	}
	m := move{c.at, s.button}
	c.ahead = c.ahead[min(len(c.ahead), 1):]
	c.sightings = append(c.sightings, s)
	c.count(s)
	if s.button != noButton && c.showsMemory(m) {
		c.remembers[m.key] = true
		c.recount()
	}
}

// identify tells apart keys that share a label. It takes the nearest to where the draft would have the cursor.
// A mistake here does no harm: whatever the key is called, each way out is tried after this way in.
func (c *crawl) identify(seen []device.State, button int) device.State {
	if len(seen) == 1 {
		return seen[0]
	}
	expected := c.draft.Keyboard.Start
	for _, s := range slices.Backward(c.sightings) {
		if s.key != nowhere {
			expected = s.key
			break
		}
	}
	if button != noButton {
		cell := c.cellOf(c.at)
		if expected = c.drafted(cell, button); expected == nowhere {
			expected = c.grids[wraps].Transitions(cell)[button].To
		}
	}
	return c.nearestIn(c.layer(expected), seen, expected)
}

func (c *crawl) next() (Step, bool) {
	if len(c.ahead) > 0 && c.ahead[0].spot == c.at {
		return c.press(c.ahead[0].button), true
	}
	way, end, found := c.wayTo(c, c.hasPending(c))
	switch {
	case found:
		return c.follow(append(way, c.leastTried(end, c.pendingButtons(c, end)))), true
	case c.findMemories():
		c.ahead = nil
		return c.next()
	}
	return c.check()
}

// leastTried chooses among buttons. It starts with one that should move the cursor, to show the screen's lag.
func (c *crawl) leastTried(at spot, buttons []int) int {
	rank := func(button int) int {
		rank := 2 * c.votes[move{at, button}].total()
		if !isArrow(button) || c.isEdge(at.key, button) {
			rank += 3
		}
		return rank
	}
	return slices.MinFunc(buttons, func(a, b int) int { return rank(a) - rank(b) })
}

// check visits every key in a random order, as plans do. Its sightings count like any others.
// So one that disagrees may reopen a move, and the check goes on when that is settled again.
func (c *crawl) check() (Step, bool) {
	if c.toCheck == nil {
		random := rand.New(rand.NewPCG(uint64(len(c.sightings)), 0))
		c.toCheck = slices.Concat(c.keys...)
		random.Shuffle(len(c.toCheck), func(i, j int) { c.toCheck[i], c.toCheck[j] = c.toCheck[j], c.toCheck[i] })
		slices.SortStableFunc(c.toCheck, func(a, b device.State) int { return c.layer(a) - c.layer(b) })
	}
	for ; len(c.toCheck) > 0; c.toCheck = c.toCheck[1:] {
		if way, _, _ := c.wayTo(c, func(at spot) bool { return at.key == c.toCheck[0] }); len(way) > 0 {
			return c.follow(way), true
		}
	}
	return Step{}, false
}

// follow keeps the way, but for its last press, which may no longer be needed by then.
func (c *crawl) follow(way []int) Step {
	c.ahead = nil
	if len(way) == 0 {
		return look(exploring)
	}
	at := c.at
	for _, button := range way[:len(way)-1] {
		c.ahead = append(c.ahead, move{at, button})
		at = c.lead(move{at, button}).to
	}
	return c.press(way[0])
}

// press looks once more before an ok.
func (c *crawl) press(button int) Step {
	if button == dpad.OK && !c.isSure() {
		return look(exploring)
	}
	return look(exploring, button)
}

func (c *crawl) here() spot          { return c.at }
func (c *crawl) isSure() bool        { return c.isConfirmed }
func (c *crawl) doubtsOpening() bool { return false }

func (c *crawl) faults() (faulty, presses float64) { return float64(c.dissent), float64(c.presses) }

func (c *crawl) exit() int {
	for _, s := range slices.Backward(c.sightings) {
		if s.key != nowhere {
			break
		}
		if s.button != noButton && isArrow(s.button) {
			return s.button
		}
	}
	return dpad.Up
}

// trouble gives up once so many presses go wrong that chance cannot be the cause.
func (c *crawl) trouble() words.Message {
	if !exceeds(float64(c.dissent), float64(c.presses), mostFaults) {
		return words.Message{}
	}
	stayed := 0
	for m, pool := range c.votes {
		best, _ := pool.leader()
		for _, v := range pool {
			if m.from == nowhere && !c.remembers[m.key] && v != best && (v.key == m.key || best.key == m.key) {
				stayed += v.count
			}
		}
	}
	if 2*stayed > c.dissent {
		return words.LearnLosesPresses
	}
	return words.LearnGaveUp
}
