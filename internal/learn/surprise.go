package learn

import (
	"math"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// An explanation is one change to the model that would explain a surprise.
type explanation struct {
	fact  *fact
	to    device.State
	share float64 // of the likelihood of all the explanations
	// erratic says that no one end fits all the trials, so the move would have to have two.
	erratic bool
}

// The odds of the other causes of a surprise, to compare with the odds of a rival.
const (
	badAnswerOdds = 1e-5 // a wrong answer, or a lost press
	erraticOdds   = 3e-6 // a move that has more than one end
	pairOdds      = 1e-3 // that a second move is wrong as well
)

// suspect divides the blame for an unexplained trial among its moves.
// Those moves are tried again, a few at a time, until one explanation is convincing.
func (m *model) suspect(trial int) {
	t := m.trials[trial]
	p, _ := m.follow(t.start, t.presses)
	var explanations []explanation
	blame, total := map[*fact]float64{}, badAnswerOdds
	for step, f := range p.facts {
		if slices.Index(p.facts, f) != step {
			continue
		}
		earlierBlame := 1 + 300*f.suspicion // higher if the move was also in earlier surprises
		other := max(f.doubt()-f.suspicion, 0) * pairOdds
		if len(f.passes) > 0 {
			since := len(slices.DeleteFunc(slices.Clone(f.passes), func(i int) bool { return i < trial }))
			other += erraticOdds * math.Pow(0.3, float64(since))
		}
		end, odds := m.likeliestRival(t, p, step)
		blame[f] = (odds + other) * earlierBlame
		total += blame[f]

		// An end that no rule predicts is believed only when the move was made alone.
		// In a longer walk, two other faults could give the same answer.
		alone := len(p.facts) == 1
		switch {
		case odds > 0 && (alone || end.chance > 0.01):
			explanations = append(explanations, explanation{fact: f, to: end.to, share: odds * earlierBlame})
		case odds == 0 && f.suspicion > leastSuspicion && (alone || len(f.passes) > 1): // one surprise may be a bad answer
			explanations = append(explanations, explanation{fact: f, share: blame[f], erratic: true})
		}
	}
	for f, odds := range blame {
		f.suspicion = max(f.suspicion, odds/total)
	}
	for _, e := range explanations {
		e.share /= total
		m.suspects = append(m.suspects, e)
	}
}

// likeliestRival returns the best of a move's rivals that would explain a trial, and the odds of them all.
func (m *model) likeliestRival(t *trial, p path, step int) (best rival, odds float64) {
	for _, r := range p.facts[step].rivals {
		if !m.fits(t, p, step, r.to) {
			continue
		}
		odds += r.chance
		if r.chance > best.chance {
			best = r
		}
	}
	return best, odds
}

// isLikelyWrong reports whether a move is so likely to be wrong that it should be made by itself.
func (f *fact) isLikelyWrong() bool { return f != nil && f.status == pending && f.suspicion > 0.5 }

// learn adds a trial, and changes the model while some explanation of a surprise is convincing.
func (m *model) learn(t *trial) {
	p, _ := m.follow(t.start, t.presses)
	t.expected = map[*fact]device.State{}
	for _, f := range p.facts {
		t.expected[f] = f.to
	}
	m.trials = append(m.trials, t)
	m.weighAgain()

	var changed []*fact
	for {
		i := slices.IndexFunc(m.suspects, func(e explanation) bool {
			return e.isConvincing() && !slices.Contains(changed, e.fact)
		})
		if i < 0 {
			break
		}
		changed = append(changed, m.suspects[i].fact)
		m.suspects[i].adopt()
		m.update()
	}

	m.recentSurprises++
	if p, whole := m.follow(t.start, t.presses); !whole || slices.Contains(t.ends, m.keyAt(p.end())) {
		m.recentSurprises = max(m.recentSurprises-2, 0)
	}
}

// weighAgain updates the model. If more moves are then believed, it updates once more to use them.
func (m *model) weighAgain() {
	believed := func() (n int) {
		for _, f := range m.facts {
			if f.believed {
				n++
			}
		}
		return n
	}
	before := believed()
	m.update()
	if believed() > before {
		m.update()
	}
}

func (e explanation) isConvincing() bool {
	isFinal := e.erratic || e.to == nowhere // such a move is not tried again
	if isFinal {
		return e.share > 0.85
	}
	return e.share > 0.6
}

// mostChanges is how often a move may be given a new end before it counts as erratic.
const mostChanges = 3

func (e explanation) adopt() {
	f := e.fact
	f.changes++
	if e.erratic || f.changes > mostChanges {
		f.erratic = true
		return
	}
	f.to, f.believed, f.explanationShare = e.to, true, e.share
}
