package planner

import (
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/simulator"
)

// The solvers have exceptions for rules that random devices seldom combine.
// Each case in this file fails if one of those exceptions is removed.

// A rareCase is a text on a keyboard, and the cheapest presses that enter it.
type rareCase struct {
	about    string
	file     string
	options  device.Options
	before   string // presses that have been made already
	text     string
	cheapest string
}

// setUp returns the case's planner, the screen to plan from, and the least cost.
// It checks the case's cheapest presses by brute force.
func (c rareCase) setUp(t *testing.T) (p *Planner, start device.Start, least int64) {
	t.Helper()
	p = mustPlanner(t, keyboardFile+c.file, c.options)
	read := func(keys string) []device.Run {
		runs, err := plan.ReadKeys(strings.NewReader(keys), p.Rules.Device)
		if err != nil {
			t.Fatal(err)
		}
		return runs
	}
	screen, err := simulator.Replay(p.Rules, p.Start, read(c.before))
	if err != nil {
		t.Fatal(err)
	}
	cheapest := &plan.Plan{Rules: p.Rules, Start: screen.Start(), Text: c.text, Runs: read(c.cheapest)}
	longest := replay(t, cheapest)
	if least := bruteForce(screen, longest)[c.text]; cheapest.Cost() != least {
		t.Fatalf("%q costs %d; brute force says %d", c.cheapest, cheapest.Cost(), least)
	}
	return p, cheapest.Start, cheapest.Cost()
}

func TestRareRulesGiveTheLeastCost(t *testing.T) {
	for _, c := range []rareCase{
		{
			about: "junk stops two buttons from trading jobs",
			file: `
				buttons = { x = "{delete}" }
				empty = { swap = ["right", "up"] }
				cost = { up = 9 }
				layer = [{ rows = ["a b"] }]`,
			text:     "b",
			cheapest: "ok right x ok",
		},
		{
			about: "a first count knows that buttons trade jobs",
			file: `
				buttons = { x = "{delete}" }
				empty = { swap = ["right", "up"] }
				layer = [{ rows = ["a b {submit}"] }]`,
			options:  device.Options{Without: []string{"up"}},
			text:     "b",
			cheapest: "ok right x ok right ok",
		},
		{
			about: "a key can be reached only while the text is empty",
			file: `
				empty = { swap = ["right", "up"] }
				layer = [{ rows = ["a b"] }]`,
			options:  device.Options{Without: []string{"right"}},
			text:     "b",
			cheapest: "up ok",
		},
		{
			about: "the last character is typed over junk",
			file: `
				max-length = 1
				full = { typing = "replace" }
				buttons = { y = "a" }
				empty = { swap = ["ok", "up"] }
				cost = { up = 9 }
				layer = [{ rows = ["b"] }]`,
			text:     "b",
			cheapest: "y ok",
		},
		{
			about: "a key that makes the cursor jump also replaces the last character",
			file: `
				max-length = 1
				full = { typing = "replace", go-to = "{submit}" }
				layer = [{ rows = ["b {none} a {submit}"] }]`,
			options:  device.Options{From: "a"},
			text:     "a",
			cheapest: "right*3 ok",
		},
	} {
		t.Run(c.about, func(t *testing.T) {
			p, _, least := c.setUp(t)
			wantCost(t, p, c.text, least)
		})
	}
}

// The text is full, so the second b fits only once the a is deleted. The c is
// best deleted later, since the cursor then passes the caret's cheap key.
func TestTypingBetweenAdjacentDeletions(t *testing.T) {
	c := rareCase{
		file: `
			max-length = 3
			buttons = { x = "{delete}", r = "{caret-right}", l = "{caret-left}" }
			cost = { r = 4, left = 9 }
			layer = [{ rows = ["b {caret-right} a c"] }]`,
		options:  device.Options{From: "aac"},
		before:   "l*2",
		text:     "bb",
		cheapest: "x ok r x ok right ok x",
	}
	p, start, least := c.setUp(t)
	got, err := p.PlanFrom(t.Context(), start, c.text)
	if err != nil {
		t.Fatal(err)
	}
	replay(t, got)
	if got.Cost() != least || !got.Proved {
		t.Errorf("the plan costs %d, proved %t; want %d, proved", got.Cost(), got.Proved, least)
	}
}

// No solver looks for the cheapest presses of these cases. The plan must still enter the text.
func TestRareRulesAreNotFalselyProved(t *testing.T) {
	for _, c := range []rareCase{
		{
			about: "junk out of order stops two buttons from trading jobs",
			file: `
				buttons = { x = "{delete}", l = "{caret-left}" }
				empty = { swap = ["right", "up"] }
				cost = { up = 9 }
				layer = [{ rows = ["1 2 3 4 5 6 7 8 9"] }]`,
			text:     "95",
			cheapest: "ok right*4 x ok l right*4 ok",
		},
		{
			about: "junk out of order releases a one-shot shift",
			file: `
				buttons = { x = "{delete}", l = "{caret-left}", shift = "{next}" }
				cost = { shift = 5 }
				layer = [{ rows = ["1 2 3 4 5"] }, { rows = ["a b c d e"], after-typing = "1" }]`,
			before:   "shift",
			text:     "51",
			cheapest: "ok x ok l right*4 ok",
		},
		{
			about: "the cursor jumps off the caret's key after each press",
			file: `
				max-length = 3
				full = { go-to = "{delete}", after = ["ok"] }
				layer = [{ rows = ["{caret-left} a b {delete}"] }]`,
			options:  device.Options{From: "abb"},
			text:     "bb",
			cheapest: "ok*3 left ok",
		},
		{
			about: "one deletion removes a Hangul syllable once it is committed",
			file: `
				compose = "hangul"
				layers-commit = true
				buttons = { x = "{delete}", shift = "{next}" }
				layer = [{ rows = ["ㄱ ㅏ"] }, { rows = ["1 2"] }]`,
			before:   "ok right ok left ok",
			text:     "1",
			cheapest: "shift x ok",
		},
	} {
		t.Run(c.about, func(t *testing.T) {
			p, start, least := c.setUp(t)
			got, err := p.PlanFrom(t.Context(), start, c.text)
			if err != nil {
				t.Fatal(err)
			}
			replay(t, got)
			if got.Proved && got.Cost() > least {
				t.Errorf("the plan is proved to cost %d, but %q costs %d", got.Cost(), c.cheapest, least)
			}
		})
	}
}

// This text has too many scripts to list. No listed script beats the plan, but another might.
func TestAnIncompleteListOfScriptsProvesNothing(t *testing.T) {
	p := mustPlanner(t, "kodi", device.Options{From: "uotdpmbfey", Without: kodiExtras})
	if got := replayedPlan(t, p, "zhfvso"); got.Proved {
		t.Errorf("the plan of cost %d is proved", got.Cost())
	}
}
