package draft

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile/filetext"
	"github.com/joyspell/joyspell/internal/words"
)

// Limits on the form, since each field that it writes takes a pass over the file.
const (
	maxLayers = 32
	maxLines  = 5000
)

// A field is a name and a value in TOML. With no value, it is left out of the file.
type field struct{ name, value string }

// Write returns a file with the draft's keys and rules in place of its own. An empty file starts a new one.
func (d Draft) Write(file string) (string, error) {
	if len(d.Layers) == 0 || len(d.Layers) > maxLayers || strings.Count(file, "\n") > maxLines {
		return "", words.FormLimits.With(maxLayers, maxLines)
	}
	file = cmp.Or(file, "format = 1\nkind = \"keyboard\"\n")
	if err := toml.Unmarshal([]byte(file), new(rules)); err != nil {
		return "", words.NotTOML.With(err.Error())
	}
	text := filetext.Read(file).WithLayers(len(d.Layers))
	for _, f := range d.fields() {
		text = text.Update(filetext.Top, f.name, f.value)
	}
	for i, layer := range d.Layers {
		for _, f := range slices.Backward(d.fieldsOf(layer)) { // each new one goes first
			text = text.Update(i, f.name, f.value)
		}
	}
	return strings.TrimRight(text.String(), "\n") + "\n", nil
}

func (d Draft) fields() []field {
	var edges, start, compose string
	// A file that says nothing of its edges stops at them, and learn takes it for a draft.
	if d.Horizontal != "stop" || d.Vertical != "stop" {
		edges = filetext.Table(filetext.Pair("horizontal", d.Horizontal), filetext.Pair("vertical", d.Vertical))
	}
	var labels, moves []string
	for i, l := range d.Layers {
		labels, moves = append(labels, l.labels()...), append(moves, d.offsetMoves(l)...)
		switch {
		case l.Start == nil || !l.has(*l.Start):
		case i == 0:
			start = filetext.Quote(l.Start.place())
		default:
			start = filetext.Quote(l.Name + ":" + l.Start.place())
		}
	}
	if slices.Contains(labels, "ㄱ") && slices.Contains(labels, "ㅏ") { // keys for these make syllables
		compose = filetext.Quote("hangul")
	}
	return []field{{"edges", edges}, {"wide", d.wide()}, {"start", start}, {"compose", compose}, {"move", list(moves)}}
}

// fieldsOf has every field that a layer can have, so that none is left from another layer.
func (d Draft) fieldsOf(l Layer) []field {
	var jobs, afterTyping, land string
	if slices.Contains(l.labels(), shift) {
		jobs = filetext.Table(filetext.Pair("shift", keyTo(d.shiftLeadsTo(l.Name))))
	}
	if l.AfterTyping != "" {
		afterTyping = filetext.Quote(l.AfterTyping)
	}
	if slices.ContainsFunc(d.Layers, func(other Layer) bool { return !l.covers(other) }) {
		arrival := unknown
		if l.Arrival != nil && l.has(*l.Arrival) {
			arrival = l.Arrival.place()
		}
		land = filetext.Table(filetext.Pair(filetext.Quote(device.NoCell), arrival))
	}
	var rows []string
	for _, row := range l.Rows {
		rows = append(rows, filetext.Quote(strings.Join(row, " ")))
	}
	return []field{
		{"name", filetext.Quote(l.Name)}, {"jobs", jobs}, {"after-typing", afterTyping}, {"land", land},
		{"rows", cmp.Or(list(rows), "[]")}, {name: "long"}, {name: "rows-from"}, {name: "stay-after"},
	}
}

// covers reports whether a layer has a key wherever another has one.
func (l Layer) covers(other Layer) bool {
	return !slices.ContainsFunc(other.cells(), func(c Cell) bool { return !l.has(c) })
}

// wide lists each label that touches another cell with the same label.
func (d Draft) wide() string {
	wide := map[string]bool{}
	for _, l := range d.Layers {
		for _, c := range l.cells() {
			for _, next := range []Cell{{c.Row, c.Column + 1}, {c.Row + 1, c.Column}} {
				if l.has(next) && l.at(next) == l.at(c) && l.at(c) != none {
					wide[filetext.Quote(l.at(c))] = true
				}
			}
		}
	}
	if len(wide) == 0 {
		return ""
	}
	return "[" + strings.Join(slices.Sorted(maps.Keys(wide)), ", ") + "]"
}

// list puts each item on a line of its own. With none, it returns no value.
func list(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "[\n  " + strings.Join(items, ",\n  ") + ",\n]"
}
