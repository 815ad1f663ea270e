package watch

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/machine/machinetest"
)

const lettersAndDigits = "abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789   "

// With -v -seeds 1000, this gives the figures in docs/sending.md.
func TestABadRemote(t *testing.T) {
	tr := &trial{device: builtin(t, "retroarch")}
	var presses, fewest int
	var rightUnwatched uint64
	for seed := range *seeds {
		tr.text = randomText(rand.New(rand.NewPCG(seed, 0)), lettersAndDigits, 8, 16)
		tr.showWith(open(t, tr.device, device.Options{}), badRemote, seed)
		presses += tr.wantEntered(t).Presses
		fewest += tr.job.Schedule.Len()

		tr.showWith(open(t, tr.device, device.Options{}), badRemote, seed)
		if tr.sendUnwatched(t); tr.entered() {
			rightUnwatched++
		}
	}
	ratio := float64(presses) / float64(fewest)
	t.Logf("watched, all %d are right, in %.2f times the fewest presses; unwatched, %d", *seeds, ratio, rightUnwatched)
	if ratio > 1.5 {
		t.Error("want at most 1.5 times the fewest presses")
	}
	if rightUnwatched > *seeds/10 {
		t.Error("the remote is not as bad as it should be")
	}
}

// With -v -seeds 1000, this gives the figures in docs/sending.md.
func TestMendingTakesLittleTime(t *testing.T) {
	for name, sees := range map[string]observer{"plain": seesAll, "masked": masked} {
		t.Run(name, func(t *testing.T) {
			tr := &trial{device: builtin(t, "retroarch")}
			meanTime := func(lost float64) (total time.Duration) {
				for seed := range *seeds {
					tr.text = randomText(rand.New(rand.NewPCG(seed, 4)), lettersAndDigits, 16, 16)
					tr.showWith(open(t, tr.device, device.Options{}), machinetest.Faults{Lag: 100 * ms, Lost: lost}, seed)
					tr.tv.Observer = sees
					tr.wantEntered(t)
					total += tr.tv.Elapsed()
				}
				return (total / time.Duration(*seeds)).Round(100 * ms)
			}
			without, with := meanTime(0), meanTime(0.1)
			ratio := with.Seconds() / without.Seconds()
			t.Logf("%v with no press lost, and %v with one in ten: %.2f times", without, with, ratio)
			if ratio > 1.6 {
				t.Error("want at most 1.6 times")
			}
		})
	}
}

// Each screen starts with its cursor anywhere, and some text that is not wanted.
// With no late repeats, even a masked text is never wrong.
func TestEveryKindOfKeyboardIsMended(t *testing.T) {
	slowAndBad := badRemote
	slowAndBad.Lag = 600 * ms
	var sends int
	var stops []error
	for _, k := range kinds(t) {
		tr := &trial{device: k.device, told: device.Options{Without: k.without}}
		for name, sees := range map[string]observer{"all": seesAll, "no layer": noLayer, "masked": masked} {
			if name == "masked" && k.device.Keyboard.Hangul {
				continue // a length does not show a lost letter of a syllable
			}
			for seed := range *seeds / 4 {
				random := rand.New(rand.NewPCG(seed, 1))
				s := open(t, k.device, device.Options{From: randomText(random, k.alphabet, 0, 3)})
				s.typeAtRandom(random)
				tr.showWith(s, slowAndBad, seed)
				tr.tv.Observer, tr.text = sees, randomText(random, k.alphabet, 1, 5)
				sends++
				if _, err := tr.send(t.Context()); err != nil {
					stops = append(stops, err)
				} else if !tr.entered() {
					t.Errorf("%s, %s, seed %d: sent %q, and the screen holds %q", k.name, name, seed, tr.text, s.Text())
				}
			}
		}
	}
	if len(stops) > sends/100 {
		t.Errorf("%d of %d sends stopped; the first: %v", len(stops), sends, stops[0])
	}
}
