package belief

import "time"

// This file is the one account of what can go wrong. A watched send and a lesson both go by it.
//
// A press may be:
//
//	lost     it never arrives
//	doubled  it arrives twice; the repeat may come late, even after later presses
//	late     it arrives after longer than usual, and holds up the presses behind it
//
// A look may be:
//
//	stale    it shows the screen as it was a little earlier
//	blank    it shows no key, though the keyboard is open
//	unsure   it shows nothing, and says so; a host takes it again
//	masked   it shows a dot or a star in place of each character, or of all but one
//
// Only time tells a lost press from a late one, or a blank look from a closed
// keyboard. So every claim about a screen rests on two assumptions:
//
//  1. Whatever a press does, every look shows it once [Patience.Full] has passed.
//  2. Looks at an open keyboard are not blank for as long as [LongestBlank].

const (
	// Moment is how long a look must last to be more than a stale or half-drawn frame.
	Moment = 300 * time.Millisecond
	// LongestBlank is how long looks must be blank to show that the keyboard is gone.
	LongestBlank = time.Second

	// longestDelay is how late a press may be on a screen that is usually prompt.
	longestDelay = 3 * time.Second
	// shortestWait is a little over one frame at 60 Hz.
	shortestWait = 20 * time.Millisecond
	// enoughSightings is how many presses must have shown before their lag is taken for the usual one.
	enoughSightings = 3
)

// A Patience says how long to wait for a press to show, from how long presses have taken so far.
type Patience struct {
	limit     time.Duration
	lag       time.Duration // the longest seen
	sightings int
}

// NewPatience returns a patience that has seen nothing yet. None of its waits is longer than limit.
func NewPatience(limit time.Duration) Patience { return Patience{limit: limit} }

// Saw notes that a press took this long to show.
func (p *Patience) Saw(lag time.Duration) {
	p.lag = max(p.lag, lag)
	p.sightings++
}

// Usual returns the wait in which a press shows unless it is lost or late: twice
// the longest lag seen. It is the wait for a judgement that can be corrected later.
// Until a few presses have shown, it is the full wait.
func (p Patience) Usual() time.Duration {
	if p.sightings < enoughSightings {
		return p.Full()
	}
	return min(max(2*p.lag, shortestWait), p.limit)
}

// Settle returns how long a screen must stand still to show that the last press is
// unlikely to arrive again. It is short even when little has been seen.
func (p Patience) Settle() time.Duration { return min(max(2*p.lag, Moment), p.limit) }

// Full returns the wait after which no press is still on its way. It is the
// wait for a judgement that is final. It grows on a slow screen, and never shrinks.
func (p Patience) Full() time.Duration { return min(max(3*p.lag, longestDelay), p.limit) }

// First is Full, but allows for a very slow screen while no press has shown yet.
func (p Patience) First() time.Duration {
	if p.sightings > 0 {
		return p.Full()
	}
	return min(3*longestDelay, p.limit)
}

// Pause returns how long to pause before the next look, after waiting so long
// already. Early looks are close together, so that a short lag is measured as short.
func Pause(waited time.Duration) time.Duration {
	return min(max(waited/4, shortestWait/2), Moment/3)
}

// A Streak is the latest looks that all showed the same.
type Streak struct {
	Seen          Observation // the last of them
	First, Latest time.Time   // when the first and the last were taken
}

// Add notes a look. All blank looks count as the same, whatever text they show.
func (s *Streak) Add(seen Observation, at time.Time) {
	same := seen == s.Seen || (seen.Left() && s.Seen.Left())
	if !same || s.First.IsZero() {
		s.First = at
	}
	s.Seen, s.Latest = seen, at
}

// Lasted reports whether the streak is too long to be a fault of the looks.
func (s Streak) Lasted() bool {
	if s.Seen.Left() {
		return s.Latest.Sub(s.First) >= LongestBlank
	}
	return s.Latest.Sub(s.First) >= Moment
}
