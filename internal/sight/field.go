package sight

import (
	"image"
	"maps"
	"slices"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/machine"
)

// A field is what is known of where the text shows. Nobody says where that is:
// it is where the picture changes at every edit, and at no other time.
//
// Each edit is made between two spells. It comes a full wait after the one
// before, so that search results which load late are not taken for its work.
type field struct {
	keys     area // where no field is
	restless area // where the picture changes by itself
	reach    int  // how far from one character the next may be

	parts  []change // where every edit so far has shown; none before the first that did
	echoes int      // how many edits have
	// wasStill says that the field has kept still from one edit to the next. One that hides a character after a while never does.
	wasStill bool

	untouched span // before the first edit, for as long as no edit may have gone unseen
	after     span // the last edit
	editedAt  time.Time
}

func newField(a *Album) field {
	f := field{keys: area{}, restless: area{}}
	maps.Copy(f.restless, a.Restless)
	var heights []int
	for _, k := range a.keys() {
		f.keys.add(k.Rect)
		heights = append(heights, k.Rect.Dy())
	}
	f.reach = median(heights)
	return f
}

// edit makes a press that should change the text or submit it, and sees what came of that.
func (e *Eyes) edit(action machine.Action) machine.Echo {
	f, page := &e.field, e.album.Pages[e.album.showing]
	isFirst := f.editedAt.IsZero()
	if isFirst {
		f.after = e.spell(page.steadier, nil)
	} else {
		e.wait(action.Wait - e.now.Sub(f.editedAt))
	}
	before := e.spell(page.steadier, nil)
	isStill := f.checkStill(before, f.limit(page, before))
	meant, seen := e.seen, e.surely()
	switch {
	case e.err != nil:
		return machine.Withheld
	case !isStill:
		return machine.Strayed
	case seen != meant:
		return machine.Withheld
	}
	if isFirst {
		f.untouched = before
	}
	e.press(action.Press)
	if f.editedAt = e.now; action.Edit == machine.Submits {
		f.after = before
		return machine.NoEcho
	}
	e.wait(belief.Moment)
	for {
		isLast := e.now.Sub(f.editedAt) >= action.Wait-belief.LongestBlank
		f.after = e.spell(page.steadier, nil)
		if echo := f.judge(before, f.limit(page, before), action.Edit); echo >= machine.Changed || isLast || e.err != nil {
			return echo
		}
	}
}

// surely looks until it is sure, or for as long as a highlight may blink.
func (e *Eyes) surely() belief.Observation {
	seen := e.look()
	for start := e.now; seen.Unsure && e.now.Sub(start) < belief.LongestBlank; seen = e.look() {
		e.wait(belief.Moment / 3)
	}
	return seen
}

// limit returns the least change that is more than a camera's noise.
func (f *field) limit(p *page, s span) int { return max(plain, 3*p.steadier.noise(s)) }

// changes returns those that may be in the field.
func (f *field) changes(before, after span, limit int) []change {
	return after.changes(before, limit, f.keys)
}

func (f *field) isNear(r image.Rectangle) bool {
	return slices.ContainsFunc(f.parts, func(part change) bool { return part.Inset(-f.reach).Overlaps(r) })
}

// checkStill compares a spell with the one after the last edit. It reports false if the field has changed by itself.
func (f *field) checkStill(now span, limit int) bool {
	late := f.changes(f.after, now, limit)
	for _, c := range late {
		if !f.isNear(c.Rectangle) {
			f.restless.add(c.Rectangle)
		}
	}
	isStill := slices.ContainsFunc(f.parts, func(part change) bool {
		return !slices.ContainsFunc(late, func(c change) bool {
			return part.Inset(-f.reach).Overlaps(c.Rectangle) && now.leaves(f.after, c.Rectangle, limit)
		})
	})
	f.wasStill = f.wasStill || (isStill && f.echoes > 1)
	return isStill || !f.wasStill
}

// judge says what an edit did, from the spells before and after it.
func (f *field) judge(before span, limit int, edit machine.Edit) machine.Echo {
	changes := slices.DeleteFunc(f.changes(before, f.after, limit), func(c change) bool {
		return !f.isNear(c.Rectangle) && f.restless.touches(c.Rectangle)
	})
	near := slices.DeleteFunc(slices.Clone(changes), func(c change) bool { return !f.isNear(c.Rectangle) })
	switch {
	case f.parts == nil && len(changes) > 0:
		f.parts, f.echoes = changes, 1
		if f.untouched.Low.Values != nil && f.isQuiet(f.untouched, before) {
			return machine.ChangedFirst
		}
		return machine.Changed
	case len(near) > 0:
		f.parts = near
		f.echoes++
		return machine.Changed
	case f.parts == nil:
		if edit == machine.MayNotShow {
			f.untouched = span{}
		}
		return machine.Unclear
	case f.echoes == 1 && len(changes) > 0: // so the first change may not have been the field's
		return machine.Unclear
	case edit == machine.MayNotShow && !f.showsSpaces(limit), !f.isQuiet(before, f.after):
		return machine.Unclear
	}
	return machine.Unchanged
}

// isQuiet reports whether some part of the field is so exactly as it was, that no dot could hide in it.
func (f *field) isQuiet(before, after span) bool {
	return !slices.ContainsFunc(f.parts, func(part change) bool {
		c := after.changeIn(part.Inset(-f.reach), before, f.keys)
		return slices.Max(c.ways[:]) > faint
	})
}

// showsSpaces reports whether the last character moved a caret or the other
// characters, as a space then would. The first may only have replaced a hint.
func (f *field) showsSpaces(limit int) bool {
	return f.echoes > 1 && !slices.ContainsFunc(f.parts, func(part change) bool { return !part.isDisplacement(limit) })
}
