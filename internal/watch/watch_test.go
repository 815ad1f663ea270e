package watch

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
)

func TestAGoodScreenTakesTheFewestPresses(t *testing.T) {
	for name, c := range map[string]struct {
		sees    observer
		settles int // before a character is typed unseen, or next to submit
		says    string
	}{
		"all":                 {seesAll, 2, "showed the right text"},
		"masked":              {masked, 8, "only the text's length"},
		"masked but the last": {maskedButLast, 8, "only the text's length"},
		"key only":            {keyOnly, 8, "text itself was not confirmed"},
	} {
		t.Run(name, func(t *testing.T) {
			tr := newTrial(t, builtin(t, "retroarch"), "Player 1")
			tr.tv.Observer = c.sees
			var shown []string
			tr.job.Progress = func(p send.Progress) { shown = append(shown, p.Screen.ID()) }
			result := tr.wantEntered(t)
			tr.wantNoExtraPresses(t)
			said := result.Words().Error()
			if result.Confirmed != (name == "all") || result.Mends > 0 || !strings.Contains(said, c.says) {
				t.Errorf("confirmed is %t, and it says: %s", result.Confirmed, said)
			}
			if len(shown) != tr.tv.Presses+1 || shown[tr.tv.Presses] != tr.screen.ID() {
				t.Errorf("progress showed %d screens, or the wrong one last", len(shown))
			}
			const settle, atTheEnd = 400 * ms, 4300 * ms // each with the pause between two looks
			most := time.Duration(tr.tv.Presses)*300*ms + time.Duration(c.settles)*settle + atTheEnd
			if tr.tv.Elapsed() > most {
				t.Errorf("it took %v; want at most %v", tr.tv.Elapsed(), most)
			}
		})
	}
}

func TestTheTimeLeftFollowsTheScreen(t *testing.T) {
	tr := newTrial(t, keyboard(t, fourLetters), "d")
	tr.tv.LookTakes = 200 * ms
	var left []time.Duration
	tr.job.Progress = func(p send.Progress) { left = append(left, p.TimeLeft) }
	tr.wantEntered(t)
	if left[0] != 4*300*ms || left[2] != 2*500*ms {
		t.Errorf("the times left were %v; want 300 ms a press at first, and then 500 ms", left)
	}
}

func TestWhatIsThereIsKeptOrDeleted(t *testing.T) {
	wider := variant(t, "retroarch", "1 2 3 4 5 6 7 8 9 0 {delete}", "日 2 3 4 5 6 7 8 9 0 {delete}")
	for name, c := range map[string]struct {
		holds, told string
		sees        observer
		presses     int
	}{
		"right already":             {holds: "111", presses: 1},
		"one too many":              {holds: "1112", presses: 2},
		"not on the device":         {holds: "11日", presses: 3},
		"masked":                    {holds: "111", sees: masked, presses: 7},
		"masked, and vouched for":   {holds: "111", told: "111", sees: masked, presses: 1},
		"masked, of another length": {holds: "11", told: "111", sees: masked, presses: 6},
		"masked but the last":       {holds: "2345678902", sees: maskedButLast, presses: 14},
	} {
		t.Run(name, func(t *testing.T) {
			tr := newTrial(t, builtin(t, "retroarch"), "111")
			tr.show(open(t, wider, device.Options{From: c.holds}))
			tr.tv.Observer, tr.told.From = c.sees, c.told
			tr.wantEntered(t)
			if tr.tv.Presses != c.presses {
				t.Errorf("%d presses; want %d", tr.tv.Presses, c.presses)
			}
		})
	}
}

func TestWithOnlyTheKeyTheMovesAreMended(t *testing.T) {
	for _, name := range []string{"retroarch", "flipper-zero", "kodi"} {
		tr := &trial{device: builtin(t, name)}
		for seed := range uint64(10) {
			random := rand.New(rand.NewPCG(seed, 2))
			s := open(t, tr.device, device.Options{})
			s.moveAtRandom(random)
			tr.show(s)
			tr.tv.Observer, tr.tv.Arrivals = keyOnly, badExceptForOK(random)
			tr.text = randomText(random, "abxyABXY01 ", 1, 6)
			tr.wantEntered(t)
		}
	}
}

// Here down from the space is known in its first column, but not in its second.
func TestAWideKeyHidesItsColumn(t *testing.T) {
	d := keyboard(t, `edges = { horizontal = "stop", vertical = "stop" }
wide = ["{space}"]
move = [{ from = "row 2 column 2", down = "{unknown}" }]
layer = [{ rows = ["a b", "{space} {space}", "c d"] }]`)
	tr := newTrial(t, d, "c")
	tr.show(open(t, d, device.Options{Start: "row 2 column 2"}))
	tr.wantEntered(t)
	if tr.screen.unknownMoves > 0 {
		t.Error("an unknown move was risked")
	}
}

func TestADeadEndOfTheFileIsLeftByLooking(t *testing.T) {
	truth := variant(t, "netflix-tv", `{ from = "{space}", down = "b" },`,
		`{ from = "{space}", down = "b" }, { from = "{delete}", down = "e" },`)
	tr := &trial{device: builtin(t, "netflix-tv")}
	for seed := range uint64(20) {
		tr.showWith(open(t, truth, device.Options{From: "x"}), badRemote, seed)
		tr.text = randomText(rand.New(rand.NewPCG(seed, 3)), "abcdefghijklmnopqrstuvw ", 4, 12)
		tr.wantEntered(t)
	}

	pressesWithLag := func(lag time.Duration) int {
		tr.show(open(t, truth, device.Options{From: "x"}))
		tr.tv.Arrivals = func(remote.Press) []time.Duration { return []time.Duration{lag} }
		result := tr.wantEntered(t)
		if result.Mends > 0 {
			t.Errorf("the file promised nothing, and yet: %v", result.Words())
		}
		return result.Presses
	}
	if prompt, slow := pressesWithLag(0), pressesWithLag(2*time.Second); slow != prompt {
		t.Errorf("%d presses on a slow screen, and %d on a prompt one", slow, prompt)
	}
}

func TestTheWayBackToTheKeyboardIsTaken(t *testing.T) {
	strayAfter := func(presses, stepsAway int) *trial {
		tr := newTrial(t, builtin(t, "retroarch"), "3")
		tr.misreadFrom(presses, func(seen *belief.Observation) {
			if tr.screen.stepsBack < stepsAway {
				*seen = belief.Observation{WayBack: "down"}
			}
		})
		return tr
	}
	for presses := range 2 {
		strayAfter(presses, 3).wantEntered(t)
		strayAfter(presses, 100).wantStopped(t, "has left the keyboard")
	}
	// No key was ever seen, so there is no last look to tell of.
	strayAfter(0, 100).wantStopped(t, "one of the keys\nThe same command will carry on")
}

// The keyboard leaves its capitals after one letter, and its file does not say so.
func TestAChangeOfLayerLeavesAnUnseenTextAsItWas(t *testing.T) {
	const file = `edges = { horizontal = "stop", vertical = "stop" }
layer = [{ name = "upper", rows = ["A B {next}"] }, { name = "lower", rows = ["a b {next}"] }]`
	truth := strings.Replace(file, `"upper",`, `"upper", after-typing = "lower",`, 1)
	tr := newTrial(t, keyboard(t, file), "Ab")
	tr.show(open(t, keyboard(t, truth), device.Options{}))
	tr.tv.Observer = keyOnly
	tr.wantEntered(t)
}
