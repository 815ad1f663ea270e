package sight

import (
	"image"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/words"
)

// A camera takes frames through a host whose looks give pictures. Its first error
// stops it: from then on it presses nothing, and gives the last frame again.
type camera struct {
	do  machine.Host
	err error

	picture    image.Image // the last
	frame      frame
	began, now time.Time // of the last action
}

func (c *camera) act(action machine.Action) (outcome machine.Outcome) {
	if c.err != nil {
		return machine.Outcome{Began: c.now, Now: c.now, Err: c.err}
	}
	outcome = c.do(action)
	c.began, c.now, c.err = outcome.Began, outcome.Now, outcome.Err
	return outcome
}

func (c *camera) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

func (c *camera) press(p remote.Press) { c.act(machine.Action{Kind: machine.Press, Press: p}) }
func (c *camera) wait(d time.Duration) { c.act(machine.Action{Kind: machine.Wait, Wait: d}) }

func (c *camera) take() frame {
	if outcome := c.act(machine.Action{Kind: machine.Look}); c.err == nil {
		c.picture, c.frame = outcome.Picture, newFrame(outcome.Picture)
	}
	return c.frame
}

// takeLike takes a frame that can be compared with an earlier one.
func (c *camera) takeLike(earlier frame) frame {
	if f := c.take(); f.Size == earlier.Size {
		return f
	}
	c.fail(words.PictureChangedSize)
	return earlier
}

// takeFirst takes a frame that shows something. A camera's first pictures may not.
func (c *camera) takeFirst() frame {
	f := c.take()
	for start := c.now; c.err == nil && f.isBlank(); f = c.take() {
		if c.now.Sub(start) > belief.LongestBlank {
			c.fail(words.PictureIsBlank)
		}
		c.wait(belief.Moment / 3)
	}
	return f
}

// leastFrames is the fewest in a spell. If a camera is slower than a blink, they catch both phases by chance.
const leastFrames = 5

// spell returns the span of frames over a whole blink. Each is like an earlier frame, and is steadied first.
func (c *camera) spell(like frame, steady func(frame) frame) (s span) {
	start := c.now
	for n := 0; n == 0 || (c.err == nil && (n < leastFrames || c.began.Sub(start) < belief.LongestBlank)); n++ {
		if n > 0 {
			c.wait(belief.LongestBlank/(2*leastFrames) - c.now.Sub(c.began))
		}
		f := steady(c.takeLike(like))
		if n == 0 {
			s, start = spanOf(f), c.began
		}
		s.widen(f)
	}
	return s
}
