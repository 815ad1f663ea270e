package sight

import (
	"image"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/graph"
	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/simulator"
)

// A Walk makes an album. It presses arrows, and whatever only changes the layer.
type Walk struct {
	Binding *remote.Binding
	Usable  []bool // by button
	// Start is where the cursor should be. No picture shows a layer's name, so the layer must be right.
	Start device.State
	// Trusting says that the file's moves are true. The walk then ends as soon as it has found the file's keys.
	Trusting bool
	// LongestWait is the most that a press may take to show.
	LongestWait time.Duration
	// Report is told how many keys of the present layer have been found.
	Report func(keys int)
}

// A Tour is what a walk has seen.
type Tour struct {
	Album   *Album
	Opening belief.Observation // the key that was lit before the first press

	pictures []image.Image // by layer
}

type walk struct {
	Walk
	camera
	Tour
	keyboard   *device.Keyboard
	patience   belief.Patience
	first      *steadier // by the first frame, so that all layers lie alike
	brightness int       // of the highlight
	crawls     []*crawl  // by layer
	reached    []bool
}

// Run walks every layer that it can, and comes back to the first. The host's looks must give pictures.
func (options Walk) Run(do machine.Host) (*Tour, error) {
	k := options.Binding.Device.Keyboard
	w := &walk{Walk: options, camera: camera{do: do}, keyboard: k, patience: belief.NewPatience(options.LongestWait)}
	w.takeFirst()
	w.wait(belief.LongestBlank) // the keyboard may still be sliding in, or a camera finding its focus
	f := w.take()
	if w.err != nil {
		return nil, w.err
	}
	w.first, w.crawls = newSteadier(spanOf(f)), make([]*crawl, len(k.Layers))
	w.Album, w.pictures = &Album{Size: f.Size, Restless: area{}}, make([]image.Image, len(k.Layers))
	for range k.Layers {
		w.Album.Pages = append(w.Album.Pages, &page{})
	}
	_, w.reached = graph.Reach(len(k.Cells), []device.State{w.Start, k.Start}, w.appendNext)
	w.visitLayers()
	if w.checkCase(); w.err != nil {
		return nil, w.err
	}
	keys := w.Album.keys()
	for layer, p := range w.Album.Pages {
		if p.Keys != nil {
			p.keepOnly(keys)
			w.standInForTwins(layer)
		}
	}
	return &w.Tour, nil
}

// learnLayer crawls the layer that is showing, and adds it to the album.
func (w *walk) learnLayer(cell device.State) {
	c := w.begin(cell)
	if c.name(); w.err != nil {
		return
	}
	p := &page{Unlit: c.page.Unlit, steadier: c.page.steadier}
	for at, k := range c.page.Keys {
		if cell, isKey := c.named[at]; isKey {
			p.Keys = append(p.Keys, c.label(k, cell))
		}
	}
	if _, isKey := c.named[0]; isKey && c.layer == w.keyboard.Cells[w.Start].Layer {
		w.Opening = belief.Observation{Key: p.Keys[0].Label, Row: p.Keys[0].Row, Column: p.Keys[0].Column}
		w.Opening.Layer = w.keyboard.Layers[c.layer].Name
	}
	for at := range c.named {
		f := c.frames[at]
		p.Misfit = max(p.Misfit, p.misfitBeside(f, p.Keys, c.places[at].rect))
		p.KeysMisfit = max(p.KeysMisfit, p.keysMisfit(f))
		for i, v := range f.Values {
			if abs(p.Unlit.outside(i, v)) > plain && !f.pixel(i).In(c.places[at].rect.Inset(-halo)) {
				w.Album.Restless.addAround(f.pixel(i))
			}
		}
	}
	c.frames = nil
	w.crawls[c.layer], w.Album.Pages[c.layer], w.pictures[c.layer] = c, p, w.picture
}

func (c *crawl) label(k key, s device.State) key {
	cell := c.keyboard.Cells[s]
	k.Label = cell.Label
	for _, other := range c.named {
		if other != s && c.keyboard.Cells[other].Label == cell.Label {
			k.Row, k.Column = cell.Row+1, cell.Column+1
		}
	}
	return k
}

// push presses a button, and waits as long as the remote needs.
func (w *walk) push(button int) { w.pushOn("", button) }

func (w *walk) pushOn(label string, button int) {
	press := w.Binding.Press(simulator.Event{Button: button, Key: label})
	w.press(press)
	w.wait(press.Wait)
}

// filed returns where the file says that an arrow leads from a cell, or noCell.
func (w *walk) filed(from device.State, arrow int) device.State {
	if from == noCell || w.keyboard.Transitions(from)[arrow].Effect != device.None {
		return noCell
	}
	return w.keyboard.Transitions(from)[arrow].To
}

// appendNext appends the cells that the file's moves lead to, from a cell.
func (w *walk) appendNext(next []device.State, from device.State) []device.State {
	for button, t := range w.keyboard.Transitions(from) {
		if w.Usable[button] && t.Effect != device.Unknown {
			next = append(next, t.To)
		}
	}
	return next
}

func (w *walk) isReached(s device.State) bool { return w.reached[s] }
