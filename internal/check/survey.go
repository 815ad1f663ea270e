package check

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/joyspell/joyspell/internal/check/mistake"
	"github.com/joyspell/joyspell/internal/words"
)

// samplesAround collects the answers from which to find the reason for a failure.
func (j *judge) samplesAround(ctx context.Context, f *Failure) []mistake.Sample {
	first := sampleOf(Answer{Name: f.Name, Text: f.Got})
	breaksFormat := j.solution.IsContest() && f.Verdict == Wrong && !first.Answered
	if f.Name == "" || breaksFormat {
		return nil
	}

	names := untried(surveyNames(f.Name, j.options.MaxLength), map[string]bool{f.Name: true})
	samples, repeatable := j.survey(ctx, names)
	for !repeatable && ctx.Err() == nil {
		j.isolateFurther()
		samples, repeatable = j.survey(ctx, names)
	}
	return append(samples, first)
}

// explain gives a failure its reason, and a name that shows the reason if the failure's own does not.
func (r *Result) explain(samples []mistake.Sample) {
	if len(samples) == 0 {
		return
	}
	const enough = 20 // answers, to say that they are all alike
	first := sampleOf(Answer{Name: r.Name, Text: r.Got})
	differs := func(s mistake.Sample) bool { return !s.Answered || s.Got != first.Got }
	if len(samples) >= enough && !slices.ContainsFunc(samples, differs) {
		r.Note = words.AlwaysTheSameAnswer.With(first.Got)
		return
	}

	r.Diagnosis = mistake.Diagnose(r.Rule, samples)
	if r.Diagnosis.Shows(first) || len(r.Given) > 0 {
		return
	}
	slices.SortFunc(samples, func(a, b mistake.Sample) int { return mistake.ShorterFirst(a.Name, b.Name) })
	if i := slices.IndexFunc(samples, r.Diagnosis.Shows); i >= 0 {
		r.Example = samples[i]
	}
}

func sampleOf(a Answer) mistake.Sample {
	got, ok := a.Number()
	return mistake.Sample{Name: a.Name, Got: got, Answered: ok}
}

// surveyNames lists the most useful names first, in case time runs out.
func surveyNames(failing string, maxLength int) []string {
	r := rand.New(rand.NewPCG(1, 1))
	names := slices.Concat(allNames("AB", 1, min(9, maxLength)), allNames("AN", 2, min(6, maxLength)))
	for range 300 {
		names = append(names, randomName(r, 1+r.IntN(min(FunctionLength, maxLength))))
	}
	r.Shuffle(len(names), func(a, b int) { names[a], names[b] = names[b], names[a] })

	// Some are like the one that fails, since its fault may show nowhere else.
	alike := []string{capped(failing, 0, len(failing), 'B')}
	for i := range 20 {
		longer := max(min(i%5, maxLength-len(failing)), 0)
		name := []byte(failing + strings.Repeat("N", longer))
		name[r.IntN(len(name))] = alphabet[r.IntN(len(alphabet))]
		alike = append(alike, string(name))
	}
	names = slices.Concat(mistake.Experiments(maxLength), alike, names)

	// A name of only As is where solutions most often hang, which ends a survey.
	slices.SortStableFunc(names, func(a, b string) int {
		return min(len(strings.Trim(b, "A")), 1) - min(len(strings.Trim(a, "A")), 1)
	})
	return names
}

// survey collects answers, and reports whether they are the same when asked for in another order.
func (j *judge) survey(ctx context.Context, names []string) (samples []mistake.Sample, repeatable bool) {
	const (
		wanted  = 200 // answers, for which a slow solution gets more time
		recheck = 20
	)
	var began time.Time // at the first answer, since starting is no measure of a solution's speed
	for answer, err := range Answers(ctx, j.solution, names, j.isolation) {
		if err != nil { // a batch has failed, and only names that run alone can show why
			return samples, j.isolation == Alone
		}
		if began.IsZero() {
			began = time.Now()
		}
		samples = append(samples, sampleOf(answer))
		if j.options.Progress != nil {
			j.options.Progress(words.StageReason, j.tested)
		}
		limit := j.options.Budget / 4
		if len(samples) < wanted {
			limit = max(j.options.Budget, 5*j.options.Timeout) // a short search still ends in a reason
		}
		hung := answer.Failure != nil && answer.Failure.Verdict == Timeout
		if hung || time.Since(began) > limit {
			break
		}
	}
	if j.isolation == Alone {
		return samples, true
	}

	var again []string
	for _, s := range slices.Backward(samples) {
		if s.Answered && len(again) < recheck {
			again = append(again, s.Name)
		}
	}
	for answer, err := range Answers(ctx, j.solution, again, j.isolation) {
		if err != nil || !slices.Contains(samples, sampleOf(answer)) {
			return nil, false
		}
	}
	return samples, true
}
