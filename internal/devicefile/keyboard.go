package devicefile

import (
	"cmp"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
	"github.com/joyspell/joyspell/internal/words"
)

const longOK = device.LongPrefix + "ok"

// A compiler turns grids, keys and rules into a keyboard's table.
type compiler struct {
	*device.Keyboard
	device *device.Device
	file   *file

	layerNamed    map[string]int
	layerRows     []layerRows
	rows, columns []line
	labelled      map[layerLabel]device.State // made when first needed
	places        map[string]device.Place     // each as written, parsed once
	landings      []map[device.Place]string   // by layer: the entry of its land table for that place
	staysAfter    map[layerLabel]bool         // the keys that keep a one-shot layer
	jobNames      map[string]bool             // the tokens that layers define
	jobs          map[string]job              // each label, parsed once
	chars         []string
	charNamed     map[string]device.Char
}

func (f *file) compileKeyboard(d *device.Device) error {
	d.Keyboard = &device.Keyboard{Layers: make([]device.Layer, len(f.Layers)), RemembersLayer: f.RemembersLayer}
	c := &compiler{
		Keyboard:   d.Keyboard,
		device:     d,
		file:       f,
		layerNamed: map[string]int{},
		places:     map[string]device.Place{},
		staysAfter: map[layerLabel]bool{},
		jobNames:   map[string]bool{},
		jobs:       map[string]job{},
		charNamed:  map[string]device.Char{},
	}
	for _, stage := range []func() error{
		c.nameLayers, c.readRows, c.readJobNames, c.checkTokens, c.checkJoining,
		c.layOut, c.findLines, c.joinWideKeys,
		c.nameButtons, c.compileArrows, c.overrideMoves,
		c.readLandings, c.readOneShots, c.checkLayerJobs, c.compileKeys, c.compileButtons,
		c.compileEmptyRule, c.compileFullRule, c.compileJoining, c.findStart,
	} {
		if err := stage(); err != nil {
			return err
		}
	}
	d.Chars = device.NewCharset(c.chars)
	c.addWarnings()
	return nil
}

func (c *compiler) hasLongRows() bool {
	return slices.ContainsFunc(c.layerRows, func(rows layerRows) bool { return rows.long != nil })
}

func (c *compiler) nameButtons() error {
	names := slices.Clone(device.Common)
	if c.hasLongRows() {
		names = append(names, longOK)
	}
	for _, name := range names {
		if _, ok := c.file.Buttons[name]; ok {
			return at("buttons", name).wrong(words.ButtonHasJob.With(name))
		}
	}
	if err := setButtons(c.device, append(names, sortedKeys(c.file.Buttons)...)); err != nil {
		return err
	}
	c.Table = make([]device.Transition, len(c.Cells)*len(c.device.Buttons))
	return nil
}

// readOneShots checks each layer's after-typing, and notes the keys in its stay-after.
func (c *compiler) readOneShots() error {
	for i, layer := range c.file.Layers {
		if layer.AfterTyping != "" {
			if _, err := c.layerIndex(layer.AfterTyping); err != nil {
				return at("layer").item(i).key("after-typing").wrong(err)
			}
		}
		if len(layer.StayAfter) == 0 {
			continue
		}
		where := at("layer").item(i).key("stay-after")
		if layer.AfterTyping == "" {
			return where.wrong(words.StayAfterNeedsAfterTyping)
		}
		labels := c.labelsPressedIn(i)
		for j, label := range layer.StayAfter {
			if _, ok := slices.BinarySearch(labels, nfc(label)); !ok {
				return noSuchKey(where.item(j), label, labels)
			}
			c.staysAfter[layerLabel{i, nfc(label)}] = true
		}
	}
	return nil
}

// labelsPressedIn returns, sorted, the labels of a layer's keys and of the extra buttons.
func (c *compiler) labelsPressedIn(layer int) (labels []string) {
	for _, r := range slices.Concat(c.layerRows[layer].short, c.layerRows[layer].long) {
		labels = append(labels, r.labels...)
	}
	for _, label := range c.file.Buttons {
		labels = append(labels, nfc(label))
	}
	slices.Sort(labels)
	return labels
}

// compileKeys fills in what ok, short and long, does on each cell.
func (c *compiler) compileKeys() error {
	for s, cell := range c.Cells {
		if err := c.compileKey(device.State(s), dpad.OK, cell.Label, c.layerRows[cell.Layer].short); err != nil {
			return err
		}
	}
	if !c.hasLongRows() {
		return nil
	}
	button := c.device.Button(longOK)
	for s, cell := range c.Cells {
		label := cmp.Or(cell.Long, unknown) // a long press is unknown on a layer without long rows
		if err := c.compileKey(device.State(s), button, label, c.layerRows[cell.Layer].long); err != nil {
			return err
		}
	}
	return nil
}

func (c *compiler) compileKey(s device.State, button int, label string, rows []row) error {
	t, err := c.press(label, s)
	if err != nil {
		cell := c.Cells[s]
		return rows[cell.Row].where.wrong(words.InRow.With(c.Layers[cell.Layer].Name, cell.Row+1, err)).pointAt(label)
	}
	c.Transitions(s)[button] = t
	return nil
}

// compileButtons fills in what each extra button does, in every state.
func (c *compiler) compileButtons() error {
	for _, name := range sortedKeys(c.file.Buttons) {
		button, label := c.device.Button(name), nfc(c.file.Buttons[name])
		for s := range device.State(len(c.Cells)) {
			t, err := c.press(label, s)
			if err != nil {
				return at("buttons", name).wrong(words.InButton.With(name, err))
			}
			c.Transitions(s)[button] = t
		}
	}
	return nil
}

func (c *compiler) findStart() (err error) {
	if c.file.Start != "" {
		if c.Start, err = c.Locate(c.file.Start); err != nil {
			return at("start").wrong(err)
		}
	}
	c.StartWithText = c.Start
	if c.file.StartWithText != "" {
		if c.StartWithText, err = c.Locate(c.file.StartWithText); err != nil {
			return at("start-with-text").wrong(err)
		}
	}
	return nil
}
