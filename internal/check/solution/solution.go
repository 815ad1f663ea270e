// Package solution makes someone's source code into a [check.Solution].
//
// The code is either a function that a driver calls (function.go) or a whole
// program (program.go). This package finds out which, and reads what comes back.
// A host does the building and the running (host.go): the command with compilers
// and processes, and the site with workers. So the two give the same verdicts.
package solution

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/check/mistake"
	"github.com/joyspell/joyspell/internal/check/sheet"
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/words"
)

// CheckProgram checks a program that speaks the contest format. Its error is for what prevents a verdict.
func CheckProgram(ctx context.Context, run Program, o check.Options) (*check.Result, error) {
	solution, err := OfProgram(ctx, run, o.Timeout)
	if err != nil {
		return check.Conclude(ctx, &check.Result{Rule: o.Rule}, err)
	}
	o.MaxLength = cmp.Or(o.MaxLength, check.FunctionLength)
	return check.Run(ctx, solution, o)
}

// Check builds a solution, and checks it. Its error is for what prevents a verdict.
//
// With no MaxLength, a contest program gets the contest's names, and a function those of Programmers.
func Check(ctx context.Context, host Host, s source.Source, o check.Options) (*check.Result, error) {
	r, err := builder{host, s, o.Timeout}.check(ctx, o)
	if err != nil {
		return nil, err
	}
	r.Warnings = slices.Concat(s.Warnings, r.Warnings)
	if r.Verdict == check.NoBuild && r.Note.IsZero() {
		r.Note = invisibleCharacter(s)
	}
	return r, nil
}

// invisibleCharacter points to one that a compiler's message cannot show, if the code has any.
func invisibleCharacter(s source.Source) words.Message {
	skeleton := s.Language.Skeleton(s.Code)
	at := strings.IndexAny(skeleton, "\u00a0\u200b\u3000")
	if at < 0 {
		return words.Message{}
	}
	character, _ := utf8.DecodeRuneInString(skeleton[at:])
	return words.InvisibleCharacter.With(1+strings.Count(skeleton[:at], "\n"), character)
}

// OfSource builds a solution that may take timeout for each name. If it does
// not build, the error is a [*check.Failure].
func OfSource(ctx context.Context, host Host, s source.Source, timeout time.Duration) (check.Solution, error) {
	return builder{host, s, timeout}.build(ctx)
}

// A builder builds a source, in whichever form it can be run.
type builder struct {
	host    Host
	source  source.Source
	timeout time.Duration
}

func (b builder) check(ctx context.Context, o check.Options) (*check.Result, error) {
	solution, err := b.forLength(ctx, o.MaxLength)
	if err != nil {
		return check.Conclude(ctx, &check.Result{Rule: o.Rule}, err)
	}
	onlyShortNames := o.MaxLength == 0 && len(o.Names) == 0 && !solution.IsContest()
	if solution.IsContest() {
		o.MaxLength = cmp.Or(o.MaxLength, check.ContestLength)
	}
	o.MaxLength = cmp.Or(o.MaxLength, check.FunctionLength)

	r, err := check.Run(ctx, solution, o)
	if err != nil {
		return nil, err
	}
	if _, isFunction := solution.(*function); isFunction && b.source.Entry.Name != source.UsualName {
		b.tellWhichFunction(r)
	}
	if onlyShortNames {
		if _, ok := b.alsoContest(ctx); ok {
			r.Warnings = append(r.Warnings, words.AlsoAContestProgram(check.FunctionLength, check.ContestLength))
		}
	}
	return check.Conclude(ctx, r, nil)
}

// tellWhichFunction is for a function that may not be the one that the learner meant.
func (b builder) tellWhichFunction(r *check.Result) {
	r.Called = b.source.Entry.Name
	if r.Verdict == check.Wrong && r.Diagnosis.Tried > 0 && r.Diagnosis.Answered == 0 {
		r.Note, r.Diagnosis = words.OnlyAHelper, mistake.Diagnosis{}
	}
	if b.source.ReadsInput() { // the program would have been preferred
		r.Warnings = append(r.Warnings, words.OnlyTheFunctionRan.With(r.Called))
	}
}

// forLength gives names that only the contest has to the whole program if there
// is one, since a right function can be called wrongly.
func (b builder) forLength(ctx context.Context, maxLength int) (check.Solution, error) {
	if maxLength > check.FunctionLength {
		if program, ok := b.alsoContest(ctx); ok {
			return program, nil
		}
	}
	return b.build(ctx)
}

func (b builder) build(ctx context.Context) (check.Solution, error) {
	switch s := b.source; {
	case sheet.IsIn(s.Code):
		return nil, &check.Failure{Verdict: check.NoBuild, Note: words.HarnessLeftIn}
	case s.ReadsInput() && s.IsFunction():
		return b.either(ctx)
	case s.ReadsInput():
		return b.program(ctx)
	case s.IsFunction():
		return b.function(ctx)
	}
	return nil, &check.Failure{Verdict: check.NoBuild, Note: b.source.WhyNoFunction()}
}

// either takes a file that is both a program and a function. The function is
// preferred if it is named solution, and the program otherwise; but what gives
// no answers yields to what does.
func (b builder) either(ctx context.Context) (check.Solution, error) {
	first, second := b.program, b.function
	if b.source.Entry.Name == source.UsualName {
		first, second = second, first
	}
	preferred, err := first(ctx)
	if err == nil && givesNumbers(ctx, preferred, "JEROEN", "JAN") {
		return preferred, nil
	}
	other, otherErr := second(ctx)
	if otherErr == nil && givesNumbers(ctx, other, "JEROEN", "JAN") {
		return other, nil
	}
	return preferred, err
}

// alsoContest builds a source that has a function as a contest program, and
// reports whether it is one as well.
func (b builder) alsoContest(ctx context.Context) (check.Solution, bool) {
	if !b.source.IsFunction() || !b.source.ReadsInput() {
		return nil, false
	}
	p, err := b.program(ctx)
	return p, err == nil && p.(*program).followsCount
}

// givesNumbers reports whether a solution answers some names, rightly or not.
func givesNumbers(ctx context.Context, s check.Solution, names ...string) bool {
	for answer, err := range check.Answers(ctx, s, names, check.Shared) {
		if _, isNumber := answer.Number(); err != nil || !isNumber {
			return false
		}
	}
	return true
}
