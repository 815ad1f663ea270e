package devicefile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
)

// formatRows writes a keyboard's labels with / between its rows.
func formatRows(k *device.Keyboard) string {
	var b strings.Builder
	for s, cell := range k.Cells {
		b.WriteString(cell.Label + " ")
		if k.EndsRow(device.State(s)) {
			b.WriteString("/ ")
		}
	}
	return strings.TrimSuffix(b.String(), " / ")
}

func TestDoubtfulRowsAreReadAsIntended(t *testing.T) {
	for _, c := range []struct{ rows, intended, literal string }{
		{"'''\n  a b c\n\n  d e f\n''', 'g'", "a b c / d e f / g", "a b c d e f / g"},
		{"'あ \u3000 い う'", "あ \u3000 い う", "あ い う"},
		{"'あ い \u3000'", "あ い \u3000", "あ い"},
		{"'あ\u3000い\u3000\u3000う'", "あ い う", "あ い う"},
		{"'''\na b\n'''", "a b", "a b"},
	} {
		file := []byte(keyboard + layer("rows = ["+c.rows+"]"))
		d, err := Parse("f", file)
		if err != nil {
			t.Fatal(err)
		}
		literal, err := ParseLiterally("f", file)
		if err != nil {
			t.Fatal(err)
		}
		if formatRows(d.Keyboard) != c.intended || formatRows(literal.Keyboard) != c.literal {
			t.Errorf("%q is %q, and literally %q", c.rows, formatRows(d.Keyboard), formatRows(literal.Keyboard))
		}
		if d.Warnings != nil || d.Reinterpreted != (c.intended != c.literal) {
			t.Errorf("%q: warnings %v, reinterpreted %t", c.rows, d.Warnings, d.Reinterpreted)
		}
	}
}

const overWideKey = "wide = ['{submit}']\n[[layer]]\nrows = ['a b', '{submit} {submit}']\n"

func TestLikelyMistakesGetAWarning(t *testing.T) {
	rows := func(rows string) string { return layer("rows = [" + rows + "]") }
	for _, c := range []struct{ file, want string }{
		{rows(`"a, b, c"`), "f:4:11: the commas in this row would be typed"},
		{rows(`"a , b , c"`), "the commas in this row would be typed"},
		{rows(`"a | b | c"`), "f:4:12: each | in this row would be a key"},
		{rows(`"| a | b |"`), "each | in this row would be a key"},
		{rows(`"a,b,c"`), `"a,b,c" is one key`},
		{rows(`"abcdef"`), `f:4:10: "abcdef" is one key`},
		{rows(`"a b", "qwerty {delete}"`), `f:4:17: "qwerty" is one key`},
		{rows(`"가나다"`), `"가나다" is one key`},
		{rows(`"a SPACE SPACE"`), `f:4:12: this key would type "SPACE" itself; write "{space}"`},
		{rows(`"a", "SHIFT"`), `would type "SHIFT" itself; add a [[layer]] with name = "shift"`},
		{rows(`"a Shift"`) + layer(`name = "shift"`, `rows = ["A B"]`), `write "{layer:shift}"`},
		{rows(`"a [space]"`), `this key would type "[space]" itself; write "{space}"`},
		{rows(`"a <del>"`), `write "{delete}"`},
		{rows(`"a delete"`), `write "{delete}"`},
		{rows(`"a ⌫"`) + layer(`rows-from = "1"`), `write "{delete}"`},
		{"[buttons]\nx = 'Enter'\n" + ab, `f:4:5: this key would type "Enter" itself; write "{submit}"`},
		{rows(`"a {next}"`), "f:4:12: {next} does nothing, since there is only one layer"},
		{rows(`"a {layer:1}"`), "{layer:1} does nothing"},
		{"[buttons]\nl = '{previous}'\n" + ab, "{previous} does nothing"},
		{rows("\n\"! \" # $ %\",\n"), `f:5:4: this " ends the text`},
		{rows("\"\"\"\nq w \\\na s\"\"\""), `f:5:5: a \ between double quotes is an escape`},
		{overWideKey + "[buttons]\nx = 'go to {submit}'", `f:7:5: "{submit}" is wide, and where up leads`},
		{overWideKey + "[full]\ngo-to = '{submit}'", `name the cell, as in "row 2 column 1"`},
		{overWideKey + "jobs = { end = 'go to {submit}' }\n[buttons]\nx = '{end}'", `f:6:16: "{submit}" is wide`},

		// These count on the literal reading, and still open.
		{"start = 'row 1 column 4'\n" + rows("'''a b\nc d'''"), "f:5:9: these lines are taken for one row"},
		{rows("'a \u3000 b'") + "long = ['A B']", "an ideographic space (U+3000) here is not taken for a key"},
	} {
		d, err := Parse("f", []byte(keyboard+c.file))
		if err != nil {
			t.Errorf("%s\nis refused: %v", c.file, err)
		} else if len(d.Warnings) != 1 || !strings.Contains(d.Warnings[0].Error(), c.want) {
			t.Errorf("%s\ngot  %v\nwant %s", c.file, d.Warnings, c.want)
		}
	}
}

func TestCorrectFilesGetNoWarning(t *testing.T) {
	for _, file := range []string{
		layer(`rows = ["a b c m o", ".com {space} {delete}"]`),
		overWideKey + "[buttons]\nx = 'go to row 2 column 1'\ny = 'go to row 2'\nz = 'go to a'",
		"move = [{ from = '{submit}', up = 'a' }]\n" + overWideKey + "[buttons]\nx = 'go to {submit}'",
		"move = [{ from = '{submit}', up = '{unknown}' }]\n" + overWideKey + "[buttons]\nx = 'go to {submit}'",
		layer(`rows = ["a b www. @gmail.com"]`),
		layer(`rows = ["{ | }", "| | a", "[] <> () a"]`),
		layer(`rows = ["n m , . /", ", ."]`),
		layer(`rows = ["a b " # the last row`, `]`),
		"description = \"\"\"a keyboard that \\\n  is long\"\"\"\n" + ab,
	} {
		if d, err := Parse("f", []byte(keyboard+file)); err != nil || d.Warnings != nil {
			t.Errorf("%s\ngives %v, %v", file, d, err)
		}
	}
}

func TestARepeatedMistakeGetsOnlyFiveWarnings(t *testing.T) {
	rows := repeatf(100, func(i int) string { return fmt.Sprintf("'a, b, %d',", i) })
	d, err := Parse("f", []byte(keyboard+layer("rows = ["+rows+"]")))
	if err != nil {
		t.Fatal(err)
	}
	if len(d.Warnings) != 5 {
		t.Errorf("there are %d warnings", len(d.Warnings))
	}
}
