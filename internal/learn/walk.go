package learn

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// The longest walks. Those by hand are short, because a person must count the presses.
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

	presses, runs  int
	tests          []*fact // the pending moves on it; a set of them has one bit for each
	fresh          uint64  // those that no trial has passed yet
	inconclusive   uint64  // those with a rival position that has met the cursor
	rivalPositions []testsAtPosition
	chance         float64 // that all goes as expected
	rank           float64 // among walks of its length
}

// A testsAtPosition is a rival position, and the tests that have a rival there.
type testsAtPosition struct {
	rivalPosition
	tests uint64
}

// A walkSearch plans a walk by beam search.
// It makes walks longer by one press at a time, and keeps only the best of those that end alike.
type walkSearch struct {
	*model
	doubts map[*fact]float64
	last   map[*fact]bool // see mustBeLast
	slots  []int          // by rival position: its index in the list that is being made
}

// plan returns the most useful presses for the next question, or nil if no pending move is near.
func (m *model) plan(start int, confirmed bool) []int {
	suspect := slices.IndexFunc(m.nodes[start].facts, (*fact).isLikelyWrong)
	if suspect >= 0 && m.mayPress(suspect, confirmed) {
		return []int{suspect}
	}
	s := walkSearch{model: m, doubts: map[*fact]float64{}, last: map[*fact]bool{}}
	s.slots = make([]int, len(m.nodes)*(len(m.draft.Buttons)+1))
	for _, f := range m.facts {
		s.doubts[f], s.last[f] = f.doubt(), m.mustBeLast(f)
	}
	const mostExtraPresses = 10 // presses beyond the best walk so far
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
				if next.expectedGain() > 0 && s.worth(next, next.inconclusive) > bestWorth {
					if worth := s.worth(next, s.inconclusiveAtEnd(next)); worth > bestWorth {
						best, bestWorth = next, worth
					}
				}
				if !s.last[f] && next.chance > 0.2 {
					longer = append(longer, next)
				}
			}
		}
		beam = s.keepBest(longer)
		if best != nil && len(beam) > 0 && beam[0].presses > best.presses+mostExtraPresses {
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

// keepBest keeps the best walks, and only one for each way to end.
func (s *walkSearch) keepBest(walks []*walk) []*walk {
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
			s.moveRivalPositions(w)
		}
	}
	return kept
}

// The weights that compare walks. They were tuned on random keyboards.
const (
	runCost            = 1.5  // what one of a person's few runs would settle if it were spent elsewhere
	inconclusiveWorth  = 0.4  // the worth of an inconclusive test
	doubtWorth         = 12   // the worth of one bit about a doubtful move
	doubtThatEndsAWalk = 0.12 // see mustBeLast
)

// extend returns a walk with one more press, or nil if that press is not allowed.
// It leaves the rival positions to moveRivalPositions, because most walks are not kept.
func (s *walkSearch) extend(w *walk, button int, confirmed bool) *walk {
	n := &s.nodes[w.at]
	if n.next[button] == noNode || !s.mayPress(button, confirmed && w.presses == 0) {
		return nil
	}
	if n.facts[button].isLikelyWrong() && w.presses > 0 {
		return nil
	}
	next := *w
	next.before, next.button, next.at, next.rivalPositions = w, button, n.next[button], nil
	next.presses++
	if w.presses == 0 || button != w.button {
		next.runs++
	}
	if !s.isShortEnough(next.presses, next.runs) {
		return nil
	}
	if f := n.facts[button]; f.status == pending && !slices.Contains(w.tests, f) {
		if len(f.passes) == 0 {
			next.fresh |= 1 << len(w.tests)
		}
		next.tests = append(slices.Clip(w.tests), f)
		next.chance *= 1 - s.doubts[f]
	}
	for _, rivals := range w.rivalPositions {
		if s.advance(rivals.rivalPosition, button) == (rivalPosition{next.at, onKeys}) {
			next.inconclusive |= rivals.tests
		}
	}
	next.rank = next.expectedGain()
	if s.options.ByHand {
		next.rank -= runCost * float64(next.runs)
	}
	return &next
}

// moveRivalPositions computes the rival positions after a walk's last press.
func (s *walkSearch) moveRivalPositions(w *walk) {
	if w.rivalPositions != nil {
		return
	}
	w.rivalPositions = make([]testsAtPosition, 0, len(w.before.rivalPositions)+1)
	add := func(position rivalPosition, tests uint64) {
		slot := &s.slots[position.node*(len(s.draft.Buttons)+1)+position.exit+1]
		if *slot >= len(w.rivalPositions) || w.rivalPositions[*slot].rivalPosition != position {
			*slot = len(w.rivalPositions)
			w.rivalPositions = append(w.rivalPositions, testsAtPosition{rivalPosition: position})
		}
		w.rivalPositions[*slot].tests |= tests
	}
	for _, rivals := range w.before.rivalPositions {
		if tests := rivals.tests &^ w.inconclusive; tests != 0 {
			add(s.advance(rivals.rivalPosition, w.button), tests)
		}
	}
	if last := len(w.before.tests); last < len(w.tests) {
		for _, r := range w.tests[last].rivals {
			if r.matters {
				add(s.rivalPositionAfter(w.before.at, w.button, r.to), 1<<last)
			}
		}
	}
}

// inconclusiveAtEnd returns the tests that have a rival position with the same label as the cursor's key.
func (s *walkSearch) inconclusiveAtEnd(w *walk) uint64 {
	s.moveRivalPositions(w)
	inconclusive, label := w.inconclusive, s.cells[s.keyAt(w.at)].Label
	for _, rivals := range w.rivalPositions {
		if key := s.keyOf(rivals.rivalPosition); key != nowhere && s.cells[key].Label == label {
			inconclusive |= rivals.tests
		}
	}
	return inconclusive
}

// gain returns how many moves a walk would settle.
// The first inconclusive test of a move counts in part, because it rules out most rivals.
func (w *walk) gain(inconclusive uint64) float64 {
	conclusive := len(w.tests) - bits.OnesCount64(inconclusive)
	return float64(conclusive) + inconclusiveWorth*float64(bits.OnesCount64(inconclusive&w.fresh))
}

func (w *walk) expectedGain() float64 { return w.gain(w.inconclusive) * w.chance }

// worth estimates how much a question at the end of a walk would teach, in moves settled.
func (s *walkSearch) worth(w *walk, inconclusive uint64) float64 {
	const pressCost = 0.001
	gain := w.gain(inconclusive)
	// A doubtful move is worth more, because it also teaches about similar moves.
	worth := gain * (w.chance + doubtWorth*entropy(w.chance)/float64(len(w.tests)))
	for button, f := range s.nodes[w.at].facts {
		if gain > 0 && f != nil && f.status == pending && (!s.harmless[button] || f.isLikelyWrong()) {
			worth += 3 // the next walk can begin with a move that is allowed only as a first press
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

// isShortEnough reports whether a walk is short enough for whoever presses.
// Walks get shorter while surprises keep coming.
func (m *model) isShortEnough(presses, runs int) bool {
	if presses > max(mostPresses>>max(m.recentSurprises-1, 0), 6) {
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

// mustBeLast reports whether to ask a question straight after a move.
// If the move may lead elsewhere, the answer then says where.
// If it may leave the keyboard, the way back is short.
func (m *model) mustBeLast(f *fact) bool {
	mayLeave := len(f.rivals) > 0 && f.rivals[0].to == nowhere && f.rivals[0].chance > 0.05
	return mayLeave || f.doubt()-f.suspicion > doubtThatEndsAWalk || f.isLikelyWrong()
}

func runsOf(presses []int) []device.Run {
	var runs []device.Run
	for _, button := range presses {
		runs = device.AppendRun(runs, button, 1)
	}
	return runs
}
