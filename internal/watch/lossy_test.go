package watch

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// A lossyTV is a simulated screen behind a bad remote. Its clock moves only when it is waited for.
type lossyTV struct {
	screen *simulator.Screen
	now    time.Time

	arrivals    func(press int) int                         // how many times a press arrives; presses count from 1
	latency     func(press int) time.Duration               // and how late
	show        func(belief.Observation) belief.Observation // what the observer makes of the truth
	failsAt     int                                         // the press that arrives, but ends in an error
	afterSubmit belief.Observation

	presses, stepsBack, unknownMoves int
	pressing                         string    // the button, for arrivals to go by
	onWay                            []arrival // in order
}

type arrival struct {
	button int
	at     time.Time
}

// newLossyTV returns a TV that has no faults yet, and a trial that watches it.
func newLossyTV(t *testing.T, d *device.Device, truth device.Options) (*lossyTV, *trial) {
	t.Helper()
	tv := &lossyTV{
		now:      time.Unix(0, 0),
		arrivals: func(int) int { return 1 },
		latency:  func(int) time.Duration { return 0 },
		show:     func(o belief.Observation) belief.Observation { return o },
	}
	tv.open(t, d, truth)
	return tv, &trial{tv: tv, device: d}
}

// open puts up a new keyboard.
func (tv *lossyTV) open(t testing.TB, d *device.Device, truth device.Options) {
	t.Helper()
	rules, start, err := d.Resolve(truth)
	if err != nil {
		t.Fatal(err)
	}
	tv.screen, err = simulator.New(rules, start)
	if err != nil {
		t.Fatal(err)
	}
	tv.presses, tv.onWay = 0, nil
}

// badRemote loses one press in ten, and doubles one in twenty.
func badRemote(random *rand.Rand) func(int) int {
	return func(int) int {
		switch random.IntN(20) {
		case 0, 1:
			return 0
		case 2:
			return 2
		}
		return 1
	}
}

func keyOnly(o belief.Observation) belief.Observation { return belief.Observation{Key: o.Key} }

func masked(o belief.Observation) belief.Observation {
	o.Text = strings.Repeat("•", len(device.Split(o.Text)))
	return o
}

func (tv *lossyTV) Now() time.Time { return tv.now }

func (tv *lossyTV) Wait(ctx context.Context, d time.Duration) error {
	if ctx.Err() != nil {
		return words.Interrupted
	}
	tv.now = tv.now.Add(d)
	return nil
}

func (tv *lossyTV) Press(_ context.Context, p remote.Press) error {
	if p.Button == "" { // it is the way back, which no device has
		tv.stepsBack++
		return nil
	}
	tv.presses++
	tv.pressing = p.Button
	for range tv.arrivals(tv.presses) {
		tv.onWay = append(tv.onWay, arrival{tv.screen.Rules.Button(p.Button), tv.now.Add(tv.latency(tv.presses))})
	}
	if tv.presses == tv.failsAt {
		return words.TargetTimedOut
	}
	return nil
}

func (tv *lossyTV) Observe(context.Context) (belief.Observation, error) {
	tv.catchUp(tv.now)
	if tv.screen.Submitted {
		return tv.afterSubmit, nil
	}
	k, cursor := tv.screen.Rules.Keyboard, device.State(tv.screen.Cursor)
	key, layer := k.Cells[cursor].Label, k.LayerOf(cursor).Name
	return tv.show(belief.Observation{Key: key, Layer: layer, Text: tv.screen.Text(), HasText: true}), nil
}

// catchUp makes the presses that have arrived. One that the file calls unknown does nothing.
func (tv *lossyTV) catchUp(now time.Time) {
	for len(tv.onWay) > 0 && !tv.onWay[0].at.After(now) {
		if _, err := tv.screen.Press(tv.onWay[0].button); err != nil {
			tv.unknownMoves++
		}
		tv.onWay = tv.onWay[1:]
	}
}

// holds reports whether, once every press has arrived, the text is entered.
func (tv *lossyTV) holds(text string) bool {
	tv.catchUp(tv.now.Add(time.Hour))
	return tv.screen.Text() == text && tv.screen.Finished()
}

func (tv *lossyTV) wantText(t *testing.T, text string) {
	t.Helper()
	if !tv.holds(text) {
		t.Fatalf("the screen holds %q, submitted %t; want %q", tv.screen.Text(), tv.screen.Submitted, text)
	}
}
