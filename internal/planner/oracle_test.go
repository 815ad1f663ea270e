package planner

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/simulator"
)

var devices = flag.Int("devices", 300, "random devices of each kind to compare with brute force")

// bruteForce returns the least cost of each text that can be finished without
// the screen ever holding more than longest characters. It knows nothing of
// devices: it presses every button on every screen of the simulator.
func bruteForce(start *simulator.Screen, longest int) map[string]int64 {
	return bruteForceWithin(start, func(s *simulator.Screen) bool { return len(s.Held) <= longest })
}

func bruteForceWithin(start *simulator.Screen, within func(*simulator.Screen) bool) map[string]int64 {
	least, settled := map[string]int64{}, map[string]bool{}
	for waiting := map[int64][]*simulator.Screen{0: {start}}; len(waiting) > 0; {
		cost := slices.Min(slices.Collect(maps.Keys(waiting)))
		for _, s := range waiting[cost] {
			k := s.ID()
			if settled[k] {
				continue
			}
			settled[k] = true
			if _, known := least[s.Text()]; !known && s.Finished() {
				least[s.Text()] = cost
			}
			for b, button := range s.Rules.Buttons {
				next := s.Clone()
				if _, err := next.Press(b); err == nil && within(next) {
					waiting[cost+button.Cost] = append(waiting[cost+button.Cost], next)
				}
			}
		}
		delete(waiting, cost)
	}
	return least
}

// replay checks that a plan enters its text, and returns the most that the
// screen held on the way.
func replay(t testing.TB, p *plan.Plan) (longest int) {
	t.Helper()
	s, err := simulator.New(p.Rules, p.Start)
	if err != nil {
		t.Fatal(err)
	}
	for _, err = range s.Play(p.Runs) {
		longest = max(longest, len(s.Held))
	}
	if err != nil || s.Text() != p.Text || !s.Finished() {
		t.Fatalf("the plan for %.40q gives %.40q, finished %t, error %v", p.Text, s.Text(), s.Finished(), err)
	}
	return longest
}

// texts returns every text of the characters whose length is from least to most.
func texts(chars []string, least, most int) (all []string) {
	level := []string{""}
	for n := 0; n <= most; n++ {
		if n >= least {
			all = append(all, level...)
		}
		var next []string
		for _, text := range level {
			for _, char := range chars {
				next = append(next, text+char)
			}
		}
		level = next
	}
	return all
}

// A trial is a random device, its options, and the texts to try on it.
type trial struct {
	file              string
	options           device.Options
	shortest, longest int
}

func TestWheelsAgainstBruteForce(t *testing.T)    { againstBruteForce(t, randomWheel) }
func TestKeyboardsAgainstBruteForce(t *testing.T) { againstBruteForce(t, randomKeyboard) }

func againstBruteForce(t *testing.T, generate func(dice) trial) {
	t.Parallel()
	const spare = 3 // characters of junk that the brute force may hold
	var entered, refused int
	for seed := range *devices {
		c := generate(dice{rand.New(rand.NewPCG(1, uint64(seed)))})
		about := fmt.Sprintf("seed %d, %+v on\n%s", seed, c.options, c.file)
		d, err := devicefile.Parse("random", []byte(c.file))
		if err != nil {
			t.Fatalf("%v\n%s", err, about)
		}
		p, err := New(t.Context(), d, c.options)
		if err != nil {
			t.Fatalf("%v\n%s", err, about)
		}
		start, err := simulator.New(p.Rules, p.Start)
		if err != nil {
			t.Fatalf("%v\n%s", err, about)
		}
		least := bruteForce(start, c.longest+spare)

		var chars []string
		for char := range device.Char(d.Chars.Len()) {
			chars = append(chars, d.Chars.String(char))
		}
		for _, text := range texts(chars, c.shortest, c.longest) {
			want, possible := least[text]
			got, err := p.Count(t.Context(), text)
			if _, ok := errors.AsType[*device.TextError](err); ok && !possible {
				refused++
				continue
			}
			pl, planErr := p.Plan(t.Context(), text)
			if err != nil || planErr != nil || pl.Cost() != got || pl.Text != text {
				t.Fatalf("%q: Count gives %d, %v, and Plan %+v, %v; want %d\n%s", text, got, err, pl, planErr, want, about)
			}
			// A plan that replays may beat the brute force only by holding more junk than it tried.
			if beyond := replay(t, pl) > c.longest+spare; possible && got > want || !beyond && (!possible || got != want) {
				t.Fatalf("%q costs %d by %v; brute force says %d, possible %t\n%s", text, got, pl.Runs, want, possible, about)
			}
			entered++
		}
	}
	t.Logf("%d texts entered and %d rightly refused on %d devices", entered, refused, *devices)
	if entered < *devices || refused == 0 {
		t.Error("the random devices are too hard or too easy to prove much")
	}
}
