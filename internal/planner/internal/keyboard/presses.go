package keyboard

import (
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/planner/internal/moves"
)

// This file says what each press does to the junk, and when it reaches the goal.

// expand tries every button from a node.
func (s *search) expand(id int32, before int64) {
	n, rules := s.nodes[id], s.solver.rules
	if n.junk == 0 && s.q.goal == finish && !rules.Submit {
		s.arrive(node{press: press{id, noButton}}, nothing, before)
	}
	presses := s.solver.moves.From(s.fullness(n), n.state)
	for _, b := range s.solver.moves.Buttons {
		t := presses[b]
		next := node{t.To, n.junk, press{id, int32(b)}}
		cost := before + rules.Buttons[b].Cost
		switch t.Effect {
		case device.None:
			s.move(n, next, cost)
		case device.Type:
			s.typeKey(n, next, s.solver.firstTail[t.Text], cost)
		case device.Delete:
			s.deleteOne(next, cost)
		case device.Clear:
			s.deleteAll(next, cost)
		case device.Mark:
			if n.junk == 0 && s.q.goal == markGoal(t.Text) {
				s.arrive(next, nothing, cost)
			}
		case device.Submit:
			if n.junk == 0 && s.q.goal == finish && rules.Submit {
				s.arrive(node{press: next.press}, nothing, cost)
			}
		}
	}
}

func (s *search) arrive(n node, rest extra, cost int64) {
	s.arrivals = append(s.arrivals, arrival{item{cost, n.state, rest}, n.press})
}

func (s *search) move(from, next node, cost int64) {
	if s.solver.rules.Keyboard.Commits(from.state, next.state) {
		s.commit(next, cost)
		return
	}
	s.offer(next, cost)
}

// commit is a move that also ends what Hangul is being composed. It is made
// without junk, since committed junk takes an unknown number of deletions.
func (s *search) commit(next node, cost int64) {
	switch {
	case s.q.goal == commitJunk:
		s.arrive(next, heldText(1), cost)
	case s.q.goal == commit && next.junk == 0:
		s.arrive(next, nothing, cost)
	case s.q.mode&composing != 0: // a commit would break the character
	case next.junk == 0:
		s.offer(next, cost)
	case s.q.mode&optimistic != 0:
		next.junk = 1
		s.offer(next, cost)
	}
}

func (s *search) typeKey(from, next node, key int32, cost int64) {
	k := s.solver.rules.Keyboard
	if k.Hangul {
		s.composeKey(from, next, key, cost)
		return
	}
	next.junk = s.addJunk(from.junk, s.solver.tails[key].length)
	if s.isFull(next) && !s.isFull(from) {
		next.state = s.solver.moves.AfterFilling(next.state)
	}
	if rest, ok := s.keyWrites(key, from.junk); ok {
		s.arrive(next, rest, cost)
	}
	replacesPrefix := s.q.room == 0 && k.Full.Replace
	if s.junkMayHelp() && !replacesPrefix {
		s.offer(next, cost)
	}
}

// composeKey is typeKey on a Hangul keyboard, where a key that releases a
// one-shot shift is committed as soon as it is typed.
func (s *search) composeKey(from, next node, key int32, cost int64) {
	length := s.solver.tails[key].length
	commits := s.solver.rules.Keyboard.Commits(from.state, next.state)
	next.junk = s.addJunk(from.junk, length)
	fits := next.junk < s.q.room // see hangulBuilder.stage

	rest, wanted := s.keyWrites(key, from.junk)
	if wanted && commits == (s.q.mode&thenCommit != 0) && (fits || length == 1) {
		s.arrive(next, rest, cost)
	}
	joinsNothing := from.junk == 0 && s.q.mode&composing == 0
	switch {
	case !fits || !s.junkMayHelp():
	case commits && !joinsNothing:
		s.commit(next, cost)
	default:
		s.offer(next, cost)
	}
}

func (s *search) deleteOne(next node, cost int64) {
	switch {
	case next.junk > 0:
		next.junk--
		s.offer(next, cost)
	case s.q.goal == erase:
		s.arrive(next, nothing, cost)
	}
}

func (s *search) deleteAll(next node, cost int64) {
	next.junk = 0
	switch {
	case s.q.from.empty:
		s.offer(next, cost)
	case s.q.goal == eraseAll:
		s.arrive(next, nothing, cost)
	}
}

// junkMayHelp reports whether typing can help to move the cursor. If not,
// the only junk to consider is the unwanted rest of a wanted key.
func (s *search) junkMayHelp() bool {
	table := s.solver.moves
	return table.TypingMoves || table.Jumps || (s.q.from.empty && table.Swaps)
}

// overwrites reports whether the goal goes in the last place of a text where
// every character typed replaces the one before.
func (s *search) overwrites() bool {
	return s.q.room == 1 && s.solver.rules.Keyboard.Full.Replace
}

// extraWrites reports whether an extra begins with the goal, and returns the rest of it.
func (s *search) extraWrites(e extra) (rest extra, ok bool) {
	if e.held() > 0 {
		return heldText(e.held() - 1), s.q.kept
	}
	return s.keyWrites(e.tail(), 0)
}

// keyWrites reports whether typing a tail after some junk puts the goal in its
// place, and returns what the tail types beyond it.
func (s *search) keyWrites(index, junk int32) (rest extra, ok bool) {
	t := s.solver.tails[index]
	switch {
	case t.length == 0:
		return nothing, false
	case s.overwrites():
		return nothing, t.last == s.q.goal
	case t.length > 1:
		rest = tailOfKey(index + 1)
	}
	return rest, junk == 0 && t.first == s.q.goal
}

// addJunk returns the junk after typing that many more characters.
func (s *search) addJunk(junk, typed int32) int32 {
	s.roomUsed = max(s.roomUsed, junk+typed)
	return min(junk+typed, s.q.room)
}

// fullness returns how much text the screen holds at a node.
func (s *search) fullness(n node) moves.Fullness {
	switch {
	case s.isEmpty(n):
		return moves.Empty
	case s.isFull(n):
		return moves.Full
	}
	return moves.Usual
}

func (s *search) isEmpty(n node) bool { return s.q.from.empty && n.junk == 0 }
func (s *search) isFull(n node) bool  { return n.junk == s.q.room }
