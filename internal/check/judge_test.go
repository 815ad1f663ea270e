package check

import (
	"context"
	"iter"
	"strconv"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/arcade"
)

// A lateStarter is a right function whose first few processes do not start in time.
type lateStarter struct {
	Solution
	lateStarts int
}

func (*lateStarter) BatchSize(Isolation) int { return 100 }

func (*lateStarter) IsContest() bool { return false }

func (s *lateStarter) Ask(_ context.Context, names []string, _ Isolation) iter.Seq2[Answer, error] {
	return func(yield func(Answer, error) bool) {
		if s.lateStarts > 0 {
			s.lateStarts--
			yield(Answer{}, &Failure{Verdict: Timeout})
			return
		}
		for _, name := range names {
			if !yield(Answer{Name: name, Text: strconv.Itoa(arcade.Plain(name))}, nil) {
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
