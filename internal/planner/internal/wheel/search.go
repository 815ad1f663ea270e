package wheel

import (
	"container/heap"
	"context"
	"errors"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// The search counts its work, and gives up at maxWork: within about a
// second and 40 MiB. The unit is one sum of bounds, which uses no memory.
const (
	maxWork       = 1 << 24
	workPerScreen = 128
	workPerBounds = 48
)

var errTooMuchWork = errors.New("too much work")

// A search is A* over the screens of a line. It takes them in order of what
// they have cost plus a lower bound on the rest, so the first to be finished is
// the cheapest. The bound is nearly always the true cost, and then the search
// visits only the screens of the plan.
type search struct {
	solver *Solver
	rules  *device.Rules
	wheel  *device.Wheel
	text   []device.Char
	// heuristicWeight adds that many eighths to the bound. With more than 0 the search
	// needs less work, but what it finds is not proved.
	heuristicWeight int64

	left, right *side
	boundCosts  boundCosts
	turning     map[device.Char][]int64 // by character and place; see turnCost

	reached map[line]*node
	waiting frontier
	work    int
}

// A node is the cheapest known way to a screen.
type node struct {
	line     line
	cost     int64
	bound    int64 // on the cost of finishing from here
	parent   *node
	button   int      // pressed on the parent; or turned
	opening  sequence // if there is no parent
	outdated bool     // a cheaper way has been found since
}

// turned is the button of a node that its parent's slot was turned to.
const turned = -1

func (s *Solver) solveLine(ctx context.Context, start device.Start, text []device.Char) (solution, error) {
	if err := s.checkLine(start, text); err != nil {
		return solution{}, err
	}
	// Every slot has bounds for every place in the text. Refuse before making them.
	slots := int64(len(start.Text) + len(text))
	if slots*slots*workPerBounds > 2*maxWork {
		return solution{}, device.PastLimit(words.LineSearchLimit)
	}
	for _, heuristicWeight := range [...]int64{0, 1, 8} {
		best, err := s.newSearch(text, heuristicWeight).runFrom(ctx, start)
		if !errors.Is(err, errTooMuchWork) {
			best.unproved = heuristicWeight > 0
			return best, err
		}
	}
	return solution{}, device.PastLimit(words.LineSearchLimit)
}

func (s *Solver) newSearch(text []device.Char, heuristicWeight int64) *search {
	return &search{
		solver:          s,
		rules:           s.rules,
		wheel:           s.wheel,
		text:            text,
		heuristicWeight: heuristicWeight,
		left:            newSide(false, s.left, s.right),
		right:           newSide(true, s.right, s.left),
		boundCosts:      s.boundCosts(text),
		turning:         map[device.Char][]int64{},
		reached:         map[line]*node{},
	}
}

func (s *search) runFrom(ctx context.Context, start device.Start) (solution, error) {
	if start.Anywhere {
		return s.runFromAnywhere(ctx, start)
	}
	s.reach(&node{line: s.firstLine(start)})
	return s.run(ctx, sequence{cost: never})
}

// checkLine refuses a text for a reason that needs no search.
func (s *Solver) checkLine(start device.Start, text []device.Char) error {
	if err := s.rules.CheckLength(text); err != nil {
		return err
	}
	if at := slices.Index(text, s.wheel.Blank); at >= 0 && s.wheel.BlankEndsText {
		return s.unreachable(text, at, words.BlankEndsText)
	}
	if last := len(text) - 1; last >= 0 && text[last] == s.wheel.Blank {
		return s.unreachable(text, last, words.BlanksAreTrimmed)
	}
	if s.finishOn(true).cost == never {
		return device.Unreachable(words.CannotFinish)
	}
	canFlip := cheapest(s.rules, device.CaseMode).exists()
	hasFlipped := start.Flipped || slices.ContainsFunc(start.Text, s.wheel.IsFlipped)
	if at := slices.IndexFunc(text, s.wheel.IsFlipped); at >= 0 && !canFlip && !hasFlipped {
		return s.unreachable(text, at, words.CannotChangeCase)
	}
	return nil
}

// runFromAnywhere first pushes a cursor that could be anywhere against an end.
func (s *search) runFromAnywhere(ctx context.Context, start device.Start) (solution, error) {
	var possible []line
	for slot := range s.wheel.SlotCount(start, device.NoText) {
		start.Cursor = slot
		possible = append(possible, s.firstLine(start))
	}
	homed := false
	for index := range s.rules.Buttons {
		b, action := buttonAt(s.rules, index), s.wheel.Actions[index]
		if len(possible) > 1 && (!b.exists() || (action != device.Left && action != device.Right)) {
			continue
		}
		if home, presses, ok := s.home(possible, index); ok {
			s.reach(&node{line: home, cost: b.times(presses), opening: b.repeat(presses)})
			homed = true
		}
	}
	if !homed {
		return solution{}, device.ErrNoHome
	}
	withoutHoming := sequence{cost: never}
	if s.isEntered(possible[0]) {
		withoutHoming = s.solver.finishOn(false)
	}
	return s.run(ctx, withoutHoming)
}

// home presses a button until only one screen is possible.
func (s *search) home(possible []line, button int) (_ line, presses int, ok bool) {
	possible = slices.Clone(possible)
	mostPresses := len(possible) + s.wheel.MaxBlanks + s.rules.MaxLength
	for ; presses <= mostPresses && s.work < maxWork; presses++ {
		if len(possible) == 1 {
			return possible[0], presses, true
		}
		if button == s.wheel.ConfirmOnBlank { // it might submit too soon
			break
		}
		for i, l := range possible {
			possible[i] = s.press(l, button)
		}
		s.work += len(possible) * workPerScreen / 8
		possible = slices.Compact(possible)
	}
	return line{}, 0, false
}

// run continues from the screens reached so far, for presses cheaper than some known ones.
func (s *search) run(ctx context.Context, known sequence) (solution, error) {
	best := solution{cost: known.cost, runs: func() []device.Run { return known.press(nil) }}
	stops := s.stops()
	for len(s.waiting) > 0 && s.waiting[0].total() < best.cost {
		if ctx.Err() != nil {
			return solution{}, ctx.Err()
		}
		n := heap.Pop(&s.waiting).(*node)
		if n.outdated {
			continue
		}
		if s.isEntered(n.line) {
			finish := s.solver.finishOn(n.line.under == s.wheel.Blank)
			finish = s.finishPastEnd(n.line, finish)
			if cost := add(n.cost, finish.cost); cost < best.cost {
				best = solution{cost: cost, runs: func() []device.Run { return finish.press(s.pressesTo(n)) }}
			}
		}
		s.expand(n, stops)
		if s.work > maxWork {
			return solution{}, errTooMuchWork
		}
	}
	if best.cost == never {
		return solution{}, device.Unreachable(words.NoPressesEnterIt)
	}
	return best, nil
}

// finishPastEnd allows only the button that stepped off the text to submit from there.
func (s *search) finishPastEnd(l line, finish sequence) sequence {
	if s.isPastEnd(l) && s.rules.Submit {
		return s.solver.confirmOnBlank.repeat(1)
	}
	return finish
}

// expand reaches the screens that follow a node.
func (s *search) expand(n *node, stops []device.Char) {
	for index := range s.rules.Buttons {
		if b := buttonAt(s.rules, index); b.exists() {
			s.reach(&node{line: s.press(n.line, index), cost: n.cost + b.cost, parent: n, button: index})
		}
	}
	if n.button == turned || s.isPastEnd(n.line) { // two turns in a row are no cheaper than one
		return
	}
	from := s.wheel.InCase(n.line.under, false)
	for _, to := range stops {
		next := n.line
		next.under = s.wheel.InCase(to, next.flipped)
		s.reach(&node{line: next, cost: add(n.cost, s.solver.turner.cost(from, to)), parent: n, button: turned})
		if s.work > maxWork {
			return
		}
	}
}

// reach notes a way to a screen, unless one as cheap is known.
func (s *search) reach(n *node) {
	s.work++
	old := s.reached[n.line]
	switch {
	case n.cost == never:
		return
	case old == nil:
		bound := s.lowerBound(n.line)
		n.bound = add(bound, bound/8*s.heuristicWeight, bound%8*s.heuristicWeight/8)
	case old.cost <= n.cost:
		return
	default:
		n.bound = old.bound
		old.outdated = true
	}
	s.work += workPerScreen
	s.reached[n.line] = n
	if n.bound < never {
		heap.Push(&s.waiting, n)
	}
}

// pressesTo returns the presses that lead to a node.
func (s *search) pressesTo(last *node) []device.Run {
	var path []*node
	for n := last; n != nil; n = n.parent {
		path = append(path, n)
	}
	var runs []device.Run
	for _, n := range slices.Backward(path) {
		switch {
		case n.parent == nil:
			runs = n.opening.press(runs)
		case n.button == turned:
			from, to := n.parent.line.under, n.line.under
			runs = s.solver.turner.press(runs, s.wheel.InCase(from, false), s.wheel.InCase(to, false))
		default:
			runs = device.AppendRun(runs, n.button, 1)
		}
	}
	return runs
}

func (n *node) total() int64 { return n.cost + n.bound }

// A frontier is a heap of nodes. Of two with the same total, the one
// nearer the end comes first.
type frontier []*node

func (f frontier) Len() int      { return len(f) }
func (f frontier) Swap(i, j int) { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(n any)   { *f = append(*f, n.(*node)) }

func (f frontier) Less(i, j int) bool {
	if f[i].total() != f[j].total() {
		return f[i].total() < f[j].total()
	}
	return f[i].bound < f[j].bound
}

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
