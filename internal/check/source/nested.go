package source

import (
	"slices"
	"strings"
)

// hoisted is for code whose only function called solution is inside another, such
// as a React component. It returns code that has only that function, and what it uses.
func (l *Language) hoisted(code string) (_ string, ok bool) {
	skeleton := l.Skeleton(code)
	all := l.allFunctions(skeleton)
	i := slices.IndexFunc(all, func(e Entry) bool { return e.Name == UsualName })
	if i < 0 {
		return "", false
	}

	// The statements beside it, and those at the top level, are like the blocks of a post.
	lines, bare := strings.Split(code, "\n"), strings.Split(skeleton, "\n")
	first := all[i].Line
	depth := indentation(bare[first-1])
	var solution *excerpt
	var statements []*excerpt
	for _, b := range slices.Concat(statementsAt(0, lines, bare), statementsAt(depth, lines, bare)) {
		isOuter := b.line < first && first < b.line+len(b.lines)
		isBeside := indentation(b.lines[0]) == depth && sameParent(bare, depth, b.line, first)
		if isOuter || (indentation(b.lines[0]) > 0 && !isBeside) {
			continue
		}
		b = b.tidied()
		e := &excerpt{block: b, language: l, uses: wordsOf(l.Skeleton(b.code()))}
		if b.line == first {
			solution = e
		}
		statements = append(statements, e)
	}
	if solution == nil || depth == 0 {
		return "", false
	}
	return inPlace(withHelpers(solution, statements)), true
}

// statementsAt returns each line that has a certain indentation, with the lines that continue it.
func statementsAt(depth int, lines, skeleton []string) []block {
	var blocks []block
	open := false
	for i, line := range skeleton {
		text := strings.TrimSpace(line)
		switch {
		case text == "" || indentation(line) > depth:
		case indentation(line) < depth:
			open = false
		case !strings.ContainsAny(text[:1], "{}])"):
			blocks = append(blocks, block{line: i + 1})
			open = true
		}
		if open {
			last := &blocks[len(blocks)-1]
			last.lines = append(last.lines, lines[i])
		}
	}
	return blocks
}

// sameParent reports whether no line between two is indented less than they are.
func sameParent(skeleton []string, depth, a, b int) bool {
	return !slices.ContainsFunc(skeleton[min(a, b):max(a, b)], func(line string) bool {
		return strings.TrimSpace(line) != "" && indentation(line) < depth
	})
}
