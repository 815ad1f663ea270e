package watch

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/machine/machinetest"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

var seeds = flag.Uint64("seeds", 20, "how many screens of each kind the seeded tests try")

// A kind is a keyboard, and the characters to type on it.
type kind struct {
	name     string
	device   *device.Device
	alphabet string
}

func kinds(t *testing.T) []kind {
	return []kind{
		{"retroarch", builtin(t, "retroarch"), "abcxyzABCXYZ019 *"},
		{"youtube-tv", builtin(t, "youtube-tv"), "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
		{"flipper-zero", builtin(t, "flipper-zero"), "abcxyzABCXYZ019 "},
		{"pokemon-emerald", builtin(t, "pokemon-emerald"), "abcxyzABCXYZ019"},
		{"kodi", builtin(t, "kodi"), "abcxyzABCXYZ019 éÖ*"},
		{"kodi-korean", builtin(t, "kodi-korean"), "가나닭관의값ㄱㄴㅅㅏㅗㅘ 1?"},
		{"one row", keyboard(t, `edges = { horizontal = "stop", vertical = "stop" }
buttons = { l = "{caret-left}", r = "{caret-right}" }
layer = [{ rows = ["1 2 3 * {delete} {submit}"] }]`), "123*"},
	}
}

var observers = []struct {
	name string
	sees observer
}{
	{"all", seesAll},
	{"no layer", noLayer},
	{"masked", masked},
	{"masked but the last", maskedButLast},
	{"stars but the last", starsButLast},
	{"key only", keyOnly},
}

// randomFaults has each kind of fault on half of the TVs. Together they come
// close to the limits that package belief assumes.
func randomFaults(random *rand.Rand) machinetest.Faults {
	rate := func(most float64) float64 { return float64(random.IntN(2)) * most * random.Float64() }
	either := func(a, b time.Duration) time.Duration { return []time.Duration{a, b}[random.IntN(2)] }
	return machinetest.Faults{
		Lag:  either(50*ms, 500*ms),
		Lost: rate(0.15),

		Doubled: rate(0.1), RepeatAfter: either(30*ms, 1000*ms),
		Late: rate(0.1), LateBy: 1200 * ms,
		Stale: rate(0.3), StaleBy: 500 * ms,
		Blank: rate(0.2), BlankFor: either(0, 900*ms),

		LookTakes: either(5*ms, 150*ms),
	}
}

// overclaim says how a success claims more than is true. It is "" if it does not.
func (tr *trial) overclaim(result send.Result) string {
	held, wanted := device.Split(tr.screen.Text()), device.Split(tr.text)
	switch {
	case tr.screen.Submitted != tr.job.Schedule.Plan.Rules.Submit:
		return fmt.Sprint("submitted is ", tr.screen.Submitted)
	case result.Confirmed != (result.Caveat.Error() == words.TextWasSeen.Error()):
		return "its words differ from its fields"
	case result.Confirmed && !tr.entered():
		return "the text is wrong"
	case result.Caveat.Error() == words.OnlyLengthWasSeen.Error() && len(held) != len(wanted):
		return "the length is wrong"
	}
	return ""
}

// With -v, this gives the table of verdicts in docs/sending.md.
func TestTheVerdictNeverClaimsMoreThanIsTrue(t *testing.T) {
	for _, o := range observers {
		t.Run(o.name, func(t *testing.T) {
			var right, wrong, stopped int
			for _, k := range kinds(t) {
				trials := [2]trial{{device: k.device}, {device: k.device, told: device.Options{NoSubmit: true}}}
				for seed := range *seeds {
					random, tr := rand.New(rand.NewPCG(seed, 1)), &trials[seed%2]
					s := open(t, k.device, device.Options{})
					s.moveAtRandom(random)
					if o.name != "key only" { // which must be told what the field holds
						s.typeAtRandom(random)
					}
					tr.showWith(s, randomFaults(random), seed)
					tr.tv.Observer, tr.text = o.sees, randomText(random, k.alphabet, 1, 5)

					result, err := tr.send(t.Context())
					switch {
					case err != nil:
						stopped++
					case tr.overclaim(result) != "":
						t.Errorf("%s, seed %d: sent %q, and the screen holds %q. It says %q, but %s",
							k.name, seed, tr.text, s.Text(), result.Words(), tr.overclaim(result))
					case tr.entered():
						right++
					default:
						wrong++
					}
				}
			}
			t.Logf("%d right, %d stopped, and %d wrong in what could not be seen", right, stopped, wrong)
		})
	}
}
