package tomltext

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// FuzzScan checks that the tokens of any text cover it, and that those of valid TOML are as go-toml reads them.
func FuzzScan(f *testing.F) {
	for _, text := range []string{
		sample, "a = [[1, 2], [], [{ b.c = true }]]\r\n", "[a . 'b']\nc = 1979-05-27 07:32:00",
		"a = '''\n''''' # c", "[[a]]\n[[a.b]]\nc = 1", "a = {\n b = 1, # c\n}", `]} = , [["a\`,
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		checkCover(t, text)
		var decoded map[string]any
		if toml.Unmarshal([]byte(text), &decoded) == nil {
			checkAgainstParser(t, text)
		}
	})
}

func checkCover(t *testing.T, text string) {
	end := 0
	for token := range Scan(text) {
		skipped := strings.Trim(text[end:token.Start], blanks)
		if token.Text == "" || text[token.Start:token.End()] != token.Text || skipped != "" {
			t.Fatalf("after offset %d comes %+v", end, token)
		}
		end = token.End()
	}
	if strings.Trim(text[end:], blanks) != "" {
		t.Fatalf("the tokens end at offset %d", end)
	}
}

// A part is a header, a key, a comment, or a value that holds no others.
type part struct {
	role Role
	path string
	text string // only of a string or a comment
}

func checkAgainstParser(t *testing.T, text string) {
	got := map[int]part{}
	for token := range Scan(text) {
		if token.Role == Other || token.StartsWith("[{") {
			continue
		}
		p := part{role: token.Role, path: strings.Join(token.Path, "/")}
		if token.Role == Comment || (token.Role == Value && token.IsString()) {
			p.text = token.Text
		}
		got[token.Start] = p
	}
	want, expressions := parse(text)
	if !maps.Equal(got, want) {
		t.Fatalf("got  %+v\nwant %+v", got, want)
	}

	entries, joined := Entries(text), ""
	for _, entry := range entries {
		joined += entry.Text
	}
	above, isSuffix := strings.CutSuffix(text, joined)
	if len(entries) != expressions || !isSuffix || strings.Trim(above, blanks) != "" {
		t.Fatalf("%d expressions give the entries %+v", expressions, entries)
	}
}

// parse returns the parts that go-toml finds, by offset, and its number of expressions.
func parse(text string) (parts map[int]part, expressions int) {
	w := walker{text, map[int]part{}}
	var section []string
	counts := map[string]int{}
	parser := unstable.Parser{KeepComments: true}
	for parser.Reset([]byte(text)); parser.NextExpression(); expressions++ {
		node := parser.Expression()
		if node.Kind == unstable.Table || node.Kind == unstable.ArrayTable {
			var start int
			section, start = keyOf(node)
			if node.Kind == unstable.ArrayTable && len(section) == 1 {
				counts[section[0]]++
			}
			if count := counts[section[0]]; count > 0 {
				section = slices.Insert(section, 1, strconv.Itoa(count-1))
			}
			w.parts[start] = part{role: Header, path: strings.Join(section, "/")}
			node = node.Next() // its comment
		}
		for ; node != nil; node = node.Next() {
			w.walk(node, section)
		}
	}
	return w.parts, expressions
}

type walker struct {
	text  string
	parts map[int]part
}

func (w walker) walk(node *unstable.Node, path []string) {
	start := int(node.Raw.Offset)
	raw := w.text[start:][:node.Raw.Length]
	switch node.Kind {
	case unstable.Comment:
		w.parts[start] = part{role: Comment, text: strings.TrimSuffix(raw, "\r")}
		for children := node.Children(); children.Next(); {
			w.walk(children.Node(), nil)
		}
	case unstable.KeyValue:
		key, keyStart := keyOf(node)
		path = slices.Concat(path, key)
		w.parts[keyStart] = part{role: Key, path: strings.Join(path, "/")}
		w.walk(node.Value(), path)
	case unstable.InlineTable:
		for children := node.Children(); children.Next(); {
			w.walk(children.Node(), path)
		}
	case unstable.Array:
		index := 0
		for children := node.Children(); children.Next(); {
			w.walk(children.Node(), append(slices.Clip(path), strconv.Itoa(index)))
			if children.Node().Kind != unstable.Comment {
				index++
			}
		}
	case unstable.String:
		w.parts[start] = part{role: Value, path: strings.Join(path, "/"), text: raw}
	default:
		w.parts[start] = part{role: Value, path: strings.Join(path, "/")}
	}
}

// keyOf returns the parts of a dotted name, and the offset of the last.
func keyOf(node *unstable.Node) (key []string, start int) {
	for parts := node.Key(); parts.Next(); {
		key, start = append(key, string(parts.Node().Data)), int(parts.Node().Raw.Offset)
	}
	return key, start
}
