package check

import (
	"context"
	"iter"
	"strconv"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/host/runner"
)

// A lateStarter is a right function whose first few processes do not start in time.
type lateStarter struct {
	runner.Solution
	lateStarts int
}

func (*lateStarter) BatchSize(runner.Isolation) int { return 100 }

func (*lateStarter) IsContest() bool { return false }

func (s *lateStarter) Ask(_ context.Context, names []string, _ runner.Isolation) iter.Seq2[runner.Answer, error] {
	return func(yield func(runner.Answer, error) bool) {
		if s.lateStarts > 0 {
			s.lateStarts--
			yield(runner.Answer{}, &runner.Failure{Verdict: runner.Timeout})
			return
		}
		for _, name := range names {
			if !yield(runner.Answer{Name: name, Text: strconv.Itoa(arcade.Plain(name))}, nil) {
				return
			}
		}
	}
}

func TestALateStartCountsOnlyIfRepeated(t *testing.T) {
	for lateStarts, wantFailure := range map[int]bool{1: false, 2: true} {
		j := &judge{options: Options{Budget: time.Hour}, solution: &lateStarter{lateStarts: lateStarts}}
		_, failure, err := j.firstFailure(t.Context(), trial{names: []string{"JAN", "JEROEN"}})
		if err != nil || (failure != nil) != wantFailure || j.stateful {
			t.Errorf("%d late starts: got %v, %v, stateful %t", lateStarts, failure, err, j.stateful)
		}
	}
}
