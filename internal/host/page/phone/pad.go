package phone

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/host/page"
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

func (r *Remote) press(w http.ResponseWriter, req *http.Request) {
	var body struct {
		Button string `json:"button"`
	}
	if !page.Decode(w, req, &body) {
		return
	}
	if buttons := r.pad.buttons(); !slices.Contains(buttons, body.Button) {
		page.Refuse(w, req, http.StatusUnprocessableEntity, words.PadLacks.With(body.Button, words.Instead(body.Button, buttons)))
		return
	}
	r.sending.forget() // the screen is no longer where a stopped send left it
	r.disturbLesson()
	press := r.pad.binding.Press(simulator.Event{Button: r.pad.device.Button(body.Button)})
	err := r.connection.use(r.ctx, func() error {
		return r.settings.Link.PressEach(r.ctx, slices.Values([]remote.Press{press}))
	})
	if err != nil {
		page.Refuse(w, req, http.StatusBadGateway, err)
		return
	}
	page.Answer(w, http.StatusOK, struct{}{})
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
