package keyboard

import (
	"context"
	"slices"
	"unsafe"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// An automaton is a cache of the frontiers and edges found so far.
// It is emptied when it outgrows its budget. Frontiers still in use stay valid.
type automaton struct {
	solver *Solver
	region *region

	first         *frontier               // the frontier that the last text started from
	frontiers     [2]map[string]*frontier // by asKey; the second has the empty prefix
	edges         map[question]edge
	withRows      []*frontier
	trails        map[trailKey]trail
	bytes, budget int

	// The work of this one text. See countWork.
	work    int
	counted map[question]bool

	search  search
	sweeper sweeper
}

const (
	maxBytes   = 16 << 20
	entryBytes = 96 // an upper estimate of the memory of one map entry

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
	a.work, a.counted = 0, nil
	a.region.automata.Put(a)
}

// firstFrontier returns the frontier of the starting screen, which holds that many characters.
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
	if !e.known || q.room <= e.roomUsed {
		e = a.edges[q]
	}
	if !e.known {
		var err error
		if e, err = a.findEdge(ctx, q); err != nil {
			return edge{}, err
		}
	}
	a.addToRow(q, e)
	if e.work > 0 {
		return e, a.countWork(q, e)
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

// findEdge answers a new question, with a sweep if it can and a search if not.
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
		items, e.roomUsed, e.work = a.search.items(), a.search.roomUsed, a.search.deepWork()
	}
	if len(items) > 0 {
		e.cost = subtractLeast(items)
		e.to = a.intern(items, false)
	}
	a.reserve(0)
	a.edges[cacheKey(q, e)] = e
	return e, nil
}

func cacheKey(q question, e edge) question {
	if q.room > e.roomUsed {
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

// addToRow puts an edge in its frontier's row, if the frontier is used often enough to have a row.
func (a *automaton) addToRow(q question, e edge) {
	f, chars := q.from, a.solver.rules.Chars.Len()
	if !fitsRow(q) || q.room <= e.roomUsed || e.work > 0 || chars > longestRow {
		return
	}
	if f.row == nil {
		f.uses++
		if f.uses < usesForRow {
			return
		}
		length := chars - int(finish)
		a.reserve(length * int(unsafe.Sizeof(e)))
		f.row = make([]edge, length)
		a.withRows = append(a.withRows, f)
	}
	f.row[q.goal-finish] = e
}

// To search long junk again for each character takes quadratic time.
// So such searches may visit only maxWork nodes for one text.
const (
	maxWork  = 1 << 24
	workUnit = 1 << 8
)

// countWork counts an edge's work, once for each text. It counts a cached edge
// too, so that the same text is always accepted or always refused.
func (a *automaton) countWork(q question, e edge) error {
	q = cacheKey(q, e)
	if a.counted[q] {
		return nil
	}
	if a.counted == nil {
		a.counted = map[question]bool{}
	}
	a.counted[q] = true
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
	a.reserve(len(asKey(items)))
	known[asKey(f.items)] = f
	return f
}

// asKey views items as a map key, without a copy. An item has no padding.
func asKey(items []item) string {
	return unsafe.String((*byte)(unsafe.Pointer(&items[0])), len(items)*int(unsafe.Sizeof(item{})))
}

// reserve makes room for one more entry of that size. It may empty the cache.
func (a *automaton) reserve(bytes int) {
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
