package learn

import (
	"math"

	"github.com/joyspell/joyspell/internal/device"
)

// votes counts the sightings of one move, by the key that it ended on.
type votes []vote

type vote struct {
	key   device.State
	count int
}

func (v votes) with(key device.State) votes {
	for i := range v {
		if v[i].key == key {
			v[i].count++
			return v
		}
	}
	return append(v, vote{key, 1})
}

func (v votes) total() (sum int) {
	for _, one := range v {
		sum += one.count
	}
	return sum
}

// leader returns the end with the most sightings, and how many more it has than any other.
func (v votes) leader() (best vote, margin int) {
	best.key = nowhere
	second := 0
	for _, one := range v {
		second = max(second, min(one.count, best.count))
		if one.count > best.count {
			best = one
		}
	}
	return best, best.count - second
}

// dissent returns the number of sightings that are not for the leader.
func (v votes) dissent() int {
	best, _ := v.leader()
	return v.total() - best.count
}

// tolerance is the chance, at most, that faults alone make one finding wrong. A screen has some hundreds.
const tolerance = 1e-7

// marginFor returns how far an end must lead, if so many of so many presses went wrong.
// Each sighting is right with chance 1-p. So a wrong end ever leads by n with chance (p/(1-p))^n.
func marginFor(faulty, presses float64) int {
	odds := min((faulty+1)/(presses-faulty+1), mostFaults/(1-mostFaults))
	return max(int(math.Ceil(math.Log(tolerance)/math.Log(odds))), 2)
}

// mostFaults is the share of presses that may go wrong, before a lesson is given up.
const mostFaults = 0.25

// exceeds reports whether more than a share of the presses go wrong, by two standard deviations.
func exceeds(faulty, presses, share float64) bool {
	return faulty > share*presses+2*math.Sqrt(share*(1-share)*presses+1)
}
