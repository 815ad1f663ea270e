package keyboard

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/planner/internal/moves"
)

// A sweepTable is a compact form of an ordinary keyboard's moves.
//
// On an ordinary keyboard all presses cost the same. Each key types one
// character, and does not move the cursor. So junk cannot help, and the search
// is breadth-first over states alone.
type sweepTable struct {
	states int
	cost   int64
	// moves has, by state, where the buttons that move the cursor lead.
	// They are in groups of four, so that the sweep needs no inner loop.
	moves      [][][4]uint16
	typers     [][]uint16 // by Char: the states within reach that can type it
	submitters []uint16
}

func (s *Solver) isOrdinary() bool {
	usable := s.moves.Buttons
	if s.moves.TypingMoves || s.moves.Jumps || s.longKeys || s.rules.Keyboard.Hangul || len(usable) == 0 {
		return false
	}
	buttons := s.rules.Buttons
	return !slices.ContainsFunc(usable, func(b int) bool { return buttons[b].Cost != buttons[usable[0]].Cost })
}

// newSweepTable returns a table that has the moves, and no keys yet.
func newSweepTable(table *moves.Table) *sweepTable {
	t := &sweepTable{states: table.States(), cost: table.Rules.Buttons[table.Buttons[0]].Cost}
	moving := slices.DeleteFunc(slices.Clone(table.Buttons), func(b int) bool { return !movesCursor(table, b) })
	for four := range slices.Chunk(moving, 4) {
		t.addMoves(table, four)
	}
	return t
}

func movesCursor(table *moves.Table, button int) bool {
	for state := range device.State(table.States()) {
		if press := &table.From(moves.Usual, state)[button]; press.To != state && press.Effect == device.None {
			return true
		}
	}
	return false
}

// addMoves adds where up to four buttons lead.
func (t *sweepTable) addMoves(table *moves.Table, buttons []int) {
	var four [4]int
	for i := range four {
		four[i] = buttons[min(i, len(buttons)-1)] // to try a button twice does no harm
	}
	targets := make([][4]uint16, t.states)
	for state := range targets {
		presses := table.From(moves.Usual, device.State(state))
		to := &targets[state]
		for i, b := range &four {
			to[i] = uint16(state) // a press that is not a move stays here
			if press := &presses[b]; press.Effect == device.None {
				to[i] = uint16(press.To)
			}
		}
	}
	t.moves = append(t.moves, targets)
}

// appendNext appends the states that one move leads to.
func (t *sweepTable) appendNext(states []device.State, from device.State) []device.State {
	for _, targets := range t.moves {
		to := &targets[from]
		states = append(states, device.State(to[0]), device.State(to[1]), device.State(to[2]), device.State(to[3]))
	}
	return states
}

// addKeys fills in the states of a region that type and submit.
func (t *sweepTable) addKeys(table *moves.Table, region []bool) {
	// Most characters are on few keys, so one allocation serves nearly all.
	const few = 4
	t.typers = make([][]uint16, table.Rules.Chars.Len())
	memory := make([]uint16, few*len(t.typers))
	for char := range t.typers {
		t.typers[char] = memory[few*char:][:0:few]
	}

	texts, buttons := table.Rules.Keyboard.Texts, table.Buttons
	for state, inReach := range region {
		if !inReach {
			continue
		}
		presses := table.From(moves.Usual, device.State(state))
		for _, b := range buttons {
			switch press := &presses[b]; press.Effect {
			case device.Type:
				addOnce(&t.typers[texts[press.Text][0]], uint16(state))
			case device.Submit:
				addOnce(&t.submitters, uint16(state))
			}
		}
	}
}

func addOnce(states *[]uint16, state uint16) {
	if n := len(*states); n == 0 || (*states)[n-1] != state {
		*states = append(*states, state)
	}
}
