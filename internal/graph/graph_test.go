package graph_test

import (
	"slices"
	"testing"

	"github.com/joyspell/joyspell/internal/graph"
)

func TestReach(t *testing.T) {
	next := [][]int{0: {3, 1, 3}, 1: {2, -1}, 2: {0}, 3: {4}, 4: {}, 5: {4}}
	appendNext := func(list []int, from int) []int { return append(list, next[from]...) }
	for _, c := range []struct {
		name         string
		starts, want []int
	}{
		{"nearest first", []int{0}, []int{0, 3, 1, 4, 2}},
		{"edges go one way", []int{4}, []int{4}},
		{"starts come first, once each", []int{5, -1, 3, 5}, []int{5, 3, 4}},
		{"no start", nil, nil},
	} {
		starts := slices.Clone(c.starts)
		order, reached := graph.Reach(len(next), starts, appendNext)
		if !slices.Equal(order, c.want) || !slices.Equal(starts, c.starts) {
			t.Errorf("%s: reached %v, want %v; the starts are now %v", c.name, order, c.want, starts)
		}
		for node := range next {
			if reached[node] != slices.Contains(c.want, node) {
				t.Errorf("%s: node %d is marked %t", c.name, node, reached[node])
			}
		}
	}
}

const left, right = 0, 1

// rowOfFive searches for a single state on a row of five keys that does not wrap.
func rowOfFive() graph.SetSearch[int] {
	return graph.SetSearch[int]{
		Buttons: []int{left, right},
		Move: func(from, button int) (int, bool) {
			if button == left {
				return max(from-1, 0), true
			}
			return min(from+1, 4), true
		},
		Goal: func(states []int) bool { return len(states) == 1 },
	}
}

func TestShortest(t *testing.T) {
	type search = graph.SetSearch[int]
	refuseLeftEnd := func(s *search) {
		move := s.Move
		s.Move = func(from, button int) (int, bool) {
			to, _ := move(from, button)
			return to, from != 0 || button != left
		}
	}
	for _, c := range []struct {
		name                string
		change              func(*search)
		start, presses, end []int
	}{
		{"the nearer end", func(*search) {}, []int{3, 2, 3}, []int{right, right}, []int{4}},
		{"a tie goes to the first button", func(*search) {}, []int{1, 3}, []int{left, left, left}, []int{0}},
		{"the other order", func(s *search) { slices.Reverse(s.Buttons) }, []int{1, 3}, []int{right, right, right}, []int{4}},
		{"one state refuses", refuseLeftEnd, []int{0, 2}, []int{right, right, right, right}, []int{4}},
		{"the start is no goal", func(*search) {}, []int{0}, []int{right}, []int{1}},
		{"no goal", func(s *search) { s.Goal = func([]int) bool { return false } }, []int{1, 3}, nil, nil},
		{"too many sets", func(s *search) { s.MaxSets = 3 }, []int{1, 3}, nil, nil},
		{"too much work", func(s *search) { s.MaxWork = 4 }, []int{1, 3}, nil, nil},
	} {
		s, start := rowOfFive(), slices.Clone(c.start)
		c.change(&s)
		path := s.Shortest(start)
		if !slices.Equal(path.Presses, c.presses) || !slices.Equal(path.End, c.end) || !slices.Equal(start, c.start) {
			t.Errorf("%s: %v to %v, want %v to %v; the start is now %v",
				c.name, path.Presses, path.End, c.presses, c.end, start)
		}
	}
}

func TestPressesAreInOrderAndWorkIsCounted(t *testing.T) {
	s := rowOfFive()
	s.Goal = func(states []int) bool { return slices.Equal(states, []int{1, 4}) }
	path := s.Shortest([]int{0, 4})
	// It tries two buttons on two states.
	if !slices.Equal(path.Presses, []int{right}) || path.Work != 4 {
		t.Errorf("%v took %d work, want one press right and 4", path.Presses, path.Work)
	}
	s.Goal = func(states []int) bool { return slices.Equal(states, []int{1, 2}) }
	if path = s.Shortest([]int{0, 2}); !slices.Equal(path.Presses, []int{left, right}) {
		t.Errorf("pressed %v, want left and then right", path.Presses)
	}
}
