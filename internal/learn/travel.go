package learn

import (
	"cmp"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// wayTo returns the fewest expected presses from a node to one that is a goal.
func (m *model) wayTo(start int, isGoal func(node) bool) (way []int, end int, found bool) {
	ways := map[int][]int{start: nil}
	for _, at := range m.reach([]int{start}, anyMove) {
		if isGoal(m.nodes[at]) {
			return ways[at], at, true
		}
		for button, next := range m.nodes[at].next {
			if _, reached := ways[next]; !reached {
				ways[next] = append(slices.Clone(ways[at]), button)
			}
		}
	}
	return nil, noNode, false
}

// untilNextQuestion returns the first presses of a way: those that may be made before the next question.
func (m *model) untilNextQuestion(start int, way []int, confirmed bool) []int {
	at := start
	for i, button := range way {
		if !m.mayPress(button, confirmed && i == 0) || !m.isShortEnough(i+1, len(runsOf(way[:i+1]))) {
			return way[:i]
		}
		f := m.nodes[at].facts[button]
		if f.isLikelyWrong() && i > 0 {
			return way[:i]
		}
		if m.mustBeLast(f) {
			return way[:i+1]
		}
		at = m.nodes[at].next[button]
	}
	return way
}

func (n node) pendingButton() int {
	return slices.IndexFunc(n.facts, func(f *fact) bool { return f != nil && f.status == pending })
}

func hasPendingMove(n node) bool { return n.pendingButton() >= 0 }

// arrowsToLocate sorts the arrows for a cursor that is on one of some keys.
// The best arrow leads to a unique key, and to a different one from each cell.
func (m *model) arrowsToLocate(keys []device.State) []int {
	var scores [arrowCount]float64
	for arrow := range arrowCount {
		ends := map[device.State]bool{}
		for _, key := range keys {
			for _, cell := range m.parts[key] {
				f := m.nodes[cell].facts[arrow]
				if f.status.isUnusable() || slices.Contains(keys, f.to) || ends[f.to] {
					continue
				}
				ends[f.to] = true
				scores[arrow] += (1 - f.doubt()) / 4
				if m.isUnique(f.to) && !m.isWide(f.to) {
					scores[arrow] += 1 - f.doubt()
				}
			}
		}
	}
	arrows := []int{up, down, left, right}
	slices.SortStableFunc(arrows, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	return arrows
}

// arrowsToReturn lists the arrows to try, one at a time, after this one left the keyboard.
func arrowsToReturn(arrow int) []int {
	back, side := opposite(arrow), perpendicular(arrow)
	return []int{back, side, opposite(side), arrow, back, back, opposite(side), side}
}
