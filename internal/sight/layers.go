package sight

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// A hop is a press that changes the layer, and does nothing else.
type hop struct {
	place  int // where the cursor must be
	cell   device.State
	button int
	to     device.State
}

// visitLayers goes to each layer that has not been seen, and then home.
func (w *walk) visitLayers() {
	const mostFailures = 7
	k := w.keyboard
	home := k.Cells[w.Start].Layer
	w.learnLayer(w.Start)
	for layer, failures := home, 0; w.err == nil; {
		h, found := w.nextHop(layer, func(to int) bool { return w.crawls[to] == nil })
		if !found && layer != home {
			h, found = w.nextHop(layer, func(to int) bool { return to == home })
		}
		if !found {
			return
		}
		want := k.Cells[h.to].Layer
		seen, isKnown := w.hop(layer, h)
		switch {
		case !isKnown && w.crawls[want] == nil:
			w.learnLayer(h.to)
			layer, failures = want, 0
		case isKnown && w.areTwins(seen, want):
			w.crawls[want] = cmp.Or(w.crawls[want], w.crawls[seen])
			layer = want
		case isKnown && failures < mostFailures: // the press was lost or doubled
			layer = seen
			failures++
		default:
			w.fail(words.LayerDidNotShow.With(k.Layers[want].Name, k.Layers[layer].Name))
		}
	}
}

// nextHop returns the first hop of the shortest way to a wanted layer.
func (w *walk) nextHop(from int, isWanted func(layer int) bool) (first hop, found bool) {
	firsts := map[int]hop{from: {}}
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for _, h := range w.hops(queue[0]) {
			to := w.keyboard.Cells[h.to].Layer
			if _, isKnown := firsts[to]; isKnown {
				continue
			}
			if firsts[to] = h; queue[0] != from {
				firsts[to] = firsts[queue[0]]
			}
			if isWanted(to) {
				return firsts[to], true
			}
			if w.crawls[to] != nil {
				queue = append(queue, to)
			}
		}
	}
	return hop{}, false
}

// hops lists a layer's hops, roughly the nearest first.
// One between twins is left out, since no picture could show that it was lost.
func (w *walk) hops(layer int) (hops []hop) {
	k, c := w.keyboard, w.crawls[layer]
	for at := range c.places {
		named, isKey := c.named[at]
		if !isKey {
			continue
		}
		cell, _ := k.At(layer, k.Cells[named].Row, k.Cells[named].Column) // the crawl may be a twin's
		for button, t := range k.Transitions(cell) {
			if !k.OnlyMoves(cell, button) || !w.Usable[button] || w.areTwins(layer, k.Cells[t.To].Layer) {
				continue
			}
			hops = append(hops, hop{at, cell, button, t.To})
		}
	}
	slices.SortStableFunc(hops, func(a, b hop) int { return cmp.Compare(abs(a.place-c.at), abs(b.place-c.at)) })
	return hops
}

// hop makes a hop, and returns the layer that then shows, if the album knows it.
func (w *walk) hop(from int, h hop) (layer int, isKnown bool) {
	c := w.crawls[from]
	c.budget = 4 * c.cells()
	// The cursor must also stay there: on another key, the press might type or submit.
	for settled := false; !settled && w.err == nil; settled = c.find() == h.place {
		if c.at = c.find(); c.at == noKey || !c.goTo(h.place) {
			w.fail(words.HighlightWasLost)
		}
	}
	w.pushOn(w.keyboard.Cells[h.cell].Label, h.button)
	pressed, since := w.now, w.now
	for layer = from; w.err == nil; w.wait(belief.Moment / 3) {
		seen := w.knownLayer(w.takeLike(c.last))
		if seen != layer {
			layer, since = seen, w.began
		}
		hasChanged := layer == noKey || !w.areTwins(layer, from)
		if w.began.Sub(since) >= belief.LongestBlank && (hasChanged || w.began.Sub(pressed) >= w.patience.Full()) {
			break
		}
	}
	return layer, layer != noKey
}

// knownLayer returns the layer that a frame shows just as the walk saw it, or noKey.
func (w *walk) knownLayer(f frame) int {
	r := w.Album.read(f)
	if r.layers == nil {
		return noKey
	}
	c, p := w.crawls[r.layers[0]], w.Album.Pages[r.layers[0]]
	var lit image.Rectangle
	if at, _ := c.page.lit(r.frame); at != noKey {
		lit = c.places[at].rect
	}
	if !isLike(p.misfitBeside(r.frame, p.Keys, lit), p.Misfit) {
		return noKey
	}
	return r.layers[0]
}

func (w *walk) cellsOf(layer int) []device.Cell {
	return w.keyboard.Cells[w.keyboard.Layers[layer].First:w.keyboard.Layers[layer].End]
}

// areTwins reports whether two layers have the same keys, as shift and caps often do. They may look the same.
func (w *walk) areTwins(a, b int) bool {
	return slices.EqualFunc(w.cellsOf(a), w.cellsOf(b), func(x, y device.Cell) bool {
		return x.Row == y.Row && x.Column == y.Column && x.Label == y.Label
	})
}

// standInForTwins gives a layer's page to its twins that have none. A look then names the key, but neither layer.
func (w *walk) standInForTwins(layer int) {
	for twin, p := range w.Album.Pages {
		if p.Keys == nil && w.areTwins(layer, twin) {
			w.Album.Pages[twin] = w.Album.Pages[layer]
		}
	}
}

// checkCase refuses a walk that began with the wrong case showing, and so has
// swapped two layers. Most capitals take more ink than their small letters.
func (w *walk) checkCase() {
	for _, small := range w.Album.Pages {
		for _, capitals := range w.Album.Pages {
			pairs, lighter := 0, 0
			for _, k := range small.Keys {
				upper := strings.ToUpper(k.Label)
				i := slices.IndexFunc(capitals.Keys, func(other key) bool { return other.Label == upper })
				if upper == k.Label || i < 0 || small == capitals || !centre(k.Rect).In(capitals.Keys[i].Rect) {
					continue
				}
				both := k.Rect.Union(capitals.Keys[i].Rect)
				if pairs++; capitals.ink(both) < 0.9*small.ink(both) {
					lighter++
				}
			}
			if pairs >= 8 && 3*lighter > 2*pairs {
				w.fail(words.CaseLooksSwapped.With(w.keyboard.LayerOf(w.Start).Name))
			}
		}
	}
}

// ink measures how much is drawn in a rectangle.
func (p *page) ink(r image.Rectangle) (sum float64) {
	for i := range p.Unlit.Low.within(r) {
		sum += p.Unlit.middle(i) * p.Unlit.middle(i)
	}
	return sum
}
