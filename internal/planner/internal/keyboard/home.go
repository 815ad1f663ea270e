package keyboard

import (
	"context"
	"slices"
	"sync"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/graph"
	"github.com/joyspell/joyspell/internal/planner/internal/moves"
)

// An origin is the state in which a plan starts to type.
type origin struct {
	state  device.State
	homing []device.Run // the presses that bring a cursor there from anywhere, if it cannot be seen
}

// A homingCase is what homing depends on. The cursor may be in any state from first up to end.
type homingCase struct {
	fullness   moves.Fullness
	first, end device.State
}

// homes remembers the origins that have been found for a cursor that could be anywhere.
type homes struct {
	mu    sync.Mutex
	found map[homingCase]origin
}

// Home returns the presses that bring a cursor from anywhere to one place, and
// the start that they leave. If the cursor can be seen there are none.
func (s *Solver) Home(ctx context.Context, start device.Start) ([]device.Run, device.Start, error) {
	if !start.Anywhere {
		return nil, start, nil
	}
	home, err := s.origin(ctx, start)
	start.Cursor, start.Anywhere = int(home.state), false
	return slices.Clone(home.homing), start, err
}

// origin returns the home for a cursor that could be anywhere. It searches for each only once.
func (s *Solver) origin(ctx context.Context, start device.Start) (origin, error) {
	possible := homingCase{fullness: s.moves.FullnessOf(len(start.Text)), end: device.State(s.moves.States())}
	if start.LayerKnown {
		layer := s.rules.Keyboard.LayerOf(device.State(start.Cursor))
		possible.first, possible.end = layer.First, layer.End
	}
	s.homes.mu.Lock()
	defer s.homes.mu.Unlock()
	if home, ok := s.homes.found[possible]; ok {
		return home, nil
	}
	home, err := s.findHome(ctx, possible)
	if err != nil {
		return origin{}, err
	}
	if s.homes.found == nil {
		s.homes.found = map[homingCase]origin{}
	}
	s.homes.found[possible] = home
	return home, nil
}

// maxHomingWork is how many states homing may move: about a second's work.
// It is enough to push the cursor into a corner of the largest grid.
const maxHomingWork = 1 << 27

// findHome finds presses that bring the cursor to one state from every state,
// and leave the text alone. It follows the whole set of states that the cursor
// might be in, so what it finds is right from each of them.
//
// Finding the shortest is NP-hard. So this repeatedly takes the fewest presses
// that make the set smaller. It does that once with each button first in the
// order, and keeps the cheapest result.
func (s *Solver) findHome(ctx context.Context, possible homingCase) (origin, error) {
	h := homingSearch{moves: s.moves, fullness: possible.fullness, workLeft: maxHomingWork}
	buttons := s.moves.Buttons
	var best origin
	found := false
	for first := range max(len(buttons), 1) {
		order := slices.Concat(buttons[first:], buttons[:first])
		states := make([]device.State, possible.end-possible.first)
		for i := range states {
			states[i] = possible.first + device.State(i)
		}
		var runs []device.Run
		for len(states) > 1 && ctx.Err() == nil {
			runs, states = h.shrink(runs, states, order)
		}
		if len(states) == 1 && (!found || s.rules.Cost(runs) < s.rules.Cost(best.homing)) {
			best, found = origin{states[0], runs}, true
		}
	}
	switch {
	case ctx.Err() != nil:
		return origin{}, ctx.Err()
	case !found:
		return origin{}, device.ErrNoHome
	}
	return best, nil
}

type homingSearch struct {
	moves    *moves.Table
	fullness moves.Fullness
	workLeft int
}

// shrink appends the fewest presses that leave fewer states. It returns no
// states if it finds no such presses.
func (h *homingSearch) shrink(runs []device.Run, states []device.State, buttons []int) ([]device.Run, []device.State) {
	if h.workLeft <= 0 {
		return nil, nil
	}
	const maxHeld = 1 << 23 // states in all sets, to bound memory
	path := graph.SetSearch[device.State]{
		Buttons: buttons,
		Move:    h.move,
		Goal:    func(next []device.State) bool { return len(next) < len(states) },
		MaxSets: maxHeld / (len(states) + entryBytes/4),
		MaxWork: h.workLeft,
	}.Shortest(states)
	h.workLeft -= path.Work
	for _, button := range path.Presses {
		runs = device.AppendRun(runs, button, 1)
	}
	return runs, path.End
}

// move refuses a press that does more than move the cursor.
func (h *homingSearch) move(from device.State, button int) (to device.State, ok bool) {
	press := &h.moves.From(h.fullness, from)[button]
	return press.To, press.Effect == device.None
}
