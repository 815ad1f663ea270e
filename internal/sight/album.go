package sight

import (
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
)

// An Album is what a keyboard looks like on one screen. It holds no part of the picture but the keys.
type Album struct {
	Size  image.Point // of its frames
	Pages []*page     // by layer; a layer that was not seen has no keys
	// Restless is where the picture changed during the walk, though nothing was typed.
	Restless area

	showing int // the layer that fitted last
}

// albumFormat is part of an album's name, so one of another format is never read. Raise it with any change to a frame.
const albumFormat = 2

// Name returns a name for a keyboard's album. It depends only on the keys, so a draft and the file learnt from it share one.
func Name(k *device.Keyboard) string {
	sum := sha256.New()
	for _, c := range k.Cells {
		fmt.Fprintf(sum, "%d %d %d %q\n", c.Layer, c.Row, c.Column, c.Label)
	}
	return fmt.Sprintf("%d-%.12x", albumFormat, sum.Sum(nil))
}

// Write writes an album for [Read]. It is JSON, because package gob takes time at the start of every command.
func (a *Album) Write(w io.Writer) error {
	packed := gzip.NewWriter(w)
	return errors.Join(json.NewEncoder(packed).Encode(a), packed.Close())
}

// Read reads an album. A damaged one fails its checksum.
func Read(r io.Reader) (*Album, error) {
	unpacked, err := gzip.NewReader(r)
	if err != nil {
		return nil, err
	}
	var a Album
	if err := json.NewDecoder(unpacked).Decode(&a); err != nil {
		return nil, err
	}
	if _, err := io.Copy(io.Discard, unpacked); err != nil { // the checksum is at the end
		return nil, err
	}
	return &a, nil
}

// A reading is what an album makes of a frame.
type reading struct {
	frame  frame // steadied
	layers []int // those that it may show; none if the keyboard is not there
	key    int   // the lit key of the first of them, or noKey
	sure   bool  // of that
}

func (a *Album) read(raw frame) reading {
	r := reading{frame: raw, key: noKey, sure: true}
	if raw.Size != a.Size {
		return r
	}
	var fits bool
	if r.frame, fits = a.steady(raw); !fits {
		return r
	}
	for layer, p := range a.Pages {
		if p.Keys != nil && p.fits(r.frame) {
			r.layers = append(r.layers, layer)
		}
	}

	// Layers may differ in one small sign. The highlight is left out of that comparison, since it may pulse.
	var lit image.Rectangle
	for _, layer := range r.layers {
		if i, _ := a.Pages[layer].lit(r.frame); i != noKey {
			lit = a.Pages[layer].Keys[i].Rect
		}
	}
	keys, misfits := a.Pages[r.layers[0]].Keys, map[int]int{}
	for _, layer := range r.layers {
		misfits[layer] = a.Pages[layer].misfitBeside(r.frame, keys, lit)
	}
	slices.SortStableFunc(r.layers, func(x, y int) int { return misfits[x] - misfits[y] })
	a.showing = r.layers[0]
	r.layers = slices.DeleteFunc(r.layers, func(layer int) bool { return !isLike(misfits[layer], misfits[a.showing]) })

	best := a.Pages[a.showing]
	if r.key, r.sure = best.lit(r.frame); r.key == noKey {
		return r
	}
	for _, layer := range r.layers[1:] {
		if i, _ := a.Pages[layer].lit(r.frame); i != noKey && a.Pages[layer].Keys[i].Label != best.Keys[r.key].Label {
			r.key, r.sure = noKey, false
			break
		}
	}
	return r
}

// steady steadies a frame by a page that fits it, if there is one.
func (a *Album) steady(raw frame) (_ frame, fits bool) {
	for n := range a.Pages {
		p := a.Pages[(a.showing+n)%len(a.Pages)]
		if p.Keys == nil {
			continue
		}
		if f := p.steady(raw); p.fits(f) {
			return f, true
		}
	}
	return raw, false
}

// observation puts a reading in a device's terms. It names the layer only if no other looks the same.
func (a *Album) observation(r reading, k *device.Keyboard) belief.Observation {
	if r.key == noKey {
		return belief.Observation{Unsure: !r.sure}
	}
	lit := a.Pages[r.layers[0]].Keys[r.key]
	seen := belief.Observation{Key: lit.Label, Row: lit.Row, Column: lit.Column}
	if len(r.layers) == 1 {
		seen.Layer = k.Layers[r.layers[0]].Name
	}
	return seen
}

// keys returns the keys of all the layers.
func (a *Album) keys() (keys []key) {
	for _, p := range a.Pages {
		keys = append(keys, p.Keys...)
	}
	return keys
}
