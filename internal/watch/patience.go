package watch

import "time"

// pollEvery is the pause between looks at a screen that has not reacted yet.
const pollEvery = 50 * time.Millisecond

const (
	firstPatience  = 3 * time.Second
	retryPatience  = time.Second
	leastPatience  = 500 * time.Millisecond
	leastQuietTime = 300 * time.Millisecond
)

// A patience tells a slow screen from a lost press, by learning how slow the
// screen is. It starts long, and shortens only as presses prove to have been lost.
type patience struct {
	base time.Duration
	most time.Duration
	lag  time.Duration // the longest that a reaction has been seen to take, beyond the usual wait
}

func newPatience(most time.Duration) patience { return patience{base: firstPatience, most: most} }

// forPress returns how long to wait for a press to show, before taking it for lost.
func (p *patience) forPress() time.Duration { return p.allowingForLag(p.base) }

// forRetry is forPress for a press that repeats one which has not shown.
func (p *patience) forRetry() time.Duration { return p.allowingForLag(min(p.base, retryPatience)) }

// forSubmit is forPress for the last press. A screen may take a while to close.
func (p *patience) forSubmit() time.Duration { return p.allowingForLag(firstPatience) }

func (p *patience) allowingForLag(wait time.Duration) time.Duration {
	return min(max(wait, 3*p.lag), p.most)
}

// quietTime returns how long a screen must stand still to show that no press is on its way.
func (p *patience) quietTime() time.Duration {
	return min(max(p.lag*3/2, leastQuietTime), p.most)
}

// sawLag notes that a reaction took this long.
func (p *patience) sawLag(lag time.Duration) { p.lag = max(p.lag, lag) }

// sawLoss notes that a press that was taken for lost never did arrive.
func (p *patience) sawLoss() { p.base = max(p.base/2, leastPatience) }
