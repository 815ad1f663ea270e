package keyboard

import (
	"context"
	"slices"
	"unsafe"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// An automaton is the frontiers and edges met so far. It is a cache: when it
// outgrows its budget it starts again, and frontiers still in use stay valid.
type automaton struct {
	solver *Solver
	region *region

	first         *frontier               // the last that a text was read from
	frontiers     [2]map[string]*frontier // by asKey; the second has the empty prefix
	edges         map[question]edge
	withRows      []*frontier
	trails        map[trailKey]trail
	bytes, budget int

	// The work of this one text. See charge.
	work    int
	charged map[question]bool

	search  search
	sweeper sweeper
}

const (
	maxBytes   = 16 << 20
	entryBytes = 96 // a generous guess at what a map spends on an entry

	longestRow = 256
	usesForRow = 4 // a row takes longer to make than a few hashes do
)

func newAutomaton(s *Solver, r *region) *automaton {
	const likely = 32 // entries that a short text makes
	return &automaton{
		solver:    s,
		region:    r,
		frontiers: [2]map[string]*frontier{make(map[string]*frontier, likely), {}},
		edges:     make(map[question]edge, likely),
		budget:    maxBytes,
		trails:    map[trailKey]trail{},
		search:    search{solver: s, states: r.size},
		sweeper:   sweeper{table: r.sweeps},
	}
}

// release gives a borrowed automaton back.
func (a *automaton) release() {
	a.work, a.charged = 0, nil
	a.region.automata.Put(a)
}

// firstFrontier returns the frontier of a screen that holds so many characters.
func (a *automaton) firstFrontier(state device.State, held int) *frontier {
	start := item{state: state, extra: heldText(int32(held))}
	if a.first == nil || a.first.items[0] != start {
		a.first = a.intern([]item{start}, true)
	}
	return a.first
}

// follow returns the edge that answers a question.
func (a *automaton) follow(ctx context.Context, q question) (edge, error) {
	e := a.edgeForAnyRoom(q)
	if !e.known || q.room <= e.reach {
		e = a.edges[q]
	}
	if !e.known {
		var err error
		if e, err = a.findEdge(ctx, q); err != nil {
			return edge{}, err
		}
	}
	a.remember(q, e)
	if e.work > 0 {
		return e, a.charge(q, e)
	}
	return e, nil
}

// edgeForAnyRoom returns what is known of a question if the room makes no difference.
func (a *automaton) edgeForAnyRoom(q question) edge {
	if q.from.row != nil && fitsRow(q) {
		if e := q.from.row[q.goal-finish]; e.known {
			return e
		}
	}
	q.room = anyRoom
	return a.edges[q]
}

func fitsRow(q question) bool { return q.goal >= finish && !q.kept && q.mode == 0 }

// findEdge answers a new question, by the quickest means that is right for it.
func (a *automaton) findEdge(ctx context.Context, q question) (edge, error) {
	if ctx.Err() != nil {
		return edge{}, ctx.Err()
	}
	e := edge{known: true}
	var items []item
	if a.canSweep(q) {
		items = a.sweeper.sweep(q.from.items, q.goal)
	} else {
		if err := a.search.run(ctx, q); err != nil {
			return edge{}, err
		}
		items, e.reach, e.work = a.search.items(), a.search.reach, a.search.deepWork()
	}
	if len(items) > 0 {
		e.cost = subtractLeast(items)
		e.to = a.intern(items, false)
	}
	a.spend(0)
	a.edges[cacheKey(q, e)] = e
	return e, nil
}

func cacheKey(q question, e edge) question {
	if q.room > e.reach {
		q.room = anyRoom
	}
	return q
}

// subtractLeast makes the first of sorted items cost 0, and returns what it did cost.
func subtractLeast(items []item) int64 {
	least := items[0].cost
	for i := range items {
		items[i].cost -= least
	}
	return least
}

// remember puts an edge in its frontier's row, once that is used enough to have one.
func (a *automaton) remember(q question, e edge) {
	f, chars := q.from, a.solver.rules.Chars.Len()
	if !fitsRow(q) || q.room <= e.reach || e.work > 0 || chars > longestRow {
		return
	}
	if f.row == nil {
		f.uses++
		if f.uses < usesForRow {
			return
		}
		length := chars - int(finish)
		a.spend(length * int(unsafe.Sizeof(e)))
		f.row = make([]edge, length)
		a.withRows = append(a.withRows, f)
	}
	f.row[q.goal-finish] = e
}

// Searching deep junk afresh for each character takes quadratic time, so one
// text may take only maxWork nodes of such searches.
const (
	maxWork  = 1 << 24
	workUnit = 1 << 8
)

// charge counts an edge's work, once for each text. It does so even if the
// edge was cached, so that no text is refused one time and accepted the next.
func (a *automaton) charge(q question, e edge) error {
	q = cacheKey(q, e)
	if a.charged[q] {
		return nil
	}
	if a.charged == nil {
		a.charged = map[question]bool{}
	}
	a.charged[q] = true
	a.work += int(e.work) * workUnit
	if a.work > maxWork {
		return device.PastLimit(words.WorkLimit.With(maxWork))
	}
	return nil
}

// intern returns the one frontier that has these items.
func (a *automaton) intern(items []item, empty bool) *frontier {
	known := a.frontiers[0]
	if empty {
		known = a.frontiers[1]
	}
	if f := known[asKey(items)]; f != nil {
		return f
	}
	f := &frontier{items: slices.Clone(items), empty: empty}
	for _, it := range items {
		f.held = max(f.held, it.extra.held())
	}
	a.spend(len(asKey(items)))
	known[asKey(f.items)] = f
	return f
}

// asKey views items as a map key, without a copy. An item has no padding.
func asKey(items []item) string {
	return unsafe.String((*byte)(unsafe.Pointer(&items[0])), len(items)*int(unsafe.Sizeof(item{})))
}

// spend makes room for one more entry that holds so many bytes.
func (a *automaton) spend(bytes int) {
	if a.bytes > a.budget {
		clear(a.frontiers[0])
		clear(a.frontiers[1])
		clear(a.edges)
		clear(a.trails)
		for _, f := range a.withRows {
			f.row, f.uses = nil, 0
		}
		a.withRows, a.bytes = nil, 0
	}
	a.bytes += entryBytes + bytes
}
