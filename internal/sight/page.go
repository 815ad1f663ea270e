package sight

import (
	"image"
	"math"
)

// A page is what one layer looks like.
type page struct {
	Unlit span
	Keys  []key
	// The most that a look differed from Unlit during the walk, by misfit and by keysMisfit.
	Misfit, KeysMisfit int

	steadier *steadier
}

// A key is a place that lights up.
type key struct {
	Label       string
	Row, Column int // from 1; they are given only if another key of the layer has the same label

	Rect image.Rectangle
	Mark []int8 // what the highlight adds to Unlit, within Rect
}

// noKey is the index of no key.
const noKey = -1

// newKey returns the key that a frame shows lit, in a rectangle.
func (p *page) newKey(f frame, r image.Rectangle) key {
	k := key{Rect: r}
	for i := range f.within(r) {
		k.Mark = append(k.Mark, toValue(p.Unlit.outside(i, f.Values[i])))
	}
	return k
}

// glow returns how much of a key's mark a frame has: 1 for all. It also reports
// whether the mark explains most of what is unusual there.
func (p *page) glow(f frame, k key) (glow float64, explains bool) {
	var shared, mark, seen float64
	n := 0
	for i := range f.within(k.Rect) {
		v, m := float64(p.Unlit.outside(i, f.Values[i])), float64(k.Mark[n])
		shared, mark, seen = shared+v*m, mark+m*m, seen+v*v
		n++
	}
	return shared / mark, shared*shared > mark*seen/2
}

// lit returns the key that has over half of its mark, and twice the glow of any other.
// It is surely noKey if none has a quarter.
func (p *page) lit(f frame) (index int, sure bool) {
	var best, second float64
	explains := false
	for i, k := range p.Keys {
		glow, isMark := p.glow(f, k)
		if second = max(second, min(glow, best)); glow > best {
			best, index, explains = glow, i, isMark
		}
	}
	if best > 0.5 && best > 2*second && explains {
		return index, true
	}
	return noKey, best < 0.25
}

// misfit sums the squares of what is more than faintly unusual in a rectangle.
func (p *page) misfit(f frame, r image.Rectangle) (sum int) {
	for i := range f.within(r) {
		by := max(abs(p.Unlit.outside(i, f.Values[i]))-faint, 0)
		sum = min(sum+by*by, math.MaxInt32/8)
	}
	return sum
}

// misfitBeside is the misfit of all the keys, but for those that a highlight in a rectangle reaches.
func (p *page) misfitBeside(f frame, keys []key, lit image.Rectangle) (sum int) {
	reach := lit.Inset(-halo)
	for _, k := range keys {
		sum = min(sum+p.misfit(f, k.Rect)-p.misfit(f, k.Rect.Intersect(reach)), math.MaxInt32/8)
	}
	return sum
}

// keysMisfit is the misfit that three keys in four stay under. So a highlight, or a few greyed keys, do not count.
func (p *page) keysMisfit(f frame) int {
	misfits := make([]int, len(p.Keys))
	for i, k := range p.Keys {
		misfits[i] = p.misfit(f, k.Rect)
	}
	return quantile(misfits, min(0.75, 1-10/float64(max(len(misfits), 10))))
}

// isLike reports whether a misfit is as small as a usual one: under twice that, and one plain dot.
func isLike(misfit, usual int) bool { return misfit <= 2*usual+channels*plain*plain }

func (p *page) fits(f frame) bool { return isLike(p.keysMisfit(f), p.KeysMisfit) }

func (p *page) steady(f frame) frame {
	if p.steadier == nil {
		p.steadier = newSteadier(p.Unlit)
	}
	return p.steadier.steady(f)
}

// keepOnly forgets all of the picture that lies outside some keys, by letting any value stand there.
func (p *page) keepOnly(keys []key) {
	kept := p.Unlit.clone()
	for i := range kept.Low.Values {
		kept.Low.Values[i], kept.High.Values[i] = math.MinInt8, math.MaxInt8
	}
	for _, k := range keys {
		for i := range kept.Low.within(k.Rect) {
			kept.Low.Values[i], kept.High.Values[i] = p.Unlit.Low.Values[i], p.Unlit.High.Values[i]
		}
	}
	p.Unlit, p.steadier = kept, nil
}
