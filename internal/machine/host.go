package machine

import (
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/words"
)

// A Host does one action. For Stop, it only tells the time.
type Host func(Action) Outcome

// Run does what a machine says, until it says to stop.
func (do Host) Run(m Machine) {
	for action := m.Next(do(Action{})); action.Kind != Stop; {
		action = m.Next(do(action))
	}
}

// Surely returns a host that takes a look again for as long as it is unsure, up to a limit.
// So no machine has to know of unsure looks.
func (do Host) Surely(limit time.Duration) Host {
	return func(action Action) Outcome {
		outcome := do(action)
		for began := outcome.Began; outcome.Err == nil && outcome.Seen.Unsure; {
			waited := outcome.Now.Sub(began)
			if waited >= limit {
				return Outcome{Began: began, Now: outcome.Now, Err: words.LooksStayUnsure.With(limit)}
			}
			if outcome = do(Action{Kind: Wait, Wait: belief.Pause(waited)}); outcome.Err == nil {
				outcome = do(action)
			}
		}
		return outcome
	}
}
