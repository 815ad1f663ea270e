package display

import (
	"strings"

	"github.com/clipperhouse/displaywidth"
)

// Width returns the columns that a text fills.
func Width(text string) int { return displaywidth.String(text) }

// Abridge cuts a text to a number of columns, and marks the cut.
func Abridge(text string, columns int) string {
	return displaywidth.TruncateString(text, columns, "…")
}

// Wrap breaks a paragraph into lines that fit 80 columns, each after an indent.
// A style's escape codes take no room.
func Wrap(indent, paragraph string) string {
	const columns = 79
	width := displaywidth.Options{ControlSequences: true}.String
	var lines []string
	for word := range strings.FieldsSeq(paragraph) {
		if last := len(lines) - 1; last >= 0 && width(lines[last])+1+width(word) <= columns {
			lines[last] += " " + word
		} else {
			lines = append(lines, indent+word)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

// Pad adds spaces after a text until it fills a number of columns. Hangul takes
// two columns a letter, which fmt and text/tabwriter would count as one.
func Pad(text string, columns int) string {
	return text + strings.Repeat(" ", max(columns-displaywidth.String(text), 0))
}

// Table lines up rows of cells, with two spaces between columns.
func Table(rows [][]string) []string {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], displaywidth.String(cell))
		}
	}
	lines := make([]string, len(rows))
	for r, row := range rows {
		for i, cell := range row {
			lines[r] += Pad(cell, widths[i]+2)
		}
		lines[r] = strings.TrimRight(lines[r], " ")
	}
	return lines
}
