// Package phonetest has a simulated TV, for the tests of a phone's remote here and in a browser.
package phonetest

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// A TV is a target that shows a device in the simulator. It has the arrows and OK.
type TV struct {
	// BeforePress, if set, is told the number of each press from 1. Its error loses that press.
	BeforePress func(press int) error
	// Off makes every attempt to connect fail. Deaf loses every press, with no error.
	Off, Deaf atomic.Bool

	t      testing.TB
	device *device.Device

	mu      sync.Mutex
	screen  *simulator.Screen
	presses int
	holds   map[int]*Hold // by the number of the press
}

// NewTV returns a TV with a device freshly opened.
func NewTV(t testing.TB, d *device.Device) *TV {
	tv := &TV{t: t, device: d, holds: map[int]*Hold{}}
	tv.Reopen(device.Options{})
	return tv
}

// Reopen shows the device afresh.
func (tv *TV) Reopen(o device.Options) {
	rules, start, err := tv.device.Resolve(o)
	if err != nil {
		tv.t.Fatal(err)
	}
	tv.mu.Lock()
	defer tv.mu.Unlock()
	if tv.screen, err = simulator.New(rules, start); err != nil {
		tv.t.Fatal(err)
	}
}

// Screen returns a copy of what the TV shows.
func (tv *TV) Screen() *simulator.Screen {
	tv.mu.Lock()
	defer tv.mu.Unlock()
	return tv.screen.Clone()
}

// Presses returns how many presses have reached the TV, or are held.
func (tv *TV) Presses() int {
	tv.mu.Lock()
	defer tv.mu.Unlock()
	return tv.presses
}

// A Hold keeps one press waiting, so that a test can act in the middle of a job.
type Hold struct {
	Reached chan struct{} // closed once the press waits
	Release context.CancelFunc
	done    <-chan struct{}
}

// Hold makes the nth press from now wait, until it is released or the test ends.
func (tv *TV) Hold(n int) *Hold {
	ctx, release := context.WithCancel(tv.t.Context())
	h := &Hold{Reached: make(chan struct{}), Release: release, done: ctx.Done()}
	tv.mu.Lock()
	defer tv.mu.Unlock()
	tv.holds[tv.presses+n] = h
	return h
}

// arrive counts a press, waits while it is held, and returns its number.
func (tv *TV) arrive() int {
	tv.mu.Lock()
	tv.presses++
	press, h := tv.presses, tv.holds[tv.presses]
	tv.mu.Unlock()
	if h != nil {
		close(h.Reached)
		<-h.done
	}
	return press
}

// Link returns a link to the TV.
func (tv *TV) Link() drive.Link { return drive.Link{Target: target{tv}, Timeout: time.Minute} }

// KeyObserver returns an observer that sees the highlighted key, but not the text.
func (tv *TV) KeyObserver() drive.Observer { return keyObserver{tv} }

type keyObserver struct{ tv *TV }

func (o keyObserver) Observe(context.Context) (belief.Observation, error) {
	screen := o.tv.Screen()
	if screen.Submitted {
		return belief.Observation{}, nil
	}
	return belief.Observation{Key: screen.Rules.Keyboard.Cells[screen.Cursor].Label}, nil
}

type target struct{ tv *TV }

func (target) Remote() remote.Remote {
	keys := map[string]string{}
	for _, button := range device.Common {
		keys[button] = button
	}
	return remote.Remote{Name: "TV", Keys: keys}
}

func (target) Caveat() words.Message { return words.Verbatim("simulated") }
func (target) Close()                {}

func (t target) Open(context.Context) error {
	if t.tv.Off.Load() {
		return errors.New("dial tcp 127.0.0.1:8060: connect: connection refused")
	}
	return nil
}

func (t target) Press(_ context.Context, p remote.Press) error {
	tv := t.tv
	press := tv.arrive()
	if tv.BeforePress != nil {
		if err := tv.BeforePress(press); err != nil {
			return err
		}
	}
	if tv.Deaf.Load() {
		return nil
	}
	tv.mu.Lock()
	defer tv.mu.Unlock()
	_, err := tv.screen.Press(tv.device.Button(p.Key))
	return err
}
