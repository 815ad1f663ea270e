// Package caret plans for a keyboard whose caret can move. There a text can be
// typed in any order, and a wrong one can be mended in place.
//
// Take a row of keys 1 to 9 with the cursor on 1, and buttons L and R that
// move the caret. To type 918, the 1 should go first, since the cursor is on it:
//
//	in order               out of order
//	→×8 OK   9|            OK       1|
//	←×8 OK   91|           →×7 OK   18|
//	→×7 OK   918|          L×2      |18
//	                       → OK     9|18
//	26 presses             13 presses
//
// An edit types one key, or deletes from the starting text. A script is a set
// of edits that turns the starting text into the wanted one (script.go). From an
// empty screen that is to type every character; from any other there are many
// (grid.go). The hard part is the order of the edits (search.go). Between two
// edits, the presses are a shortest path over the keyboard (distance.go).
// task.go puts these together.
//
// Junk is a character that is typed and later removed. No plan made here types
// any, but [Result.Proved] covers every sequence of presses. It needs four lemmas:
//
//  1. Junk can help a plan only by moving the cursor (graph.go).
//  2. No plan that follows a script costs less than its lower bound (candidates.go).
//  3. The rest of a plan depends only on the edits done, the caret and the
//     cursor (search.go).
//  4. The edits still to do cost at least as much as most of them would alone (table.go).
//
// The search is exponential, so it has a limit, in steps and not in time.
// Past the limit it keeps only the most promising orders (tree.go), and proves
// nothing.
//
// docs/algorithm.md says what is proved, in a user's terms.
package caret

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/planner/internal/moves"
)

// maxCells is the largest keyboard on which to search. The tables of distances
// grow with the square of it. Real keyboards have a few hundred.
const maxCells = 2048

// A Solver plans for one keyboard from any start. It is safe for concurrent use.
type Solver struct {
	rules      *device.Rules
	keys       *keys
	real       *graphs
	withJunk   *graphs // may be real: see lemma 1
	freeTyping *graph  // typing moves the cursor at no cost: see lemmas 2 and 4

	memories sync.Pool // so that each short text allocates little
}

// New returns a solver, or nil if no usable button moves the caret.
func New(table *moves.Table) *Solver {
	if !table.HasCaret {
		return nil
	}
	s := &Solver{rules: table.Rules, keys: newKeys(table.Rules.Keyboard)}
	s.real = newGraphs(table, s.keys)
	s.withJunk = s.real.withJunk()
	s.freeTyping = s.real.usual.withTypingAsMoves(func(press) int64 { return 0 })
	s.memories.New = func() any { return new(memory) }
	return s
}

// Never is more than any plan costs. Sums of up to 255 of it do not overflow.
const Never = 1 << 55

// A Result is the outcome of trying to beat a cost.
type Result struct {
	Found bool         // whether there is a cheaper plan
	Runs  []device.Run // the cheapest found
	// Proved says that no presses at all are cheaper than Runs or, if none
	// were found, than the cost to beat.
	Proved bool
}

// Beat looks for presses that enter a text for less than a cost, which may be
// [Never]. The cursor's place must be known.
func (s *Solver) Beat(ctx context.Context, start device.Start, text []device.Char, cost int64) (Result, error) {
	if len(s.rules.Keyboard.Cells) > maxCells {
		return Result{}, nil
	}
	if s.rules.MaxLength > 0 && len(text) > s.rules.MaxLength {
		return Result{Proved: true}, nil
	}
	t := &task{Solver: s, memory: s.memories.Get().(*memory), start: start, text: text, cost: cost}
	defer s.memories.Put(t.memory)

	proved := t.solve(ctx)
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	if !t.found {
		return Result{Proved: proved}, nil
	}
	return Result{Found: true, Runs: s.real.presses(start, t.steps), Proved: proved}, nil
}

// ToEnd returns presses that bring the caret to the end of the text, from where
// a plan in order can go on, and the screen that they leave.
func (s *Solver) ToEnd(start device.Start) (runs []device.Run, after device.Start, ok bool) {
	g := s.real.at(len(start.Text))
	from := device.State(start.Cursor)
	stops := g.arrivals(from, caretRight)
	if len(stops) == 0 {
		return nil, start, false
	}
	runs = g.walk(nil, from, stops[0], start.AfterCaret)
	start.Cursor, start.AfterCaret = int(stops[0].to), 0
	return runs, start, true
}

// LowerBoundInOrder returns a cost that no plan in order can beat. Such a plan must
// delete all that follows the first wrong character, and type the rest.
func (s *Solver) LowerBoundInOrder(start device.Start, text []device.Char) int64 {
	correct := device.CommonPrefix(start.Text, text)
	longestKey := len(slices.MaxFunc(s.keys.texts, func(a, b []device.Char) int { return len(a) - len(b) }))
	count := (len(text) - correct) / max(longestKey, 1)
	clears := func(t device.Transition) bool { return t.Effect == device.Clear }
	if !slices.ContainsFunc(s.rules.Keyboard.Table, clears) {
		count += max(len(start.Text)-correct-1, 0) // a full text's last character may be typed over
	}
	cheapest := slices.MinFunc(s.rules.Buttons, func(a, b device.Button) int { return cmp.Compare(a.Cost, b.Cost) })
	return int64(count) * cheapest.Cost
}

// canProve reports whether lemma 1 holds for a text.
func (s *Solver) canProve(text []device.Char) bool {
	table := s.real.table
	fullMatters := table.Jumps || (s.rules.MaxLength > 0 && s.rules.Keyboard.Full.Replace)
	inLongKey := func(char device.Char) bool { return s.keys.inLongKey[char] }
	return !fullMatters && !table.Swaps && !slices.ContainsFunc(text, inLongKey)
}
