package caret

import (
	"cmp"
	"context"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// A task is one text to enter, and the best plan for it so far.
type task struct {
	*Solver
	*memory
	start device.Start
	text  []device.Char

	cost  int64 // to beat
	found bool
	steps []step
}

// memory is the buffers that a task reuses.
type memory struct {
	search search
	table  table
	tree   tree
}

// The limits on the work of a proof: the sets of edits that it visits, in tables and in searches.
const (
	minProofWork = 1 << 15
	maxProofWork = 1 << 19
)

// solve finds the best plan that it can, and reports whether none is cheaper.
// A quick search for a good plan comes first, since the cheaper the plan to
// beat, the less there is to rule out.
func (t *task) solve(ctx context.Context) (proved bool) {
	grids := []*grid{t.newGrid(t.start, t.text, false)}
	if len(t.start.Text) > 0 && t.real.usual.cost[deleteAll] < Never {
		grids = append(grids, t.newGrid(t.start, t.text, true))
	}
	t.tree.graph = t.real.usual
	fewest := maxTabled + 1
	for _, s := range t.likelyScripts(grids) {
		if len(t.start.Text) > 0 {
			t.try(ctx, s, leftToRight, &t.tree)
		}
		t.try(ctx, s, beamFor(len(s.edits)), &t.tree)
		fewest = min(fewest, len(s.edits))
	}
	if fewest > maxTabled || slices.Contains(grids, nil) {
		return false
	}

	var candidates []candidate
	complete := true
	for _, g := range grids {
		more, all := g.scriptsBelow(t.cost)
		candidates, complete = append(candidates, more...), complete && all
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.lowerBound, b.lowerBound) })
	return t.prove(ctx, candidates, min(max(2<<fewest, minProofWork), maxProofWork)) && complete
}

// likelyScripts returns the few scripts that are worth a quick search.
func (t *task) likelyScripts(grids []*grid) (scripts []script) {
	add := func(s script, ok bool) {
		s = s.joinDeletions(len(t.start.Text) - t.start.AfterCaret)
		if ok && !slices.ContainsFunc(scripts, s.equal) {
			scripts = append(scripts, s)
		}
	}
	for _, g := range grids {
		if g != nil {
			add(g.cheapestScript())
		}
	}
	if grids[0] == nil {
		const lookAhead = 256
		add(t.keys.matchGreedily(t.start.Text, t.text, lookAhead))
	}
	// To keep a single letter, the cursor must go to the caret's keys. It may be cheaper to type it again.
	add(t.keys.matchGreedily(t.start.Text, t.text, 0))
	return scripts
}

// prove tries every order of each candidate, and reports whether that has
// shown the best plan to be the least.
func (t *task) prove(ctx context.Context, candidates []candidate, work int) bool {
	provable := t.canProve(t.text)
	least := int64(Never) // of the plans with junk that beat the best plan so far
	for _, c := range candidates {
		if c.lowerBound >= t.cost {
			break
		}
		if len(c.edits) > maxTabled {
			provable = false
			continue
		}
		work -= t.table.prepare(t.freeTyping, c.script, t.cost)
		if provable && t.withJunk != t.real {
			relaxed := t.search.run(ctx, question{t.withJunk, t.start, c.script, t.cost, everyOrder(work), &t.table})
			if !relaxed.exact {
				return false
			}
			work -= relaxed.work
			if !relaxed.found {
				continue // so no real plan is cheaper either
			}
			least = min(least, relaxed.cost)
		}
		actual := t.try(ctx, c.script, everyOrder(work), &t.table)
		if !actual.exact {
			return false
		}
		work -= actual.work
	}
	return provable && t.cost <= least
}

// try searches the orders of a script, and keeps the plan if it is the best so far.
func (t *task) try(ctx context.Context, s script, l limits, estimator estimator) answer {
	a := t.search.run(ctx, question{t.real, t.start, s, t.cost, l, estimator})
	if a.found {
		t.cost, t.found, t.steps = a.cost, true, a.steps
	}
	return a
}
