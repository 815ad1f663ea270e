package learn_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/learn"
	"github.com/joyspell/joyspell/internal/machine/machinetest"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/words"
)

// lookoutFor returns a lesson on a panel, with its machine.
func lookoutFor(t *testing.T, p *panel, delay time.Duration) (*learn.Session, *learn.Lookout) {
	t.Helper()
	draft := parse(t, p.draft())
	binding, err := remote.Bind(draft, remote.Remote{}, remote.Options{Delay: &delay})
	if err != nil {
		t.Fatal(err)
	}
	session := begin(t, draft, unattended)
	return session, learn.NewLookout(session, binding, 10*time.Second)
}

func TestADelayThatWasAskedForIsKept(t *testing.T) {
	p := qwerty()
	_, lookout := lookoutFor(t, p, time.Second)
	tv := machinetest.New(p, machinetest.Faults{}, 0)
	tv.Run(t.Context(), lookout)
	if tv.Elapsed() < time.Duration(tv.Presses)*time.Second {
		t.Errorf("%d presses took %v", tv.Presses, tv.Elapsed())
	}
}

// A menu is a panel that no arrow leads back to.
type menu struct{ *panel }

func (m menu) Show() belief.Observation {
	if m.exit != onKeyboard {
		return belief.Observation{WayBack: "back"}
	}
	return m.panel.Show()
}

func (m menu) Press(press remote.Press) {
	if press.Key == "back" {
		m.exit = onKeyboard
	} else if m.exit == onKeyboard {
		m.panel.Press(press)
	}
}

func TestTheObserversWayBackIsTaken(t *testing.T) {
	for _, knowsTheWay := range []bool{true, false} {
		p := qwerty()
		p.upDown = "leave"
		session, lookout := lookoutFor(t, p, 0)
		tv := machinetest.New(menu{p}, machinetest.Faults{}, 0)
		want := learn.Done
		if !knowsTheWay {
			tv.Observer = func(seen belief.Observation) belief.Observation { return belief.Observation{Key: seen.Key} }
			want = learn.Steer
		}
		if tv.Run(t.Context(), lookout); session.Step().Kind != want {
			t.Errorf("it stopped on %+v, want %s", session.Step(), want)
		}
	}
}

func TestAnInterruptedLookoutFirstFindsTheCursorAgain(t *testing.T) {
	p := qwerty()
	session, lookout := lookoutFor(t, p, 0)
	tv := machinetest.New(p, machinetest.Faults{}, 0)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	tv.Arrivals = func(remote.Press) []time.Duration {
		if tv.Presses == 50 {
			interrupt()
		}
		return []time.Duration{0}
	}
	tv.Run(ctx, lookout)
	if step := session.Step(); !errors.Is(lookout.Err(), words.Interrupted) || len(step.Presses) > 0 {
		t.Errorf("after %v, the step is %+v", lookout.Err(), step)
	}
	if tv.Run(t.Context(), lookout); lookout.Err() != nil || !resultOf(t, session).Complete {
		t.Errorf("it did not go on: %v", lookout.Err())
	}
}

// A press that repeats late would move the cursor off the key that was confirmed, if ok followed at once.
func TestOKWaitsForALateRepeat(t *testing.T) {
	p := rowsOf([]string{"abc", "def"}, 0, 0).withKey(box{label: "{next}", row: 1, x: 3, width: 1})
	p.withKey(box{label: "{submit}", row: 1, x: 4, width: 1}).layers = 2
	_, lookout := lookoutFor(t, p, 0)
	tv := machinetest.New(p, machinetest.Faults{}, 0)
	tv.Arrivals = func(press remote.Press) []time.Duration {
		if press.Button == "right" && p.label(p.focus) == "f" && tv.Presses%2 == 0 {
			return []time.Duration{0, 250 * time.Millisecond}
		}
		return []time.Duration{0}
	}
	if tv.Run(t.Context(), lookout); p.submitted || p.typed != "" {
		t.Errorf("it typed %q", p.typed)
	}
}

func TestABlankSpellAtTheStartIsNotAClosedKeyboard(t *testing.T) {
	p := qwerty()
	session, lookout := lookoutFor(t, p, 0)
	tv := machinetest.New(p, machinetest.Faults{}, 0)
	tv.Observer = func(seen belief.Observation) belief.Observation {
		if tv.Elapsed() < belief.LongestBlank*9/10 {
			return belief.Observation{}
		}
		return seen
	}
	if tv.Run(t.Context(), lookout); session.Step().Kind != learn.Done {
		t.Errorf("it stopped on %+v", session.Step())
	}
}

func TestALessonTakesAPlaceForAKey(t *testing.T) {
	var files []string
	for _, byPlace := range []bool{false, true} {
		p := qwerty()
		k := parse(t, p.draft()).Keyboard
		session, lookout := lookoutFor(t, p, 0)
		tv := machinetest.New(p, machinetest.Faults{}, 0)
		tv.Observer = func(seen belief.Observation) belief.Observation {
			if cell, err := k.Locate(seen.Key); byPlace && err == nil {
				return belief.Observation{Row: k.Cells[cell].Row + 1, Column: k.Cells[cell].Column + 1}
			}
			return seen
		}
		tv.Run(t.Context(), lookout)
		result, err := session.Result(words.Voice{})
		if err != nil || !result.Complete {
			t.Fatal(result, err)
		}
		files = append(files, result.File)
	}
	if files[0] != files[1] {
		t.Errorf("by labels:\n%s\nby places:\n%s", files[0], files[1])
	}
}

func TestALessonRefusesLooksThatDoNotNameAKey(t *testing.T) {
	draft := parse(t, `format = 1
kind = "keyboard"
layer = [{ name = "lower", rows = ["a {next}"] }, { name = "upper", rows = ["A {next}"] }]`)
	for _, seen := range []belief.Observation{{TextAlone: true, HasText: true, Layer: "lower"}, {Row: 1, Column: 1}} {
		if _, err := begin(t, draft, unattended).AnswerSeen(seen); !errors.Is(err, words.LearnNeedsTheKey) {
			t.Errorf("%+v gives %v", seen, err)
		}
	}
}
