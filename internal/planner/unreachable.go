package planner

import (
	"errors"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/graph"
	"github.com/joyspell/joyspell/internal/planner/internal/moves"
	"github.com/joyspell/joyspell/internal/words"
)

// A solver says only where it got stuck. This file finds out whether the screen
// may take the text all the same: by a move that its file does not know, or by
// a plan that the search left out.

// explain improves the error for a text that a keyboard's solver could not enter.
// The search was complete if it left out no plan of known moves.
func (p *Planner) explain(err error, start device.Start, text string, complete bool) {
	e, ok := errors.AsType[*device.TextError](err)
	if !ok || !errors.Is(e, device.ErrUnreachable) {
		return
	}
	before, wanted := p.needsAt(e.Position, start.Text, text)
	cursor := []device.State{device.State(start.Cursor)}

	// No order of the edits helps if the wanted key is out of reach from the start.
	if after, blocker := p.follow(cursor, wanted); after == nil {
		p.blame(e, blocker, wanted.wayRound)
		return
	}
	if !complete {
		e.NotFound(words.SearchWasIncomplete)
		return
	}
	cursor, blocker := p.follow(cursor, before)
	if cursor != nil {
		_, blocker = p.follow(cursor, wanted)
	}
	p.blame(e, blocker, before.wayRound, wanted.wayRound)
}

// A need is a kind of press that a text cannot do without.
type need struct {
	isMetBy  func(device.Transition) bool
	wayRound words.Message // how the user can do without it, if they can
}

// needsAt returns the press that a solver got stuck on, and the one before it.
// The position is from 1, or 0 for the end of the text.
func (p *Planner) needsAt(position int, held []device.Char, text string) (before, wanted need) {
	var chars []device.Char
	for _, char := range device.Split(text) {
		chars = append(chars, p.Rules.Chars.Find(char))
	}
	kept := device.CommonPrefix(held, chars)
	at := max(position-1, kept)
	if position == 0 {
		at = len(chars)
	}

	anyPress := need{isMetBy: func(device.Transition) bool { return true }}
	before, wanted = anyPress, anyPress
	switch {
	case at > kept:
		before = p.typing(chars[at-1])
	case len(held) > kept:
		before.isMetBy = func(t device.Transition) bool { return t.Effect == device.Delete || t.Effect == device.Clear }
		before.wayRound = words.ClearItByHand
	}
	switch {
	case at < len(chars):
		wanted = p.typing(chars[at])
	case p.Rules.Submit:
		wanted.isMetBy = func(t device.Transition) bool { return t.Effect == device.Submit }
		wanted.wayRound = words.SubmitItByHand
	}
	return before, wanted
}

// typing is the need for a character. If only several keys together make it, any key that types will do.
func (p *Planner) typing(char device.Char) need {
	texts := p.Rules.Keyboard.Texts
	has := func(text []device.Char) bool { return slices.Contains(text, char) }
	isJoined := !slices.ContainsFunc(texts, has)
	return need{isMetBy: func(t device.Transition) bool {
		return t.Effect == device.Type && (isJoined || has(texts[t.Text]))
	}}
}

// A move is a button that is pressed on a cell.
type move struct {
	from   device.State
	button int
}

// follow returns where the cursor can be once a need is met by known moves.
// If there is no such place, it returns the unknown move that would most likely lead to one, or nil.
func (p *Planner) follow(from []device.State, n need) (after []device.State, blocker *move) {
	known, _ := graph.Reach(p.moves.States(), from, p.moves.AppendNext)
	for _, state := range known {
		after = p.appendAfter(after, state, n)
	}
	if after != nil {
		return after, nil
	}

	// Search on through unknown moves, and note for each cell the one that left the known cells.
	firstUnknown := map[device.State]*move{}
	for _, state := range known {
		firstUnknown[state] = nil
	}
	guessed, _ := graph.Reach(p.moves.States(), known, func(next []device.State, from device.State) []device.State {
		for _, button := range p.moves.Buttons {
			to := p.Rules.Keyboard.Guess(from, button)
			if _, seen := firstUnknown[to]; seen {
				continue
			}
			next, firstUnknown[to] = append(next, to), firstUnknown[from]
			if firstUnknown[to] == nil {
				firstUnknown[to] = &move{from, button}
			}
		}
		return next
	})
	for _, state := range guessed {
		if p.appendAfter(nil, state, n) != nil {
			return nil, firstUnknown[state]
		}
	}
	return nil, nil
}

// appendAfter appends the states after each press on a cell that meets a need.
func (p *Planner) appendAfter(after []device.State, from device.State, n need) []device.State {
	for _, fullness := range []moves.Fullness{moves.Usual, moves.Empty} {
		for _, button := range p.moves.Buttons {
			if t := p.moves.From(fullness, from)[button]; n.isMetBy(t) {
				after = append(after, t.To, p.moves.AfterFilling(t.To))
			}
		}
	}
	return after
}

// blame names an unknown move in an error, with the ways round it.
func (p *Planner) blame(e *device.TextError, blocker *move, waysRound ...words.Message) {
	if blocker == nil {
		return
	}
	button, key := p.Rules.Buttons[blocker.button].Name, p.Rules.Keyboard.Describe(blocker.from)
	hint := words.MoveIsNotKnown.With(button, key)
	if p.isTrap(blocker.from) {
		hint = words.NoWayOutIsKnown.With(key, button)
	}
	for _, way := range append(waysRound, words.FindOutTheMove()) {
		if !way.IsZero() {
			hint = words.Sentences(hint, way)
		}
	}
	e.NotFound(hint)
}

// isTrap reports whether no known move leaves a cell's key.
func (p *Planner) isTrap(from device.State) bool {
	cells := p.Rules.Keyboard.Cells
	reached, _ := graph.Reach(p.moves.States(), []device.State{from}, p.moves.AppendNext)
	return !slices.ContainsFunc(reached, func(s device.State) bool { return cells[s].Key != cells[from].Key })
}
