package devicefile

import (
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
	"github.com/joyspell/joyspell/internal/words"
)

// A moveScope is the cells that a move rule covers.
type moveScope struct {
	layer int // or anyLayer
	from  device.Place
}

const anyLayer = -1

// A moveGroup is the move rules that have one scope.
type moveGroup struct {
	first  int              // the index of its first rule
	latest [dpad.Arrows]int // by arrow: the number, from 1, of the last rule that sets it
	used   bool             // whether it covers any cell
}

// overrideMoves applies the move rules. If two rules cover one move, the later wins.
// Each cell looks up the rules that name it, so the time is linear in the cells and the rules.
func (c *compiler) overrideMoves() error {
	if len(c.file.Moves) == 0 {
		return nil
	}
	byScope, inOrder, err := c.groupMoves()
	if err != nil {
		return err
	}
	for s := range device.State(len(c.Cells)) {
		for arrow, number := range c.latestMoves(s, byScope) {
			if number > 0 && err == nil {
				err = c.overrideMove(s, arrow, number-1)
			}
		}
	}
	// A rule that covers no cell comes first: it may have been meant to replace the one that failed.
	for _, group := range inOrder {
		if !group.used {
			where := at("move").item(group.first).key("from")
			return noSuchKey(where, c.file.Moves[group.first].From, labelsOf(c.Keyboard))
		}
	}
	return err
}

func (c *compiler) groupMoves() (byScope map[moveScope]*moveGroup, inOrder []*moveGroup, err error) {
	byScope = map[moveScope]*moveGroup{}
	for i, move := range c.file.Moves {
		scope, err := c.scopeOf(move, at("move").item(i))
		if err != nil {
			return nil, nil, err
		}
		if byScope[scope] == nil {
			byScope[scope] = &moveGroup{first: i}
			inOrder = append(inOrder, byScope[scope])
		}
		for arrow, target := range move.targets() {
			if target != "" {
				byScope[scope].latest[arrow] = i + 1
			}
		}
	}
	return byScope, inOrder, nil
}

func (c *compiler) scopeOf(move moveTable, where path) (scope moveScope, err error) {
	scope.layer = anyLayer
	if move.Layer != "" {
		if scope.layer, err = c.layerIndex(move.Layer); err != nil {
			return scope, where.key("layer").wrong(err)
		}
	}
	if move.From == "" || move.targets() == [dpad.Arrows]string{} {
		return scope, where.wrong(words.MoveIncomplete)
	}
	if scope.from, err = device.ParsePlace(move.From); err != nil {
		return scope, where.key("from").wrong(err)
	}
	return scope, nil
}

// latestMoves returns, by arrow, the number of the last rule that covers a cell, or 0.
func (c *compiler) latestMoves(s device.State, byScope map[moveScope]*moveGroup) (latest [dpad.Arrows]int) {
	for place := range c.Places(s) {
		for _, layer := range [...]int{anyLayer, c.Cells[s].Layer} {
			group := byScope[moveScope{layer, place}]
			if group == nil {
				continue
			}
			group.used = true
			for arrow := range latest {
				latest[arrow] = max(latest[arrow], group.latest[arrow])
			}
		}
	}
	return latest
}

func (m moveTable) targets() [dpad.Arrows]string {
	return [dpad.Arrows]string{m.Up, m.Down, m.Left, m.Right}
}

func (c *compiler) overrideMove(s device.State, arrow, rule int) (err error) {
	t := device.Transition{To: s}
	switch target := c.file.Moves[rule].targets()[arrow]; target {
	case stay:
	case unknown:
		t.Effect = device.Unknown
	default:
		if t.To, err = c.goTo(target, s); err != nil {
			return at("move").item(rule).key(device.Common[arrow]).wrong(err)
		}
	}
	c.Transitions(s)[arrow] = t
	return nil
}
