// Package phonetest has a simulated TV, for the tests of a phone's remote here and in a browser.
package phonetest

import (
	"context"
	"errors"
	"strings"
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
	texts   []string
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

// receive counts a press, waits while it is held, and returns the error that loses it.
func (tv *TV) receive() error {
	tv.mu.Lock()
	tv.presses++
	press, h := tv.presses, tv.holds[tv.presses]
	tv.mu.Unlock()
	if h != nil {
		close(h.Reached)
		<-h.done
	}
	if tv.BeforePress == nil {
		return nil
	}
	return tv.BeforePress(press)
}

// Link returns a link to the TV.
func (tv *TV) Link() drive.Link { return drive.Link{Target: target{tv}, Timeout: time.Minute} }

// LinkWithText is Link for a TV that also takes text, a word at a time. Its screen
// ignores that, as an app's own keyboard does. Each word counts as a press.
func (tv *TV) LinkWithText() drive.Link {
	return drive.Link{Target: typist{target{tv}}, Timeout: time.Minute}
}

// Texts returns what the TV has been sent as text, with ⏎ for a submit.
func (tv *TV) Texts() string {
	tv.mu.Lock()
	defer tv.mu.Unlock()
	return strings.Join(tv.texts, "")
}

type typist struct{ target }

func (t typist) Remote() remote.Remote {
	r := t.target.Remote()
	r.Text = &remote.TextInput{Submits: true, Cut: func(text string) []string { return strings.SplitAfter(text, " ") }}
	return r
}

func (t typist) Type(_ context.Context, piece string, submit bool) error {
	if err := t.tv.receive(); err != nil {
		return err
	}
	t.tv.mu.Lock()
	defer t.tv.mu.Unlock()
	t.tv.texts = append(t.tv.texts, piece)
	if submit {
		t.tv.texts = append(t.tv.texts, "⏎")
	}
	return nil
}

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
	if err := tv.receive(); err != nil {
		return err
	}
	if tv.Deaf.Load() {
		return nil
	}
	tv.mu.Lock()
	defer tv.mu.Unlock()
	_, err := tv.screen.Press(tv.device.Button(p.Key))
	return err
}
