package watch

import (
	"flag"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
)

// A tally is how a number of sends went.
type tally struct {
	sends, right    int
	presses, fewest int
	withinHalf      int // sends that took at most 1.5 times their fewest presses
	worst           float64
}

func (t *tally) add(right bool, presses, fewest int) {
	t.sends++
	if right {
		t.right++
	}
	t.presses += presses
	t.fewest += fewest
	ratio := float64(presses) / float64(fewest)
	if ratio <= 1.5 {
		t.withinHalf++
	}
	t.worst = max(t.worst, ratio)
}

func (t *tally) ratio() float64 { return float64(t.presses) / float64(t.fewest) }

func randomText(random *rand.Rand, alphabet string, least, most int) string {
	chars := device.Split(alphabet)
	text := ""
	for range least + random.IntN(most-least+1) {
		text += chars[random.IntN(len(chars))]
	}
	return text
}

const lettersAndDigits = "abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789   "

var texts = flag.Uint64("texts", 100, "how many texts TestABadRemote sends; other tests send a share of that")

// TestABadRemote gives the figures in docs/sending.md, with -v -texts 1000.
func TestABadRemote(t *testing.T) {
	d := builtin(t, "retroarch")
	for _, watched := range []bool{true, false} {
		var total tally
		tv, tr := newLossyTV(t, d, device.Options{})
		for seed := range *texts {
			random := rand.New(rand.NewPCG(seed, 0))
			tv.open(t, d, device.Options{})
			tv.arrivals = badRemote(random)
			tr.text = randomText(random, lettersAndDigits, 8, 16)
			if watched {
				tr.wantSent(t)
			} else {
				tr.sendUnwatched(t)
			}
			total.add(tv.holds(tr.text), tv.presses, tr.job.Schedule.Len())
		}
		t.Logf("watched %t: %d of %d right, in %.2f times the fewest presses; %d within 1.5 times, the worst %.2f",
			watched, total.right, total.sends, total.ratio(), total.withinHalf, total.worst)
		if watched && (total.right != total.sends || total.ratio() > 1.5) {
			t.Error("want all right, within 1.5 times the fewest presses")
		}
		if !watched && total.right > total.sends/10 {
			t.Error("the remote is not as bad as it should be")
		}
	}
}

// Each screen starts with its cursor anywhere, and some text that is not wanted.
func TestEveryKindOfKeyboardIsMended(t *testing.T) {
	for _, c := range []struct {
		device, alphabet string
		without          []string
	}{
		{"youtube-tv", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", nil},
		{"flipper-zero", "abcxyzABCXYZ019 ", nil},
		{"pokemon-emerald", "abcxyzABCXYZ019", nil},
		{"kodi", "abcxyzABCXYZ019 éÖ", nil},
		{"kodi", "abcxyzABCXYZ019 éÖ", []string{"shift", "symbols", "backspace", "cursorleft", "cursorright", "enter"}},
		{"kodi-korean", "가나닭관의값ㄱㄴㅅㅏㅗㅘ 1?", nil},
		{"kodi-korean", "가나닭관의값ㄱㄴㅅㅏㅗㅘ 1?", []string{"shift", "symbols", "backspace", "enter"}},
	} {
		d := builtin(t, c.device)
		for name, show := range map[string]func(belief.Observation) belief.Observation{
			"all":      func(o belief.Observation) belief.Observation { return o },
			"no layer": func(o belief.Observation) belief.Observation { o.Layer = ""; return o },
			"masked":   masked,
		} {
			if name == "masked" && d.Keyboard.Hangul {
				continue // a length does not show a lost letter of a syllable
			}
			t.Run(c.device+"/"+name, func(t *testing.T) {
				tv, tr := newLossyTV(t, d, device.Options{})
				tr.screen.Without = c.without
				for seed := range *texts / 20 {
					random := rand.New(rand.NewPCG(seed, 1))
					tv.open(t, d, device.Options{From: randomText(random, c.alphabet, 0, 3)})
					typeAtRandom(random, tv)
					tv.arrivals, tv.show = badRemote(random), show
					tv.latency = func(int) time.Duration { return time.Duration(random.IntN(600)) * time.Millisecond }
					tr.text = randomText(random, c.alphabet, 1, 5)
					if _, err := tr.send(t.Context()); err != nil || !tv.holds(tr.text) {
						t.Errorf("seed %d: sent %q, and got %q: %v", seed, tr.text, tv.screen.Text(), err)
					}
				}
			})
		}
	}
}

// moveAtRandom makes moves of the cursor, the layer and the caret, as someone who fiddles with the remote would.
func moveAtRandom(random *rand.Rand, tv *lossyTV) {
	for range 30 {
		moved := tv.screen.Clone()
		_, err := moved.Press(random.IntN(len(moved.Rules.Buttons)))
		if err == nil && !moved.Submitted && moved.Text() == tv.screen.Text() {
			tv.screen = moved
		}
	}
}

// typeAtRandom is moveAtRandom with some typing too, which may be left uncommitted.
func typeAtRandom(random *rand.Rand, tv *lossyTV) {
	for range 3 {
		moveAtRandom(random, tv)
		typed := tv.screen.Clone()
		if _, err := typed.Press(typed.Rules.Button("ok")); err == nil && !typed.Submitted {
			tv.screen = typed
		}
	}
}
