package solution

import (
	"context"
	"time"

	"github.com/joyspell/joyspell/internal/check/source"
)

// A Host builds a copy of a source: with a driver if it has a function, and
// otherwise as a whole program. If it does not build, the error is a [*check.Failure].
type Host func(context.Context, source.Source) (Build, error)

// A Build is code that is ready to run.
type Build struct {
	Copy    Copy
	Driver  Driver // for a function
	Reloads bool   // the driver has the mode Reload
	Program Program
}

// A Driver starts a process that calls a function on each name.
//
// The process loads the solution, and writes the line "ready", or else
// "no-build". Then for each name it at once writes one of these:
//
//	23      a whole number
//	!None   any other result
//	?TRACE  an exception, with tabs kept and each line break as a CR
//
// It keeps these answers apart from whatever the solution prints. They show how
// far it got if it hangs or dies.
type Driver func(ctx context.Context, names []string, mode Mode) (Process, error)

// A Mode is how a driver treats the solution's top-level code.
type Mode string

// The modes. Only in the last must top-level code succeed: a learner's own
// failing test at the foot of the file should not hide the name that we can find.
const (
	Shared Mode = "shared" // it runs once
	Reload Mode = "reload" // it runs before each name, to make the globals anew
	Strict Mode = "strict"
)

// A Process is a driver at work.
type Process interface {
	// Poll returns what has been added to the answers, and whether the process had ended before that.
	Poll() (answers []byte, ended bool, err error)
	// Stop ends the process, if it has not ended. It is called once.
	Stop() Outcome
}

// A Program runs a whole program once. Its error is for one that did not get to run or finish.
type Program func(ctx context.Context, input string, limit time.Duration) (Outcome, error)

// An Outcome is what a process did.
type Outcome struct {
	Stdout, Stderr string
	Status         string // how it ended, such as "exit status 1"
	Failed         bool
	Signalled      bool
	TimedOut       bool
	Flooded        bool          // it was stopped for printing more than MostOutput
	CPUTime        time.Duration // zero if the host cannot tell
}

// MostOutput is how many bytes a program may print. It is far more than any debug prints that someone would read.
const MostOutput = 16 << 20
