package learn_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/learn"
	"github.com/joyspell/joyspell/internal/machine/machinetest"
	"github.com/joyspell/joyspell/internal/planner"
	"github.com/joyspell/joyspell/internal/remote"
)

// A trial is one lesson on a panel.
type trial struct {
	panel  *panel
	mode   learn.Mode
	faults machinetest.Faults // a person suffers only lost and doubled presses
	slipAt int                // the answer that is wrong, from 1
	seed   uint64

	opening            focus
	result             *learn.Result
	questions, presses int
	took               time.Duration
}

func bind(t testing.TB, draft *device.Device) *remote.Binding {
	t.Helper()
	binding, err := remote.Bind(draft, remote.Remote{}, remote.Options{Delay: new(time.Duration)})
	if err != nil {
		t.Fatal(err)
	}
	return binding
}

// watch holds a lesson with an observer, and with nobody to steer.
func watch(t testing.TB, session *learn.Session, draft *device.Device, tv *machinetest.TV, mayType bool) {
	t.Helper()
	lookout := learn.NewLookout(session, bind(t, draft), 10*time.Second)
	for tv.Run(t.Context(), lookout); session.Step().Kind == learn.Consent; tv.Run(t.Context(), lookout) {
		if err := session.Agree(mayType); err != nil {
			t.Fatal(err)
		}
	}
	if err := lookout.Err(); err != nil {
		t.Fatal(err)
	}
}

func (tr *trial) run(t testing.TB) *trial {
	t.Helper()
	draft := parse(t, tr.panel.draft())
	session := begin(t, draft, learn.Options{Mode: tr.mode})
	tr.opening = tr.panel.focus
	if tr.mode == learn.Unattended {
		tv := machinetest.New(tr.panel, tr.faults, tr.seed)
		watch(t, session, draft, tv, true)
		tr.presses, tr.took = tv.Presses, tv.Elapsed()
	} else {
		tr.ask(t, session, draft)
	}
	tr.result = resultOf(t, session)
	return tr
}

func (tr *trial) ask(t testing.TB, session *learn.Session, draft *device.Device) {
	t.Helper()
	p, random := tr.panel, rand.New(rand.NewPCG(tr.seed, 1))
	for step := session.Step(); step.Kind != learn.Done; step = session.Step() {
		if tr.questions++; tr.questions > mostQuestions {
			t.Fatal("the questions do not end")
		}
		for button := range device.EachPress(step.Presses) {
			tr.presses++
			switch draw, press := random.Float64(), (remote.Press{Button: draft.Buttons[button].Name}); {
			case draw < tr.faults.Lost:
			case draw < tr.faults.Lost+tr.faults.Doubled:
				p.Press(press)
				p.Press(press)
			default:
				p.Press(press)
			}
		}
		if step.Kind == learn.Steer {
			p.focus = tr.opening
		}
		seen := p.focus
		if tr.questions == tr.slipAt { // a finger lands on a key beside
			seen = p.move(seen, random.IntN(4))
		}
		var err error
		if step.Kind == learn.Consent {
			err = session.Agree(true)
		} else {
			err = session.Answer(learn.Answer{Key: p.label(seen)})
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

// isClaimed reports whether the command would exit with status 0.
func (tr *trial) isClaimed() bool { return tr.result.Complete && tr.result.Trouble.IsZero() }

// mistake returns the fewest presses that the file knows, and after which it is on another key than the panel.
func (tr *trial) mistake(t testing.TB) (way []string, found bool) {
	t.Helper()
	type pair struct {
		cell device.State
		focus
	}
	learnt := parse(t, tr.result.File)
	k := learnt.Keyboard
	ways := map[pair][]string{{k.Start, tr.opening}: nil}
	for queue := []pair{{k.Start, tr.opening}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if cell := k.Cells[at.cell]; cell.Label != tr.panel.label(at.focus) || cell.Layer != at.layer {
			return ways[at], true
		}
		for button, move := range k.Transitions(at.cell) {
			next := pair{move.To, tr.panel.ok(at.focus)}
			if button < len(arrowNames) {
				next.focus = tr.panel.move(at.focus, button)
			}
			if _, seen := ways[next]; !seen && move.Effect != device.Unknown {
				ways[next], queue = append(slices.Clone(ways[at]), learnt.Buttons[button].Name), append(queue, next)
			}
		}
	}
	return nil, false
}

// excess returns how much longer the file's plans are than the shortest on the panel, for some random texts.
// It is not found if the file cannot type one that the panel can.
func (tr *trial) excess(t testing.TB) (share float64, found bool) {
	t.Helper()
	plans, err := planner.New(t.Context(), parse(t, tr.result.File), device.Options{InOrder: true})
	if err != nil {
		return 0, false
	}
	random := rand.New(rand.NewPCG(tr.seed, 2))
	var ours, least int64
	for range 6 {
		var labels []string
		for len(labels) < 11 {
			f := focus{layer: random.IntN(6) / 5 % tr.panel.layers, box: random.IntN(len(tr.panel.boxes)), exit: onKeyboard}
			if len(labels) == 5 {
				labels = append(labels, "{space}")
			} else if label := tr.panel.label(f); len(label) == 1 {
				labels = append(labels, label)
			}
		}
		text := strings.ReplaceAll(strings.Join(labels, ""), "{space}", " ")
		if slices.ContainsFunc(tr.panel.boxes, func(b box) bool { return b.label == "{submit}" }) {
			labels = append(labels, "{submit}")
		}
		fewest, canType := tr.panel.fewest(tr.opening, labels)
		if !canType {
			continue
		}
		count, err := plans.Count(t.Context(), text)
		if err != nil {
			return 0, false
		}
		ours, least = ours+count, least+fewest
	}
	return float64(ours-least) / float64(max(least, 1)), true
}

// fewest returns the fewest presses that enter some labels, without leaving the keys.
func (p *panel) fewest(from focus, labels []string) (presses int64, found bool) {
	type state struct {
		focus
		done int
	}
	seen := map[state]bool{}
	for states := []state{{from, 0}}; len(states) > 0; presses++ {
		var next []state
		add := func(s state) {
			if !seen[s] && s.exit == onKeyboard {
				seen[s], next = true, append(next, s)
			}
		}
		for _, s := range states {
			if s.done == len(labels) {
				return presses, true
			}
			for arrow := range arrowNames {
				add(state{p.move(s.focus, arrow), s.done})
			}
			switch p.label(s.focus) {
			case labels[s.done]:
				add(state{p.ok(s.focus), s.done + 1})
			case "{next}":
				add(state{p.ok(s.focus), s.done})
			}
		}
		states = next
	}
	return 0, false
}
