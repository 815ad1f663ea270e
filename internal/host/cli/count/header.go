package count

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/words"
)

const (
	separators  = ",;\t"
	noSeparator = "\x1f" // reads a table of one column, where a comma is part of the text
)

// A row is a row near the top of a table, as read with one separator.
type row struct {
	separator rune
	cells     []string
	line      int // where it starts, from 1
	end       int // the offset after it
}

// findHeader returns the first row that has a cell of the given name. A table
// does not say what separates its cells, so it is read with each separator.
func findHeader(top, name string) (row, error) {
	var rows []row
	for _, separator := range noSeparator + separators {
		rows = append(rows, readRows(top, separator)...)
	}
	// For each line, the separator that gives the most cells comes first.
	slices.SortStableFunc(rows, func(a, b row) int {
		return cmp.Or(cmp.Compare(a.line, b.line), cmp.Compare(len(b.cells), len(a.cells)))
	})
	hasName := func(r row) bool { return len(r.columnsNamed(name)) > 0 }
	first := slices.IndexFunc(rows, hasName)
	if first < 0 {
		return row{}, noSuchColumn(top, rows, name)
	}

	header := rows[first]
	if countFilled(header.cells) > 1 {
		return header, nil
	}
	// Alone on its row, the name may be a title, with the real header a few lines below.
	const titleLines = 5
	for _, r := range rows[first:] {
		if r.line <= header.line+titleLines && countFilled(r.cells) > 1 && hasName(r) {
			return r, nil
		}
	}
	return header, nil
}

// readRows returns the rows that are not blank. One that is not CSV may be a title, and is left out.
func readRows(top string, separator rune) (rows []row) {
	r := newCSVReader(strings.NewReader(top), separator)
	r.TrimLeadingSpace = separator != '\t' // it would trim tabs too
	for {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return rows
		}
		if err == nil && countFilled(cells) > 0 {
			line, _ := r.FieldPos(0)
			rows = append(rows, row{separator, cells, line, int(r.InputOffset())})
		}
	}
}

func newCSVReader(in io.Reader, separator rune) *csv.Reader {
	r := csv.NewReader(in)
	r.Comma = separator
	r.FieldsPerRecord = -1
	return r
}

func noSuchColumn(top string, rows []row, name string) error {
	if len(rows) == 0 {
		return words.TableIsEmpty
	}
	if !utf8.ValidString(top) {
		return words.NoSuchColumnNotUTF8.With(name)
	}
	widest := slices.MaxFunc(rows, func(a, b row) int { return cmp.Compare(countFilled(a.cells), countFilled(b.cells)) })
	var names []string
	for _, cell := range widest.cells {
		if !isBlank(cell) {
			names = append(names, display.Abridge(columnName(cell), 24))
		}
	}
	return words.NoSuchColumn.With(name, words.Instead(name, names))
}

func (r row) columnsNamed(name string) (columns []int) {
	for i, cell := range r.cells {
		if sameName(cell, name) {
			columns = append(columns, i)
		}
	}
	return columns
}

func sameName(a, b string) bool { return strings.EqualFold(columnName(a), columnName(b)) }

// columnName returns a heading as someone would type it.
func columnName(cell string) string {
	parts := strings.Fields(strings.Trim(cell, "\"\uFEFF"))
	return norm.NFC.String(strings.Join(parts, " "))
}

func isBlank(cell string) bool { return strings.TrimSpace(cell) == "" }

// countFilled returns the number of cells that are not blank.
func countFilled(cells []string) int {
	n := 0
	for _, cell := range cells {
		if !isBlank(cell) {
			n++
		}
	}
	return n
}
