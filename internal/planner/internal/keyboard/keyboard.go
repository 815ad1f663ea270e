// Package keyboard solves any keyboard on which the text is typed in order.
//
// Take any presses that enter a text, and mark the moment at which each
// character is written for the last time. Between one mark and the next, the
// screen holds a finished prefix and perhaps some junk, which must go before
// the next character is written. Only the junk's length matters.
//
// So after each character, only the frontier matters: the states
// that could have just written it, and the least cost of each. One search over
// (state, length of junk) leads from a frontier to the next (search.go). On an
// ordinary keyboard that is a plain breadth-first sweep (sweep.go).
//
// Subtract a frontier's smallest cost from all of its costs, and it is often
// one that has been seen before. So the edges between frontiers are cached, and
// grow into an automaton that reads a character with one lookup (automaton.go).
// A plan reads the text forwards, and then traces the presses backwards (trace.go).
//
// Where keys join into one character, a text has many spellings. They make a
// graph (spellings.go, hangul.go), and the same automaton reads that (stages.go).
// So do the ways to keep a part of what the screen already holds (prefix.go).
//
// docs/algorithm.md draws a small example.
package keyboard

import (
	"context"
	"math"
	"sync"
	"sync/atomic"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/graph"
	"github.com/joyspell/joyspell/internal/planner/internal/moves"
)

// A Solver plans for one keyboard, from any start. It is safe for concurrent use.
type Solver struct {
	rules *device.Rules
	moves *moves.Table

	tails     []tail
	firstTail []int32 // by index into Keyboard.Texts
	longKeys  bool    // some key types several characters

	recent atomic.Pointer[region]
	homes  homes
}

// A tail is the characters of a key from some point on. Tail 0 has none.
type tail struct {
	first, last device.Char
	length      int32
}

// A region is the states that the cursor can reach from a start. A search can
// stop once it has seen them all. It serves every start within it, so on most
// keyboards there is only ever one.
type region struct {
	has      []bool // by state
	size     int
	sweeps   *sweepTable // nil unless the keyboard is ordinary
	used     atomic.Bool // whether any text has been solved in it
	automata sync.Pool   // each goroutine borrows its own, so no lock is needed
}

// A Task is one text to type in order.
type Task struct {
	Start    device.Start  // the cursor is known, and the caret is at the end
	Text     string        // for Spellings and Hangul
	Chars    []device.Char // the encoded text, for the other methods
	CostOnly bool          // the solution needs no Text and no Runs
}

// A Solution is the cheapest presses that a solver found for a text.
type Solution struct {
	Text   string // as the device shows it
	Runs   []device.Run
	Cost   int64
	Proved bool // no presses are cheaper
}

// A Method is one way to solve a task: [Automaton], [Sweep], [KeepPrefix], [Spellings] or
// [Hangul]. The caller chooses which.
type Method func(context.Context, *Solver, Task) (Solution, error)

// unlimited is the room of a text with no maximum length.
const unlimited = math.MaxInt32

// New returns a solver for a keyboard.
func New(table *moves.Table) *Solver {
	k := table.Rules.Keyboard
	s := &Solver{
		rules:     table.Rules,
		moves:     table,
		tails:     make([]tail, 1, 1+len(k.Texts)),
		firstTail: make([]int32, len(k.Texts)),
	}
	for i, text := range k.Texts {
		s.firstTail[i] = int32(len(s.tails))
		for j, char := range text {
			s.tails = append(s.tails, tail{first: char, last: text[len(text)-1], length: int32(len(text) - j)})
		}
		s.longKeys = s.longKeys || len(text) > 1
	}
	return s
}

// borrow returns an automaton for a region that has the state.
func (s *Solver) borrow(state device.State) *automaton {
	r := s.regionOf(state)
	r.markUsed()
	if a, ok := r.automata.Get().(*automaton); ok {
		return a
	}
	return newAutomaton(s, r)
}

func (s *Solver) regionOf(state device.State) *region {
	r := s.recent.Load()
	if r == nil || !r.has[state] {
		r = s.newRegion(state)
		s.recent.Store(r)
	}
	return r
}

func (s *Solver) newRegion(start device.State) *region {
	r := &region{}
	appendNext := s.moves.AppendNext
	if s.isOrdinary() {
		r.sweeps = newSweepTable(s.moves)
		if !s.moves.Swaps {
			appendNext = r.sweeps.appendNext // the same states, but quicker
		}
	}
	states, reached := graph.Reach(s.moves.States(), []device.State{start}, appendNext)
	r.has, r.size = reached, len(states)
	if r.sweeps != nil {
		r.sweeps.addKeys(s.moves, reached)
	}
	return r
}

// markUsed writes only once, since goroutines that write one place slow each other down.
func (r *region) markUsed() {
	if !r.used.Load() {
		r.used.Store(true)
	}
}

// room returns how many characters fit after the first n.
func (s *Solver) room(n int) int32 {
	if s.rules.MaxLength == 0 {
		return unlimited
	}
	return int32(s.rules.MaxLength - n)
}
