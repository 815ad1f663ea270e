package source

import (
	"regexp"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/words"
)

// An excerpt is a block of code in a language that we can run.
type excerpt struct {
	block
	language *Language
	entries  []Entry
	uses     map[string]bool // every word of its code
}

// solutionsAmong returns the solutions in the blocks of a post or a notebook.
// The other blocks are helpers, fragments, sample output or other problems.
func solutionsAmong(file Source, blocks []block) ([]Source, error) {
	var excerpts []*excerpt
	var unsupported []words.Message
	for _, b := range blocks {
		b = b.tidied()
		if other, ok := unsupportedLanguage(b.label); ok {
			unsupported = append(unsupported, other.adviceForBlock(b.line))
		} else if l := languageOfBlock(b); l != nil {
			entries, _ := l.entries(b.code())
			excerpts = append(excerpts, &excerpt{b, l, entries, wordsOf(l.Skeleton(b.code()))})
		}
	}

	solutions, others := chooseSolutions(excerpts)
	switch {
	case len(solutions) == 0 && len(unsupported) > 0:
		return nil, words.About(file.Path, unsupported[0])
	case len(solutions) == 0:
		return nil, words.About(file.Path, words.NoSolutionInPost)
	}

	var sources []Source
	for _, e := range solutions {
		s := file
		s.Language, s.Excerpt = e.language, true
		s.Code = inPlace(withHelpers(e, excerpts))
		s.Cell, s.Line = file.Locate(e.line)
		if len(e.entries) == 0 {
			sources = append(sources, s)
		}
		for _, entry := range e.entries {
			s.Entry = entry
			if len(e.entries) > 1 {
				s.Cell, s.Line = file.Locate(e.line + entry.Line - 1)
			}
			sources = append(sources, s)
		}
	}
	sources[0].Warnings = unsupported
	if others > 0 {
		sources[0].Warnings = append(sources[0].Warnings, words.OtherProblemsLeftOut(others))
	}
	return sources, nil
}

// languageOfBlock trusts a block's label unless the code is plainly in another language.
func languageOfBlock(b block) *Language {
	labelled := languageNamed(b.label)
	// Authors put c on C++ too, which may show every sign of C.
	if labelled != nil && b.label != "c" && labelled.resembles(b.code()) {
		return labelled
	}
	if guessed := guessLanguage(b.code()); guessed != nil {
		return guessed
	}
	return labelled
}

// chooseSolutions returns the excerpts that solve this puzzle, and how many solve others.
func chooseSolutions(excerpts []*excerpt) (solutions []*excerpt, others int) {
	mentionsA := regexp.MustCompile(`['"]A['"]|\b65\b|ABCDE|ascii_uppercase`).MatchString
	var perhapsOtherProblems []*excerpt
	for _, e := range excerpts {
		aboutLetters := mentionsA(e.code())
		switch {
		case len(e.entries) == 0:
			if aboutLetters && e.language.readsInput(e.code()) {
				solutions = append(solutions, e)
			}
		case isHelper(e, excerpts):
		case aboutLetters || e.entries[0].parameter == "name":
			solutions = append(solutions, e)
		case e.entries[0].isNamedSolution():
			perhapsOtherProblems = append(perhapsOtherProblems, e)
		}
	}
	if len(solutions) == 0 {
		return perhapsOtherProblems, 0
	}
	return solutions, len(perhapsOtherProblems)
}

// isHelper reports whether an excerpt's function is one that another's calls.
func isHelper(e *excerpt, all []*excerpt) bool {
	own := e.entries[0]
	return !own.isNamedSolution() && slices.ContainsFunc(all, func(other *excerpt) bool {
		return len(other.entries) > 0 && other.entries[0].Name != own.Name && other.uses[own.Name]
	})
}

// withHelpers returns a solution with the excerpts that declare what it uses and lacks.
func withHelpers(solution *excerpt, all []*excerpt) []*excerpt {
	// The latest declaration before it is the one in force; failing that, the first after it.
	at := slices.Index(all, solution)
	candidates := slices.Clone(all[:at])
	slices.Reverse(candidates)
	for _, later := range all[at+1:] {
		if !slices.ContainsFunc(later.entries, Entry.isNamedSolution) { // it would replace this one
			candidates = append(candidates, later)
		}
	}

	l := solution.language
	chosen := []*excerpt{solution}
	declared := l.localNames(solution.code())
	for i := 0; i < len(chosen); i++ {
		for _, other := range candidates {
			if other.language != l {
				continue
			}
			names := l.declarations(other.code())
			needed := func(name string) bool { return chosen[i].uses[name] && !slices.Contains(declared, name) }
			if slices.ContainsFunc(names, needed) {
				chosen = append(chosen, other)
				declared = append(declared, l.localNames(other.code())...)
			}
		}
	}
	return chosen
}

// inPlace joins excerpts so that every line keeps its number.
func inPlace(excerpts []*excerpt) string {
	var all []string
	for _, e := range excerpts {
		end := e.line - 1 + len(e.lines)
		all = append(all, make([]string, max(end-len(all), 0))...)
		copy(all[e.line-1:], e.lines)
	}
	return strings.Join(all, "\n") + "\n"
}
