package source

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// This file reads just enough of a language to find its functions. It does not
// parse: the toolchain does that, and has the last word.

// Pattern is regexp.MustCompile for patterns in which ID stands for an
// identifier, and ^ and $ for the ends of a line.
func Pattern(pattern string) *regexp.Regexp {
	return regexp.MustCompile("(?m)" + strings.ReplaceAll(pattern, "ID", `[\w$\x{80}-\x{10FFFF}]+`))
}

// Patterns for comments and strings.
const (
	quoted        = `"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`
	switchedOff   = `^[ \t]*#[ \t]*if[ \t]+(?:0|false)\b(?s:.*?)^[ \t]*#[ \t]*(?:else|endif)\b`
	cLikeLiterals = `//.*|/\*(?s:.*?)\*/|` + switchedOff + "|" + quoted + "|`[^`]*`"
	pyLiterals    = `#.*|'''(?s:.*?)'''|` + quoted
)

// Spaces returns a text of the same length and lines, with nothing in it.
func Spaces(text string) string {
	blank := []byte(text)
	for i, c := range blank {
		if c != '\n' {
			blank[i] = ' '
		}
	}
	return string(blank)
}

// BlankOut turns what a pattern matches into spaces.
func BlankOut(pattern, code string) string {
	return Pattern(pattern).ReplaceAllStringFunc(code, Spaces)
}

// Skeleton returns code with its comments and strings blanked out.
func (l *Language) Skeleton(code string) string {
	if l.indented {
		return BlankOut(pyLiterals, code)
	}
	return BlankOut(cLikeLiterals, code)
}

// readsInput reports whether code reads standard input.
func (l *Language) readsInput(code string) bool {
	const marker = "joyspell_stdin" // a path would vanish with the other strings
	code = Pattern(`./dev/stdin.`).ReplaceAllString(code, marker)
	return Pattern(l.input + "|" + marker).MatchString(l.Skeleton(code))
}

func wordsOf(code string) map[string]bool {
	found := map[string]bool{}
	between := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }
	for word := range strings.FieldsFuncSeq(code, between) {
		found[word] = true
	}
	return found
}

// declarations returns the names that code declares at its top level.
func (l *Language) declarations(code string) []string {
	return namesIn(`^(?:`+l.declaration+`)`, l.Skeleton(code))
}

// localNames returns the names that code declares anywhere, as variables and parameters too.
func (l *Language) localNames(code string) []string {
	skeleton := l.Skeleton(code)
	names := namesIn(`^[ \t]*(?:`+l.declaration+`)|\bfor ([\w, ]+) in\b|^[ \t]*([\w, ]+)=[^=]`, skeleton)
	for _, f := range l.functions(skeleton) {
		names = append(names, f.parameter)
	}
	return names
}

// namesIn returns the words in all groups of all matches.
func namesIn(pattern, skeleton string) []string {
	var names []string
	for _, match := range Pattern(pattern).FindAllStringSubmatch(skeleton, -1) {
		for name := range wordsOf(strings.Join(match[1:], " ")) {
			names = append(names, name)
		}
	}
	return names
}

func indentation(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

// bodyAt returns the function that starts at an offset: its first line, and
// those after it that are indented further or open a brace.
func bodyAt(skeleton string, offset int) string {
	start := strings.LastIndexByte(skeleton[:offset], '\n') + 1
	depth := indentation(skeleton[start:])
	end := start
	for line := range strings.Lines(skeleton[start:]) {
		text := strings.TrimSpace(line)
		outside := text != "" && text[0] != '{' && indentation(line) <= depth
		if outside && end > start {
			break
		}
		end += len(line)
	}
	return skeleton[offset:end]
}

// A scope is a class or a namespace.
type scope struct {
	name      string
	namespace bool
	object    bool // as in Kotlin, it is its own only instance
}

// scopesAt returns the scopes round an offset, outermost first. It reports
// false if the offset is inside anything else, such as a function.
func (l *Language) scopesAt(skeleton string, offset int) (scopes []scope, reachable bool) {
	headers := bracedHeaders(skeleton[:offset])
	if l.indented {
		headers = indentedHeaders(skeleton[:offset])
	}
	declaration := Pattern(`\b(class|struct|interface|enum|record|object|namespace)\b\s*(ID(?:(?:\.|::)ID)*)?`)
	for _, header := range headers {
		matches := declaration.FindAllStringSubmatch(header, -1)
		if matches == nil {
			return nil, false
		}
		keyword, name := matches[len(matches)-1][1], matches[len(matches)-1][2]
		if keyword == "object" && name == "" {
			name = "Companion" // as Kotlin calls a companion object
		}
		scopes = append(scopes, scope{name: name, namespace: keyword == "namespace", object: keyword == "object"})
	}
	return scopes, true
}

// bracedHeaders returns what stands before each brace that is still open at the end of code.
func bracedHeaders(code string) []string {
	var open []string
	start := 0
	for i := range len(code) {
		switch code[i] {
		case '{':
			open = append(open, code[start:i])
			start = i + 1
		case '}':
			open = open[:max(len(open)-1, 0)]
			start = i + 1
		case ';':
			start = i + 1
		}
	}
	return open
}

// indentedHeaders returns the lines under which the last line of code is indented.
func indentedHeaders(code string) []string {
	all := strings.Split(code, "\n")
	depth := indentation(all[len(all)-1])
	var headers []string
	for _, line := range slices.Backward(all) {
		if strings.TrimSpace(line) != "" && indentation(line) < depth {
			headers = slices.Insert(headers, 0, line)
			depth = indentation(line)
		}
	}
	return headers
}
