package check

import (
	"context"
	"iter"
	"strconv"

	"github.com/joyspell/joyspell/internal/words"
)

// A Solution is something that answers names.
type Solution interface {
	// Ask starts one process, and yields its answers in order. It stops early if
	// the process dies on a name. A failure that no one name can be blamed for
	// is an error of type *Failure.
	Ask(ctx context.Context, names []string, how Isolation) iter.Seq2[Answer, error]
	// BatchSize returns the most names for one process, or 0 if it cannot run that way.
	BatchSize(how Isolation) int
	// IsContest reports whether it reads a count and then that many names.
	IsContest() bool
	// CheckTopLevel returns a *Failure if code outside the function fails.
	CheckTopLevel(ctx context.Context) error
	// Warnings returns what has been noticed of the solution so far.
	Warnings() []words.Message
}

// An Isolation is how far one call of a solution is kept from the next. Each is
// slower than the one before.
type Isolation int

// The isolations.
const (
	Shared   Isolation = iota // many calls in one process
	Reloaded                  // the same, but with the solution's globals made anew for each
	Alone                     // a process for each call, as on the real judge
)

// An Answer is what came of one name.
type Answer struct {
	Name    string
	Text    string   // as the solution gave it, which may not be a number
	Failure *Failure // in place of a Text
}

// Number returns the answer, if there is one and it is a whole number.
func (a Answer) Number() (int, bool) {
	n, err := strconv.Atoi(a.Text)
	return n, err == nil
}

// A Verdict is how a solution did.
type Verdict string

// The verdicts.
const (
	Pass    Verdict = "pass"
	Wrong   Verdict = "wrong"
	Crash   Verdict = "crash"
	Timeout Verdict = "timeout"
	NoBuild Verdict = "no-build"
)

// A Failure is a verdict against a solution.
type Failure struct {
	Verdict Verdict
	Name    string        // empty if no one name is at fault
	Got     string        // the answer, if it gave one
	Output  string        // what the toolchain or the solution said
	Line    int           // of a crash or a timeout, where it is known
	Note    words.Message // what we have to add, if anything
}

func (f *Failure) Error() string { return string(f.Verdict) + ": " + f.Output + f.Note.Error() }
