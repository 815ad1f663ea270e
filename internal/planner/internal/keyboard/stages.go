package keyboard

import (
	"context"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// A stageGraph is every way for the text on the screen to become the one wanted.
// It has no cycles. It begins at stage 0, and ends at the stage called done.
type stageGraph struct {
	stages []stage
	done   int32
}

// A stage is what the screen holds at one point of the entry, not counting junk.
type stage struct {
	links   []link
	written int   // characters of the text, for messages
	room    int32 // characters that still fit
	empty   bool
	mode    mode
}

// A link is a goal that leads to another stage.
type link struct {
	goal goal
	to   int32
	mode mode // besides the stage's
}

// maxSources limits what the stages of one text hold in all, to about 128 MiB.
const maxSources = 1 << 22

func errTooManySpellings() error { return device.PastLimit(words.SpellingLimit) }

func (g *stageGraph) add(s stage) int32 {
	g.stages = append(g.stages, s)
	return int32(len(g.stages) - 1)
}

func (g *stageGraph) link(from int32, goal goal, to int32) {
	g.stages[from].links = append(g.stages[from].links, link{goal: goal, to: to})
}

// order returns the stages so that each comes after all that lead to it.
func (g *stageGraph) order() []int32 {
	waiting := make([]int32, len(g.stages))
	for _, s := range g.stages {
		for _, l := range s.links {
			waiting[l.to]++
		}
	}
	var order []int32
	for id, links := range waiting {
		if links == 0 {
			order = append(order, int32(id))
		}
	}
	for i := 0; i < len(order); i++ {
		for _, l := range g.stages[order[i]].links {
			waiting[l.to]--
			if waiting[l.to] == 0 {
				order = append(order, l.to)
			}
		}
	}
	return order
}

// A source is an item of a stage, with its whole cost, and where it came from.
type source struct {
	item  item
	stage int32
	link  int32 // of that stage
	index int32 // in the frontier that the link leads to
}

// A walk runs an automaton over a graph. A stage's frontier is the
// cheapest of all that its links bring to it.
type walk struct {
	automaton *automaton
	graph     *stageGraph
	held      []device.Char // what the items' extras may refer to
	frontiers []*frontier   // by stage; nil if it cannot be reached
	sources   [][]source    // by stage, in the order of its frontier's items
}

func (a *automaton) walk(ctx context.Context, g *stageGraph, start device.State, held []device.Char) (*walk, error) {
	w := &walk{
		automaton: a,
		graph:     g,
		held:      held,
		frontiers: make([]*frontier, len(g.stages)),
		sources:   make([][]source, len(g.stages)),
	}
	w.sources[0] = []source{{item: item{state: start, extra: heldText(int32(len(held)))}}}
	total := 0
	for _, id := range g.order() {
		if len(w.sources[id]) == 0 {
			continue
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		cost := w.settle(id)
		total += len(w.sources[id])
		if total > maxSources {
			return nil, errTooManySpellings()
		}
		if err := w.leave(ctx, id, cost); err != nil {
			return nil, err
		}
	}
	return w, nil
}

// settle makes a stage's frontier, and returns the cost of its first item.
func (w *walk) settle(id int32) int64 {
	sources := slices.Clone(cheapestOfEach(w.sources[id], func(s source) item { return s.item }))
	items := make([]item, len(sources))
	for i, s := range sources {
		items[i] = s.item
	}
	cost := subtractLeast(items)
	w.sources[id] = sources
	w.frontiers[id] = w.automaton.intern(items, w.graph.stages[id].empty)
	return cost
}

// leave follows each of a stage's links.
func (w *walk) leave(ctx context.Context, id int32, cost int64) error {
	for n, l := range w.graph.stages[id].links {
		e := edge{to: w.frontiers[id]}
		if l.goal != nothingToDo {
			var err error
			if e, err = w.automaton.follow(ctx, w.question(id, l)); err != nil {
				return err
			}
		}
		if e.to == nil {
			continue
		}
		for i, it := range e.to.items {
			it.cost += cost + e.cost
			w.sources[l.to] = append(w.sources[l.to], source{it, id, int32(n), int32(i)})
		}
	}
	return nil
}

func (w *walk) question(id int32, l link) question {
	s, f := w.graph.stages[id], w.frontiers[id]
	next := len(w.held) - int(f.held)
	kept := f.held > 0 && next >= 0 && w.held[next] == l.goal
	return question{from: f, goal: l.goal, room: s.room, kept: kept, mode: s.mode | l.mode}
}

// cost returns the least cost of getting through the graph, if that can be done.
func (w *walk) cost() (cost int64, possible bool) {
	if w.frontiers[w.graph.done] == nil {
		return 0, false
	}
	return w.sources[w.graph.done][0].item.cost, true
}

// solution returns the cheapest way through the graph, which enters that text.
func (w *walk) solution(ctx context.Context, text string) (Solution, error) {
	cost, possible := w.cost()
	if !possible {
		return Solution{}, w.whyNot(text)
	}
	presses, err := w.trace(ctx)
	return Solution{Text: text, Runs: presses.inOrder(), Cost: cost, Proved: true}, err
}

// trace returns the presses of the cheapest way.
func (w *walk) trace(ctx context.Context) (backwards, error) {
	var presses backwards
	for id, index := w.graph.done, int32(0); id != 0; {
		from := w.sources[id][index]
		id, index = from.stage, from.index
		l := w.graph.stages[id].links[from.link]
		if l.goal == nothingToDo {
			continue
		}
		t, err := w.automaton.trail(ctx, w.question(id, l), index)
		if err != nil {
			return nil, err
		}
		if presses, err = presses.prepend(t.presses); err != nil {
			return nil, err
		}
		index = t.from
	}
	return presses, nil
}

// furthest returns the most characters of the text that the walk has written.
func (w *walk) furthest() int {
	written := 0
	for id, s := range w.graph.stages {
		if w.frontiers[id] != nil {
			written = max(written, s.written)
		}
	}
	return written
}

// whyNot explains a text that cannot be entered, from the furthest stage that the walk reached.
func (w *walk) whyNot(text string) error {
	written, chars := w.furthest(), device.Split(text)
	if written >= len(chars) {
		return cannotFinish(w.automaton.solver.rules)
	}
	return &device.TextError{
		Err:      device.ErrUnreachable,
		Char:     chars[written],
		Position: written + 1,
		Hint:     words.NotAtThisPoint,
	}
}
