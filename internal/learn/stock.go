package learn

import "github.com/joyspell/joyspell/internal/words"

// A stock is how far a quiz has come, and whether to go on.
type stock struct {
	isEnough   bool // the moves that are proved give short enough plans
	wantsEdges bool // some key cannot be reached, so even moves that seem to lead nowhere are wanted

	best, idle int // the most that was ever known at once, and the questions since then
}

const (
	// slack is how much longer plans may be, for the moves that are left unknown.
	// It grows by idleSlack with each question past mostTries that brings nothing new.
	slack, idleSlack = 0.02, 0.005
	// mostIdle is how many questions in a row may bring nothing new.
	mostIdle = 30
	// mostPlacesPerCell bounds the ways in. A screen that seems to need more is not understood.
	mostPlacesPerCell = 8
)

func (q *quiz) takeStock() {
	known := 0
	for _, o := range q.odds {
		if o.isProved() {
			known += 2
		} else if !o.isGuess() {
			known++
		}
	}
	if last := q.walks[len(q.walks)-1]; known > q.stock.best {
		q.stock.best, q.stock.idle = known, 0
	} else if last.purpose == exploring && last.Kind == Look && !q.stock.isEnough {
		q.stock.idle++
	}

	q.stock.isEnough, q.stock.wantsEdges = false, false // so that every move which is not proved is pending
	if q.stock.isEnough = q.hasEnough(); !q.stock.isEnough {
		clear(q.checks)
	}
}

// hasEnough compares the plans on the proved moves with the plans if every expected move were proved.
func (q *quiz) hasEnough() bool {
	start := q.walks[0].from.key
	if start == nowhere {
		return false
	}
	spots, unproved := q.reach(q.lead, anyWayInto(start)), 0
	for _, at := range spots {
		for _, button := range q.pendingButtons(q, at) {
			m := move{at, button}
			if to := q.lead(m).to; q.oddsOf(m).isGuess() && (to == outside || to == at) {
				return false // an edge may turn out to be a short cut
			}
			unproved++
		}
	}
	if unproved > len(spots) {
		return false // one move for every key is too much to do without
	}

	chartOf := func(leadOf func(move) lead) (*chart, float64) {
		anyWayIn, sameLayer := func(spot) bool { return true }, func(layer int) int { return layer }
		return newAtlas(q.layout, leadOf, opening{start, anyWayIn}, sameLayer).chart()
	}
	hoped, least := chartOf(func(m move) lead {
		l := q.lead(m)
		if l.status == pending && l.to != outside {
			l.status = tried
		}
		return l
	})
	if q.stock.wantsEdges = len(hoped.unreached()) > 0; q.stock.wantsEdges {
		if _, _, hasMore := q.wayTo(q, q.hasPending(q)); hasMore {
			return false
		}
	}
	_, cost := chartOf(q.lead)
	allowed := slack + idleSlack*float64(max(q.stock.idle-mostTries, 0))
	return cost <= least+allowed*min(least, float64(len(q.cells))) // least is huge if a key is out of reach
}

// isStuck reports whether more questions are unlikely to give a file that can be trusted.
func (q *quiz) isStuck() bool {
	return q.isUnsettled || (q.stock.isEnough && q.isInconsistent()) ||
		q.stock.idle > mostIdle || len(q.walks) > len(q.odds)+mostIdle || len(q.places) > mostPlacesPerCell*len(q.cells)
}

// trouble waits for the gauge, so as to give the true reason.
func (q *quiz) trouble() words.Message {
	faulty, presses := q.faults()
	switch {
	case q.isTooFaulty():
		return words.LearnLosesPresses
	case len(q.walks) == 0 || !q.isStuck():
		return words.Message{}
	}
	if _, isGauging := q.gauge(); (isGauging || q.here() == outside) && len(q.walks) < len(q.odds)+3*mostIdle {
		return words.Message{}
	}
	if faulty >= 1 && exceeds(faulty, presses, usualFault) {
		return words.LearnLosesPresses
	}
	return words.LearnGaveUp
}
