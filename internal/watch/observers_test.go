package watch

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/machine/machinetest"
)

func TestAPlaceServesForAKey(t *testing.T) {
	for _, k := range kinds(t) {
		tr := &trial{device: k.device, told: device.Options{Without: k.without}}
		for seed := range *seeds / 4 {
			random := rand.New(rand.NewPCG(seed, 2))
			s := open(t, k.device, device.Options{})
			s.showsPlace = true
			s.moveAtRandom(random)
			tr.showWith(s, machinetest.Faults{Lost: 0.1}, seed)
			tr.text = randomText(random, k.alphabet, 1, 5)
			tr.wantEntered(t)
		}
	}
}

func TestAPlaceThatTheFileLacks(t *testing.T) {
	tr := newTrial(t, keyboard(t, fourLetters), "d")
	tr.misreadFrom(1, func(seen *belief.Observation) { seen.Key, seen.Row, seen.Column = "", 2, 1 })
	tr.wantStopped(t, "row 2 column 1")
}

func TestUnsureLooksAreTakenAgain(t *testing.T) {
	tr := newTrial(t, builtin(t, "retroarch"), "Hi")
	tr.tv.Observer = func(seen belief.Observation) belief.Observation {
		if tr.tv.Looks%40 != 0 { // which is longer than a press is waited for
			return belief.Observation{Unsure: true}
		}
		return seen
	}
	tr.wantEntered(t)
	tr.wantNoExtraPresses(t)
}

func TestLooksThatStayUnsure(t *testing.T) {
	tr := newTrial(t, builtin(t, "retroarch"), "Hi")
	tr.misreadFrom(2, func(seen *belief.Observation) { *seen = belief.Observation{Unsure: true} })
	tr.wantStopped(t, "no look could tell")
}

func TestTheTextAloneFindsTheCursor(t *testing.T) {
	tr := newTrial(t, keyboard(t, fourLetters), "dab")
	tr.tv.Observer = textAlone
	tr.meddleBefore(1, "right")
	tr.spoil("left", 2, lost)
	if result := tr.wantEntered(t); !result.Confirmed {
		t.Error(result.Words())
	}
}

func TestTheTextAloneMayNotShowTheSubmit(t *testing.T) {
	tr := newTrial(t, builtin(t, "retroarch"), "q")
	tr.told.Without = []string{"start"}
	tr.screen.afterSubmit = belief.Observation{TextAlone: true, Text: "q", HasText: true}
	tr.tv.Observer = textAlone
	tr.spoil("left", 1, lost) // so the first try at a submit types a letter
	said := tr.wantEntered(t).Words().Error()
	if !strings.Contains(said, "no look could show whether it was submitted") || tr.screen.unknownMoves > 0 {
		t.Errorf("it made %d presses after the submit, and says: %s", tr.screen.unknownMoves, said)
	}
}

// A withholder stands for eyes whose last look before an edit never agrees with the watcher's.
type withholder struct {
	*Watcher
	echo machine.Echo
}

func (w *withholder) Next(outcome machine.Outcome) machine.Action {
	outcome.Echo, w.echo = w.echo, machine.NoEcho
	action := w.Watcher.Next(outcome)
	if action.Edit != machine.NoEdit {
		action, w.echo = machine.Action{Kind: machine.Wait}, machine.Withheld
	}
	return action
}

func TestAnEditThatIsAlwaysWithheld(t *testing.T) {
	tr := newTrial(t, keyboard(t, fourLetters), "b")
	_, err := tr.sendThrough(t.Context(), func(w *Watcher) machine.Machine { return &withholder{Watcher: w} })
	if err == nil || !strings.Contains(err.Error(), "keeps changing by itself") {
		t.Error(err)
	}
}
