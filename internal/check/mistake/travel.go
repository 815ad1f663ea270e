package mistake

import (
	"strings"

	"github.com/joyspell/joyspell/internal/arcade"
)

// A travelModel is how a solution may count the presses of left and right.
type travelModel struct {
	mistakes []kind                   // under the rule that it was made for
	walks    func(name string) []walk // more than one if the model leaves a choice open
}

// only makes a model's walks of its one walk.
func only(one func(name string) walk) func(string) []walk {
	return func(name string) []walk { return []walk{one(name)} }
}

// walkTaking finds a walk by its moves.
func walkTaking(walks []walk, moves int) (_ walk, ok bool) {
	for _, w := range walks {
		if w.moves == moves {
			return w, true
		}
	}
	return walk{}, false
}

// A walk is the moves that a model counts. It has no legs if no route takes that many.
type walk struct {
	moves int
	legs  []int
}

func walkOf(legs ...int) walk {
	var w walk
	for _, leg := range legs {
		if leg != 0 {
			w.legs = arcade.AppendLeg(w.legs, leg)
		}
	}
	w.moves = arcade.Moves(w.legs)
	return w
}

// orShorter returns w unless the other is shorter.
func (w walk) orShorter(other walk) walk {
	if other.moves < w.moves {
		return other
	}
	return w
}

func travelModels(rule arcade.Rule) []travelModel {
	// What a model that wraps both ways, or only to the left, gets wrong by that alone.
	bothWrap, leftWraps := []kind(nil), []kind{distanceWrapsLeftOnly}
	if rule == arcade.LeftWraps {
		bothWrap, leftWraps = []kind{wrapsRight}, nil
	}
	with := func(main kind, others []kind) []kind { return append([]kind{main}, others...) }
	counted := func(moves func(name string) int) func(string) walk {
		return func(name string) walk { return walk{moves: moves(name)} }
	}
	letters := func(name string) int { return len(name) - strings.Count(name, "A") }
	endingAs := func(name string) int { return strings.Count(name[max(len(name)-1, 1):], "A") }

	ways := []option[func(string) walk]{
		{bothWrap, bestUnder(arcade.BothWrap)},
		{[]kind{neverBackToTheEnd}, toTheEnd},
		{[]kind{neverBack}, rightOnly},
		{[]kind{neverBack}, eitherWay},
		{[]kind{neverBack, walksPastLastLetter}, toTheEndOrLeft},
		{[]kind{skipsOneA}, skippingOneA(false)},
		{[]kind{skipsOneA}, skippingOneA(true)},
		{[]kind{noTravel}, counted(func(string) int { return 0 })},
		{[]kind{skipsAsForFree}, counted(func(name string) int { return letters(name[1:]) })},
		{[]kind{skipsAsForFree}, counted(func(name string) int { return letters(name) - 1 })},
		{[]kind{skipsAsForFree}, counted(func(name string) int { return letters(name[1:]) + endingAs(name) })},
		{[]kind{countsLineBreak}, counted(func(name string) int { // one more slot, whose letter comes before A
			return bestUnder(rule)(name+"B").moves + '\n' - 'A'
		})},
		{with(inIndexOrder, bothWrap), inOrder},
		{with(offByOne, bothWrap), counted(func(name string) int { // its scan stops one slot short
			return bestUnder(arcade.BothWrap)(name[:len(name)-1] + "B").moves
		})},
	}
	if rule == arcade.LeftWraps {
		ways = append(ways, option[func(string) walk]{nil, bestUnder(rule)})
	}
	models := []travelModel{
		{with(nearestFirst, bothWrap), nearestWalks(arcade.BothWrap)},
		{with(nearestFirst, leftWraps), nearestWalks(arcade.LeftWraps)},
		{with(nearestFirst, leftWraps), nearestByIndex(true)},
		{with(nearestFirst, leftWraps), nearestByIndex(false)},
	}
	for _, way := range ways {
		models = append(models, travelModel{way.mistakes, only(way.value)})
	}
	return append(models, gapModels(rule)...)
}

func bestUnder(rule arcade.Rule) func(string) walk {
	return func(name string) walk { return walkOf(arcade.Best(rule.Routes(name)).Legs...) }
}

func toTheEnd(name string) walk { return walkOf(len(name) - 1) }

func rightOnly(name string) walk { return walkOf(len(strings.TrimRight(name[1:], "A"))) }

func leftOnly(name string) walk { return walkOf(-len(strings.TrimLeft(name[1:], "A"))) }

func eitherWay(name string) walk { return rightOnly(name).orShorter(leftOnly(name)) }

func toTheEndOrLeft(name string) walk { return toTheEnd(name).orShorter(leftOnly(name)) }

// skippingOneA goes left if the second slot is A, and perhaps stops short if the last is.
func skippingOneA(lastToo bool) func(string) walk {
	return func(name string) walk {
		n := len(name)
		switch {
		case n > 1 && name[1] == 'A':
			return walkOf(-(n - 2))
		case n > 1 && name[n-1] == 'A' && lastToo:
			return walkOf(n - 2)
		}
		return toTheEnd(name)
	}
}

// shortestLeg returns the moves from one slot to another: positive to the right.
func shortestLeg(rule arcade.Rule, n, from, to int) int {
	right, left := (to-from+n)%n, (from-to+n)%n
	forbidden := rule == arcade.LeftWraps && to < from
	if left < right || forbidden {
		return -left
	}
	return right
}

func inOrder(name string) walk {
	var legs []int
	at := 0
	for _, slot := range arcade.Unfinished(name) {
		legs = append(legs, shortestLeg(arcade.BothWrap, len(name), at, slot))
		at = slot
	}
	return walkOf(legs...)
}
