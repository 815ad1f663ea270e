package runner

import (
	"slices"
	"strings"
)

// An entry is a function that takes one string, and so could be the solution.
type entry struct {
	name      string
	scopes    []scope
	parameter string
	header    string // from its name to the end of its parameters
	body      string
	line      int
	answers   bool // it returns something that may be a whole number
}

// usualName is what Programmers calls the function.
const usualName = "solution"

// isNamedSolution is true of solution, and of such names as solution2.
func (e entry) isNamedSolution() bool { return strings.Contains(strings.ToLower(e.name), usualName) }

// class returns the innermost class round a function, or "".
func (e entry) class() string {
	if len(e.scopes) == 0 || e.scopes[len(e.scopes)-1].namespace {
		return ""
	}
	return e.scopes[len(e.scopes)-1].name
}

// scopePath joins the names of the scopes round a function.
func (e entry) scopePath(separator string) string {
	names := make([]string, len(e.scopes))
	for i, s := range e.scopes {
		names[i] = s.name
	}
	return strings.Join(names, separator)
}

// entries returns the functions to check: the one that Programmers would call,
// or else each that is named like it, or else the only one that fits. If
// several fit equally, it returns their names instead.
func (l *language) entries(code string) (entries []entry, rivals []string) {
	skeleton := l.skeleton(code)
	all := l.functions(skeleton)
	isProgram := l.readsInput(code)
	if isProgram { // its solution may print the answer, and return none
		all = filter(all, func(e entry) bool { return e.answers })
	}

	named := filter(all, func(e entry) bool { return e.name == usualName })
	if usual := filter(named, func(e entry) bool { return e.class() == l.usualClass }); len(usual) > 0 {
		return usual[len(usual)-1:], nil // a later definition replaces an earlier one
	}
	if len(named) > 0 {
		return named, nil
	}
	// It may be declared in a way that the patterns miss, as through a decorator or a macro.
	if !isProgram && slices.Contains(l.declarations(code), usualName) {
		return []entry{{name: usualName}}, nil
	}

	fitting := filter(all, func(e entry) bool { return e.answers && !isCalledByAnother(e, all) })
	if alike := filter(fitting, entry.isNamedSolution); len(alike) > 0 {
		return alike, nil
	}
	if len(fitting) == 1 {
		return fitting, nil
	}
	for _, e := range fitting {
		rivals = append(rivals, e.name)
	}
	return nil, rivals
}

func filter(entries []entry, keep func(entry) bool) []entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return !keep(e) })
}

func isCalledByAnother(e entry, all []entry) bool {
	return slices.ContainsFunc(all, func(other entry) bool {
		return other.answers && other.name != e.name && wordsOf(other.body)[e.name]
	})
}

// functions returns those that take one string, and are not inside another function.
func (l *language) functions(skeleton string) []entry {
	const most = 200 // far more than a solution has; each costs a pass over the file
	notFunctions := []string{"if", "for", "while", "switch", "catch", "function", "constructor", "main"}
	wholeNumber := compile(`(?i)int|long|short|size_t|unsigned|auto|\bll\b|=`)
	returnsValue := compile(`\breturn\b[ \t]*[^\s;}]|\A[^{\n]*(?:=>\s*[^\s{]|\blambda\b)`)

	var found []entry
	for _, pattern := range l.signatures {
		signature := compile(pattern)
		for _, match := range signature.FindAllStringSubmatchIndex(skeleton, most) {
			group := func(name string) string { return string(signature.ExpandString(nil, "$"+name, skeleton, match)) }
			start := match[2*signature.SubexpIndex("name")]
			e := entry{
				name:      group("name"),
				parameter: group("parameter"),
				header:    skeleton[start:match[1]],
				body:      bodyAt(skeleton, start),
				line:      1 + strings.Count(skeleton[:start], "\n"),
			}
			if signature.SubexpIndex("returns") >= 0 {
				e.answers = wholeNumber.MatchString(group("returns"))
			} else {
				e.answers = returnsValue.MatchString(e.body)
			}
			var reachable bool
			e.scopes, reachable = l.scopesAt(skeleton, start)
			if reachable && e.parameter != "self" && !slices.Contains(notFunctions, e.name) {
				found = append(found, e)
			}
		}
	}
	slices.SortFunc(found, func(a, b entry) int { return a.line - b.line })
	return found
}
