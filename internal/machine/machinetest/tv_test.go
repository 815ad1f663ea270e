package machinetest

import (
	"math"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/remote"
)

// A typewriter shows the buttons that have arrived, in order.
type typewriter struct{ text string }

func (w *typewriter) Press(p remote.Press) { w.text += p.Button }

func (w *typewriter) Show() belief.Observation {
	return belief.Observation{Key: "k", Text: w.text, HasText: true}
}

func TestTheOrderOfArrivals(t *testing.T) {
	for want, first := range map[string][]time.Duration{
		"b":   nil,
		"ab":  {time.Minute}, // a late press holds up the next
		"aab": {0, 0},
		"aba": {0, time.Minute}, // a late repeat does not
	} {
		screen := &typewriter{}
		tv := New(screen, Faults{}, 0)
		tv.Arrivals = func(remote.Press) []time.Duration { return first }
		tv.Press(remote.Press{Button: "a"})
		tv.Arrivals = nil
		tv.Wait(time.Second)
		tv.Press(remote.Press{Button: "b"})
		tv.Drain()
		if screen.text != want {
			t.Errorf("arrivals after %v gave %q; want %q", first, screen.text, want)
		}
	}
}

func TestEachFaultComesAtItsRate(t *testing.T) {
	const rate, tries = 0.2, 2000
	for name, c := range map[string]struct {
		faults Faults
		shows  string // a look just after one press
	}{
		"lost":    {Faults{Lost: rate}, "k"},
		"doubled": {Faults{Doubled: rate}, "kaa"},
		"late":    {Faults{Late: rate, LateBy: time.Hour}, "k"},
		"stale":   {Faults{Stale: rate, StaleBy: time.Hour}, "k"},
		"blank":   {Faults{Blank: rate}, ""},
	} {
		count := map[string]float64{}
		for seed := range uint64(tries) {
			tv := New(&typewriter{}, c.faults, seed)
			tv.Press(remote.Press{Button: "a"})
			seen := tv.Look()
			count[seen.Key+seen.Text]++
		}
		if math.Abs(count[c.shows]/tries-rate) > 0.03 || count[c.shows]+count["ka"] != tries {
			t.Errorf("%s: the looks were %v", name, count)
		}
	}
}

func TestABlankSpellEnds(t *testing.T) {
	tv := New(&typewriter{}, Faults{Blank: 1, BlankFor: time.Second, LookTakes: 100 * time.Millisecond}, 0)
	run, longest := 0, 0
	for range 1000 {
		if run++; tv.Look().Key != "" {
			run = 0
		}
		longest = max(longest, run)
	}
	if longest != 10 {
		t.Errorf("the longest spell was %d looks; want 10", longest)
	}
}
