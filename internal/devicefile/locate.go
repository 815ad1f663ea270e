package devicefile

import (
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"
)

// findValue finds the part of a file that goes furthest along a path.
func findValue(text string, want path) (span unstable.Range, found bool) {
	f := finder{want: want}
	var parser unstable.Parser
	parser.Reset([]byte(text))

	var table path            // of the last [header]
	items := map[string]int{} // of each [[array]] so far
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			f.walk(table, node)
			continue
		}
		header, key := followKey(nil, node)
		if node.Kind == unstable.ArrayTable {
			items[header[0]]++
		}
		table = header
		if count := items[header[0]]; count > 0 {
			table = append(header[:1].item(count-1), header[1:]...)
		}
		f.offer(table, key)
	}
	return f.best, f.depth > 0
}

// A finder keeps the best match for a path so far.
type finder struct {
	want  path
	best  unstable.Range
	depth int // how much of the path best matches
}

// offer considers the value at p, and reports whether p is on the way.
func (f *finder) offer(p path, span unstable.Range) bool {
	shared := min(len(p), len(f.want))
	if !slices.Equal(p[:shared], f.want[:shared]) {
		return false
	}
	isValueOfBest := len(p) == f.depth // a value is better to point at than its key
	if span.Length > 0 && (shared > f.depth || isValueOfBest) {
		f.best, f.depth = span, shared
	}
	return true
}

func (f *finder) walk(p path, node *unstable.Node) {
	switch node.Kind {
	case unstable.KeyValue:
		inner, key := followKey(p, node)
		if f.offer(inner, key) {
			f.walk(inner, node.Value())
		}
	case unstable.InlineTable:
		for fields := node.Children(); fields.Next(); {
			f.walk(p, fields.Node())
		}
	case unstable.Array:
		items := node.Children()
		for i := 0; items.Next(); i++ {
			if f.offer(p.item(i), items.Node().Raw) {
				f.walk(p.item(i), items.Node())
			}
		}
	default:
		f.offer(p, node.Raw)
	}
}

// followKey adds a dotted key to a path, and says where the key's last part is.
func followKey(p path, node *unstable.Node) (path, unstable.Range) {
	var last unstable.Range
	for parts := node.Key(); parts.Next(); {
		p = p.key(string(parts.Node().Data))
		last = parts.Node().Raw
	}
	return p, last
}
