package draft

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
)

// rules are the fields of a file that its device no longer shows.
type rules struct {
	Edges  struct{ Horizontal, Vertical string }
	Layers []struct {
		Jobs, Land  map[string]string
		AfterTyping string `toml:"after-typing"`
	} `toml:"layer"`
}

// Read returns as much of a keyboard as a draft can hold.
// It is whole if writing it back gives a keyboard on which every press does the same.
func Read(from *device.Device) (d Draft, whole bool) {
	var r rules
	_ = toml.Unmarshal([]byte(from.File), &r) // it has been read once already
	k := from.Keyboard
	d = Draft{Horizontal: cmp.Or(r.Edges.Horizontal, "stop"), Vertical: cmp.Or(r.Edges.Vertical, "stop")}
	for i, layer := range k.Layers {
		l := Layer{Name: layer.Name, AfterTyping: r.Layers[i].AfterTyping}
		if k.Start > 0 && k.Cells[k.Start].Layer == i {
			l.Start = new(cellOf(k, k.Start))
		}
		if place := r.Layers[i].Land[device.NoCell]; place != "" && place != unknown {
			if arrival, err := k.Locate(l.Name + ":" + place); err == nil {
				l.Arrival = new(cellOf(k, arrival))
			}
		}
		d.Layers = append(d.Layers, l)
	}
	for s, cell := range k.Cells {
		label := d.withoutJobs(cell.Label, k.Layers[cell.Layer].Name, r.Layers[cell.Layer].Jobs)
		d.Layers[cell.Layer].put(cellOf(k, device.State(s)), label)
	}

	for _, d.Offset = range []bool{true, false} {
		if (!d.Offset || d.isRagged()) && d.isSameAs(from) {
			return d, true
		}
	}
	return d, false
}

func cellOf(k *device.Keyboard, s device.State) Cell { return Cell{k.Cells[s].Row, k.Cells[s].Column} }

// put adds a key after all the others, with gaps before it if need be.
func (l *Layer) put(c Cell, label string) {
	for len(l.Rows) < c.Row {
		l.Rows = append(l.Rows, []string{gap})
	}
	if len(l.Rows) == c.Row {
		l.Rows = append(l.Rows, nil)
	}
	gaps := slices.Repeat([]string{gap}, c.Column-len(l.Rows[c.Row]))
	l.Rows[c.Row] = append(append(l.Rows[c.Row], gaps...), label)
}

// withoutJobs replaces a token that a layer defines with what it means, since a draft has no token of its own but shift.
func (d Draft) withoutJobs(label, layer string, jobs map[string]string) string {
	if !device.IsToken(label) {
		return label
	}
	switch meaning, isJob := jobs[label[1:len(label)-1]]; {
	case !isJob, label == shift && meaning == keyTo(d.shiftLeadsTo(layer)):
		return label
	case len(strings.Fields(meaning)) != 1: // such as "go to"
		return unknown
	default:
		return meaning
	}
}

func (d Draft) isRagged() bool {
	return slices.ContainsFunc(d.Layers, func(l Layer) bool { return len(d.sidesteps(l)) > 0 })
}

func (d Draft) isSameAs(original *device.Device) bool {
	file, err := d.Write(original.File)
	if err != nil {
		return false
	}
	written, err := devicefile.Parse(original.Name, []byte(file))
	return err == nil && reflect.DeepEqual(behaviourOf(written), behaviourOf(original))
}

// behaviourOf returns a keyboard without the names of its tokens, which change nothing that it does.
func behaviourOf(d *device.Device) device.Keyboard {
	k := *d.Keyboard
	k.Cells = slices.Clone(k.Cells)
	for i, cell := range k.Cells {
		if device.IsToken(cell.Label) {
			k.Cells[i].Label = ""
		}
	}
	return k
}
