package tomltext

import (
	"slices"
	"strings"
)

// An Entry is a field, a header or a comment, as whole lines, with the blank lines after it.
type Entry struct {
	Text     string
	Role     Role     // Key, Header or Comment
	Path     []string // nil for a comment
	Comments []string // all that are in Text
}

// Entries splits valid text into entries. It leaves out only the blank lines at the top.
func Entries(text string) (entries []Entry) {
	var start int
	var prev Token
	for t := range Scan(text) {
		startsLine := strings.Contains(text[prev.End():t.Start], "\n")
		if entries == nil || (startsLine && prev.Depth == 0) {
			end := strings.LastIndexByte(text[:t.Start], '\n') + 1
			if entries != nil {
				entries[len(entries)-1].Text = text[start:end]
			}
			entries, start = append(entries, Entry{Text: text[end:], Role: Comment}), end
		}
		switch e := &entries[len(entries)-1]; {
		case t.Role == Comment:
			e.Comments = append(e.Comments, t.Text)
		case t.Role != Other && e.Path == nil:
			e.Role, e.Path = t.Role, slices.Clone(t.Path)
		}
		prev = t
	}
	return entries
}
