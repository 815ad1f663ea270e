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
	return nil, lost, false
}

// firstLeg returns as much of a way as may be pressed before the next question.
func (m *model) firstLeg(start int, way []int, confirmed bool) []int {
	at := start
	for i, button := range way {
		if !m.mayPress(button, confirmed && i == 0) || !m.allows(i+1, len(runsOf(way[:i+1]))) {
			return way[:i]
		}
		f := m.nodes[at].facts[button]
		if f.isPrimeSuspect() && i > 0 {
			return way[:i]
		}
		if m.mustBeLast(f) {
			return way[:i+1]
		}
		at = m.nodes[at].next[button]
	}
	return way
}

func (n node) wantedButton() int {
	return slices.IndexFunc(n.facts, func(f *fact) bool { return f != nil && f.status == wanted })
}

func hasWantedMove(n node) bool { return n.wantedButton() >= 0 }

// waysOff ranks the arrows by how likely each is to lead from some keys to one
// that cannot be mistaken, and to tell their cells apart.
func (m *model) waysOff(keys []device.State) []int {
	var scores [ok]float64
	for arrow := range ok {
		ends := map[device.State]bool{}
		for _, key := range keys {
			for _, cell := range m.parts[key] {
				f := m.nodes[cell].facts[arrow]
				if f.status.isBarred() || slices.Contains(keys, f.to) || ends[f.to] {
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

// waysBack lists the arrows to try, one at a time, after this one left the keyboard.
func waysBack(arrow int) []int {
	back, side := opposite(arrow), arrow^2
	return []int{back, side, opposite(side), arrow, back, back, opposite(side), side}
}
