package devicefile

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// layOut makes a cell of each label in the rows.
func (c *compiler) layOut() error {
	labels := 0 // growing the slice instead would take a third of the time to load
	for _, rows := range c.layerRows {
		labels += countLabels(rows.short)
	}
	c.Cells = make([]device.Cell, 0, min(labels, device.MaxStates))

	for i := range c.Layers {
		layer := &c.Layers[i]
		layer.First = device.State(len(c.Cells))
		if err := c.layOutLayer(i); err != nil {
			return err
		}
		layer.End = device.State(len(c.Cells))
		if layer.First == layer.End {
			return at("layer").item(i).key("rows").wrong(words.LayerHasNoKeys.With(layer.Name))
		}
	}
	return nil
}

func (c *compiler) layOutLayer(layer int) error {
	rows := c.layerRows[layer]
	for r, row := range rows.short {
		for column, label := range row.labels {
			if label == gap {
				continue
			}
			if len(c.Cells) == device.MaxStates {
				return row.where.wrong(words.TooManyCells)
			}
			cell := device.Cell{Layer: layer, Row: r, Column: column, Label: label, Key: device.State(len(c.Cells))}
			if rows.long != nil {
				cell.Long = rows.long[r].labels[column]
			}
			c.Cells = append(c.Cells, cell)
		}
	}
	return nil
}

// A line is the cells of one row or column of one layer, in order.
type line []device.State

// findLines lists the rows and columns that have cells, layer after layer.
func (c *compiler) findLines() error {
	all := make(line, len(c.Cells))
	for s := range all {
		all[s] = device.State(s)
	}
	for _, layer := range c.Layers {
		var columns []line
		rowStart := layer.First
		for s := layer.First; s < layer.End; s++ {
			if c.EndsRow(s) {
				c.rows = append(c.rows, all[rowStart:s+1])
				rowStart = s + 1
			}
			column := c.Cells[s].Column
			for len(columns) <= column {
				columns = append(columns, nil)
			}
			columns[column] = append(columns[column], s)
		}
		c.columns = append(c.columns, slices.DeleteFunc(columns, func(l line) bool { return l == nil })...)
	}
	return nil
}

// joinWideKeys gives one Key to the touching cells of each wide label.
// It uses union-find over each cell's neighbours to the left and above.
func (c *compiler) joinWideKeys() error {
	if len(c.file.Wide) == 0 {
		return nil
	}
	wide := make(map[string]bool, len(c.file.Wide))
	for i, label := range c.file.Wide {
		wide[nfc(label)] = true
		if device.IsToken(label) && label != gap && !c.jobNames[label] {
			if _, err := c.parseJob(label); err != nil {
				return at("wide").item(i).wrong(err)
			}
		}
	}
	for _, l := range slices.Concat(c.rows, c.columns) {
		for i := 1; i < len(l); i++ {
			a, b := &c.Cells[l[i-1]], &c.Cells[l[i]]
			touching := b.Row+b.Column == a.Row+a.Column+1
			if touching && a.Label == b.Label && wide[a.Label] {
				x, y := c.keyOf(l[i-1]), c.keyOf(l[i])
				c.Cells[max(x, y)].Key = min(x, y)
			}
		}
	}
	for s := range device.State(len(c.Cells)) {
		c.Cells[s].Key = c.keyOf(s)
	}
	return nil
}

// keyOf follows Key fields to a key's first cell, and shortens the way as it goes.
func (c *compiler) keyOf(s device.State) device.State {
	for c.Cells[s].Key != s {
		parent := c.Cells[s].Key
		c.Cells[s].Key = c.Cells[parent].Key
		s = c.Cells[s].Key
	}
	return s
}
