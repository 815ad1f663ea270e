package keyboard

import (
	"context"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/planner/internal/moves"
	"github.com/joyspell/joyspell/internal/words"
)

// Automaton is the method for any text that has a single spelling.
func Automaton(ctx context.Context, s *Solver, task Task) (Solution, error) {
	start := device.State(task.Start.Cursor)
	a := s.borrow(start)
	defer a.release()
	r, first := a.reader(task.Start.Text, task.Chars), a.firstFrontier(start, len(task.Start.Text))
	if task.CostOnly {
		cost, err := r.read(ctx, first, 0, len(task.Chars)+1, nil)
		return Solution{Cost: cost, Proved: true}, err
	}
	presses, err := r.trace(ctx, first)
	runs := presses.inOrder()
	return Solution{Text: s.rules.Chars.String(task.Chars...), Runs: runs, Cost: s.rules.Cost(runs), Proved: true}, err
}

// A reader runs an automaton over a text that has a single spelling.
// Position len(text) is the text's end.
type reader struct {
	automaton *automaton
	held      []device.Char // what the screen holds at the start
	text      []device.Char
}

func (a *automaton) reader(held, text []device.Char) reader { return reader{a, held, text} }

func (r *reader) goal(i int) goal {
	if i == len(r.text) {
		return finish
	}
	return r.text[i]
}

// question returns what is asked at a position.
func (r *reader) question(from *frontier, i int) question {
	goal := r.goal(i)
	kept := from.held > 0 && r.held[i] == goal
	return question{from: from, goal: goal, room: r.automaton.solver.room(i), kept: kept}
}

// read follows the positions from i up to j, and returns their cost. Unless
// passed is nil, it is filled with the frontier before each of them, and then the last one's.
func (r *reader) read(ctx context.Context, f *frontier, i, j int, passed []*frontier) (int64, error) {
	rules := r.automaton.solver.rules
	if err := rules.CheckLength(r.text); err != nil {
		return 0, err
	}
	var cost int64
	for position := i; position < j; position++ {
		// Most characters need only a lookup in a row.
		var rowsCost int64
		position, f, rowsCost = r.readRows(f, position, j, passed[min(position-i, len(passed)):])
		cost += rowsCost
		if position == j {
			break
		}
		e, err := r.automaton.follow(ctx, r.question(f, position))
		if err != nil {
			return 0, err
		}
		if e.to == nil {
			return 0, r.whyNot(position)
		}
		f = e.to
		cost += e.cost
	}
	if passed != nil {
		passed[j-i] = f
	}
	return cost, nil
}

// readRows is read for as long as the rows have the edges. It returns where it
// stopped. It calls nothing, so that its variables stay in registers.
func (r *reader) readRows(f *frontier, i, j int, passed []*frontier) (end int, last *frontier, cost int64) {
	wholeRoom := int(r.automaton.solver.room(0))
	for end = i; end < j; end++ {
		if end-i < len(passed) {
			passed[end-i] = f
		}
		if f.row == nil || f.held > 0 {
			break
		}
		e := &f.row[r.goal(end)-finish]
		if e.to == nil || wholeRoom-end <= int(e.roomUsed) {
			break
		}
		f, cost = e.to, cost+e.cost
	}
	return end, f, cost
}

// whyNot explains a text whose character at position i cannot be written.
func (r *reader) whyNot(i int) error {
	rules := r.automaton.solver.rules
	if i == len(r.text) {
		return cannotFinish(rules)
	}
	err := &device.TextError{
		Err:      device.ErrUnreachable,
		Char:     rules.Chars.String(r.text[i]),
		Position: i + 1,
		Hint:     words.NotAtThisPoint,
	}
	if hasKey := r.charsWithKeys(); !hasKey[r.text[i]] {
		err.Hint = words.NoWayToKey
		for _, char := range r.text[i:] {
			if !hasKey[char] {
				err.Add(rules.Chars.String(char))
			}
		}
	}
	return err
}

func cannotFinish(rules *device.Rules) error {
	if rules.Submit {
		return device.Unreachable(words.NothingSubmits)
	}
	return device.Unreachable(words.KeysTypeTooMuch)
}

// charsWithKeys marks the characters that a usable button types from some state within reach.
func (r *reader) charsWithKeys() []bool {
	rules, table := r.automaton.solver.rules, r.automaton.solver.moves
	k := rules.Keyboard
	typed := make([]bool, len(k.Texts))
	for state, inReach := range r.automaton.region.has {
		presses := table.From(moves.Usual, device.State(state))
		for _, b := range table.Buttons {
			if t := presses[b]; inReach && t.Effect == device.Type {
				typed[t.Text] = true
			}
		}
	}
	hasKey := make([]bool, rules.Chars.Len())
	for i, text := range k.Texts {
		for _, char := range text {
			hasKey[char] = hasKey[char] || typed[i]
		}
	}
	return hasKey
}
