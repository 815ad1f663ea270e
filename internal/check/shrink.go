package check

import (
	"context"
	"time"

	"github.com/joyspell/joyspell/internal/words"
)

// shrink makes a failing name shorter and plainer for as long as it still fails
// in the same way. It is content with what it has when time runs out.
func (j *judge) shrink(ctx context.Context, f *Failure) *Failure {
	if f.Name == "" || f.Verdict == Timeout { // each try at a timeout would cost a whole one
		return f
	}
	deadline := time.Now().Add(j.options.Budget / 2)
	for time.Now().Before(deadline) {
		_, smaller, _ := j.firstFailure(ctx, trial{simpler(f.Name), deadline, words.StageShrinking})
		if smaller == nil || smaller.Verdict != f.Verdict || smaller.Name == "" {
			break
		}
		f = smaller
	}
	return f
}

// simpler lists the names one step simpler than a name, the biggest steps first:
// a stretch cut out, its letters made B, two letters cut out, one made A.
func simpler(name string) []string {
	var names []string
	n := len(name)
	for size := n; size >= 1; size /= 2 {
		for i := 0; i+size <= n; i += size {
			names = append(names, name[:i]+name[i+size:], capped(name, i, i+size, 'B'))
		}
	}
	// Two routes may differ by one press, so a name may fail only while both its sides shrink together.
	const mostForPairs = 40
	for i := 0; i < n && n <= mostForPairs; i++ {
		for k := i + 1; k < n; k++ {
			names = append(names, name[:i]+name[i+1:k]+name[k+1:])
		}
	}
	for i := range n {
		names = append(names, capped(name, i, i+1, 'A'))
	}
	return untried(names, map[string]bool{name: true, "": true})
}

// capped returns a name in which no letter of a stretch comes after the highest.
func capped(name string, from, to int, highest byte) string {
	letters := []byte(name)
	for i := from; i < to; i++ {
		letters[i] = min(letters[i], highest)
	}
	return string(letters)
}
