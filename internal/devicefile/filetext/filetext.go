// Package filetext changes single fields in the text of a device file.
// The rest stays as its author wrote it.
package filetext

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"

	"github.com/joyspell/joyspell/internal/tomltext"
)

// A Text is a device file's text in pieces. The methods return changed copies.
type Text []piece

// A piece is some whole lines: a field, a table's header, or a comment.
type piece struct {
	text        string
	layer       int    // the layer that it is about, or Top
	field       string // the field of that layer, or of the file, that it is part of
	inTable     bool   // it is in a table of its own, such as [cost] or [layer.land]
	startsLayer bool   // it is the header of a layer
	comments    []string
}

// Top stands for the file itself, as opposed to one of its layers.
const Top = -1

// Read splits a text that is known to be a device file.
func Read(text string) Text {
	var pieces Text
	p := piece{layer: Top}
	afterHeader := false
	for _, entry := range tomltext.Entries(strings.TrimRight(text, "\n") + "\n") {
		if entry.Role == tomltext.Comment { // it belongs to no field, so it is never replaced
			pieces = append(pieces, piece{text: entry.Text, layer: p.layer, inTable: p.inTable})
			continue
		}
		p.text, p.comments = entry.Text, entry.Comments
		p.layer, p.field = ownerOf(entry.Path)
		p.startsLayer = entry.Role == tomltext.Header && p.field == ""
		if entry.Role == tomltext.Header {
			afterHeader, p.inTable = true, !p.startsLayer
		}
		if entry.Path[0] == "layer" && !afterHeader {
			return Read(withLayerTables(text))
		}
		pieces = append(pieces, p)
	}
	return pieces
}

// ownerOf returns the layer and the field that a path leads into. The header of a layer has no field.
func ownerOf(path []string) (layer int, field string) {
	if path[0] != "layer" {
		return Top, path[0]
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

func (t Text) String() string {
	var text strings.Builder
	for _, p := range t {
		text.WriteString(p.text)
	}
	return text.String()
}

// Has reports whether the file, or any of its layers, has a field.
func (t Text) Has(field string) bool {
	return slices.ContainsFunc(t, func(p piece) bool { return p.field == field })
}

// Comments returns those that are within a field.
func (t Text) Comments(layer int, field string) []string {
	var comments []string
	for _, p := range t {
		if p.layer == layer && p.field == field {
			comments = append(comments, p.comments...)
		}
	}
	return comments
}

// Set gives a field a value in place of the one that it has. An empty value removes it.
// The comments within the old one go too.
func (t Text) Set(layer int, field, value string) Text {
	isOld := func(p piece) bool { return p.layer == layer && p.field == field }

	// The new field goes where the old one was, or else after the last of its neighbours.
	after := 0
	for i, p := range t {
		isNeighbour := !p.inTable && p.layer == Top && p.field != ""
		if layer != Top {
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
	var changed Text
	for i, p := range t {
		lines := strings.TrimRight(p.text, "\n") + "\n"
		blank := piece{layer: p.layer, inTable: p.inTable, text: strings.TrimPrefix(p.text, lines)}
		if i == after {
			p.text = lines
		}
		if !isOld(p) {
			changed = append(changed, p)
		}
		if i == after && value != "" {
			changed = append(changed, piece{layer: layer, field: field, text: field + " = " + value + "\n"})
		}
		if i == after || (isOld(p) && !p.inTable) {
			changed = append(changed, blank)
		}
	}
	return slices.DeleteFunc(changed, func(p piece) bool { return p.text == "" })
}

// Update is Set, except that it loses no comment.
// A field that has the value already stays as it is written. The comments of any other move above it.
func (t Text) Update(layer int, field, value string) Text {
	var changed Text
	for _, p := range t {
		if p.layer == layer && p.field == field {
			if slices.Equal(tokensOf(p.text), tokensOf(field+" = "+value)) {
				return t
			}
			changed = append(changed, p.onlyComments())
		}
		changed = append(changed, p)
	}
	return changed.Set(layer, field, value)
}

func tokensOf(text string) (tokens []string) {
	for t := range tomltext.Scan(text) {
		if t.Role != tomltext.Comment {
			tokens = append(tokens, t.Text)
		}
	}
	return tokens
}

// onlyComments returns a piece's comments, as a piece that belongs to no field.
func (p piece) onlyComments() piece {
	bare := piece{layer: p.layer, inTable: p.inTable}
	for _, comment := range p.comments {
		bare.text += comment + "\n"
	}
	return bare
}

// WithLayers adds empty layers, or removes the last ones but for their comments, until there are so many.
func (t Text) WithLayers(count int) Text {
	var changed Text
	have := 0
	for _, p := range t {
		switch {
		case p.layer >= count && (p.startsLayer || p.field != ""):
			p = p.onlyComments()
		case p.startsLayer:
			have++
			if !strings.HasPrefix(strings.TrimSpace(p.text), "[[") { // only a file's one layer may be written so
				changed = append(changed, p.onlyComments())
				p.text, p.comments = layerHeader, nil
			}
		}
		changed = append(changed, p)
	}
	for layer := have; layer < count; layer++ {
		if !strings.HasSuffix(changed.String(), "\n\n") {
			changed = append(changed, piece{layer: layer, text: "\n"})
		}
		changed = append(changed, piece{layer: layer, text: layerHeader, startsLayer: true})
	}
	return changed
}

const layerHeader = "[[layer]]\n"

// Quote writes a TOML string.
func Quote(text string) string {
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

// Pair writes a field of an inline table. Its name must be one that needs no quotes, or have them.
func Pair(name, text string) string { return name + " = " + Quote(text) }

// Table writes an inline table of pairs.
func Table(pairs ...string) string { return "{ " + strings.Join(pairs, ", ") + " }" }
