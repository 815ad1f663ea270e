// Package prose words numbers and long texts for people.
package prose

import (
	"fmt"
	"strings"

	"github.com/clipperhouse/displaywidth"
)

// Count writes a number of things: "1 press", "2 presses".
func Count[N int | int64](n N, thing string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(thing, "s"):
		thing += "es"
	default:
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}

// Abridge cuts a text to a number of columns, and marks the cut.
func Abridge(text string, columns int) string {
	return displaywidth.TruncateString(text, columns, "…")
}

// Wrap breaks a paragraph into lines that fit 80 columns, each after an indent.
func Wrap(indent, paragraph string) string {
	const columns = 79
	var lines []string
	for word := range strings.FieldsSeq(paragraph) {
		if last := len(lines) - 1; last >= 0 && displaywidth.String(lines[last])+1+displaywidth.String(word) <= columns {
			lines[last] += " " + word
		} else {
			lines = append(lines, indent+word)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}
