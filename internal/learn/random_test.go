package learn_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/learn"
	"github.com/joyspell/joyspell/internal/machine/machinetest"
)

var (
	screens   = flag.Int("screens", 200, "how many hidden screens TestRandomScreens learns")
	firstSeed = flag.Uint64("seed", 0, "the seed of the first screen of each kind")
)

// A setting is who holds the lessons, and what goes wrong in them.
type setting struct {
	name   string
	mode   learn.Mode
	upset  func(*trial, *rand.Rand)
	counts [6]int // by kind of panel: how many screens in 200

	learnt, excess float64 // the targets: the least share of the screens, and the most that plans may be longer
}

func calm(*trial, *rand.Rand) {}

func badTV(tr *trial, random *rand.Rand) {
	const ms = time.Millisecond
	tr.faults = machinetest.Faults{
		Lag: pick(random, 5*ms, 100*ms), LookTakes: 10 * ms,
		Lost:    pick(random, 0, 0.02, 0.05, 0.1),
		Doubled: pick(random, 0, 0.02), RepeatAfter: pick(random, 0, 100*ms),
		Stale: pick(random, 0, 0.2), StaleBy: 200 * ms,
		Blank: pick(random, 0, 0.01), BlankFor: 200 * ms,
	}
}

func wrongTap(tr *trial, random *rand.Rand) { tr.slipAt = 1 + random.IntN(35) }

func badRemote(tr *trial, random *rand.Rand) {
	tr.faults = machinetest.Faults{Lost: pick(random, 0.01, 0.03, 0.03, 0.1), Doubled: pick(random, 0, 0.01)}
}

var settings = []setting{
	{"observer", learn.Unattended, badTV, [6]int{30, 30, 22, 20, 10, 22}, 0.95, 0.03},
	{"by hand", learn.ByHand, calm, [6]int{12, 12, 2, 2, 2, 4}, 0.9, 0.05},
	{"asking", learn.Asking, calm, [6]int{6, 6, 1, 1, 1, 2}, 0.9, 0.05},
	{"wrong tap", learn.ByHand, wrongTap, [6]int{5, 5, 0, 0, 0, 1}, 0.8, 0.05},
	{"asking with loss", learn.Asking, badRemote, [6]int{2, 2}, 0.3, 0.05},
}

// A score is what some lessons came to.
type score struct {
	excess             []float64 // of each file that was claimed, is right, and can type
	questions, presses []int     // of each lesson
}

func (s *score) String() string {
	return fmt.Sprintf("learnt %d of %d; plans %.1f%% longer; median: %d questions, %d presses",
		len(s.excess), len(s.presses), 100*s.meanExcess(), median(s.questions), median(s.presses))
}

func median(values []int) int { return slices.Sorted(slices.Values(values))[len(values)/2] }

func (s *score) meanExcess() (mean float64) {
	for _, e := range s.excess {
		mean += e / float64(len(s.excess))
	}
	return mean
}

// TestRandomScreens fails if any file is claimed and wrong, or if too few are learnt well.
func TestRandomScreens(t *testing.T) {
	for _, s := range settings {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			var all score
			for kind, count := range s.counts {
				if count == 0 {
					continue
				}
				t.Run(panelKinds[kind], func(t *testing.T) {
					var one score
					for i := range uint64((count**screens + 199) / 200) {
						s.measure(t, s.trial(kind, *firstSeed+i), &one, &all)
					}
					t.Log(&one)
				})
			}
			if len(all.presses) == 0 {
				t.Skip("-run matched no kind")
			}
			t.Log(&all)
			if float64(len(all.excess)) < s.learnt*float64(len(all.presses)) || all.meanExcess() > s.excess {
				t.Errorf("the targets are %.0f%% and %.0f%%", 100*s.learnt, 100*s.excess)
			}
		})
	}
}

func (s setting) trial(kind int, seed uint64) *trial {
	random := rand.New(rand.NewPCG(seed, uint64(len(s.name)+100*kind)))
	tr := &trial{panel: newPanel(panelKinds[kind], random), mode: s.mode, seed: seed}
	s.upset(tr, random)
	return tr
}

func (s setting) measure(t *testing.T, tr *trial, scores ...*score) {
	t.Helper()
	tr.run(t)
	for _, sum := range scores {
		sum.questions, sum.presses = append(sum.questions, tr.questions), append(sum.presses, tr.presses)
	}
	about := fmt.Sprintf("seed %d, %s/%s, %.0f%% lost", tr.seed, tr.panel.sideways, tr.panel.upDown, 100*tr.faults.Lost)
	if tr.panel.submitted {
		t.Errorf("%s: it submitted", about)
	}
	if !tr.isClaimed() {
		t.Logf("%s: gave up after %d questions and %d presses: %.40s", about, tr.questions, tr.presses, tr.result.Trouble)
		return
	}
	if way, isWrong := tr.mistake(t); isWrong {
		t.Errorf("%s: the file is wrong after %v", about, way)
		return
	}
	excess, canType := tr.excess(t)
	if !canType {
		t.Logf("%s: some key is out of reach", about)
		return
	}
	for _, sum := range scores {
		sum.excess = append(sum.excess, excess)
	}
}

// Each of these screens needs a guard that the default random ones seldom test.
func TestRareScreens(t *testing.T) {
	for _, c := range []struct {
		why, setting, kind string
		seeds              []uint64
	}{
		{"a recount shows that a key remembers", "observer", "side column", []uint64{10439, 20061, 20859}},
		{"an edge swallows an error of one key", "wrong tap", "staggered", []uint64{10144, 20184}},
		{"two errors of one key cancel", "asking", "grid", []uint64{20242}},
		{"the first answer is wrong, and the second fits it", "wrong tap", "staggered", []uint64{10243}},
		{"the key before a side column remembers too", "by hand", "side column", []uint64{10005}},
		{"two side keys lead back alike", "by hand", "side column", []uint64{10034, 20035}},
	} {
		t.Run(c.why, func(t *testing.T) {
			t.Parallel()
			s := settings[slices.IndexFunc(settings, func(s setting) bool { return s.name == c.setting })]
			for _, seed := range c.seeds {
				s.measure(t, s.trial(slices.Index(panelKinds, c.kind), seed))
			}
		})
	}
}
