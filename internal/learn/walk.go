package learn

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// The longest walks: a person must count their presses, and keep their place in the list.
const (
	mostPresses       = 48 // which keeps a walk's tests within the bits of a uint64
	mostPressesByHand = 18
	mostRunsByHand    = 6
)

// A walk is some presses to make before a question.
type walk struct {
	before *walk // the walk without its last press; nil if it has none
	button int
	at     int // a node

	presses, runs int
	tests         []*fact // the wanted moves on it; a set of them is a bit for each
	fresh         uint64  // those that no trial has passed yet
	spoilt        uint64  // those that have a ghost which has met the cursor
	ghosts        []haunt
	chance        float64 // that all goes as expected
	rank          float64 // among walks of its length
}

// A haunt is a place with the ghosts of some tests on it.
type haunt struct {
	ghost
	tests uint64
}

// A scout plans a walk by beam search: it lengthens walks one press at a time,
// and keeps only the most promising of those that end alike.
type scout struct {
	*model
	doubts map[*fact]float64
	last   map[*fact]bool // see mustBeLast
	slots  []int          // by ghost: where it is in the list being made
}

// plan returns the presses that are most worth a question, or nil if no wanted move is near.
func (m *model) plan(start int, confirmed bool) []int {
	suspect := slices.IndexFunc(m.nodes[start].facts, (*fact).isPrimeSuspect)
	if suspect >= 0 && m.mayPress(suspect, confirmed) {
		return []int{suspect}
	}
	s := scout{model: m, doubts: map[*fact]float64{}, last: map[*fact]bool{}}
	s.slots = make([]int, len(m.nodes)*(len(m.draft.Buttons)+1))
	for _, f := range m.facts {
		s.doubts[f], s.last[f] = f.doubt(), m.mustBeLast(f)
	}
	const patience = 10 // presses beyond the best walk so far
	var best *walk
	var bestWorth float64
	for beam := []*walk{{at: start, chance: 1}}; len(beam) > 0; {
		var longer []*walk
		for _, w := range beam {
			for button, f := range m.nodes[w.at].facts {
				next := s.extend(w, button, confirmed)
				if next == nil {
					continue
				}
				if next.promise() > 0 && s.worth(next, next.spoilt) > bestWorth {
					if worth := s.worth(next, s.spoiltAtEnd(next)); worth > bestWorth {
						best, bestWorth = next, worth
					}
				}
				if !s.last[f] && next.chance > 0.2 {
					longer = append(longer, next)
				}
			}
		}
		beam = s.thin(longer)
		if best != nil && len(beam) > 0 && beam[0].presses > best.presses+patience {
			break
		}
	}
	return best.buttons()
}

func (w *walk) buttons() []int {
	var buttons []int
	for ; w != nil && w.before != nil; w = w.before {
		buttons = append(buttons, w.button)
	}
	slices.Reverse(buttons)
	return buttons
}

// thin keeps the most promising walks, and only one for each way to end.
func (s *scout) thin(walks []*walk) []*walk {
	const width = 32
	slices.SortFunc(walks, func(a, b *walk) int { return cmp.Compare(b.rank, a.rank) })
	type ending struct{ at, runs int }
	seen := map[ending]bool{}
	var kept []*walk
	for _, w := range walks {
		e := ending{at: w.at}
		if s.options.ByHand {
			e.runs = w.runs
		}
		if !seen[e] && len(kept) < width {
			seen[e], kept = true, append(kept, w)
			s.moveGhosts(w)
		}
	}
	return kept
}

// The weights that make one walk better than another, as found by trying them on random keyboards.
const (
	runCost    = 1.5  // what one of a person's few runs would settle if it were spent elsewhere
	partial    = 0.4  // the worth of a spoilt test
	doubtWorth = 12   // the worth of one bit about a doubtful move
	lastDoubt  = 0.12 // see mustBeLast
)

// extend returns a walk with one more press, or nil if that may not be made.
// Its ghosts are left to moveGhosts, since most walks are not kept.
func (s *scout) extend(w *walk, button int, confirmed bool) *walk {
	n := &s.nodes[w.at]
	if n.next[button] == lost || !s.mayPress(button, confirmed && w.presses == 0) {
		return nil
	}
	if n.facts[button].isPrimeSuspect() && w.presses > 0 {
		return nil
	}
	next := *w
	next.before, next.button, next.at, next.ghosts = w, button, n.next[button], nil
	next.presses++
	if w.presses == 0 || button != w.button {
		next.runs++
	}
	if !s.allows(next.presses, next.runs) {
		return nil
	}
	if f := n.facts[button]; f.status == wanted && !slices.Contains(w.tests, f) {
		if len(f.passes) == 0 {
			next.fresh |= 1 << len(w.tests)
		}
		next.tests = append(slices.Clip(w.tests), f)
		next.chance *= 1 - s.doubts[f]
	}
	for _, h := range w.ghosts {
		if s.drift(h.ghost, button) == (ghost{next.at, onKeys}) {
			next.spoilt |= h.tests
		}
	}
	next.rank = next.promise()
	if s.options.ByHand {
		next.rank -= runCost * float64(next.runs)
	}
	return &next
}

// moveGhosts works out where the ghosts are after a walk's last press.
func (s *scout) moveGhosts(w *walk) {
	if w.ghosts != nil {
		return
	}
	w.ghosts = make([]haunt, 0, len(w.before.ghosts)+1)
	add := func(g ghost, tests uint64) {
		slot := &s.slots[g.node*(len(s.draft.Buttons)+1)+g.exit+1]
		if *slot >= len(w.ghosts) || w.ghosts[*slot].ghost != g {
			*slot, w.ghosts = len(w.ghosts), append(w.ghosts, haunt{ghost: g})
		}
		w.ghosts[*slot].tests |= tests
	}
	for _, h := range w.before.ghosts {
		if tests := h.tests &^ w.spoilt; tests != 0 {
			add(s.drift(h.ghost, w.button), tests)
		}
	}
	if last := len(w.before.tests); last < len(w.tests) {
		for _, r := range w.tests[last].rivals {
			if r.matters {
				add(s.ghostOf(w.before.at, w.button, r.to), 1<<last)
			}
		}
	}
}

// spoiltAtEnd returns the tests that have a ghost on a key with the same label as the cursor's.
func (s *scout) spoiltAtEnd(w *walk) uint64 {
	s.moveGhosts(w)
	spoilt, label := w.spoilt, s.cells[s.keyAt(w.at)].Label
	for _, h := range w.ghosts {
		if key := s.keyOf(h.ghost); key != nowhere && s.cells[key].Label == label {
			spoilt |= h.tests
		}
	}
	return spoilt
}

// gain returns how many moves a walk would settle. A spoilt test still rules out most rivals the first time.
func (w *walk) gain(spoilt uint64) float64 {
	return float64(len(w.tests)-bits.OnesCount64(spoilt)) + partial*float64(bits.OnesCount64(spoilt&w.fresh))
}

func (w *walk) promise() float64 { return w.gain(w.spoilt) * w.chance }

// worth returns what is to be learnt by asking at the end of a walk, roughly in moves settled.
func (s *scout) worth(w *walk, spoilt uint64) float64 {
	const pressCost = 0.001
	gain := w.gain(spoilt)
	// What a doubtful move shows is worth more than itself, since it tells of others like it.
	worth := gain * (w.chance + doubtWorth*entropy(w.chance)/float64(len(w.tests)))
	for button, f := range s.nodes[w.at].facts {
		if gain > 0 && f != nil && f.status == wanted && (!s.harmless[button] || f.isPrimeSuspect()) {
			worth += 3 // the next walk can begin with a move that none may have in its middle
		}
	}
	return worth * (1 - pressCost*float64(w.presses))
}

// entropy returns how many bits an answer holds, if it is as expected with this chance.
func entropy(chance float64) float64 {
	if chance <= 0 || chance >= 1 {
		return 0
	}
	return -chance*math.Log2(chance) - (1-chance)*math.Log2(1-chance)
}

// allows reports whether a walk is short enough for whoever presses. Walks shorten while surprises keep coming.
func (m *model) allows(presses, runs int) bool {
	if presses > max(mostPresses>>max(m.streak-1, 0), 6) {
		return false
	}
	if m.options.ByHand {
		return presses <= mostPressesByHand && runs <= mostRunsByHand
	}
	return true
}

// mayPress is the one test of whether a button is safe: a button that could
// type is pressed only on a key that the last answer confirmed.
func (m *model) mayPress(button int, onConfirmedKey bool) bool {
	return m.harmless[button] || onConfirmedKey
}

// mustBeLast reports whether to look at once after a move. If it may well lead
// elsewhere, the answer then says where; if it may leave, the way back is short.
func (m *model) mustBeLast(f *fact) bool {
	mayLeave := len(f.rivals) > 0 && f.rivals[0].to == nowhere && f.rivals[0].chance > 0.05
	return mayLeave || f.doubt()-f.suspicion > lastDoubt || f.isPrimeSuspect()
}

func runsOf(presses []int) []device.Run {
	var runs []device.Run
	for _, button := range presses {
		runs = device.AppendRun(runs, button, 1)
	}
	return runs
}
