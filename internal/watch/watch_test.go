package watch

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/remote/send"
)

// variant returns a built-in device with some of its file changed.
func variant(t *testing.T, name string, oldAndNew ...string) *device.Device {
	t.Helper()
	file := builtin(t, name).File
	changed := strings.NewReplacer(oldAndNew...).Replace(file)
	d, err := devicefile.Parse(name, []byte(changed))
	if err != nil || changed == file {
		t.Fatalf("the file is unchanged, or: %v", err)
	}
	return d
}

func TestAGoodScreenTakesTheFewestPresses(t *testing.T) {
	for name, c := range map[string]struct {
		show func(belief.Observation) belief.Observation
		says string
	}{
		"all":      {func(o belief.Observation) belief.Observation { return o }, "showed the right text"},
		"masked":   {masked, "only the text's length"},
		"key only": {keyOnly, "text itself was not confirmed"},
	} {
		t.Run(name, func(t *testing.T) {
			tv, tr := newLossyTV(t, builtin(t, "retroarch"), device.Options{})
			tv.show, tr.text = c.show, "Player 1"
			var shown []string
			tr.job.Progress = func(p send.Progress) { shown = append(shown, p.Screen.ID()) }
			result := tr.wantSent(t)
			tv.wantText(t, tr.text)
			said := result.Words().Error()
			readable := name == "all"
			if tv.presses != tr.job.Schedule.Len() || result.Confirmed != readable || !strings.Contains(said, c.says) {
				t.Errorf("%d presses for a plan of %d: %s", tv.presses, tr.job.Schedule.Len(), said)
			}
			if len(shown) != tv.presses+1 || shown[tv.presses] != tv.screen.ID() {
				t.Errorf("progress showed %d screens, or the wrong one last", len(shown))
			}
		})
	}
}

func TestALatePressIsNotRepeated(t *testing.T) {
	for name, latency := range map[string]func(int) time.Duration{
		"always":       func(int) time.Duration { return 2500 * time.Millisecond },
		"now and then": func(press int) time.Duration { return time.Duration(press%7/6) * 2 * time.Second },
	} {
		t.Run(name, func(t *testing.T) {
			tv, tr := newLossyTV(t, builtin(t, "retroarch"), device.Options{})
			tv.latency, tr.text = latency, "Hello"
			tr.wantSent(t)
			tv.wantText(t, tr.text)
			if tv.presses != tr.job.Schedule.Len() {
				t.Errorf("%d presses for a plan of %d", tv.presses, tr.job.Schedule.Len())
			}
		})
	}
}

// A screen that is slower than our first patience gets a press twice, but only once.
func TestAVerySlowScreenIsLearnt(t *testing.T) {
	tv, tr := newLossyTV(t, builtin(t, "retroarch"), device.Options{})
	tv.latency = func(int) time.Duration { return 3500 * time.Millisecond }
	tv.show, tr.text = keyOnly, "hello"
	result := tr.wantSent(t)
	tv.wantText(t, tr.text)
	if result.Presses > tr.job.Schedule.Len()+2 {
		t.Errorf("%d presses for a plan of %d", result.Presses, tr.job.Schedule.Len())
	}
}

func TestWithOnlyTheKeyTheMovesAreMended(t *testing.T) {
	for _, name := range []string{"retroarch", "flipper-zero", "kodi"} {
		d := builtin(t, name)
		tv, tr := newLossyTV(t, d, device.Options{})
		tv.show = keyOnly
		for seed := range uint64(10) {
			random := rand.New(rand.NewPCG(seed, 2))
			tv.open(t, d, device.Options{})
			moveAtRandom(random, tv)
			tv.arrivals = func(press int) int {
				if tv.pressing == "ok" || tv.pressing == "long-ok" {
					return 1
				}
				return badRemote(random)(press)
			}
			tr.text = randomText(random, "abxyABXY01 ", 1, 6)
			tr.wantSent(t)
			tv.wantText(t, tr.text)
		}
	}
}

func TestWhatIsThereIsKeptOrDeleted(t *testing.T) {
	wider := variant(t, "retroarch", "1 2 3 4 5 6 7 8 9 0 {delete}", "日 2 3 4 5 6 7 8 9 0 {delete}")
	for name, c := range map[string]struct {
		truth, told string
		show        func(belief.Observation) belief.Observation
		presses     int
	}{
		"right already":           {truth: "111", presses: 1},
		"one too many":            {truth: "1112", presses: 2},
		"not on the device":       {truth: "11日", presses: 3},
		"masked":                  {truth: "111", show: masked, presses: 7},
		"masked, and vouched for": {truth: "111", told: "111", show: masked, presses: 1},
	} {
		t.Run(name, func(t *testing.T) {
			tv, tr := newLossyTV(t, wider, device.Options{From: c.truth})
			if c.show != nil {
				tv.show = c.show
			}
			tr.device, tr.screen.From, tr.text = builtin(t, "retroarch"), c.told, "111"
			tr.wantSent(t)
			tv.wantText(t, "111")
			if tv.presses != c.presses {
				t.Errorf("%d presses; want %d", tv.presses, c.presses)
			}
		})
	}
}

// Here down from the space is known in its first column, but not in its second.
func TestAWideKeyHidesItsColumn(t *testing.T) {
	d := keyboard(t, `edges = { horizontal = "stop", vertical = "stop" }
wide = ["{space}"]
move = [{ from = "row 2 column 2", down = "{unknown}" }]
[[layer]]
name = "keys"
rows = ["a b", "{space} {space}", "c d"]`)
	t.Run("second column", func(t *testing.T) {
		tv, tr := newLossyTV(t, d, device.Options{Start: "row 2 column 2"})
		tr.text = "c"
		tr.wantSent(t)
		tv.wantText(t, "c")
		if tv.unknownMoves > 0 {
			t.Error("an unknown move was risked")
		}
	})
}

func TestADeadEndOfTheFileIsLeftByLooking(t *testing.T) {
	truth := variant(t, "netflix-tv", `{ from = "{space}", down = "b" },`,
		`{ from = "{space}", down = "b" }, { from = "{delete}", down = "e" },`)
	tv, tr := newLossyTV(t, truth, device.Options{})
	tr.device = builtin(t, "netflix-tv")
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 3))
		tv.open(t, truth, device.Options{From: "x"})
		tv.arrivals, tr.text = badRemote(random), randomText(random, "abcdefghijklmnopqrstuvw ", 4, 12)
		tr.wantSent(t)
		tv.wantText(t, tr.text)
	}
}

// On YouTube, the move to clear is one short of submit.
func TestALateSecondMoveDoesNotSubmit(t *testing.T) {
	tv, tr := newLossyTV(t, builtin(t, "youtube-tv"), device.Options{From: "X", Start: "{space}"})
	const right = 3
	tr.job.Progress = func(p send.Progress) {
		if p.Sent == 1 {
			tv.onWay = append(tv.onWay, arrival{right, tv.now.Add(100 * time.Millisecond)})
		}
	}
	tr.text = "A"
	tr.wantSent(t)
	tv.wantText(t, "A")
}

// With only the key seen, a wrong letter could never be mended.
func TestALateSecondMoveDoesNotTypeUnseen(t *testing.T) {
	d := keyboard(t, `layer = [{ rows = ["a b c d"] }]`)
	tv, tr := newLossyTV(t, d, device.Options{})
	tr.job.Progress = func(p send.Progress) {
		if p.Sent == 1 {
			tv.onWay = append(tv.onWay, arrival{d.Button("right"), tv.now.Add(100 * time.Millisecond)})
		}
	}
	tv.show, tr.text = keyOnly, "b"
	tr.wantSent(t)
	tv.wantText(t, "b")
}

// Someone moves the cursor just before an OK. The length is then as expected, but the letter is not.
func TestAMaskedTextIsTypedAgainAfterASurprise(t *testing.T) {
	d := keyboard(t, `buttons = { back = "{delete}" }
layer = [{ rows = ["a b c d"] }]`)
	tv, tr := newLossyTV(t, d, device.Options{})
	tv.arrivals = func(press int) int {
		if press == 1 {
			tv.onWay = append(tv.onWay, arrival{d.Button("right"), tv.now})
		}
		return 1
	}
	tv.show, tr.text = masked, "ac"
	tr.wantSent(t)
	tv.wantText(t, "ac")
}

func TestTheWayBackToTheKeyboardIsTaken(t *testing.T) {
	for stepsAway, wantSent := range map[int]bool{3: true, 100: false} {
		tv, tr := newLossyTV(t, builtin(t, "retroarch"), device.Options{})
		tr.text = "1"
		tv.show = func(o belief.Observation) belief.Observation {
			if tv.stepsBack < stepsAway {
				return belief.Observation{WayBack: "down"}
			}
			return o
		}
		if _, err := tr.send(t.Context()); (err == nil) != wantSent || tv.holds("1") != wantSent {
			t.Errorf("%d steps away: took %d, and got %v", stepsAway, tv.stepsBack, err)
		}
	}
}
