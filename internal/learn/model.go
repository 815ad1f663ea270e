package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/graph"
)

// A model is the best description of the screen so far.
// It has one expected end for each move, and the rival ends that no answer has ruled out yet.
type model struct {
	*layout
	options  Options
	harmless []bool // by button: whether it may be pressed without knowing the key

	facts  []*fact
	factOf map[move]*fact
	nodes  []node // the first are the plain spots, by cell
	nodeOf map[spot]int
	trials []*trial

	recentSurprises int           // rises with each unexplained surprise, and falls with other answers
	suspects        []explanation // for the surprises that the model does not explain

	tallies map[group]tally
	twins   map[move]*fact
}

// A fact is what is known of one move.
type fact struct {
	move
	layer   int // where it should end
	group   group
	options []option
	waysOut []device.State // see isWayOut

	to               device.State // the key that it is expected to reach
	believed         bool         // answers point to that key, so it no longer changes with the rules
	explanationShare float64      // how surely it explained a surprise, if that is why it is believed
	changes          int          // how often surprises have changed it
	erratic          bool         // it has led to different keys
	wasEverSettled   bool         // it has been settled at some time

	// The other fields are computed again after each answer.
	chance    float64
	rivals    []rival
	passes    []int // the trials that confirm it
	suspicion float64
	status    status
}

// A rival is another end that a move might have.
type rival struct {
	to       device.State
	chance   float64 // relative to the chance of the expected end
	favoured bool    // some rule leads there
	matters  bool    // see markRivals
}

// A status is how well a move is known.
type status int

const (
	pending  status = iota // it still has to be tried
	tried                  // the screen has shown where it leads
	inferred               // it is assumed to be like others that were tried
	leaves                 // it left the keyboard
	avoided                // others like it left the keyboard
	erratic                // it has led to different keys
)

func (s status) isKnown() bool    { return s == tried || s == inferred }
func (s status) isUnusable() bool { return s >= leaves }

// A node is a spot, with where each button is expected to lead from it.
type node struct {
	spot
	facts []*fact // by button; nil for one that is not to be pressed here
	next  []int   // by button: a node, or noNode
	keys  []device.State
}

// noNode is the node after a move that has no expected end.
const noNode = -1

func newModel(l *layout, options Options) *model {
	m := &model{layout: l, options: options, factOf: map[move]*fact{}, nodeOf: map[spot]int{}}
	for button := range l.draft.Buttons {
		m.harmless = append(m.harmless, l.isHarmless(button))
	}
	for s := range device.State(len(l.cells)) {
		m.node(plainSpot(s))
	}
	m.update()
	return m
}

// node returns the index of a spot's node, which it adds if it is new.
func (m *model) node(s spot) int {
	if i, found := m.nodeOf[s]; found {
		return i
	}
	buttons := len(m.draft.Buttons)
	n := node{
		spot:  s,
		facts: make([]*fact, buttons),
		next:  slices.Repeat([]int{noNode}, buttons),
		keys:  slices.Repeat([]device.State{nowhere}, buttons),
	}
	for button := range buttons {
		_, changesLayer := m.leadsTo(s.cell, button)
		if !m.options.has(button) || (!isArrow(button) && !changesLayer) {
			continue
		}
		if of := m.moveAt(s, button); !of.cursorUnknown() {
			n.facts[button] = m.fact(of)
		}
	}
	m.nodeOf[s] = len(m.nodes)
	m.nodes = append(m.nodes, n)
	return len(m.nodes) - 1
}

func (m *model) fact(of move) *fact {
	if f := m.factOf[of]; f != nil {
		return f
	}
	f := &fact{move: of, layer: m.layer(of.cell)}
	if !isArrow(of.button) {
		f.layer, _ = m.leadsTo(of.cell, of.button)
	}
	var ground terrain
	ground, f.options = m.optionsFor(of)
	f.group = m.groupOf(of, ground)
	m.factOf[of] = f
	m.facts = append(m.facts, f)
	m.reset(f)
	return f
}

// update computes again all that follows from the trials and the believed moves.
func (m *model) update() {
	m.tallyBelieved()
	for _, f := range m.facts {
		m.reset(f)
	}
	for i := 0; i < len(m.nodes); i++ { //nolint:intrange // linking a node may add more
		m.link(i)
	}
	m.weighEvidence()
}

func (m *model) reset(f *fact) {
	m.expect(f)
	m.markRivals(f)
	f.passes, f.suspicion = f.passes[:0], 0
	switch {
	case f.erratic:
		f.status = erratic
	case f.to == nowhere:
		f.status = leaves
	case !f.believed && m.isExit(f.group):
		f.status = avoided
	default:
		f.status = pending
	}
}

// isExit reports whether a group is on an edge where every believed move left the keyboard.
// Two such moves are enough. One is enough if the cursor has often left this layer already.
func (m *model) isExit(g group) bool {
	side, often := m.tallies[g.side()], m.tallies[layerGroup(g.layer)].ends[nowhere] > 2
	enough := side.moves >= 2 || (side.moves == 1 && often)
	return g.terrain == edge && enough && side.ends[nowhere] == side.moves
}

// nodeSomewhereOn returns the node for a cursor that is on an unknown cell of a wide key.
func (m *model) nodeSomewhereOn(key device.State) int {
	known := len(m.nodes)
	at := m.node(somewhereOn(key))
	if len(m.nodes) > known {
		m.update()
	}
	return at
}

// link points a node's buttons to where they are now expected to lead.
func (m *model) link(i int) {
	n := m.nodes[i]
	for button, f := range n.facts {
		switch {
		case f == nil:
		case f.status.isUnusable():
			n.next[button], n.keys[button] = noNode, nowhere
		case n.keys[button] != f.to:
			n.next[button], n.keys[button] = m.node(m.arrive(n.spot, button, f.to)), f.to
		}
	}
}

// doubt returns the chance that a move does not lead where it is expected to.
func (f *fact) doubt() float64 {
	var odds float64
	for _, r := range f.rivals {
		odds += r.chance
	}
	return min(odds/(1+odds)+f.suspicion, 0.99)
}

// reach returns the nodes that the expected moves lead to from some, nearest first.
func (m *model) reach(from []int, follows func(*fact) bool) []int {
	order, _ := graph.Reach(len(m.nodes), from, func(next []int, at int) []int {
		for button, f := range m.nodes[at].facts {
			if f != nil && follows(f) {
				next = append(next, m.nodes[at].next[button])
			}
		}
		return next
	})
	return order
}

func anyMove(*fact) bool { return true }
