package mistake

import (
	"math"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/arcade"
)

// A gapModel is the well-known solution, with each of its choices left open. It
// starts from a straight walk, and tries to do better by leaving out a gap of As:
//
//	B B A A A B
//	● ─>      <─    right is 1, and left is 1
type gapModel struct {
	straight option[func(name string) walk]
	gaps     option[func(name string) []gap]
	shapes   option[[]shape]
	offset   offset
}

// An option is one way to make a choice, and what is wrong with it.
type option[T any] struct {
	mistakes []kind
	value    T
}

// A gap is given by the moves from the first slot to each of its sides.
type gap struct{ right, left int }

// A shape is a way round a gap. It says how often each side is walked.
type shape struct{ right, left int }

var (
	rightThenLeft  = shape{2, 1}
	leftThenRight  = shape{1, 2}
	withoutWayBack = shape{1, 1}
)

// legs returns none for a shape that no cursor can walk.
func (s shape) legs(g gap) []int {
	switch s {
	case rightThenLeft:
		return walkOf(g.right, -(g.right + g.left)).legs
	case leftThenRight:
		return walkOf(-g.left, g.left+g.right).legs
	}
	return nil
}

// An offset is what a solution adds by accident to a gap's sides, or to the sum.
type offset struct {
	right, left, sum int
	clamped          bool // it then sees to it that right is not negative
}

func (m gapModel) walk(name string) walk {
	best := m.straight.value(name)
	for _, g := range m.gaps.value(name) {
		shifted := gap{g.right + m.offset.right, g.left + m.offset.left}
		if m.offset.clamped {
			shifted.right = max(shifted.right, 0)
		}
		for _, shape := range m.shapes.value {
			moves := shape.right*shifted.right + shape.left*shifted.left + m.offset.sum
			if moves >= best.moves {
				continue
			}
			best = walk{moves: moves}
			if m.offset.sum == 0 && shifted == (gap{max(g.right, 0), g.left}) {
				best.legs = shape.legs(shifted)
			}
		}
	}
	return best
}

// mistakes lists what has to be mended, and nothing that those mends would cure too.
func (m gapModel) mistakes(rule arcade.Rule) []kind {
	var miscount []kind
	if m.offset.right != 0 || m.offset.left != 0 || m.offset.sum != 0 {
		miscount = []kind{offByOne}
	} else if !m.offset.clamped && slices.Contains(m.gaps.value("AB"), gap{-1, 1}) {
		miscount = []kind{runFromFirstSlot}
	}
	others := slices.Concat(m.gaps.mistakes, m.shapes.mistakes)
	if !m.mended(rule).stopsAtLastLetter() {
		others = append(others, m.straight.mistakes...)
	}

	if miscount == nil && m.straight.mistakes == nil && slices.Equal(others, []kind{missesLeftThenRight}) {
		return []kind{oldRule} // under which that route was forbidden
	}
	return append(miscount, others...)
}

// mended returns the model with every choice put right but the straight walk.
func (m gapModel) mended(rule arcade.Rule) gapModel {
	m.offset = offset{clamped: true}
	if m.gaps.mistakes != nil {
		m.gaps.value = runsFrom(1)
	}
	m.shapes.value = []shape{rightThenLeft}
	if rule == arcade.BothWrap {
		m.shapes.value = []shape{rightThenLeft, leftThenRight}
	}
	return m
}

func (m gapModel) stopsAtLastLetter() bool { return m.walk("BBBA").moves == 2 }

func gapModels(rule arcade.Rule) []travelModel {
	var models []travelModel
	for _, straight := range straightOptions() {
		for _, gaps := range gapOptions() {
			for _, shapes := range shapeOptions(rule) {
				for _, offset := range offsets() {
					m := gapModel{straight, gaps, shapes, offset}
					models = append(models, travelModel{m.mistakes(rule), only(m.walk)})
				}
			}
		}
	}
	return models
}

func straightOptions() []option[func(string) walk] {
	return []option[func(string) walk]{
		{nil, rightOnly},
		{nil, eitherWay},
		{[]kind{walksPastLastLetter}, toTheEnd},
		{[]kind{walksPastLastLetter}, toTheEndOrLeft},
		{[]kind{walksPastLastLetter}, func(string) walk { return walk{moves: math.MaxInt32 / 2} }},
	}
}

func shapeOptions(rule arcade.Rule) []option[[]shape] {
	both, rightFirst, leftFirst := []kind(nil), []kind{missesLeftThenRight}, []kind{missesRightThenLeft}
	if rule == arcade.LeftWraps {
		both, rightFirst, leftFirst = []kind{wrapsRight}, nil, []kind{wrapsRight, missesRightThenLeft}
	}
	return []option[[]shape]{
		{both, []shape{rightThenLeft, leftThenRight}},
		{rightFirst, []shape{rightThenLeft}},
		{leftFirst, []shape{leftThenRight}},
		{[]kind{forgetsWayBack}, []shape{withoutWayBack}},
	}
}

func offsets() []offset {
	var all []offset
	for _, clamped := range []bool{true, false} {
		for _, right := range []int{0, -1, 1} {
			for _, left := range []int{0, -1, 1} {
				all = append(all, offset{right: right, left: left, clamped: clamped})
			}
		}
		all = append(all, offset{sum: -1, clamped: clamped}, offset{sum: 1, clamped: clamped})
	}
	return all
}

func gapOptions() []option[func(string) []gap] {
	options := []option[func(string) []gap]{
		{nil, gapsAfter(func(byte) bool { return true })},
		{[]kind{turnsOnlyAtLetters}, gapsAfter(func(letter byte) bool { return letter != 'A' })},
		{[]kind{testsWrongSlot}, gapsByOwnLetter},
	}
	for _, runs := range []func(string) []gap{runsFrom(1), runsFrom(0), withoutLast(runsFrom(1)), withoutLast(runsFrom(0))} {
		options = append(options, []option[func(string) []gap]{
			{nil, runs},
			{[]kind{onlyLongestRun}, func(name string) []gap { return longest(runs(name), false) }},
			{[]kind{onlyLongestRun}, func(name string) []gap { return longest(runs(name), true) }},
			{[]kind{onlyFirstRun}, func(name string) []gap { return first(runs(name)) }},
		}...)
	}
	return options
}

// gapsAfter takes the As, if any, that follow each slot with a suitable letter.
func gapsAfter(suits func(letter byte) bool) func(string) []gap {
	return func(name string) []gap {
		var gaps []gap
		for i := range len(name) {
			if suits(name[i]) {
				gaps = append(gaps, gap{i, len(strings.TrimLeft(name[i+1:], "A"))})
			}
		}
		return gaps
	}
}

// gapsByOwnLetter is a scan for the next letter that looks at the slot where it began: name[i] for name[j].
func gapsByOwnLetter(name string) []gap {
	gaps := make([]gap, len(name))
	for i := range gaps {
		gaps[i] = gap{i, len(name) - 1 - i}
		if name[i] == 'A' {
			gaps[i].left = 0
		}
	}
	return gaps
}

// runsFrom finds the runs of As from a slot on. A run that takes in the first slot has a right of -1.
func runsFrom(from int) func(string) []gap {
	return func(name string) []gap {
		var gaps []gap
		for i := from; i < len(name); i++ {
			startsRun := i == from || name[i-1] != 'A'
			if name[i] == 'A' && startsRun {
				gaps = append(gaps, gap{i - 1, len(strings.TrimLeft(name[i:], "A"))})
			}
		}
		return gaps
	}
}

// withoutLast is for a solution that notes a run only when a letter ends it.
func withoutLast(runs func(string) []gap) func(string) []gap {
	return func(name string) []gap { return slices.DeleteFunc(runs(name), func(g gap) bool { return g.left == 0 }) }
}

func first(gaps []gap) []gap { return gaps[:min(len(gaps), 1)] }

func longest(gaps []gap, lastOnTie bool) []gap {
	if lastOnTie {
		slices.Reverse(gaps)
	}
	slices.SortStableFunc(gaps, func(a, b gap) int { return (a.right + a.left) - (b.right + b.left) })
	return first(gaps)
}
