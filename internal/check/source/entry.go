package source

import (
	"slices"
	"strings"
)

// An Entry is a function that takes one string, and so could be the solution.
type Entry struct {
	Name   string
	Header string // from its name to the end of its parameters
	Line   int
	Static bool // it is called with no instance of its class

	scopes        []scope
	parameter     string
	body          string
	nested        bool // in another function
	returnsNumber bool // it returns something that may be a whole number
}

// UsualName is what Programmers calls the function.
const UsualName = "solution"

// isNamedSolution is true of solution, and of such names as solution2.
func (e Entry) isNamedSolution() bool { return strings.Contains(strings.ToLower(e.Name), UsualName) }

// Class returns the innermost class round a function, or "".
func (e Entry) Class() string {
	if len(e.scopes) == 0 || e.scopes[len(e.scopes)-1].namespace {
		return ""
	}
	return e.scopes[len(e.scopes)-1].name
}

// ScopePath joins the names of the scopes round a function.
func (e Entry) ScopePath(separator string) string {
	names := make([]string, len(e.scopes))
	for i, s := range e.scopes {
		names[i] = s.name
	}
	return strings.Join(names, separator)
}

// CallInCPP returns a call of a C++ function on a variable that is a std::string.
func (e Entry) CallInCPP(variable string) string {
	function := e.Name
	switch path := e.ScopePath("::"); {
	case e.Class() != "":
		function = path + "()." + function
	case path != "":
		function = path + "::" + function
	}
	if Pattern(`\(\s*(?:const\s+)?char\b`).MatchString(e.Header) {
		variable = "&" + variable + "[0]"
	}
	return function + "(" + variable + ")"
}

// entries returns the functions to check: the one that Programmers would call,
// or else each that is named like it, or else the only one that fits. If
// several fit equally, it returns their names instead.
func (l *Language) entries(code string) (entries []Entry, candidates []string) {
	skeleton := l.Skeleton(code)
	all := l.functions(skeleton)
	isProgram := l.readsInput(code)
	if isProgram { // its solution may print the answer, and return none
		all = filter(all, func(e Entry) bool { return e.returnsNumber })
	}

	named := filter(all, func(e Entry) bool { return e.Name == UsualName })
	if usual := filter(named, func(e Entry) bool { return e.Class() == l.UsualClass }); len(usual) > 0 {
		return usual[len(usual)-1:], nil // a later definition replaces an earlier one
	}
	if len(named) > 0 {
		return named, nil
	}
	// It may be declared in a way that the patterns miss, as through a decorator or a macro.
	if !isProgram && slices.Contains(l.declarations(code), UsualName) {
		return []Entry{{Name: UsualName}}, nil
	}

	fitting := filter(all, func(e Entry) bool { return e.returnsNumber && !isCalledByAnother(e, all) })
	if alike := filter(fitting, Entry.isNamedSolution); len(alike) > 0 {
		return alike, nil
	}
	if len(fitting) == 1 {
		return fitting, nil
	}
	for _, e := range fitting {
		candidates = append(candidates, e.Name)
	}
	return nil, candidates
}

func filter(entries []Entry, keep func(Entry) bool) []Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return !keep(e) })
}

func isCalledByAnother(e Entry, all []Entry) bool {
	return slices.ContainsFunc(all, func(other Entry) bool {
		return other.returnsNumber && other.Name != e.Name && wordsOf(other.body)[e.Name]
	})
}

// functions returns those that take one string, and are not inside another function.
func (l *Language) functions(skeleton string) []Entry {
	return filter(l.allFunctions(skeleton), func(e Entry) bool { return !e.nested })
}

func (l *Language) allFunctions(skeleton string) []Entry {
	const most = 200 // far more than a solution has; each costs a pass over the file
	notFunctions := []string{"if", "for", "while", "switch", "catch", "function", "constructor", "main"}
	wholeNumber := Pattern(`(?i)int|long|short|size_t|unsigned|auto|\bll\b|=`)
	returnsValue := Pattern(`\breturn\b[ \t]*[^\s;}]|\A[^{\n]*(?:=>\s*[^\s{]|\blambda\b)`)

	var found []Entry
	for _, pattern := range l.signatures {
		signature := Pattern(pattern)
		for _, match := range signature.FindAllStringSubmatchIndex(skeleton, most) {
			group := func(name string) string { return string(signature.ExpandString(nil, "$"+name, skeleton, match)) }
			start := match[2*signature.SubexpIndex("name")]
			e := Entry{
				Name:      group("name"),
				parameter: group("parameter"),
				Header:    skeleton[start:match[1]],
				body:      bodyAt(skeleton, start),
				Line:      1 + strings.Count(skeleton[:start], "\n"),
			}
			if signature.SubexpIndex("returns") >= 0 {
				e.returnsNumber = wholeNumber.MatchString(group("returns"))
			} else {
				e.returnsNumber = returnsValue.MatchString(e.body)
			}
			scopes, reachable := l.scopesAt(skeleton, start)
			e.scopes, e.nested = scopes, !reachable
			modifiers := skeleton[strings.LastIndexAny(skeleton[:start], "\n;{}")+1 : start]
			e.Static = wordsOf(modifiers)["static"] || (len(scopes) > 0 && scopes[len(scopes)-1].object)
			if e.parameter != "self" && !slices.Contains(notFunctions, e.Name) {
				found = append(found, e)
			}
		}
	}
	slices.SortFunc(found, func(a, b Entry) int { return a.Line - b.Line })
	return found
}

// EntryAt returns the function at an offset of a skeleton. Only its scopes are known.
func (l *Language) EntryAt(skeleton string, offset int) Entry {
	scopes, _ := l.scopesAt(skeleton, offset)
	return Entry{scopes: scopes}
}
