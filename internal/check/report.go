package check

import (
	"strconv"
	"strings"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/arcade/explain"
	"github.com/joyspell/joyspell/internal/check/mistake"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/words"
)

// A Paragraph is a part of the report for a learner. A terminal and the page each lay it out in their own way.
type Paragraph struct {
	Kind  Kind   `json:"kind"`
	Label string `json:"label,omitempty"` // to stand before the text
	Text  string `json:"text"`
}

// A Kind says how to lay out a paragraph.
type Kind string

// The kinds.
const (
	Heading Kind = "heading"
	Prose   Kind = "prose"   // each of its lines may be wrapped
	Figure  Kind = "figure"  // its columns line up
	Spoiler Kind = "spoiler" // prose that gives the answer away
)

// A report is a result being written for a learner, a paragraph at a time.
type report struct {
	result     *Result
	voice      words.Voice
	style      display.Style
	paragraphs []Paragraph
}

// Report returns the result for a learner.
func (r *Result) Report(voice words.Voice, style display.Style) []Paragraph {
	p := &report{result: r, voice: voice, style: style}
	if r.Passed() {
		p.addPass()
	} else {
		p.addFailure()
	}
	return p.paragraphs
}

// Text returns the report for a terminal.
func (r *Result) Text(voice words.Voice, style display.Style) string {
	var paragraphs []string
	for _, p := range r.Report(voice, style) {
		text := p.Text
		if p.Label != "" {
			text = style.Bold(p.Label) + " " + text
		}
		if p.Kind == Prose || p.Kind == Spoiler {
			text = wrapped(text)
		}
		paragraphs = append(paragraphs, strings.TrimRight(text, "\n"))
	}
	return strings.Join(paragraphs, "\n\n") + "\n"
}

func wrapped(text string) string {
	var all strings.Builder
	for line := range strings.Lines(text) {
		all.WriteString(display.Wrap("", line))
	}
	return all.String()
}

// Summary returns the result in a line.
func (r *Result) Summary(voice words.Voice, style display.Style) string {
	if r.Passed() {
		return style.Good(voice.Say(words.VerdictPass))
	}
	line := r.heading(voice, style, display.Abridge(r.Name, FunctionLength))
	if got, err := strconv.Atoi(r.Got); err == nil {
		return voice.Say(words.SummaryWithAnswers.With(line, got, r.Rule.Count(r.Name)))
	}
	return line
}

func (r *Result) heading(voice words.Voice, style display.Style, name string) string {
	verdict := style.Bad(voice.Say(verdictWords(&r.Failure)))
	switch {
	case name != "":
		return voice.Say(words.VerdictOn.With(verdict, style.Bold(name)))
	case r.Verdict == NoBuild || r.Verdict == Wrong:
		return verdict
	}
	return voice.Say(words.VerdictInTopLevel.With(verdict))
}

func verdictWords(f *Failure) words.Message {
	switch {
	case f.Verdict == Wrong:
		return words.VerdictWrong
	case f.Verdict == Crash:
		return words.VerdictCrash
	case f.Verdict == Timeout:
		return words.VerdictTimeout
	case f.Output == "":
		return words.VerdictCannotCheck
	}
	return words.VerdictNoBuild
}

func (p *report) add(kind Kind, text string) { p.addLabelled(kind, words.Message{}, text) }

func (p *report) addLabelled(kind Kind, label words.Message, text string) {
	if text = strings.TrimRight(text, "\n"); text != "" {
		p.paragraphs = append(p.paragraphs, Paragraph{kind, p.voice.Say(label), text})
	}
}

func (p *report) addTable(rows [][]string) {
	p.add(Figure, "  "+strings.Join(display.Table(rows), "\n  "))
}

func (p *report) addPass() {
	r, say := p.result, p.voice.Say
	p.add(Heading, say(words.RightOnAll(p.style.Good(say(words.VerdictPass)+"."), r.Tested())))
	var lines []string
	for _, c := range r.Covered {
		count := strconv.Itoa(c.Names)
		lines = append(lines, strings.Repeat(" ", 8-len(count))+count+"  "+say(c.describe()))
	}
	p.add(Figure, strings.Join(lines, "\n"))
	if r.WasCutShort() {
		p.add(Prose, say(words.BudgetRanOut()))
	}
	p.add(Prose, r.notes(p.voice))
	if len(r.Given) > 0 {
		p.addGiven()
	}
}

// addGiven lists the answers to the user's own names.
func (p *report) addGiven() {
	say := p.voice.Say
	rows := [][]string{{say(words.NameColumn), say(words.RightAnswer), say(words.YourAnswer)}}
	for _, a := range p.result.Given {
		got := display.Safe(a.Text)
		if a.Failure != nil {
			got = say(verdictWords(a.Failure))
		}
		rows = append(rows, []string{display.Abridge(a.Name, 40), strconv.Itoa(p.result.Rule.Count(a.Name)), got})
	}
	p.addTable(rows)
}

func (p *report) addFailure() {
	r, say := p.result, p.voice.Say
	if len(r.Given) > 1 {
		p.addGiven()
	}
	name := r.Name
	if len(name) > FunctionLength { // it is there to be copied, so it is given in full
		name = say(words.LongName.With(len(name), name))
	}
	p.add(Heading, r.heading(p.voice, p.style, name))
	if r.Name != "" {
		p.addAnswers(r.Name, r.Got)
	}
	p.add(Figure, display.SafeLines(firstAndLast(r.Output)))
	p.add(Prose, display.SafeLines(r.notes(p.voice)))
	if r.Name == "" || r.isUnfinished() {
		return
	}

	first := sampleOf(Answer{Name: r.Name, Text: r.Got})
	p.addRoutes(first)
	if len(r.Given) == 0 {
		p.add(Prose, say(r.howShort()))
	}
	if example := r.Example; example.Name != "" {
		introduction := words.AlsoWrongOn.With
		if first.Answered && len(r.Diagnosis.Lessons()) > 0 {
			introduction = words.SeenBetterOn.With
		}
		p.add(Prose, say(introduction(p.style.Bold(example.Name))))
		p.addAnswers(example.Name, strconv.Itoa(example.Got))
		p.addRoutes(example)
	}
	p.add(Prose, r.Reason(p.voice))
	p.addLabelled(Prose, words.LikelyMistake, r.Mistakes(p.voice))
	p.addNextStep()
}

func (p *report) addNextStep() {
	step, ok := p.result.nextStep(p.voice)
	if !ok {
		return
	}
	p.addLabelled(Prose, words.NextStep, step.hint)
	p.addLabelled(Spoiler, words.WhatIsMissing, step.missing)
	if p.voice.Flags { // the page has a button instead
		p.addLabelled(Figure, words.SeeEveryRoute, step.explain)
	}
}

func (p *report) addAnswers(name, got string) {
	say := p.voice.Say
	rows := [][]string{{say(words.RightAnswer), strconv.Itoa(p.result.Rule.Count(name))}}
	if _, err := strconv.Atoi(got); err == nil {
		rows = append(rows, []string{say(words.YourAnswer), got})
	} else if got != "" {
		rows = append(rows, []string{say(words.YourAnswer), say(words.NotAnInteger.With(display.Safe(got)))})
	}
	p.addTable(rows)
}

// addRoutes draws the best route, and the solution's own if a model knows it.
func (p *report) addRoutes(s mistake.Sample) {
	best := arcade.Best(p.result.Rule.Routes(s.Name))
	p.add(Prose, p.voice.Say(words.BestRouteTakes.With(arcade.Turning(s.Name), best.Moves())))
	p.add(Figure, explain.Draw(p.voice, p.style, s.Name, best.Legs))
	if legs, ok := p.result.Diagnosis.Route(s); ok {
		p.add(Prose, p.voice.Say(words.YourRouteTakes.With(arcade.Moves(legs))))
		p.add(Figure, explain.Draw(p.voice, display.Style{}, s.Name, legs))
	}
}

// firstAndLast keeps what matters of a long message: compilers lead with it,
// and tracebacks end with it.
func firstAndLast(message string) string {
	const ends = 15
	all := strings.Split(message, "\n")
	if len(all) <= 2*ends+1 {
		return message
	}
	return strings.Join(all[:ends], "\n") + "\n…\n" + strings.Join(all[len(all)-ends:], "\n")
}
