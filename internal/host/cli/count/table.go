package count

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/joyspell/joyspell/internal/lines"
	"github.com/joyspell/joyspell/internal/words"
)

// topSize is how many bytes of a table are searched for its header.
const topSize = 64 << 10

// A tableSource is one column of a table.
type tableSource struct {
	file      string
	rows      *csv.Reader
	blockSize int

	name        string
	column      int
	columns     int
	padded      bool // the header has spaces around its cells, so spaces around a text are not part of it
	linesBefore int  // the lines up to the end of the header, which rows does not count

	warnedOfHeader, warnedOfSpaces bool
}

// openTable reads as far as the row that names the column.
func openTable(file string, reader *lines.Reader, name string, blockSize int) (*tableSource, error) {
	in := bufio.NewReaderSize(reader.WithLF(), topSize)
	peeked, err := in.Peek(topSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	top := string(peeked[:bytes.LastIndexByte(peeked, '\n')+1])
	header, err := findHeader(top, name)
	if err != nil {
		return nil, err
	}
	columns := header.columnsNamed(name)
	if len(columns) > 1 {
		return nil, words.ColumnNamedTwice.With(name, columns[0]+1, columns[1]+1)
	}
	if _, err := in.Discard(header.end); err != nil {
		return nil, err
	}

	s := &tableSource{
		file:        file,
		rows:        newCSVReader(in, header.separator),
		blockSize:   blockSize,
		name:        name,
		column:      columns[0],
		columns:     len(header.cells),
		linesBefore: strings.Count(top[:header.end], "\n"),
	}
	headerLine := strings.Split(top, "\n")[header.line-1]
	separator := string(header.separator)
	s.padded = strings.Contains(headerLine, separator+" ") || strings.Contains(headerLine, " "+separator)
	s.rows.TrimLeadingSpace = s.padded && header.separator != '\t'
	s.rows.ReuseRecord = true
	return s, nil
}

func (s *tableSource) fill(b *block) error {
	for start := s.rows.InputOffset(); s.rows.InputOffset()-start < int64(s.blockSize); {
		cells, err := s.rows.Read()
		bad, notCSV := errors.AsType[*csv.ParseError](err)
		switch {
		case notCSV:
			b.cells = append(b.cells, s.cellWithBadQuote(bad))
		case err != nil && len(b.cells) > 0:
			return nil // the next call gets the same error
		case err != nil:
			return err
		case countFilled(cells) > 0:
			c := s.cellOf(cells)
			b.cells = append(b.cells, c)
			s.warnAbout(b, c)
		}
	}
	return nil
}

// cellOf returns the column's cell of the row that was just read.
func (s *tableSource) cellOf(cells []string) cell {
	line, _ := s.rows.FieldPos(min(s.column, len(cells)-1))
	c := cell{line: s.linesBefore + line}
	if s.column < len(cells) {
		c.text = cells[s.column]
	}
	if s.padded {
		c.text = strings.TrimSpace(c.text)
	}
	switch {
	case len(cells) > s.columns && countFilled(cells[s.columns:]) > 0: // its cells may be in the wrong columns
		c.err = words.RowTooWide.With(len(cells), s.columns)
	case isBlank(c.text):
		c.err = words.CellIsEmpty.With(s.name)
	}
	return c
}

// warnAbout warns of a cell that is counted but may be a mistake. It gives each warning once.
func (s *tableSource) warnAbout(b *block, c cell) {
	if !s.warnedOfHeader && sameName(c.text, s.name) {
		s.warnedOfHeader = true
		b.warnings = append(b.warnings, s.about(c.line, words.HeaderAgain.With(c.text)))
	}
	counted, _ := b.tidier.Trim(c.text)
	if !s.warnedOfSpaces && c.err == nil && counted != strings.TrimSpace(counted) {
		s.warnedOfSpaces = true
		b.warnings = append(b.warnings, s.about(c.line, words.SpacesAreCounted))
	}
}

func (s *tableSource) cellWithBadQuote(bad *csv.ParseError) cell {
	first, last := s.linesBefore+bad.StartLine, s.linesBefore+bad.Line
	if last > first {
		return cell{line: first, err: words.QuoteSpoilsLines.With(last)}
	}
	return cell{line: first, err: words.QuoteOutOfPlace}
}

func (s *tableSource) locateFault(f fault, _ int64) error { return s.about(f.line, f.withPosition()) }

func (s *tableSource) locateReadError(err error, _ int64) error { return words.About(s.file, err) }

func (s *tableSource) about(line int, message error) error {
	return words.About(fmt.Sprintf("%s:%d", s.file, line), message)
}
