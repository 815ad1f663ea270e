// Package paste answers the site's Check tab, where a learner pastes code.
//
// These are not routes of package api, since no server may run a solution.
package paste

import (
	"context"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/check/sheet"
	"github.com/joyspell/joyspell/internal/check/solution"
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/words"
)

// A Request is what the tab's form holds.
type Request struct {
	Code     string `json:"code"`
	As       string `json:"as"`    // an extension; with none, the code shows its language
	Sheet    string `json:"sheet"` // what a harness printed
	OldRule  bool   `json:"old_rule"`
	Contest  bool   `json:"contest"` // names are as long as on Baekjoon
	MoreTime bool   `json:"more_time"`
}

// InBoth is something in each of the page's languages, so that changing the language runs nothing again.
type InBoth[T any] struct {
	English T `json:"en"`
	Korean  T `json:"ko"`
}

func inBoth[T any](say func(words.Voice) T) InBoth[T] {
	return InBoth[T]{say(words.Voice{}), say(words.Voice{Language: words.Korean})}
}

// Say gives a message in both languages.
func Say(message error) InBoth[string] {
	return inBoth(func(v words.Voice) string { return v.Say(message) })
}

// A Method says how some code can be checked.
type Method struct {
	Language string         `json:"language,omitempty"`
	Runs     bool           `json:"runs"` // in the browser
	Harness  string         `json:"harness,omitempty"`
	Place    InBoth[string] `json:"place,omitzero"`
	Problem  InBoth[string] `json:"problem,omitzero"`
}

// Inspect finds out how the code can be checked. It runs nothing.
func Inspect(r Request) Method {
	sources, err := r.sources()
	if err != nil {
		return Method{Problem: Say(err)}
	}
	s := sources[0]
	m := Method{Language: s.Language.Name, Runs: runs(s)}
	switch {
	case m.Runs:
	case !slices.Contains(sheet.Languages(), s.Language):
		m.Problem = Say(words.NotOnTheSite.With(s.Language.Name))
	case !s.IsFunction() && strings.TrimSpace(r.Code) != "":
		m.Problem = Say(words.SheetNeedsFunction)
	case len(sources) > 1:
		m.Problem = Say(words.SheetIsForOneSolution)
	default:
		harness := sheet.For(s.Language, s.Entry)
		if hasSetUp(s) {
			harness.Place = words.Sentences(harness.Place, words.SheetRunsBeforeMain)
		}
		m.Harness, m.Place = harness.Code, Say(harness.Place)
	}
	return m
}

// hasSetUp reports whether code has a function that a harness would run before.
func hasSetUp(s source.Source) bool {
	return source.Pattern(`\b(?:[mM]ain|func init)\s*\(`).MatchString(s.Language.Skeleton(s.Code))
}

func runs(s source.Source) bool {
	return s.Language == source.Python || s.Language == source.JavaScript
}

func (r Request) sources() ([]source.Source, error) {
	sources, err := source.ReadAs("", r.As, strings.NewReader(r.Code))
	if err != nil { // its advice is for the command
		return nil, words.ChooseTheLanguage
	}
	for i, s := range sources {
		sources[i].Path = "solution." + s.Language.Extension()
	}
	return sources, nil
}

func (r Request) rule() arcade.Rule {
	if r.OldRule {
		return arcade.LeftWraps
	}
	return arcade.BothWrap
}

// A Report is the verdict on one solution.
type Report struct {
	Line       int                       `json:"line,omitempty"`    // where it starts, if the code has several
	Verdict    check.Verdict             `json:"verdict,omitempty"` // empty if something prevented one
	Name       string                    `json:"name,omitempty"`    // to go on to Understand with
	Paragraphs InBoth[[]check.Paragraph] `json:"paragraphs"`
}

// Check judges the answer sheet, or runs each solution in the code.
func Check(ctx context.Context, host solution.Host, r Request, progress func(words.Message)) []Report {
	sources, err := r.sources()
	if err != nil {
		return []Report{reportOf(nil, err)}
	}
	if !runs(sources[0]) {
		return []Report{checkSheet(sources[0], r)}
	}

	o := check.Options{Rule: r.rule(), Timeout: check.UsualTimeout, Budget: check.UsualBudget}
	o.Progress = func(stage words.Message, tested int) { progress(words.CheckProgress(tested, stage)) }
	if r.Contest {
		o.MaxLength = check.ContestLength
	}
	if r.MoreTime {
		o.Timeout *= 10
	}
	var reports []Report
	for _, s := range sources {
		report := reportOf(nil, words.CheckItAlone.With(s.Language.Name))
		if runs(s) {
			report = run(ctx, host, s, o)
		}
		if len(sources) > 1 {
			report.Line = s.Line
		}
		reports = append(reports, report)
	}
	return reports
}

func checkSheet(s source.Source, r Request) Report {
	result, err := sheet.Check(r.rule(), r.Sheet)
	if err == nil && !result.Passed() && hasSetUp(s) {
		result.Warnings = append(result.Warnings, words.SheetRunsBeforeMain)
	}
	return reportOf(result, err)
}

func run(ctx context.Context, host solution.Host, s source.Source, o check.Options) Report {
	result, err := solution.Check(ctx, host, s, o)
	if err == nil && source.Pattern(`ModuleNotFoundError|Cannot find module`).MatchString(result.Output) {
		result.Warnings = append(result.Warnings, words.OnlyStandardLibrary)
	}
	return reportOf(result, err)
}

func reportOf(r *check.Result, err error) Report {
	if err != nil {
		return Report{Paragraphs: inBoth(func(v words.Voice) []check.Paragraph {
			return []check.Paragraph{
				{Kind: check.Heading, Text: v.Say(words.VerdictCannotCheck)},
				{Kind: check.Prose, Text: v.Say(err)},
			}
		})}
	}
	withWarnings := func(v words.Voice) []check.Paragraph {
		paragraphs := r.Report(v, display.Style{})
		for _, warning := range r.Warnings {
			paragraphs = append(paragraphs, check.Paragraph{Kind: check.Prose, Text: v.Say(words.Warning(warning))})
		}
		return paragraphs
	}
	return Report{Verdict: r.Verdict, Name: r.NameToStudy(), Paragraphs: inBoth(withWarnings)}
}
