package watch

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/simulator"
)

// A screen is the truth behind a [machinetest.TV]. A move that its file calls unknown does nothing.
type screen struct {
	*simulator.Screen
	afterSubmit             belief.Observation
	showsPlace              bool // of the key, and not its label
	stepsBack, unknownMoves int
}

func open(t testing.TB, d *device.Device, truth device.Options) *screen {
	t.Helper()
	rules, start, err := d.Resolve(truth)
	if err != nil {
		t.Fatal(err)
	}
	s, err := simulator.New(rules, start)
	if err != nil {
		t.Fatal(err)
	}
	return &screen{Screen: s}
}

func (s *screen) Press(p remote.Press) {
	if p.Button == "" { // it is the way back, which no device has
		s.stepsBack++
	} else if _, err := s.Screen.Press(s.Rules.Button(p.Button)); err != nil {
		s.unknownMoves++
	}
}

func (s *screen) Show() belief.Observation {
	if s.Submitted {
		return s.afterSubmit
	}
	layer := s.Rules.Keyboard.LayerOf(device.State(s.Cursor)).Name
	seen := belief.Observation{Key: s.litKey(), Layer: layer, Text: s.Text(), HasText: true}
	if k := s.Rules.Keyboard; s.showsPlace {
		key := k.Cells[k.Cells[s.Cursor].Key]
		seen.Key, seen.Row, seen.Column = "", key.Row+1, key.Column+1
	}
	return seen
}

func (s *screen) litKey() string { return s.Rules.Keyboard.Cells[s.Cursor].Label }

// moveAtRandom moves the cursor, the layer and the caret, as someone who fiddles with the remote would.
func (s *screen) moveAtRandom(random *rand.Rand) {
	for range 30 {
		moved := s.Clone()
		_, err := moved.Press(random.IntN(len(moved.Rules.Buttons)))
		if err == nil && !moved.Submitted && moved.Text() == s.Text() {
			s.Screen = moved
		}
	}
}

// typeAtRandom is moveAtRandom with some typing too, which may be left uncommitted.
func (s *screen) typeAtRandom(random *rand.Rand) {
	for range 3 {
		s.moveAtRandom(random)
		typed := s.Clone()
		if _, err := typed.Press(typed.Rules.Button("ok")); err == nil && !typed.Submitted {
			s.Screen = typed
		}
	}
}

// An observer makes a look out of the whole truth.
type observer = func(belief.Observation) belief.Observation

func seesAll(seen belief.Observation) belief.Observation { return seen }

func keyOnly(seen belief.Observation) belief.Observation { return belief.Observation{Key: seen.Key} }

func textAlone(seen belief.Observation) belief.Observation {
	if seen.Left() {
		return seen
	}
	return belief.Observation{TextAlone: true, Text: seen.Text, HasText: true}
}

func noLayer(seen belief.Observation) belief.Observation {
	seen.Layer = ""
	return seen
}

var (
	masked        = maskedWith("•", 0)
	maskedButLast = maskedWith("•", 1)
	starsButLast  = maskedWith("*", 1)
)

func maskedUnlessAlone(seen belief.Observation) belief.Observation {
	if len(device.Split(seen.Text)) == 1 {
		return seen
	}
	return masked(seen)
}

// maskedWith sees a sign in place of each character, except for so many at the end.
func maskedWith(sign string, inSight int) observer {
	return func(seen belief.Observation) belief.Observation {
		chars := device.Split(seen.Text)
		hidden := max(len(chars)-inSight, 0)
		seen.Text = strings.Repeat(sign, hidden) + strings.Join(chars[hidden:], "")
		return seen
	}
}
