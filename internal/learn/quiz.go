package learn

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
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
	slack float64

	isEnough         bool // the moves that are proved give short enough plans
	wantsEdges       bool // some key cannot be reached, so even moves that seem to lead nowhere are wanted
	unshowable       map[*odds]bool
	checks           map[int]int // by layer: the walks that have checked it, since a move was last in doubt
	mostProved, idle int         // the most moves that were ever proved at once, and after how many walks
	isUnsettled      bool        // a walk has gone wrong in the same way again and again
}

const (
	// unclear is the doubt above which the likeliest end is no more than a guess.
	unclear = 0.1
	// firstSlack is how much longer plans may be for the moves that are left unknown.
	// Each question of a long run that proves nothing adds idleSlack, since the moves that are left are then hard to prove.
	firstSlack, idleSlack = 0.02, 0.005
	// fewTries is how many walks may pass through a move without proving it. After mostTries it counts as erratic.
	fewTries, mostTries = 4, 12
	// mostIdle is how many questions in a row may prove nothing.
	mostIdle = 30
	// mostPlacesPerCell bounds the ways in. A screen that seems to need more is not understood.
	mostPlacesPerCell = 5
	// mostFaultsInWalks is the share of presses that may go wrong. Beyond it, a person would be asked about every few.
	mostFaultsInWalks = 0.04
	// checksPerLayer is how many fresh walks check the finished moves.
	checksPerLayer = 3
	// mostRepeats is how often a walk may go wrong in the same way, before that is no slip.
	mostRepeats = 3
)

func newQuiz(l *layout, mode Mode) *quiz {
	q := &quiz{model: newModel(l), limit: byRemote, slack: firstSlack, unshowable: map[*odds]bool{}, checks: map[int]int{}}
	if mode == ByHand {
		q.limit = byHand
	}
	q.families.weigh()
	q.grow()
	return q
}

func (q *quiz) take(step Step, seen []device.State) {
	w := &walk{Step: step, seen: seen}
	var doubted []*odds // the moves that the walk should make, and that are not proved
	isExpected, isDirect := true, false
	if !step.jumps() {
		w.presses = step.buttons()
		at := q.place()
		for _, button := range w.presses {
			o := at.odds[button]
			isDirect = len(doubted) == 0
			if at.spot != outside && o != nil && !o.isProved() && !slices.Contains(doubted, o) {
				o.tries, doubted = o.tries+1, append(doubted, o)
			}
			at = q.places[at.guess(button)]
		}
		isExpected = slices.Contains(seen, at.key)
		w.isSurprise = !isExpected && step.Kind == Look
	}
	foretold := make([]int, len(doubted))
	for i, o := range doubted {
		foretold[i] = o.best
	}
	q.walks = append(q.walks, w)
	q.digest(doubted, isExpected)

	// If only the last move was in doubt, the answer shows it directly, whatever was expected.
	for _, c := range w.clues {
		i := slices.Index(doubted, c.odds)
		if i >= 0 && (isDirect || (isExpected && foretold[i] == c.best)) && c.tellsAgainstRivals() {
			c.foretold = c.best
			c.refresh()
		}
	}
	q.digest(doubted, true)
	q.takeStock()
	q.noteProgress()
	if step.purpose == checking && !q.contradicts(w) {
		q.checks[w.from.layer]++
	}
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
	q.noise = noise{fault: (faults + 0.2) / (presses + 100), slip: 0.005} // one fault in 500 presses, until more are seen
	var before *walk
	for i, w := range q.walks {
		if i >= len(q.walks)-2 || isAffected(w) {
			q.read(w, before, q.noise)
		}
		before = w
	}
	q.families.weigh()
}

// takeStock decides whether the moves that are still in doubt are worth asking about.
func (q *quiz) takeStock() {
	q.isEnough, q.wantsEdges = false, false
	start := q.walks[0].from.key
	if start == nowhere {
		return
	}
	hopeful := func(m move) lead {
		l := q.lead(m)
		if l.status == pending && l.to != outside {
			l.status = tried
		}
		return l
	}
	o := opening{start, func(spot) bool { return true }}
	stays := func(layer int) int { return layer }
	spots, unproved := q.reach(q.lead, anyWayInto(start)), 0
	for _, at := range spots {
		for _, button := range q.pendingButtons(q, at) {
			m := move{at, button}
			if to := q.lead(m).to; q.oddsOf(m).isGuess() && (to == outside || to == at) {
				return // an edge may turn out to be a short cut
			}
			unproved++
		}
	}
	if unproved > len(spots) {
		return // one move for every key is too much to do without
	}
	hoped := newAtlas(q.layout, hopeful, o, stays)
	best, least := hoped.chart()
	if q.wantsEdges = len(best.unreached()) > 0; q.wantsEdges && q.hasPending() {
		return
	}
	_, cost := newAtlas(q.layout, q.lead, o, stays).chart()
	q.isEnough = cost <= least+q.slack*min(least, float64(len(q.cells)))
	if !q.isEnough {
		clear(q.checks)
	}
}

func (q *quiz) hasPending() bool {
	_, _, found := q.wayTo(q, func(at spot) bool { return len(q.pendingButtons(q, at)) > 0 })
	return found
}

func (q *quiz) oddsOf(m move) *odds { return q.placeOf[m.spot].odds[m.button] }

func (q *quiz) lead(m move) lead {
	p := q.placeOf[m.spot]
	o := p.odds[m.button]
	l := lead{to: q.places[p.guess(m.button)].spot}
	isClaimed := q.drafted(q.cellOf(m.spot), m.button) != nowhere
	switch {
	case l.to == outside && o.doubt < unclear && (o.tries > 0 || !q.wantsEdges):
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
	case q.isEnough, l.to == m.spot && o.doubt < unclear && (o.tries > 0 || !q.wantsEdges):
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
	arrows := []int{right, left, down, up}
	if q.isBroad(key, up) {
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

// retry makes again a walk whose answer the proved moves do not explain. A slip will not happen twice.
func (q *quiz) retry() (Step, bool) {
	for i, w := range q.walks {
		if w.purpose == retrying || !q.contradicts(w) {
			continue
		}
		repeats, isCleared := 0, false
		for _, again := range q.walks[i:] {
			if again.purpose == retrying && again.repeats == i {
				repeats++
				isCleared = isCleared || !slices.Equal(again.seen, w.seen)
			}
		}
		way, _, found := q.wayTo(q, func(at spot) bool { return at == w.from.spot })
		if isCleared || !found {
			continue
		}
		if q.isUnsettled = repeats >= mostRepeats; q.isUnsettled {
			return look(exploring), true // after which there is trouble
		}
		whole := append(way, w.presses...) //nolint:gocritic // way is not used again
		step := q.follow(whole)
		if len(step.buttons()) < len(whole) {
			return q.follow(whole[:len(whole)-len(w.presses)]), true
		}
		step.purpose, step.repeats = retrying, i
		return step, true
	}
	return Step{}, false
}

// isInconsistent reports whether the proved moves contradict more answers than faults and slips can account for.
func (q *quiz) isInconsistent() bool {
	faulty, presses := q.faults()
	rate := min(2*faulty/max(presses, 1), 1) // it may be twice its estimate
	var wrong, expected float64
	for _, w := range q.walks {
		expected += 1 - (1-q.noise.slip)*math.Pow(1-rate, float64(len(w.presses)))
		if q.contradicts(w) {
			wrong++
		}
	}
	return wrong > max(expected+2*math.Sqrt(expected), 1)
}

// contradicts reports whether a walk is made of proved moves, and yet ended elsewhere.
func (q *quiz) contradicts(w *walk) bool {
	at := w.from
	for _, button := range w.presses {
		if at.spot == outside || at.odds[button] == nil || !at.odds[button].isProved() {
			return false
		}
		at = q.places[at.guess(button)]
	}
	return len(w.presses) > 0 && !w.jumps() && !slices.Contains(w.seen, at.key)
}

// check returns a fresh walk along proved moves. Any of them that is wrong should change its answer.
func (q *quiz) check() (Step, bool) {
	way, _, found := q.wayTo(q, func(at spot) bool { return q.checks[q.layer(at.key)] < checksPerLayer })
	switch {
	case !found || !q.isEnough:
		return Step{}, false
	case len(way) > 0:
		return q.follow(way), true
	}
	r := q.router()
	r.mayOK = false
	r.isBarred = func(o *odds) bool { return !o.isProved() }
	for _, o := range q.odds {
		if o.doubt > 0 {
			r.goals[o] = o.enough() / 1e4 // so the least sure are worth the most
		}
	}
	presses := r.best(nil, q.random())
	if len(presses) == 0 { // no proved move leads away from here
		return q.escape(), true
	}
	return look(checking, presses...), true
}

// escape returns a step that leaves a key by a move that is not proved, or else asks for help.
// Asking counts as a check, since there may be nothing to check.
func (q *quiz) escape() Step {
	for arrow := range arrowCount {
		if to := q.lead(move{q.here(), arrow}).to; to != outside && to != q.here() {
			return look(exploring, arrow)
		}
	}
	return Step{Kind: Steer, Key: q.cells[q.walks[0].from.key].Label, purpose: checking}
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

func (q *quiz) exit() int {
	for _, w := range slices.Backward(q.walks) {
		if w.from.spot == outside || w.jumps() {
			continue
		}
		exit, most, at := up, 0.0, w.from
		for _, button := range w.presses {
			if o := at.odds[button]; at.spot != outside && isArrow(button) && o.chances[len(o.chances)-1] > most {
				exit, most = button, o.chances[len(o.chances)-1]
			}
			at = q.places[at.guess(button)]
		}
		return exit
	}
	return up
}

func (q *quiz) noteProgress() {
	proved := 0
	for _, o := range q.odds {
		if o.doubt < unclear {
			proved++
		}
		if o.isProved() {
			proved++
		}
	}
	if last := q.walks[len(q.walks)-1]; proved > q.mostProved {
		q.mostProved, q.idle = proved, 0
	} else if last.purpose == exploring && last.Kind == Look && !q.isEnough {
		q.idle++
	}
	if q.idle > mostTries {
		q.slack += idleSlack
	}
}

// isStuck reports whether more questions are unlikely to give a file that can be trusted.
func (q *quiz) isStuck() bool {
	return q.isUnsettled || (q.isEnough && q.isInconsistent()) ||
		q.idle > mostIdle || len(q.walks) > len(q.odds)+mostIdle || len(q.places) > mostPlacesPerCell*len(q.cells)
}

// trouble waits for the gauge, so as to give the true reason.
func (q *quiz) trouble() words.Message {
	faulty, presses := q.faults()
	switch {
	case exceeds(faulty, presses, mostFaultsInWalks):
		return words.LearnLosesPresses
	case len(q.walks) == 0 || !q.isStuck():
		return words.Message{}
	}
	if _, isGauging := q.gauge(); (isGauging || q.here() == outside) && len(q.walks) < len(q.odds)+3*mostIdle {
		return words.Message{}
	}
	if faulty >= 1 && exceeds(faulty, presses, mostFaultsInWalks/8) {
		return words.LearnLosesPresses
	}
	return words.LearnGaveUp
}
