package count

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

var errDisk = errors.New("the disk failed")

// failAfter returns a reader that gives a text, and then errDisk.
func failAfter(text string) io.Reader {
	return io.MultiReader(strings.NewReader(text), iotest.ErrReader(errDisk))
}

// fullDisk is a writer that always fails.
type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errDisk }

func TestAFailedWriteIsAnError(t *testing.T) {
	c := newCounter(t, fullDisk{}, new([]string))
	if _, err := c.Each(t.Context(), []string{"JAN"}); !errors.Is(err, errDisk) {
		t.Errorf("Each: got %v", err)
	}
	if _, err := c.Lines(t.Context(), "f", strings.NewReader("JAN\n")); !errors.Is(err, errDisk) {
		t.Errorf("Lines: got %v", err)
	}
}

// JER is the start of a longer name, so an answer for it would be wrong.
func TestAFailedReadAnswersOnlyWholeLines(t *testing.T) {
	var out strings.Builder
	_, err := newCounter(t, &out, new([]string)).Lines(t.Context(), "f", failAfter("JAN\nJER"))
	if !errors.Is(err, errDisk) || out.String() != "23\n" {
		t.Errorf("got %q, %v", &out, err)
	}
}

func TestAFailedReadIsNotAnEmptyTable(t *testing.T) {
	_, err := newCounter(t, io.Discard, new([]string)).Column(t.Context(), "f", failAfter(""), "name")
	if !errors.Is(err, errDisk) {
		t.Errorf("got %v", err)
	}
}

func TestAFailedReadAnswersTheRowsBeforeIt(t *testing.T) {
	const rows = topSize + 1 // past the search for the header, and ending within a block
	table := failAfter("name\n" + strings.Repeat("JAN\n", rows) + "JER")
	var out strings.Builder
	_, err := newCounter(t, &out, new([]string)).Column(t.Context(), "f", table, "name")
	if !errors.Is(err, errDisk) || out.String() != strings.Repeat("23\n", rows) {
		t.Errorf("got %d answers, %v; want %d", strings.Count(out.String(), "\n"), err, rows)
	}
}

func TestAHugeNumberIsNotTheNumberOfNames(t *testing.T) {
	var out strings.Builder
	in := strings.NewReader("99999999999999999999\nJAN\n")
	tally, err := newCounter(t, &out, new([]string)).Lines(t.Context(), "f", in)
	if err != nil || tally != (Tally{Texts: 2, Bad: 1}) || out.String() != "-\n23\n" {
		t.Errorf("got %q, %+v, %v", &out, tally, err)
	}
}
