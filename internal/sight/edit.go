package sight

import (
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/machine"
)

// A vigil is a spell of watching the field.
type vigil struct {
	span
	// isSteady says that every frame showed the keyboard in its place. Otherwise the camera
	// was jogged, or something passed in front of it, and all the picture seems to change.
	isSteady bool
	limit    int // the least change that is more than the camera's noise
}

// edit makes a press that should change the text or submit it, between two vigils.
func (e *Eyes) edit(action machine.Action) machine.Echo {
	before, objection := e.prepare(action.Wait)
	if objection != machine.NoEcho {
		return objection
	}
	e.press(action.Press)
	e.editedAt = e.now
	if action.Edit == machine.Submits {
		e.field.after = before.span
		return machine.NoEcho
	}
	return e.awaitEcho(before, action)
}

// prepare watches the field before an edit, and may find a reason not to make it.
func (e *Eyes) prepare(fullWait time.Duration) (before vigil, objection machine.Echo) {
	f, isFirst := &e.field, e.editedAt.IsZero()
	if isFirst {
		f.after = e.watchField().span
	} else { // search results that load late must not be taken for this edit's work
		e.wait(fullWait - e.now.Sub(e.editedAt))
	}
	before = e.watchField()
	f.noteCalm(before)
	hasStrayed := f.hasStrayed(before.span)
	meant := e.seen
	seen := e.surely()
	switch {
	case e.err != nil:
		return before, machine.Withheld
	case hasStrayed:
		return before, machine.Strayed
	case seen != meant:
		return before, machine.Withheld
	}
	if isFirst {
		f.noteRestless(f.after, before.span, before.limit)
		f.untouched = before.span
	}
	return before, machine.NoEcho
}

// awaitEcho watches the field after an edit, until it has changed or the wait is over.
func (e *Eyes) awaitEcho(before vigil, action machine.Action) machine.Echo {
	e.wait(belief.Moment)
	for {
		isLast := e.now.Sub(e.editedAt) >= action.Wait-belief.LongestBlank
		after := e.watchField()
		e.field.after = after.span
		if !before.isSteady || !after.isSteady {
			e.field.untouched = span{}
			return machine.Unclear
		}
		echo := e.field.judge(before, action.Edit, isLast)
		if echo >= machine.Changed || isLast || e.err != nil {
			return echo
		}
	}
}

// watchField tries a few times for a steady vigil.
func (e *Eyes) watchField() (v vigil) {
	const tries = 3
	showing := e.album.Pages[e.album.showing]
	for try := 0; try < tries && !v.isSteady; try++ {
		v.isSteady = true
		v.span = e.spell(showing.Unlit.Low, func(raw frame) frame {
			f, fits := e.album.steady(raw)
			v.isSteady = v.isSteady && fits
			return f
		})
	}
	v.limit = max(plain, 3*showing.steadier.noise(v.span))
	return v
}

// surely looks until it is sure, or for as long as a highlight may blink.
func (e *Eyes) surely() belief.Observation {
	seen := e.look()
	for start := e.now; seen.Unsure && e.now.Sub(start) < belief.LongestBlank; seen = e.look() {
		e.wait(belief.Moment / 3)
	}
	return seen
}
