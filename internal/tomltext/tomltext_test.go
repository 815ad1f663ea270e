package tomltext

import (
	"reflect"
	"strings"
	"testing"
)

const sample = `# top
kind = "keyboard" # after
edges.left = 'wrap'
move = [
  { from = "a", up = "]" }, # inside
  { "fr\u006fm" = "b" },
]

[[layer]]
rows = ["""a "b"""", 'c']
[[layer]]
[layer.land]
"no cell" = 1.5
`

func TestFind(t *testing.T) {
	for path, want := range map[string]string{
		"kind":                 `"keyboard"`,
		"edges/left":           `'wrap'`,
		"move":                 "move",
		"move/0":               "{",
		"move/0/up":            `"]"`,
		"move/1/from":          `"b"`,
		"move/2/from":          "move", // as far as the path goes
		"layer/0/rows/0":       `"""a "b""""`,
		"layer/0/rows/1":       `'c'`,
		"layer/1/rows":         "layer",
		"layer/1/land/no cell": "1.5",
		"missing":              "",
	} {
		start, found := Find(sample, strings.Split(path, "/"))
		if found != want || !strings.HasPrefix(sample[start:], want) {
			t.Errorf("%s: got %q at %d, want %q", path, found, start, want)
		}
	}
}

func TestEntries(t *testing.T) {
	got := Entries("\n# top\na.b = [ # one\n  1,\n] # two\n\n  [[layer]]\nrows = '#'")
	want := []Entry{
		{"# top\n", Comment, nil, []string{"# top"}},
		{"a.b = [ # one\n  1,\n] # two\n\n", Key, []string{"a", "b"}, []string{"# one", "# two"}},
		{"  [[layer]]\n", Header, []string{"layer", "0"}, nil},
		{"rows = '#'", Key, []string{"layer", "0", "rows"}, nil},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %#v\nwant %#v", got, want)
	}
}

func TestScanGoesOnAfterAMistake(t *testing.T) {
	var tokens []Token
	for token := range Scan("rows = [\"a b,\n  { 'c'") {
		token.Path = nil
		tokens = append(tokens, token)
	}
	want := []Token{
		{Text: `"a b,`, Start: 8, Unclosed: true, Role: Value, Depth: 1, Outermost: 7},
		{Text: "{", Start: 16, Role: Value, Depth: 2, Outermost: 7},
		{Text: "'c'", Start: 18, Role: Key, Depth: 2, Outermost: 7},
	}
	if !reflect.DeepEqual(tokens[3:], want) {
		t.Errorf("got  %+v\nwant %+v", tokens[3:], want)
	}
}
