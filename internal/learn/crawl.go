package learn

import (
	"math/rand/v2"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// A crawl looks after every press, and infers nothing.
// It tries every way out of every key after every way in, until enough sightings agree.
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
	expected := c.draft.Keyboard.Start
	for _, s := range slices.Backward(c.sightings) {
		if s.key != nowhere {
			expected = s.key
			break
		}
	}
	if len(seen) == 1 {
		return seen[0]
	}
	if button != noButton {
		cell := c.cellOf(c.at)
		if expected = c.drafted(cell, button); expected == nowhere {
			expected = c.grids[wraps].Transitions(cell)[button].To
		}
	}
	return c.nearestIn(c.layer(expected), seen, expected)
}

func (c *crawl) recount() {
	c.at, c.votes, c.presses, c.dissent = outside, map[move]votes{}, 0, 0
	c.margin = marginFor(0, 0)
	for _, s := range c.sightings {
		c.count(s)
	}
}

func (c *crawl) count(s sighting) {
	if s.button == noButton {
		c.at = anyWayInto(s.key)
		return
	}
	m, pool := move{c.at, s.button}, move{anyWayInto(c.at.key), s.button}
	before := c.votes[pool].dissent()
	c.votes[pool] = c.votes[pool].with(s.key)
	if m != pool {
		c.votes[m] = c.votes[m].with(s.key)
	}
	if !c.remembers[m.key] {
		c.presses++
		c.dissent += c.votes[pool].dissent() - before
		c.margin = marginFor(c.faults())
	}
	c.at = c.after(m, s.key)
}

// after returns the spot that a move comes to, if it ends on a key.
func (c *crawl) after(m move, key device.State) spot {
	switch {
	case key == nowhere:
		return outside
	case key == m.key:
		return m.spot
	case !isArrow(m.button) && !c.remembers[key]: // the arrows will show if the way in matters
		return anyWayInto(key)
	case !c.remembers[m.key] || (!c.remembers[key] && !device.IsToken(c.cells[key].Label)): // a token may share a memory
		return spot{key: key, from: m.key, via: m.button, through: nowhere}
	case m.from == nowhere:
		return anyWayInto(key)
	}
	to := spot{key: key, from: m.from, via: m.button, through: m.key}
	if m.through != nowhere && c.isWide(m.through) && !c.isWide(m.key) { // a side column may lead back to that key
		to.through = m.through
	}
	return to
}

// showsMemory reports whether a move has proved to end elsewhere than it does after other ways in.
func (c *crawl) showsMemory(m move) bool {
	own, margin := c.votes[m].leader()
	pooled, _ := c.votes[move{anyWayInto(m.key), m.button}].leader()
	return !c.remembers[m.key] && margin >= c.margin && own.key != pooled.key
}

func (c *crawl) lead(m move) lead {
	if !isArrow(m.button) && !c.remembers[m.key] {
		m.spot = anyWayInto(m.key)
	}
	own, pool := c.votes[m], c.votes[move{anyWayInto(m.key), m.button}]
	end, margin := own.leader()
	pooled, pooledMargin := pool.leader()
	if margin == 0 || (margin == 1 && !c.remembers[m.key]) { // too few to go by
		end = pooled
	}
	l := lead{to: c.after(m, end.key)}
	strays := c.strays(m, own, end.key)
	switch {
	case pooled.key == nowhere && pooledMargin >= fewSightings, end.key == nowhere && margin >= fewSightings:
		return lead{outside, leaves} // it will be unknown, which needs no proof
	case m.from == nowhere && c.remembers[m.key]: // the way in is unknown, so all there is to find is some way out
		if pool.total() >= c.margin || (pool != nil && end.key != m.key) {
			l.status = varies
		}
	case strays >= c.margin && float64(strays) > mostFaults*float64(margin):
		l.status = erratic
	case end.key == nowhere:
	case margin >= c.margin, pooledMargin >= c.margin && c.isNoException(m, own, pooled.key):
		l.status = tried
	case own.total() > mostSightings*c.margin:
		l.status = erratic
	}
	return l
}

const (
	// fewSightings is the lead that does for a finding which cannot make a file wrong, or which others bear out.
	fewSightings = 2
	// mostSightings is how many margins' worth of sightings a move may take.
	mostSightings = 20
)

// isNoException reports whether one way in leads to the end that the others have proved.
func (c *crawl) isNoException(m move, own votes, end device.State) bool {
	best, margin := own.leader()
	agrees := margin > 0 && best.key == end && c.strays(m, own, end) == 0
	switch {
	case c.remembers[m.key]: // exceptions are likely here, and a lost press looks like a move that stays
		return agrees && margin >= fewSightings && end != m.key
	case end == m.key: // no plan makes such a move
		return agrees || own == nil
	}
	return agrees
}

// strays returns the most sightings of one end that neither a lost nor a doubled press explains.
func (c *crawl) strays(m move, own votes, end device.State) (most int) {
	if len(own) < 2 || end == nowhere {
		return 0
	}
	doubled, _ := c.votes[move{anyWayInto(end), m.button}].leader()
	for _, v := range own {
		if v.key != end && v.key != m.key && v.key != doubled.key {
			most = max(most, v.count)
		}
	}
	return most
}

func (c *crawl) next() (Step, bool) {
	if len(c.ahead) > 0 && c.ahead[0].spot == c.at {
		return c.press(c.ahead[0].button), true
	}
	way, end, found := c.wayTo(c, c.hasPending(c))
	if !found {
		return c.check()
	}
	return c.follow(append(way, c.leastTried(end, c.pendingButtons(c, end)))), true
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
	if button == okButton && !c.isSure() {
		return look(exploring)
	}
	return look(exploring, button)
}

func (c *crawl) here() spot   { return c.at }
func (c *crawl) isSure() bool { return c.isConfirmed }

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
	return up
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
