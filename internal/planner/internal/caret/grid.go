package caret

import (
	"iter"

	"github.com/joyspell/joyspell/internal/device"
)

// A grid holds every script from one text to another, as the paths from one
// corner to the other. At the point (i, j), the first i characters of the
// starting text have become the first j of the wanted one.
//
// Each link has a cost: the cheapest press for its edit, and for moving the
// caret over its character if that lies between the caret's first place and an
// edit. Going left, the caret need not pass the characters that are deleted.
type grid struct {
	keys       *keys
	graph      *graph // on which typing moves the cursor at no cost
	from, text []device.Char
	caret      int // its first place
	cursor     device.State
	clears     bool
	maxLength  int // 0 if there is none

	sharedEnd int     // how many characters both texts end with
	least     []int64 // by point: the least cost of the rest of a path, given an edit to the left
}

// maxGrid is the most points in a grid.
const maxGrid = 1 << 20

// A link leads from a point of the grid to the next.
type link struct {
	action action // stay for keeping a character
	i, j   int
	cost   int64
	passes action // how the caret must pass a character here; or stay
}

// newGrid returns the grid of the scripts from a start, or of those that clear
// it first. It returns nil if the texts are too long.
func (s *Solver) newGrid(start device.Start, text []device.Char, clears bool) *grid {
	g := &grid{
		keys:      s.keys,
		graph:     s.freeTyping,
		text:      text,
		cursor:    device.State(start.Cursor),
		clears:    clears,
		maxLength: s.rules.MaxLength,
	}
	if !clears {
		g.from, g.caret = start.Text, len(start.Text)-start.AfterCaret
	}
	m, n := len(g.from), len(text)
	if m+1 > maxGrid/(n+1) {
		return nil
	}
	for g.sharedEnd < min(m, n) && g.from[m-1-g.sharedEnd] == text[n-1-g.sharedEnd] {
		g.sharedEnd++
	}
	g.least = make([]int64, (m+1)*(n+1))
	for i := m; i >= 0; i-- {
		for j := n; j >= 0; j-- {
			least := g.costToStop(i, j, true)
			for l := range g.links(i, j, true) {
				least = min(least, l.cost+g.leastAfter(l))
			}
			g.least[i*(n+1)+j] = least
		}
	}
	return g
}

func (g *grid) leastAfter(l link) int64 { return g.least[l.i*(len(g.text)+1)+l.j] }

// costToStop returns the cost of keeping all that follows a point, or Never if it is wrong.
func (g *grid) costToStop(i, j int, edited bool) int64 {
	rest := len(g.from) - i
	switch {
	case rest != len(g.text)-j || rest > g.sharedEnd:
		return Never
	case !edited || i >= g.caret:
		return 0
	case g.graph.cost[caretLeft] == Never:
		return Never
	}
	return int64(g.caret-i) * g.graph.cost[caretLeft]
}

// links yields the links from a point, for a script with more edits to come.
func (g *grid) links(i, j int, edited bool) iter.Seq[link] {
	return func(yield func(link) bool) {
		cost := g.graph.cost
		passKept, passDeleted := stay, stay
		if i >= g.caret {
			passKept, passDeleted = caretRight, caretRight
		} else if edited {
			passKept = caretLeft
		}
		moreFrom, moreText := i < len(g.from), j < len(g.text)
		if moreFrom && moreText && g.from[i] == g.text[j] && !yield(link{stay, i + 1, j + 1, cost[passKept], passKept}) {
			return
		}
		if moreFrom && !yield(link{deleteOne, i + 1, j, cost[deleteOne] + cost[passDeleted], passDeleted}) {
			return
		}
		if !moreText {
			return
		}
		for _, a := range g.keys.beginning[g.text[j]] {
			typed := g.keys.texts[a]
			fits := device.CommonPrefix(typed, g.text[j:]) == len(typed)
			if fits && !yield(link{a, i, j + len(typed), cost[a], stay}) {
				return
			}
		}
	}
}

// cheapestScript returns a script whose edits and caret moves have the least cost.
func (g *grid) cheapestScript() (s script, ok bool) {
	s.clears = g.clears
	i := device.CommonPrefix(g.from[:g.caret], g.text)
	if g.least[i*(len(g.text)+1)+i] == Never {
		i = 0 // it may take a key of several characters that begins earlier
	}
	for j := i; ; {
		least := g.least[i*(len(g.text)+1)+j]
		if least == Never {
			return script{}, false
		}
		if least == g.costToStop(i, j, true) {
			return s, true
		}
		for l := range g.links(i, j, true) {
			if l.cost+g.leastAfter(l) == least {
				if l.action != stay {
					s.edits = append(s.edits, g.keys.edit(l.action, j))
				}
				i, j = l.i, l.j
				break
			}
		}
	}
}
