package learn_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/learn"
	"github.com/joyspell/joyspell/internal/machine/machinetest"
)

// rowsOf returns a panel whose edges stop, with rows of characters that begin at these offsets.
func rowsOf(rows []string, offsets ...float64) *panel {
	p := &panel{sideways: "stop", upDown: "stop", keepsX: never, layers: 1}
	for i, row := range rows {
		p.addRow(i, offsets[i], strings.Split(row, ""), one)
	}
	return p.open(0)
}

// On this keyboard, an error going down and an error going up cancel.
func qwerty() *panel { return rowsOf([]string{"qwertyuiop", "asdfghjkl", "zxcvbnm"}, 0, 0.4, 1.4) }

func always(box) bool { return true }

// withKey adds a key that the draft has once, however wide it is.
func (p *panel) withKey(b box) *panel {
	b.cells = 1
	at := len(p.boxes)
	for at > 0 && p.boxes[at-1].row > b.row {
		at--
	}
	p.boxes = append(p.boxes[:at:at], append([]box{b}, p.boxes[at:]...)...)
	return p
}

// wantLearnt checks that a lesson ends well, and that plans are at most so much longer than they could be.
func wantLearnt(t *testing.T, tr *trial, most float64) {
	t.Helper()
	if !tr.run(t).isClaimed() {
		t.Fatalf("%v\n%s", tr.result.Trouble, tr.result.File)
	}
	if way, isWrong := tr.mistake(t); isWrong {
		t.Fatalf("the file is wrong after %v\n%s", way, tr.result.File)
	}
	if excess, canType := tr.excess(t); !canType || excess > most {
		t.Errorf("it can type: %v; plans are %.0f%% longer\n%s", canType, 100*excess, tr.result.File)
	}
}

func TestScreensThatAFileDescribesBadly(t *testing.T) {
	letters := []string{"abcdef", "ghijkl", "mnopqr"}
	for name, test := range map[string]struct {
		build func() *panel
		most  float64
	}{
		"staggered rows": {qwerty, 0.05},
		"a grid under wide keys": {func() *panel {
			p := &panel{sideways: "stop", upDown: "stop", keepsX: never, layers: 1}
			p.addWideRow(0, 6, []string{"{space}", "{delete}"}, rand.New(rand.NewPCG(1, 1)))
			for i, row := range letters {
				p.addRow(i+1, 0, strings.Split(row, ""), one)
			}
			return p.open(2)
		}, 0.05},
		// The bar would be a trap if its way out were unknown, so most ways in are.
		"a bar that remembers the column, and has one cell": {func() *panel {
			p := rowsOf(letters, 0, 0, 0).withKey(box{label: "{space}", row: 3, width: 6})
			p.keepsX = always
			return p
		}, 0.2},
		"a short row that remembers the column": {func() *panel {
			p := rowsOf([]string{"abcdef", "ghijkl", "mno", "pqrstu"}, 0, 0, 0, 0)
			p.keepsX = always
			return p
		}, 0.3},
		"a bar that remembers going up, and has one way down": {func() *panel {
			p := rowsOf(letters, 0, 0, 0)
			p.addWideRow(3, 6, []string{"{space}"}, rand.New(rand.NewPCG(1, 1)))
			p.upDown, p.keepsX, p.odd = "wrap", always, map[[2]int]int{{len(p.boxes) - 1, down}: 2}
			return p
		}, 0.1},
		"a side key that leads back to the last key": {func() *panel {
			p := rowsOf(letters, 0, 0, 0).withKey(box{label: "{submit}", x: 8, width: 1, isSide: true})
			p.sideRemembers = true
			return p
		}, 0.05},
	} {
		t.Run(name, func(t *testing.T) {
			inEachMode(t, func(t *testing.T, mode learn.Mode) {
				wantLearnt(t, &trial{panel: test.build(), mode: mode}, test.most)
			})
		})
	}
}

// The first move from a wide key must not count as the way back after some way in.
func TestStartingOnAWideKeyDoesNotHideItsMemory(t *testing.T) {
	for seed := range uint64(6) {
		p := rowsOf([]string{"abcdef", "ghijkl"}, 0, 0)
		p.addWideRow(2, 6, []string{"{space}", "{delete}"}, rand.New(rand.NewPCG(seed, 1)))
		p.keepsX = always
		wantLearnt(t, &trial{panel: p.open(len(p.boxes) - 1 - int(seed%2)), mode: learn.ByHand}, 0.1)
	}
}

// Two lost presses in a row must not pass for a way in after which the cursor stays.
func TestLostPressesAreNotTakenForAMemory(t *testing.T) {
	for seed := range uint64(*screens / 10) {
		tr := &trial{panel: qwerty(), mode: learn.Unattended, faults: machinetest.Faults{Lost: 0.1}, seed: seed}
		if file := tr.run(t).result.File; strings.Contains(file, "unknown") {
			t.Fatalf("seed %d:\n%s", seed, file)
		}
	}
}

func TestStaleLooksAndLostPressesLeaveNoMoveUnknown(t *testing.T) {
	for name, faults := range map[string]machinetest.Faults{
		"one look in five is stale": {Lag: 20 * time.Millisecond, Stale: 0.2, StaleBy: 300 * time.Millisecond},
		"one press in ten is lost":  {Lag: 20 * time.Millisecond, Lost: 0.1},
		"some presses are late":     {Lag: 20 * time.Millisecond, Late: 0.02, LateBy: time.Second},
		"some looks are blank":      {Lag: 20 * time.Millisecond, Blank: 0.05, BlankFor: 200 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			tr := &trial{panel: qwerty(), mode: learn.Unattended, faults: faults}
			wantLearnt(t, tr, 0)
			if strings.Contains(tr.result.File, "unknown") || tr.presses > 1500 {
				t.Errorf("after %d presses:\n%s", tr.presses, tr.result.File)
			}
			t.Logf("%d presses, %v", tr.presses, tr.took.Round(time.Second))
		})
	}
}

// The clock is the fake TV's.
func TestTheWaitsFollowTheLag(t *testing.T) {
	for lag, most := range map[time.Duration]time.Duration{
		5 * time.Millisecond:   20 * time.Second,
		100 * time.Millisecond: 2 * time.Minute,
		time.Second:            15 * time.Minute,
	} {
		tr := &trial{panel: qwerty(), mode: learn.Unattended, faults: machinetest.Faults{Lag: lag, LookTakes: 2 * time.Millisecond}}
		wantLearnt(t, tr, 0)
		t.Logf("lag up to %v: %d presses, %v", lag, tr.presses, tr.took.Round(time.Second))
		if tr.took > most {
			t.Errorf("with a lag of up to %v, it took %v", lag, tr.took)
		}
	}
}
