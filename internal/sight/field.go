package sight

import (
	"image"
	"maps"
	"slices"

	"github.com/joyspell/joyspell/internal/machine"
)

// A field is what is known of where the text shows. Nobody says where that is:
// it is where the picture changes at every edit, and at no other time.
type field struct {
	keys     area // where no field is
	restless area // where the picture changes by itself
	reach    int  // how far from one character the next may be

	parts  []change // where every edit so far has shown; none before the first that did
	echoes int      // how many edits have
	calm   []change // the parts that kept still between the last edit and this one
	// stillness is how often it has kept still from one edit to the next, or -1 if it once did not.
	stillness int

	untouched span // before the first edit, for as long as no edit may have gone unseen
	after     span // the last edit
}

func newField(a *Album) field {
	f := field{keys: area{}, restless: area{}}
	maps.Copy(f.restless, a.Restless)
	var heights []int
	for _, k := range a.keys() {
		f.keys.add(k.Rect.Inset(-halo)) // as far as a highlight changes a frame
		heights = append(heights, k.Rect.Dy())
	}
	f.reach = median(heights)
	return f
}

func (f *field) ignores(pixel image.Point) bool { return f.keys.has(pixel) || f.restless.has(pixel) }

// around returns where the character before or after a change may be.
func (f *field) around(c change) image.Rectangle { return c.Inset(-f.reach) }

func (f *field) isNear(c change, parts []change) bool {
	return slices.ContainsFunc(parts, func(part change) bool { return f.around(part).Overlaps(c.Rectangle) })
}

// noteCalm compares a vigil with the one after the last edit.
func (f *field) noteCalm(now vigil) {
	f.calm = nil
	for _, part := range f.parts {
		if now.changeIn(f.around(part), f.after, f.ignores).stays <= now.limit {
			f.calm = append(f.calm, part)
		}
	}
}

// hasStrayed reports whether all the field has changed by itself since the last edit.
// That means nothing in a field that is apt to, such as one that hides each character after a while.
func (f *field) hasStrayed(now span) bool {
	if f.stillness > 1 && f.calm == nil {
		return true
	}
	if slices.ContainsFunc(f.parts, func(part change) bool { return f.isQuiet(part, f.after, now) }) && f.stillness >= 0 {
		f.stillness++
	} else if f.parts != nil {
		f.stillness = -1
	}
	return false
}

// noteRestless is for two spells before the first edit. The background may be another than during the walk.
func (f *field) noteRestless(earlier, later span, limit int) {
	for _, c := range later.changes(earlier, limit, f.keys.has) {
		for i := range later.Low.within(c.Rectangle) {
			if later.changeAt(earlier, i).peak() > limit {
				f.restless.addAround(later.Low.pixel(i))
			}
		}
	}
}

// news returns what has changed since a vigil: beside the parts of the field, and elsewhere.
func (f *field) news(before vigil, edit machine.Edit) (near, far []change) {
	for _, c := range f.after.changes(before.span, before.limit, f.ignores) {
		// A block caret may cover all that is new, so that nothing stays. Its move is far brighter than snow's.
		switch counts := c.stays > before.limit || c.peak() > 3*before.limit; {
		case counts && f.isNear(c, f.parts):
			near = append(near, c)
		case counts:
			far = append(far, c)
		case f.isNear(c, f.parts) && edit == machine.MayNotShow && 2*c.peak() > f.parts[0].peak(): // a thin one
			near = append(near, c)
		}
	}
	return near, far
}

// judge says what an edit did. Until it has seen a change, it is asked again, up to a last time.
func (f *field) judge(before vigil, edit machine.Edit, isLast bool) machine.Echo {
	near, far := f.news(before, edit)
	// A part that was not calm may be a film, which changes whether or not the field does.
	sure := slices.DeleteFunc(slices.Clone(near), func(c change) bool { return !f.isNear(c, f.calm) })
	switch {
	case len(sure) > 0:
		f.parts = sure
		f.echoes++
		return machine.Changed
	case far != nil && f.echoes == 0:
		f.parts, f.echoes = far, 1
		if f.untouched.Low.Values != nil && f.isAllQuiet(f.untouched, before.span) {
			return machine.ChangedFirst
		}
		return machine.Changed
	case far != nil && f.echoes == 1: // one of the two may have been a clock
		if isLast {
			f.parts = append(f.parts, far...)
		}
		return machine.Unclear
	case near != nil && f.calm == nil: // a field that hides its characters is never calm
		f.parts = near
		f.echoes++
		return machine.Changed
	case f.echoes == 0:
		if edit == machine.MayNotShow {
			f.untouched = span{}
		}
		return machine.Unclear
	case edit == machine.MayNotShow && !f.showsSpaces(), !f.isAllQuiet(before.span, f.after):
		return machine.Unclear
	}
	return machine.Unchanged
}

func (f *field) isAllQuiet(before, after span) bool {
	return !slices.ContainsFunc(f.parts, func(part change) bool { return !f.isQuiet(part, before, after) })
}

// isQuiet reports whether the line of a change is so nearly as it was, that not
// even a dot can have been added. A dot is taken to be at least a sixth as bright as that change.
func (f *field) isQuiet(part change, before, after span) bool {
	line := image.Rect(part.Min.X-f.reach, part.Min.Y, part.Max.X+f.reach, part.Max.Y)
	return max(
		after.changeIn(part.Rectangle, before, f.keys.has).peak(),
		after.changeIn(line, before, f.ignores).peak(),
		after.changeIn(line, before, f.keys.has).stays, // which snow does not
	) <= min(max(faint, part.peak()/6), plain)
}

// showsSpaces reports whether the last character moved a caret or the other
// characters, as a space then would. The first may only have replaced a hint.
func (f *field) showsSpaces() bool {
	return f.echoes > 1 && !slices.ContainsFunc(f.parts, func(part change) bool { return !part.isMove() })
}
