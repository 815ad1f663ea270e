package learn

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/tomltext"
)

// A source is a device file's text in pieces.
// One field can be replaced, and the rest stays as its author wrote it.
// The methods return changed copies.
type source []piece

// A piece is some whole lines: a field, a table's header, or a comment.
type piece struct {
	text        string
	layer       int    // the layer that it is about, or top
	field       string // the field of that layer, or of the file, that it is part of
	inTable     bool   // it is a header, or comes after one
	startsLayer bool   // it is the header of a layer
	comments    []string
}

// top stands for the file itself, as opposed to one of its layers.
const top = -1

// readSource splits a text that is known to be a device file.
func readSource(text string) source {
	var pieces source
	p := piece{layer: top}
	for _, entry := range tomltext.Entries(strings.TrimRight(text, "\n") + "\n") {
		if entry.Role == tomltext.Comment { // it belongs to no field, so it is never replaced
			pieces = append(pieces, piece{text: entry.Text, layer: p.layer, inTable: p.inTable})
			continue
		}
		p.text, p.comments = entry.Text, entry.Comments
		p.inTable = p.inTable || entry.Role == tomltext.Header
		p.layer, p.field = ownerOf(entry.Path)
		p.startsLayer = entry.Role == tomltext.Header && p.field == ""
		if entry.Path[0] == "layer" && !p.inTable {
			return readSource(withLayerTables(text))
		}
		pieces = append(pieces, p)
	}
	return pieces
}

// ownerOf returns the layer and the field that a path leads into. The header of a layer has no field.
func ownerOf(path []string) (layer int, field string) {
	if path[0] != "layer" {
		return top, path[0]
	}
	path = path[1:]
	if len(path) > 0 {
		if number, err := strconv.Atoi(path[0]); err == nil { // a file's only layer may be a [layer], with no number
			layer, path = number, path[1:]
		}
	}
	if len(path) > 0 {
		field = path[0]
	}
	return layer, field
}

// withLayerTables rewrites a file whose layers are an inline list, because no line can be added to those.
// Its comments move to the top.
func withLayerTables(text string) string {
	var fields map[string]any
	_ = toml.Unmarshal([]byte(text), &fields) // it has been read once already
	rewritten, _ := toml.Marshal(fields)      // and what was read can be written
	var comments []string
	for _, entry := range tomltext.Entries(text) {
		comments = append(comments, entry.Comments...)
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

	// The new field goes where the old one was, or else after the last of its neighbours.
	after := 0
	for i, p := range s {
		isNeighbour := !p.inTable && p.field != ""
		if layer != top {
			isNeighbour = p.layer == layer && (p.field == "name" || p.startsLayer)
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

// withoutMoves returns the source with only its keys.
// Each layer gets a default landing, so that the source compiles.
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
