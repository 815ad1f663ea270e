package devicefile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// A row is the labels of one row of keys, gaps included.
type row struct {
	labels []string
	where  path // of the string that it was written in
	shared bool // taken from another layer
}

// layerRows are what a short and a long press do on a layer. long may be nil.
type layerRows struct{ short, long []row }

func nfc(s string) string { return norm.NFC.String(s) }

// nameLayers lets the other stages find a layer by its name.
func (c *compiler) nameLayers() error {
	if len(c.file.Layers) == 0 {
		return at("kind").wrong(words.KeyboardNeedsLayer)
	}
	for i, layer := range c.file.Layers {
		name := cmp.Or(layer.Name, strconv.Itoa(i+1))
		if _, taken := c.layerNamed[name]; taken {
			return at("layer").item(i).key("name").wrong(words.LayerNamedTwice.With(name))
		}
		c.layerNamed[name] = i
		c.Layers[i].Name = name
	}
	return nil
}

// readRows splits every layer's rows into labels, and adds those that it shares.
func (c *compiler) readRows() error {
	shared := 0 // gaps are not cells, so the limit on cells does not cover this
	for i, layer := range c.file.Layers {
		where := at("layer").item(i)
		rows := layerRows{c.splitRows(where.key("rows"), layer.Rows), c.splitRows(where.key("long"), layer.Long)}
		if layer.RowsFrom != "" {
			source, err := c.layerIndex(layer.RowsFrom)
			if err != nil {
				return where.key("rows-from").wrong(err)
			}
			if source >= i {
				return where.key("rows-from").wrong(words.RowsFromLaterLayer.With(layer.RowsFrom))
			}
			rows.short = completeRows(rows.short, c.layerRows[source].short)
			rows.long = completeRows(rows.long, c.layerRows[source].long)
			shared += len(rows.short) + countLabels(rows.short)
			if shared > MaxSize {
				return where.key("rows-from").wrong(words.TooManyCells)
			}
		}
		if layer.Long != nil || rows.long != nil {
			if err := rows.checkShape(where, c.Layers[i].Name); err != nil {
				return err
			}
		}
		c.layerRows = append(c.layerRows, rows)
	}
	return nil
}

// completeRows adds the rows that another layer has below the given ones.
func completeRows(given, other []row) []row {
	for _, r := range other[min(len(given), len(other)):] {
		r.shared = true
		given = append(given, r)
	}
	return given
}

func countLabels(rows []row) (labels int) {
	for _, r := range rows {
		labels += len(r.labels)
	}
	return labels
}

func (r layerRows) checkShape(where path, layer string) error {
	if len(r.long) != len(r.short) {
		return where.key("long").wrong(words.LongRowsDiffer.With(layer, len(r.short), len(r.long)))
	}
	for i, long := range r.long {
		if cells := len(r.short[i].labels); len(long.labels) != cells {
			return long.where.wrong(words.LongCellsDiffer.With(layer, i+1, cells, len(long.labels)))
		}
	}
	return nil
}

// splitRows makes a row of each string, or of each line of one that has several.
func (c *compiler) splitRows(where path, texts []string) (rows []row) {
	for i, text := range texts {
		where := where.item(i)
		lines := linesWithKeys(text)
		if len(lines) < 2 || !c.file.reinterpret(where.wrong(words.RowsInOneString)) {
			lines = []string{text}
		}
		for _, line := range lines {
			rows = append(rows, row{labels: c.splitLabels(where, nfc(line)), where: where})
		}
	}
	return rows
}

func linesWithKeys(text string) []string {
	if !strings.Contains(text, "\n") {
		return nil
	}
	isBlank := func(line string) bool { return strings.TrimSpace(line) == "" }
	return slices.DeleteFunc(strings.Split(text, "\n"), isBlank)
}

// splitLabels splits a row at white space.
// An ideographic space between plain spaces separates nothing, so it is a key.
func (c *compiler) splitLabels(where path, line string) (labels []string) {
	if !strings.Contains(line, device.IdeographicSpace) {
		return strings.Fields(line)
	}
	isPlainSpace := func(r rune) bool { return r <= unicode.MaxASCII && unicode.IsSpace(r) }
	for field := range strings.FieldsFuncSeq(line, isPlainSpace) {
		if field == device.IdeographicSpace && c.file.reinterpret(where.wrong(words.IdeographicSpaceIgnored)) {
			labels = append(labels, field)
		} else {
			labels = append(labels, strings.Fields(field)...)
		}
	}
	return labels
}
