package phone

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// padFile has the buttons that steer through a TV's menus to a text field.
const padFile = `format = 1
kind = "keyboard"
buttons = { back = "{none}" }
layer = [{ rows = ["{none}"] }]`

// A pad is those buttons, as the target presses them.
type pad struct {
	device  *device.Device
	binding *remote.Binding
}

func newPad(s Settings) (*pad, error) {
	d, err := devicefile.Parse("the pad", []byte(padFile))
	if err != nil {
		return nil, err
	}
	keys := s.Keys
	keys.WaitAfter = nil
	keys.Map = maps.Clone(keys.Map)
	maps.DeleteFunc(keys.Map, func(button, _ string) bool { return d.Button(button) < 0 })
	binding, err := remote.Bind(d, s.Link.Target.Remote(), keys)
	return &pad{device: d, binding: binding}, err
}

func (p *pad) buttons() (names []string) {
	for i, b := range p.device.Buttons {
		if p.binding.Has(i) {
			names = append(names, b.Name)
		}
	}
	return names
}

// press takes the turn for a button of the pad.
func (r *Remote) press(button string) (work, error) {
	if buttons := r.pad.buttons(); !slices.Contains(buttons, button) {
		return nil, words.PadLacks.With(button, words.Instead(button, buttons))
	}
	ctx := r.takeTurn(r.ctx, forPad)
	r.send = nil // the screen is no longer where a stopped send left it
	r.lesson.disturb()
	press := r.pad.binding.Press(simulator.Event{Button: r.pad.device.Button(button)})
	return func() error {
		defer r.endTurn(func() {})
		return r.plainCause(r.connection.use(ctx, func() error {
			return r.settings.Link.PressEach(ctx, press)
		}))
	}, nil
}

// A connection keeps a link open from one tap to the next, since a TV is slow to connect to.
type connection struct {
	link drive.Link

	mu   sync.Mutex
	idle *time.Timer // nil while it is closed
}

const idleTime = 30 * time.Second

// use calls f with the link open.
func (c *connection) use(ctx context.Context, f func() error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.idle != nil {
		c.idle.Stop()
	} else if err := c.link.Open(ctx); err != nil {
		return err
	}
	if err := f(); err != nil {
		c.link.Close()
		c.idle = nil
		return err
	}
	c.idle = time.AfterFunc(idleTime, c.close)
	return nil
}

func (c *connection) close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.idle != nil {
		c.idle.Stop()
		c.link.Close()
		c.idle = nil
	}
}
