package graph

import (
	"slices"
	"unsafe"
)

// A SetSearch finds presses for a cursor that may be in any of several states.
// It follows the whole set, so what it finds is right from each of them.
type SetSearch[S Node] struct {
	// Buttons are tried in this order, which decides between paths of one length.
	Buttons []int
	// Move returns where a button leads from a state. If it refuses for one
	// state, the button is not pressed in any set that has the state.
	Move func(from S, button int) (to S, ok bool)
	// Goal reports whether to stop at a set, which is sorted and has no repeats.
	// It is not asked about the set that the search starts from.
	Goal func(states []S) bool

	// The search gives up once it holds MaxSets sets, or has done MaxWork. A
	// press is one unit of work for each state in the set. 0 means no limit.
	MaxSets, MaxWork int
}

// A Path is the outcome of a SetSearch.
type Path[S Node] struct {
	Presses []int // the buttons in order; nil if the search found nothing
	End     []S   // the set that they lead to
	Work    int   // what the search took, even if it found nothing
}

// A visit is a set of states, and the press that first led there.
type visit[S Node] struct {
	states []S
	parent int // an index into the visits
	button int
}

// Shortest returns the fewest presses that lead from some states to a set that Goal accepts.
func (s SetSearch[S]) Shortest(start []S) Path[S] {
	visits := []visit[S]{{states: toSet(slices.Clone(start))}}
	seen := map[string]bool{asKey(visits[0].states): true}
	work := 0
	for i := 0; i < len(visits) && within(len(visits), s.MaxSets) && within(work, s.MaxWork); i++ {
		for _, button := range s.Buttons {
			work += len(visits[i].states)
			next, ok := s.press(visits[i].states, button)
			if !ok || seen[asKey(next)] {
				continue
			}
			seen[asKey(next)] = true
			visits = append(visits, visit[S]{next, i, button})
			if s.Goal(next) {
				return Path[S]{Presses: pressesToLast(visits), End: next, Work: work}
			}
		}
	}
	return Path[S]{Work: work}
}

func within(n, limit int) bool { return limit == 0 || n < limit }

// press returns the set that a button leads to, unless Move refuses.
func (s SetSearch[S]) press(states []S, button int) (next []S, ok bool) {
	next = make([]S, len(states))
	for i, state := range states {
		if next[i], ok = s.Move(state, button); !ok {
			return nil, false
		}
	}
	return toSet(next), true
}

// toSet sorts states and drops repeats, in place.
func toSet[S Node](states []S) []S {
	slices.Sort(states)
	return slices.Compact(states)
}

// asKey views a set as a map key. A copy would double the search's memory.
func asKey[S Node](states []S) string {
	bytes := len(states) * int(unsafe.Sizeof(S(0)))
	return unsafe.String((*byte)(unsafe.Pointer(unsafe.SliceData(states))), bytes)
}

func pressesToLast[S Node](visits []visit[S]) (buttons []int) {
	for i := len(visits) - 1; i > 0; i = visits[i].parent {
		buttons = append(buttons, visits[i].button)
	}
	slices.Reverse(buttons)
	return buttons
}
