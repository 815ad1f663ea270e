package learn

import "github.com/joyspell/joyspell/internal/device"

// How a crawl counts its sightings, and when they prove a move.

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

// findMemories reports whether more keys have turned out to remember.
// A move may be proved with no new sighting of it, when the margin falls or the sightings are recounted.
func (c *crawl) findMemories() (found bool) {
	for m := range c.votes {
		if c.showsMemory(m) {
			c.remembers[m.key], found = true, true
		}
	}
	if found {
		c.recount()
	}
	return found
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
