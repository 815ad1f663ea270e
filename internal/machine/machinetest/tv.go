// Package machinetest runs a machine against a simulated TV, on a fake clock.
//
// The TV is built as a real one is, and knows nothing of what a machine assumes.
// Presses travel to it and wait in a queue. Each that arrives draws a frame. A
// look returns the newest frame, an earlier one, or nothing.
package machinetest

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// A Screen is what the TV hides from the machine. It has no faults and no clock.
type Screen interface {
	Press(remote.Press)
	Show() belief.Observation
}

// Faults say how often each thing goes wrong, from 0 to 1, and by how much. Each
// time is the most, and is drawn evenly from 0 to that. The zero Faults is a perfect TV.
type Faults struct {
	Lag time.Duration // of every press

	Lost float64

	Doubled     float64
	RepeatAfter time.Duration // from the first arrival; later presses may overtake the repeat

	Late   float64
	LateBy time.Duration // besides the lag; later presses wait behind it

	Stale   float64
	StaleBy time.Duration

	Blank    float64       // the chance that a look begins a blank spell
	BlankFor time.Duration // the first look after a spell is never blank

	LookTakes time.Duration // exactly; the picture is taken as the look begins
}

// A TV is a screen behind a remote and an observer that may both be faulty.
type TV struct {
	Faults
	// Arrivals, if not nil, decides each press in place of Faults. It returns the
	// delay of each arrival, so none for a lost press. Presses counts this one already.
	Arrivals func(remote.Press) []time.Duration
	// Observer, if not nil, changes each look, as one that sees only a part of the screen does.
	Observer func(belief.Observation) belief.Observation

	Presses, Looks int // made so far

	screen     Screen
	random     *rand.Rand
	now        time.Duration
	queue      []arrival     // in order of time
	busyUntil  time.Duration // no new press arrives before this
	frames     []frame       // oldest first
	blankUntil time.Duration
	wasBlank   bool
}

type arrival struct {
	press remote.Press
	at    time.Duration
}

type frame struct {
	shows belief.Observation
	from  time.Duration
}

// New returns a TV whose faults follow from a seed. From now on, only the TV may change the screen.
func New(screen Screen, faults Faults, seed uint64) *TV {
	return &TV{
		Faults: faults,
		screen: screen,
		random: rand.New(rand.NewPCG(seed, 0)),
		frames: []frame{{shows: screen.Show()}},
	}
}

// Elapsed returns the time on the fake clock, which starts at 0.
func (tv *TV) Elapsed() time.Duration { return tv.now }

// Run does what a machine says until it says to stop, as drive.Link.Run does.
// Presses may still be on their way afterwards; see [TV.Drain].
func (tv *TV) Run(ctx context.Context, m machine.Machine) {
	const mostActions = 10_000_000
	actions := 0
	machine.Host(func(action machine.Action) (outcome machine.Outcome) {
		if actions++; actions > mostActions {
			panic("the machine does not stop")
		}
		outcome.Began = time.Unix(0, 0).Add(tv.now)
		switch {
		case action.Kind == machine.Stop:
		case ctx.Err() != nil:
			outcome.Err = send.Refuse(words.Interrupted)
		case action.Kind == machine.Press:
			tv.Press(action.Press)
		case action.Kind == machine.Look:
			outcome.Seen = tv.Look()
		case action.Kind == machine.Wait:
			tv.Wait(action.Wait)
		}
		outcome.Now = time.Unix(0, 0).Add(tv.now)
		return outcome
	}).Surely(10 * time.Second).Run(m)
}

// Press sends a press on its way. It takes as long as the key is held.
func (tv *TV) Press(p remote.Press) {
	tv.Presses++
	arrivals := tv.Arrivals
	if arrivals == nil {
		arrivals = tv.randomArrivals
	}
	if delays := arrivals(p); len(delays) > 0 {
		tv.busyUntil = max(tv.busyUntil, tv.now+delays[0])
		for _, delay := range delays {
			tv.Inject(p, max(tv.busyUntil-tv.now, delay))
		}
	}
	tv.Wait(p.Hold)
}

func (tv *TV) randomArrivals(remote.Press) []time.Duration {
	delay := tv.upTo(tv.Lag)
	if tv.happens(tv.Late) {
		delay += tv.upTo(tv.LateBy)
	}
	switch draw := tv.random.Float64(); {
	case draw < tv.Lost:
		return nil
	case draw < tv.Lost+tv.Doubled:
		return []time.Duration{delay, delay + tv.upTo(tv.RepeatAfter)}
	}
	return []time.Duration{delay}
}

// Inject makes a press arrive after a delay, with no faults, as if from another remote.
func (tv *TV) Inject(p remote.Press, delay time.Duration) {
	at := tv.now + delay
	i := len(tv.queue)
	for i > 0 && tv.queue[i-1].at > at {
		i--
	}
	tv.queue = slices.Insert(tv.queue, i, arrival{p, at})
}

// Wait moves the clock on, and gives the screen the presses that arrive meanwhile.
func (tv *TV) Wait(d time.Duration) {
	tv.now += max(d, 0)
	for len(tv.queue) > 0 && tv.queue[0].at <= tv.now {
		next := tv.queue[0]
		tv.queue = tv.queue[1:]
		tv.screen.Press(next.press)
		tv.frames = append(tv.frames, frame{tv.screen.Show(), next.at})
	}
}

// Drain waits until every press has arrived. Call it before judging the screen.
func (tv *TV) Drain() {
	if len(tv.queue) > 0 {
		tv.Wait(tv.queue[len(tv.queue)-1].at - tv.now)
	}
}

// Look returns what the observer sees.
func (tv *TV) Look() belief.Observation {
	tv.Looks++
	tv.Wait(0)
	at := tv.now
	if tv.happens(tv.Stale) {
		at -= tv.upTo(tv.StaleBy)
	}
	seen := tv.frameAt(at)
	if tv.Observer != nil {
		seen = tv.Observer(seen)
	}
	if tv.isBlank() {
		seen = belief.Observation{}
	}
	tv.Wait(tv.LookTakes)
	return seen
}

func (tv *TV) frameAt(at time.Duration) belief.Observation {
	i := len(tv.frames) - 1
	for i > 0 && tv.frames[i].from > at {
		i--
	}
	return tv.frames[i].shows
}

// isBlank decides whether the present look is blank.
func (tv *TV) isBlank() bool {
	switch {
	case tv.wasBlank:
		tv.wasBlank = tv.now < tv.blankUntil
	case tv.happens(tv.Blank):
		tv.wasBlank, tv.blankUntil = true, tv.now+tv.upTo(tv.BlankFor)
	}
	return tv.wasBlank
}

func (tv *TV) happens(chance float64) bool { return tv.random.Float64() < chance }

func (tv *TV) upTo(most time.Duration) time.Duration {
	return time.Duration(tv.random.Int64N(int64(most) + 1))
}
