package draw

import (
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/display"
)

// noCursor is the cursor of a grid that is drawn without one.
const noCursor device.State = -1

// A face is one of a cell's two labels.
type face func(device.Cell) string

func shortPress(c device.Cell) string { return c.Label }
func longPress(c device.Cell) string  { return c.Long }

// grid draws a layer of a keyboard, with each column as wide as its widest caption.
func grid(style display.Style, k *device.Keyboard, layer device.Layer, cursor device.State, label face) []string {
	var widths []int
	for s := layer.First; s < layer.End; s++ {
		column := k.Cells[s].Column
		for len(widths) <= column {
			widths = append(widths, 1)
		}
		widths[column] = max(widths[column], display.Width(caption(k, s, label)))
	}

	var lines []string
	var row strings.Builder
	column := 0
	for s := layer.First; s < layer.End; s++ {
		for ; column < k.Cells[s].Column; column++ {
			row.WriteString(strings.Repeat(" ", widths[column]+2))
		}
		text := caption(k, s, label)
		if s == cursor {
			row.WriteString(style.Cursor("[" + text + "]"))
		} else {
			row.WriteString(" " + text + " ")
		}
		row.WriteString(strings.Repeat(" ", widths[column]-display.Width(text)))
		column++
		if k.EndsRow(s) {
			lines = append(lines, " "+strings.TrimRight(row.String(), " "))
			row.Reset()
			column = 0
		}
	}
	return lines
}

// caption returns what to print on a cell. A wide key is labelled once in each row.
func caption(k *device.Keyboard, s device.State, label face) string {
	cell := k.Cells[s]
	if s > 0 && k.Cells[s-1].Key == cell.Key && k.Cells[s-1].Row == cell.Row {
		return "┄"
	}
	return display.Abridge(display.Safe(device.Caption(label(cell))), 12)
}
