package learn

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
)

// A source is a device file's text in pieces, so that a field can be replaced
// while the rest stays as its author wrote it. Its methods return changed copies.
type source []piece

// A piece is some whole lines: a field, a table's header, or a comment.
type piece struct {
	text     string
	layer    int    // the layer that it is about, or top
	field    string // the field of that layer, or of the file, that it is part of
	inTable  bool   // it is a header, or comes after one
	comments []string
}

// top stands for the file itself, as opposed to one of its layers.
const top = -1

// readSource splits a text that is known to be a device file.
func readSource(text string) source {
	parser := unstable.Parser{KeepComments: true}
	parser.Reset([]byte(strings.TrimRight(text, "\n") + "\n"))
	text = string(parser.Data())

	var pieces source
	var starts []int
	table, layers := piece{layer: top}, 0
	for parser.NextExpression() {
		node := parser.Expression()
		p, offset := piece{layer: table.layer, inTable: table.inTable}, node.Raw.Offset
		if node.Kind != unstable.Comment {
			var key []string
			key, offset = keyOf(node)
			switch {
			case node.Kind == unstable.KeyValue && key[0] == "layer" && !table.inTable:
				return readSource(withLayerTables(text))
			case node.Kind == unstable.KeyValue && table.field == "":
				p.field = key[0]
			case node.Kind == unstable.KeyValue:
				p.field = table.field
			case key[0] != "layer":
				table = piece{layer: top, field: key[0], inTable: true}
				p = table
			case len(key) == 1:
				table = piece{layer: layers, inTable: true}
				p, layers = table, layers+1
			default:
				table = piece{layer: layers - 1, field: key[1], inTable: true}
				p = table
			}
			p.comments = commentsIn(node)
		}
		pieces, starts = append(pieces, p), append(starts, strings.LastIndexByte(text[:offset], '\n')+1)
	}
	starts = append(starts, len(text))
	for i := range pieces {
		pieces[i].text = text[starts[i]:starts[i+1]]
	}
	return pieces
}

func keyOf(node *unstable.Node) (key []string, offset uint32) {
	for parts := node.Key(); parts.Next(); {
		key, offset = append(key, string(parts.Node().Data)), parts.Node().Raw.Offset
	}
	return key, offset
}

// commentsIn returns the comments within an expression, and after it on its line.
func commentsIn(node *unstable.Node) []string {
	var comments []string
	for ; node != nil; node = node.Next() {
		if node.Kind == unstable.Comment {
			comments = append(comments, string(node.Data))
		}
		comments = append(comments, commentsIn(node.Child())...)
	}
	return comments
}

// withLayerTables rewrites a file whose layers are an inline list, to which no line can be added.
// Its comments move to the top.
func withLayerTables(text string) string {
	var fields map[string]any
	_ = toml.Unmarshal([]byte(text), &fields) // it has been read once already
	rewritten, _ := toml.Marshal(fields)      // and what was read can be written
	var comments []string
	parser := unstable.Parser{KeepComments: true}
	for parser.Reset([]byte(text)); parser.NextExpression(); {
		comments = append(comments, commentsIn(parser.Expression())...)
	}
	return strings.Join(append(comments, string(rewritten)), "\n")
}

func (s source) String() string {
	var text strings.Builder
	for _, p := range s {
		text.WriteString(p.text)
	}
	return text.String()
}

func (s source) compile(name string) (*device.Device, error) {
	return devicefile.Parse(name, []byte(s.String()))
}

func (s source) has(field string) bool {
	return slices.ContainsFunc(s, func(p piece) bool { return p.layer == top && p.field == field })
}

// comments returns those that are within a field.
func (s source) comments(layer int, field string) []string {
	var comments []string
	for _, p := range s {
		if p.layer == layer && p.field == field {
			comments = append(comments, p.comments...)
		}
	}
	return comments
}

// set gives a field a value in place of the one that it has. An empty value removes it.
func (s source) set(layer int, field, value string) source {
	isOld := func(p piece) bool { return p.layer == layer && p.field == field }
	fresh := piece{layer: layer, field: field, inTable: layer != top}
	if value != "" {
		fresh.text = field + " = " + value + "\n"
	}

	// It goes where the old one was if it can, and otherwise after the last of its neighbours.
	after := 0
	for i, p := range s {
		isNeighbour := !p.inTable && p.field != ""
		if layer != top {
			isNeighbour = p.layer == layer && (p.field == "name" || strings.HasPrefix(strings.TrimSpace(p.text), "[["))
		}
		if isOld(p) && !p.inTable {
			after = i
			break
		}
		if isNeighbour {
			after = i
		}
	}
	var changed source
	for i, p := range s {
		lines := strings.TrimRight(p.text, "\n") + "\n"
		blank := piece{layer: p.layer, inTable: p.inTable, text: strings.TrimPrefix(p.text, lines)}
		if i == after {
			p.text = lines
		}
		if !isOld(p) {
			changed = append(changed, p)
		}
		if i == after && value != "" {
			changed = append(changed, fresh)
		}
		if i == after || (isOld(p) && !p.inTable) {
			changed = append(changed, blank)
		}
	}
	return slices.DeleteFunc(changed, func(p piece) bool { return p.text == "" })
}

// withoutMoves returns the source with only its keys. Every change of layer lands somewhere.
func (s source) withoutMoves(k *device.Keyboard) source {
	s = s.set(top, "edges", "").set(top, "move", "")
	for i, layer := range k.Layers {
		s = s.set(i, "land", fmt.Sprintf("{ %s = %s }", quote(noCell), quote(placeOf(k.Cells[layer.First]))))
	}
	return s
}

// quote writes a TOML string.
func quote(text string) string {
	var quoted strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted.WriteString(`\` + string(r))
		case unicode.IsControl(r):
			fmt.Fprintf(&quoted, `\u%04X`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	return `"` + quoted.String() + `"`
}
