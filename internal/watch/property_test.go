package watch

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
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
	without  []string // buttons
}

func kinds(t *testing.T) []kind {
	const latin, hangul = "abcxyzABCXYZ019", "가나닭관의값ㄱㄴㅅㅏㅗㅘ 1?"
	shortcuts := []string{"shift", "symbols", "backspace", "enter"}
	return []kind{
		{"retroarch", builtin(t, "retroarch"), latin + " *", nil},
		{"youtube-tv", builtin(t, "youtube-tv"), "ABCDEFGHIJKLMNOPQRSTUVWXYZ", nil},
		{"flipper-zero", builtin(t, "flipper-zero"), latin + " ", nil},
		{"pokemon-emerald", builtin(t, "pokemon-emerald"), latin, nil},
		{"kodi", builtin(t, "kodi"), latin + " éÖ*", nil},
		{"kodi by arrows", builtin(t, "kodi"), latin + " éÖ*", append(shortcuts, "cursorleft", "cursorright")},
		{"kodi-korean", builtin(t, "kodi-korean"), hangul, nil},
		{"kodi-korean by arrows", builtin(t, "kodi-korean"), hangul, shortcuts},
		{"one row", keyboard(t, `edges = { horizontal = "stop", vertical = "stop" }
buttons = { l = "{caret-left}", r = "{caret-right}" }
layer = [{ rows = ["1 2 3 * {delete} {submit}"] }]`), "123*", nil},
	}
}

var observers = []struct {
	name             string
	sees             observer
	readsText        bool
	successesPerStop int // at least
}{
	{"all", seesAll, true, 20},
	{"no layer", noLayer, true, 20},
	{"masked", masked, false, 20},
	{"masked but the last", maskedButLast, false, 20},
	{"stars but the last", starsButLast, false, 20},
	{"key only", keyOnly, false, 20},
	{"text alone", textAlone, false, 4}, // a star that was typed by mistake looks like a mask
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
	says := func(claim words.Message) bool { return strings.HasPrefix(result.Caveat.Error(), claim.Error()) }
	doubtsSubmit := strings.HasSuffix(result.Caveat.Error(), "whether it was submitted")
	switch {
	case !doubtsSubmit && tr.screen.Submitted != tr.job.Schedule.Plan.Rules.Submit:
		return fmt.Sprint("submitted is ", tr.screen.Submitted)
	case result.Confirmed != says(words.TextWasSeen):
		return "its words differ from its fields"
	case result.Confirmed && tr.screen.Text() != tr.text:
		return "the text is wrong"
	case says(words.OnlyLengthWasSeen) && len(held) != len(wanted):
		return "the length is wrong"
	}
	return ""
}

// randomize puts up a screen that someone has fiddled with, on a TV with random faults.
func (tr *trial) randomize(t *testing.T, k kind, sees observer, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 1))
	s := open(t, k.device, device.Options{})
	seen := sees(s.Show()) // what this lacks, we must be told
	if !seen.TextAlone {
		s.moveAtRandom(random)
	}
	if seen.HasText && !seen.TextAlone {
		s.typeAtRandom(random)
	}
	tr.showWith(s, randomFaults(random), seed)
	tr.tv.Observer, tr.text = sees, randomText(random, k.alphabet, 1, 5)
}

// A tally is how a number of sends ended.
type tally struct {
	right, wrong            int // successes
	stopped, submittedWrong int // failures, and those of them that submitted another text
}

func (n *tally) add(tr *trial, err error) {
	switch {
	case err == nil && tr.screen.Text() == tr.text:
		n.right++
	case err == nil:
		n.wrong++
	default:
		n.stopped++
	}
	if err != nil && tr.screen.Submitted && tr.screen.Text() != tr.text {
		n.submittedWrong++
	}
}

// With -v -seeds 2000, this gives the figures in docs/sending.md.
func TestTheVerdictNeverClaimsMoreThanIsTrue(t *testing.T) {
	for _, o := range observers {
		t.Run(o.name, func(t *testing.T) {
			t.Parallel()
			var all, hangul tally
			for _, k := range kinds(t) {
				trials := [2]trial{
					{device: k.device, told: device.Options{Without: k.without}},
					{device: k.device, told: device.Options{Without: k.without, NoSubmit: true}},
				}
				for seed := range *seeds {
					tr := &trials[seed%2]
					tr.randomize(t, k, o.sees, seed)
					result, err := tr.send(t.Context())
					if err == nil && tr.overclaim(result) != "" {
						t.Errorf("%s, seed %d: sent %q, and the screen holds %q. It says %q, but %s",
							k.name, seed, tr.text, tr.screen.Text(), result.Words(), tr.overclaim(result))
					}
					all.add(tr, err)
					if k.device.Keyboard.Hangul {
						hangul.add(tr, err)
					}
				}
			}
			t.Logf("%s: %+v; of those, in Hangul: %+v", o.name, all, hangul)
			if o.readsText && all.wrong > 0 {
				t.Error("a text that could be read was wrong")
			}
			if all.stopped > all.right/o.successesPerStop { // a watcher that always stops would claim nothing
				t.Error("too many sends stopped")
			}
		})
	}
}
