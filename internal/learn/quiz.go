package learn

import (
	"math/rand/v2"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
)

// A quiz asks a person, so each question has to count. It keeps the odds of
// every move (model.go), tries many moves in one walk (route.go), and reads the
// answer (walk.go). Families of screens say what to expect (families.go), but
// only answers prove a move.
type quiz struct {
	*model
	limit limit
	walks []*walk
	noise noise
	stock stock

	unshowable  map[*odds]bool // no walk can tell the ends of these moves apart
	checks      map[int]int    // by layer: the walks that have checked it, since the moves were last enough
	isUnsettled bool           // a walk has gone wrong in the same way again and again
}

// After fewTries walks have failed to prove a move, it must end its walk. After mostTries it counts as erratic.
const fewTries, mostTries = 4, 12

func newQuiz(l *layout, mode Mode) *quiz {
	q := &quiz{model: newModel(l), limit: byRemote, unshowable: map[*odds]bool{}, checks: map[int]int{}}
	if mode == ByHand {
		q.limit = byHand
	}
	q.families.weigh()
	q.grow()
	return q
}

func (q *quiz) take(step Step, seen []device.State) {
	w := &walk{Step: step, seen: seen}
	var f forecast
	if !step.jumps() {
		w.presses = step.buttons()
		f = q.foresee(w.presses)
		w.isSurprise = !slices.Contains(seen, f.key)
	}
	q.walks = append(q.walks, w)
	q.digest(f.doubted, !w.isSurprise)

	for _, c := range w.clues {
		i := slices.Index(f.doubted, c.odds)
		if i >= 0 && (f.isDirect || (!w.isSurprise && f.ends[i] == c.best)) && c.tellsAgainstRivals() {
			c.foretold = c.best
			c.refresh()
		}
	}
	q.digest(f.doubted, true)
	q.takeStock()
	if step.purpose == checking && !q.contradicts(w) {
		q.checks[w.from.layer]++
	}
}

// A forecast is what is expected of a walk, before its answer.
type forecast struct {
	key     device.State // where it ends
	doubted []*odds      // its moves that are not proved
	ends    []int        // and their likeliest ends
	// isDirect says that only the last move is in doubt, so that the answer shows it, whatever was expected.
	isDirect bool
}

// foresee also counts a try of each doubted move.
func (q *quiz) foresee(presses []int) (f forecast) {
	at := q.place()
	for _, button := range presses {
		f.isDirect = len(f.doubted) == 0
		if o := at.odds[button]; at.spot != outside && o != nil && !o.isProved() && !slices.Contains(f.doubted, o) {
			o.tries, f.doubted, f.ends = o.tries+1, append(f.doubted, o), append(f.ends, o.best)
		}
		at = q.places[at.guess(button)]
	}
	f.key = at.key
	return f
}

// digest reads each walk in the light of the others. After a surprise it takes a few rounds for them to agree.
func (q *quiz) digest(doubted []*odds, isExpected bool) {
	const afterASurprise, most = 3, 4
	rounds := 1
	if !isExpected {
		rounds = afterASurprise
	}
	for round := 0; round < rounds; round++ {
		q.reread(func(old *walk) bool {
			return !isExpected || slices.ContainsFunc(old.clues, func(c clue) bool { return slices.Contains(doubted, c.odds) })
		})
		if q.grow() {
			isExpected, rounds = false, min(rounds+1, most)
		}
	}
}

// reread reads the last two walks, and the older ones that are affected.
func (q *quiz) reread(isAffected func(*walk) bool) {
	faults, presses := q.faults()
	q.noise = noise{fault: (faults + usualFault*faultWeight) / (presses + faultWeight), slip: usualSlip}
	var before *walk
	for i, w := range q.walks {
		if i >= len(q.walks)-2 || isAffected(w) {
			q.read(w, before, q.noise)
		}
		before = w
	}
	q.families.weigh()
}

func (q *quiz) oddsOf(m move) *odds { return q.placeOf[m.spot].odds[m.button] }

func (q *quiz) lead(m move) lead {
	p := q.placeOf[m.spot]
	o := p.odds[m.button]
	l := lead{to: q.places[p.guess(m.button)].spot}
	isClaimed := q.drafted(q.cellOf(m.spot), m.button) != nowhere
	isTakenOnTrust := !o.isGuess() && (o.tries > 0 || !q.stock.wantsEdges) // enough for a move that will be unknown
	switch {
	case l.to == outside && isTakenOnTrust:
		l.status = leaves
	case m.from == nowhere && q.remembers[m]: // the way in is unknown, so there is nothing to find out
		l.status = varies
	case o.isProved() && (l.to != m.spot || isClaimed): // no plan needs a move that stays
		l.status = tried
	case o.isProved():
		l.status = skipped
	case o.tries > mostTries || q.unshowable[o]:
		l.status = erratic
	case isClaimed: // a check leaves nothing out
	case q.stock.isEnough, l.to == m.spot && isTakenOnTrust:
		l.status = skipped
	}
	return l
}

func (q *quiz) next() (Step, bool) {
	if len(q.walks) == 1 {
		return look(exploring, q.firstPress()), true
	}
	for _, choose := range []func() (Step, bool){q.gauge, q.explore, q.retry, q.check} {
		if step, found := choose(); found {
			return step, true
		}
	}
	return Step{}, false
}

// firstPress is alone in its walk, so that its answer confirms the first one.
// From a wide key it also shows which part of the key the keyboard opens on.
func (q *quiz) firstPress() int {
	key := q.here().key
	arrows := []int{dpad.Right, dpad.Left, dpad.Down, dpad.Up}
	if q.isBroad(key, dpad.Up) {
		slices.Reverse(arrows)
	}
	return arrows[max(slices.IndexFunc(arrows, func(arrow int) bool { return !q.isEdge(key, arrow) }), 0)]
}

func (q *quiz) router() *router {
	return &router{
		model: q.model, limit: q.limit, from: q.place(), mayOK: q.isSure(), fault: q.noise.fault,
		goals: map[*odds]float64{}, isBarred: func(*odds) bool { return false },
	}
}

func (q *quiz) random() *rand.Rand { return rand.New(rand.NewPCG(uint64(len(q.walks)), 0)) }

// explore returns a walk that tries moves which are wanted and not proved.
func (q *quiz) explore() (Step, bool) {
	r := q.router()
	var walks [][]int // the way to each such move, and the move
	trails, _ := q.search(q.lead, []spot{q.here()}, func(spot) bool { return false })
	for i, t := range trails {
		for _, button := range q.pendingButtons(q, t.spot) {
			o := q.oddsOf(move{t.spot, button})
			r.goals[o] = o.enough() / 2
			walks = append(walks, append(wayAlong(trails, i), button))
		}
	}
	if presses := r.best(walks, q.random()); len(presses) > 0 {
		return look(exploring, presses...), true
	}
	for _, way := range walks {
		if step := q.follow(way); len(step.buttons()) < len(way) {
			return step, true
		}
		at := q.place()
		for _, button := range way[:len(way)-1] {
			at = q.places[at.guess(button)]
		}
		q.unshowable[at.odds[way[len(way)-1]]] = true // its ends look the same, whatever follows
	}
	return Step{}, false
}

// follow cuts a way where it gets too long, and before any ok that is not on a key just confirmed.
func (q *quiz) follow(way []int) Step {
	n, r := 0, q.router()
	r.prepare()
	for n < len(way) && q.limit.allows(way[:n+1]) && r.trace(way[:n+1]) {
		n++
	}
	return look(exploring, way[:n]...)
}

func (q *quiz) place() *place {
	w := q.walks[len(q.walks)-1]
	return q.places[slices.Index(w.ends, slices.Max(w.ends))]
}

func (q *quiz) here() spot { return q.place().spot }

// isSure asks for the label only, since keys with one label do one job.
func (q *quiz) isSure() bool { return q.walks[len(q.walks)-1].slip < 0.01 }

// doubtsOpening looks at the first two answers. Unlike any other, their questions cannot be asked again.
func (q *quiz) doubtsOpening() bool {
	return slices.ContainsFunc(q.walks[:min(len(q.walks), 2)], func(w *walk) bool { return w.slip > unclear })
}

func (q *quiz) exit() int {
	for _, w := range slices.Backward(q.walks) {
		if w.from.spot == outside || w.jumps() {
			continue
		}
		exit, most, at := dpad.Up, 0.0, w.from
		for _, button := range w.presses {
			if o := at.odds[button]; at.spot != outside && isArrow(button) && o.chances[len(o.chances)-1] > most {
				exit, most = button, o.chances[len(o.chances)-1]
			}
			at = q.places[at.guess(button)]
		}
		return exit
	}
	return dpad.Up
}
