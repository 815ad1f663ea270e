package bench

import (
	"slices"
	"testing"
	"time"
)

// compare reports how many times faster ours is than the baseline. They take
// turns, so that noise affects both alike. Each one's median turn is used.
func compare(b *testing.B, ours, baseline func()) {
	ourTurn, baseTurn := timer(ours), timer(baseline)
	var our, base []float64
	for b.Loop() {
		our = append(our, ourTurn())
		base = append(base, baseTurn())
	}
	b.ReportMetric(median(our), "ns/op")
	b.ReportMetric(median(base), "baseline-ns/op")
	b.ReportMetric(median(base)/median(our), "times-faster")
}

// timer returns a function that measures one call of f, in nanoseconds.
// It makes enough calls to hide the cost of reading the clock.
// It makes few enough that most turns are not interrupted.
func timer(f func()) func() float64 {
	calls := 1
	turn := func() float64 {
		start := time.Now()
		for range calls {
			f()
		}
		return float64(time.Since(start)) / float64(calls)
	}
	for turn()*float64(calls) < float64(200*time.Microsecond) {
		calls *= 2
	}
	return turn
}

func median(times []float64) float64 { return slices.Sorted(slices.Values(times))[len(times)/2] }
