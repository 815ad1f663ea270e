package sight

import (
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/machine"
)

// Eyes watch one keyboard through an album, for one send or lesson.
type Eyes struct {
	camera
	album    *Album
	keyboard *device.Keyboard
	field    field

	seen       belief.Observation // the last look that was sure
	unlitSince time.Time          // zero while a key is lit
	editedAt   time.Time          // zero before the first edit
}

// Open returns eyes that have seen nothing yet.
func (a *Album) Open(k *device.Keyboard) *Eyes {
	return &Eyes{album: a, keyboard: k, field: newField(a)}
}

// Through turns a host whose looks give pictures into one whose looks give keys, and whose edits have an echo.
func (e *Eyes) Through(do machine.Host) machine.Host {
	return func(action machine.Action) machine.Outcome {
		e.do, e.err = do, nil
		switch {
		case action.Kind == machine.Look:
			seen := e.look()
			return machine.Outcome{Began: e.began, Now: e.now, Seen: seen, Err: e.err}
		case action.Edit != machine.NoEdit:
			began := e.act(machine.Action{}).Now
			echo := e.edit(action)
			return machine.Outcome{Began: began, Now: e.now, Echo: echo, Err: e.err}
		}
		return e.act(action)
	}
}

func (e *Eyes) look() belief.Observation {
	f := e.take()
	if e.err != nil {
		return belief.Observation{}
	}
	seen := e.album.observation(e.album.read(f), e.keyboard)
	switch {
	case seen.Unsure:
	case !seen.Left():
		e.seen, e.unlitSince = seen, time.Time{}
	case e.unlitSince.IsZero():
		e.unlitSince, seen.Unsure = e.began, true
	default: // a highlight may blink, and a layer may fade in
		seen.Unsure = e.began.Sub(e.unlitSince) < belief.LongestBlank
	}
	return seen
}

// Check reports whether the album fits the screen, and knows the key that is lit.
// If it knows only the layer, it returns that; otherwise -1.
func (a *Album) Check(do machine.Host) (fits bool, layer int, err error) {
	c := camera{do: do}
	f := c.takeFirst()
	layer = -1
	for start := c.now; c.err == nil && c.began.Sub(start) < 2*belief.LongestBlank; f = c.take() {
		r := a.read(f)
		if r.key != noKey {
			return true, -1, nil
		}
		if r.layers != nil {
			layer = r.layers[0]
		}
		c.wait(belief.Moment / 3)
	}
	return false, layer, c.err
}
