package count

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/lines"
)

// readColumn returns the texts under "name", with "!" and the line for a row that has none.
func readColumn(t *testing.T, table string) string {
	s, err := openTable("f", lines.NewReader(strings.NewReader(table), 64), "name", 16)
	if err != nil {
		return err.Error()
	}
	var texts []string
	b := newCounter(t, nil, nil).newBlock()
	for {
		b.reset()
		if s.fill(b) != nil {
			return strings.Join(texts, "|")
		}
		for _, c := range b.cells {
			if c.err != nil {
				c.text = fmt.Sprint("!", c.line)
			}
			texts = append(texts, c.text)
		}
	}
}

func TestColumn(t *testing.T) {
	for _, c := range []struct{ about, table, want string }{
		{"commas", "id,name\n1,a;b\n2,\"c,\"\"d\"\"\"", `a;b|c,"d"`},
		{"semicolons", "NAME;cost, in all\na,b;1,5\n", "a,b"},
		{"tabs", "\t\tName\n\t1\t a,b \n", " a,b "},
		{"one column", "name\na,b;c\n\"d,e\"\n", "a,b;c|d,e"},
		{"titles", "sep=;\nThe \"best\", by far\n\n;;\n\"id\";\"name\"\n1;a\n;\n\n2;b\n", "a|b"},
		{"a title that is the name", "Name\nMay\n\nid,name\n1,a\n", "a"},
		{"padding", "id , name , x\n1  , a b  , 2\n2, \"c, d\", 3\n", "a b|c, d"},
		{"CR", "id,name\r1,a\r2,b\r", "a|b"},
		{"cells of several lines", "\"the\nnote\",name\n\"x\ny\",a\nz,\n", "a|!5"},
		{"short and wide rows", "id,name,x\n1,a\n2\n3,b,c,d\n4,e,,,\n", "a|!3|!4|e"},
		{"stray quotes", "id,name\n1,a\"b\n2,c\n3,\"d\n4,e\n", "!2|c|!4"},
		{"no rows", "name\n", ""},
		{"a typo", "Scores\nid,names\n1,a\n", `no column is named "name"; did you mean "names"?`},
		{"twice", "Name,x,name\n", `"name" is the name of both column 1 and column 3; rename one`},
		{"CP949", "\xc0\xcc\n", `no column is named "name", and the file is not UTF-8; save it as "CSV UTF-8"`},
	} {
		if got := readColumn(t, c.table); got != c.want {
			t.Errorf("%s: got %q; want %q", c.about, got, c.want)
		}
	}
}

// The table is longer than topSize, so reading goes on after the search for the header.
func TestColumnGivesBackWhatWasWritten(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	text := func() string {
		cell := []byte("x")
		for range r.IntN(12) {
			cell = append(cell, "ab ,;\t\"\n"[r.IntN(8)])
		}
		r.Shuffle(len(cell), func(i, j int) { cell[i], cell[j] = cell[j], cell[i] })
		return string(cell)
	}
	for _, separator := range separators {
		rows := [][]string{{"left", "name", "right"}}
		var want []string
		for i := range 4000 {
			want = append(want, text())
			rows = append(rows, []string{text(), want[i], text()})
		}
		var table strings.Builder
		w := csv.NewWriter(&table)
		w.Comma = separator
		if err := w.WriteAll(rows); err != nil || table.Len() <= topSize {
			t.Fatalf("wrote %d bytes, with error %v", table.Len(), err)
		}
		if readColumn(t, table.String()) != strings.Join(want, "|") {
			t.Errorf("the texts differ with %q between the cells", separator)
		}
	}
}
