package source

import (
	"cmp"
	"regexp"
	"strings"
)

// A block is a piece of code in a post, or a cell of a notebook.
type block struct {
	label string // its language, as the author named it
	line  int    // of its first line, from 1
	lines []string
}

func (b block) code() string { return strings.Join(b.lines, "\n") }

// codeBlocks returns the fenced code of a Markdown post, or else its indented
// code. A fence may be in a list or a quotation, or be Jekyll's highlight tag.
func codeBlocks(post string) []block {
	opening := regexp.MustCompile("^([ \t>]*(?:[-*+] +|\\d+\\. +)?)(?:(```+|~~~+)[ \t{.]*([\\w+#]*)[^`]*$" +
		`|\{%-? *highlight +([\w+#]+))`)
	all := strings.Split(post, "\n")
	var blocks []block
	for i := 0; i < len(all); i++ {
		match := opening.FindStringSubmatch(all[i])
		if match == nil {
			continue
		}
		margin, fence := len(match[1]), match[2]
		b := block{label: strings.ToLower(cmp.Or(match[3], match[4])), line: i + 2}
		for i++; i < len(all) && !closes(all[i], fence); i++ {
			b.lines = append(b.lines, withoutMargin(all[i], margin))
		}
		blocks = append(blocks, b)
	}
	if len(blocks) == 0 {
		return indentedBlocks(all)
	}
	return blocks
}

func closes(line, fence string) bool {
	if fence == "" {
		return strings.Contains(line, "endhighlight")
	}
	return strings.HasPrefix(strings.TrimLeft(line, " \t>"), fence)
}

// withoutMargin removes up to width bytes of what a list or a quotation puts before a line.
func withoutMargin(line string, width int) string {
	margin := len(line) - len(strings.TrimLeft(line, " \t>"))
	return line[min(margin, width):]
}

func indentedBlocks(all []string) []block {
	var blocks []block
	inside := false
	for i, line := range all {
		indented := strings.HasPrefix(line, "    ") || strings.HasPrefix(line, "\t")
		if indented && !inside {
			blocks = append(blocks, block{line: i + 1})
		}
		inside = indented || (inside && strings.TrimSpace(line) == "")
		if inside {
			last := &blocks[len(blocks)-1]
			last.lines = append(last.lines, line)
		}
	}
	return blocks
}

// tidied returns a block without the indentation that all its lines share, and
// without the no-break spaces that blog editors put in.
func (b block) tidied() block {
	tidy := strings.Split(strings.ReplaceAll(b.code(), "\u00a0", " "), "\n")
	shared := len(b.code())
	for _, line := range tidy {
		if strings.TrimSpace(line) != "" {
			shared = min(shared, indentation(line))
		}
	}
	for i, line := range tidy {
		tidy[i] = line[min(shared, len(line)):]
	}
	b.lines = tidy
	return b
}
