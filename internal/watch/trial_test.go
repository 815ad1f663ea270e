package watch

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/machine/machinetest"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

const ms = time.Millisecond

// A trial is a watched send for a test to adjust and run.
type trial struct {
	screen *screen
	tv     *machinetest.TV

	device *device.Device // what we take the screen to be
	remote remote.Remote  // if it has no name, a program that can press anything
	told   device.Options
	text   string
	job    send.Job

	scheduler *remote.Scheduler // kept from the first send, as a server keeps it
}

// newTrial returns a trial on a TV that has no faults yet.
func newTrial(t *testing.T, d *device.Device, text string) *trial {
	t.Helper()
	tr := &trial{device: d, text: text}
	tr.show(open(t, d, device.Options{}))
	return tr
}

// show puts another screen on a TV that has no faults yet.
func (tr *trial) show(s *screen) { tr.showWith(s, machinetest.Faults{}, 0) }

func (tr *trial) showWith(s *screen, faults machinetest.Faults, seed uint64) {
	tr.screen, tr.tv = s, machinetest.New(s, faults, seed)
}

// fourLetters is the file of a small keyboard with no submit.
const fourLetters = `edges = { horizontal = "stop", vertical = "stop" }
buttons = { back = "{delete}" }
layer = [{ rows = ["a b c d"] }]`

// badRemote loses one press in ten, and doubles one in twenty.
var badRemote = machinetest.Faults{Lost: 0.1, Doubled: 0.05}

// The ways in which a press can arrive, for [machinetest.TV.Arrivals].
var (
	lost  []time.Duration
	once  = []time.Duration{0}
	twice = []time.Duration{0, 0}
)

// badExceptForOK is badRemote, but every press of OK arrives once.
func badExceptForOK(random *rand.Rand) func(remote.Press) []time.Duration {
	return func(p remote.Press) []time.Duration {
		switch draw := random.Float64(); {
		case strings.HasSuffix(p.Button, "ok"):
		case draw < badRemote.Lost:
			return lost
		case draw < badRemote.Lost+badRemote.Doubled:
			return twice
		}
		return once
	}
}

// onPress lets a function change how each press arrives, after those that were given before it.
func (tr *trial) onPress(change func(p remote.Press, arrivals []time.Duration) []time.Duration) {
	before := tr.tv.Arrivals
	tr.tv.Arrivals = func(p remote.Press) []time.Duration {
		if before == nil {
			return change(p, once)
		}
		return change(p, before(p))
	}
}

// spoil decides how the nth press of a button arrives.
func (tr *trial) spoil(button string, nth int, spoilt []time.Duration) {
	presses := 0
	tr.onPress(func(p remote.Press, arrivals []time.Duration) []time.Duration {
		if p.Button != button {
			return arrivals
		}
		if presses++; presses != nth {
			return arrivals
		}
		return spoilt
	})
}

// meddleBefore presses buttons on another remote, just before our nth press.
func (tr *trial) meddleBefore(nth int, buttons ...string) {
	tr.onPress(func(_ remote.Press, arrivals []time.Duration) []time.Duration {
		if tr.tv.Presses == nth {
			for _, button := range buttons {
				tr.tv.Inject(remote.Press{Button: button}, 0)
			}
		}
		return arrivals
	})
}

// misreadFrom changes every look, once so many presses have been made.
func (tr *trial) misreadFrom(presses int, change func(*belief.Observation)) {
	tr.tv.Observer = func(seen belief.Observation) belief.Observation {
		if tr.tv.Presses >= presses {
			change(&seen)
		}
		return seen
	}
}

// schedule plans the trial's text, at 300 ms a press.
func (tr *trial) schedule(ctx context.Context) (err error) {
	if tr.scheduler == nil {
		if tr.remote.Name == "" {
			tr.remote = remote.Program("tv")
			tr.remote.Holding = remote.HoldIfAsked
		}
		binding, err := remote.Bind(tr.device, tr.remote, remote.Options{Delay: new(300 * ms)})
		if err != nil {
			return err
		}
		if tr.scheduler, err = remote.NewScheduler(ctx, binding, tr.told); err != nil {
			return err
		}
	}
	if tr.job.Progress == nil {
		tr.job.Progress = func(send.Progress) {}
	}
	tr.job.Schedule, err = tr.scheduler.Schedule(ctx, tr.text)
	return err
}

func (tr *trial) send(ctx context.Context) (send.Result, error) {
	return tr.sendThrough(ctx, func(w *Watcher) machine.Machine { return w })
}

func (tr *trial) sendThrough(ctx context.Context, wrap func(*Watcher) machine.Machine) (send.Result, error) {
	if err := tr.schedule(ctx); err != nil {
		return send.Result{}, err
	}
	watcher := New(ctx, tr.scheduler, tr.job, 10*time.Second)
	tr.tv.Run(ctx, wrap(watcher))
	tr.tv.Drain()
	return watcher.Verdict()
}

// sendUnwatched makes the plan's presses, and never looks.
func (tr *trial) sendUnwatched(t *testing.T) {
	t.Helper()
	if err := tr.schedule(t.Context()); err != nil {
		t.Fatal(err)
	}
	tr.tv.Run(t.Context(), send.NewUnwatched(tr.job, words.Message{}))
	tr.tv.Drain()
}

// sendAndInterrupt presses Ctrl-C after so many presses have shown.
func (tr *trial) sendAndInterrupt(t *testing.T, presses int) error {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	tr.job.Progress = func(p send.Progress) {
		if p.Sent == presses {
			interrupt()
		}
	}
	_, err := tr.send(ctx)
	return err
}

// entered reports whether the screen holds the text, and has submitted it if that was wanted.
func (tr *trial) entered() bool {
	return tr.screen.Text() == tr.text && tr.screen.Submitted == tr.job.Schedule.Plan.Rules.Submit
}

// wantEntered sends, and wants a success that is true.
func (tr *trial) wantEntered(t *testing.T) send.Result {
	t.Helper()
	result, err := tr.send(t.Context())
	if err != nil || !tr.entered() {
		t.Fatalf("sent %q, and the screen holds %q, submitted %t: %v", tr.text, tr.screen.Text(), tr.screen.Submitted, err)
	}
	return result
}

// wantStopped sends, and wants a failure that says something and counts the presses.
// Its cause must name no flag.
func (tr *trial) wantStopped(t *testing.T, says string) send.Stopped {
	t.Helper()
	_, err := tr.send(t.Context())
	s, ok := errors.AsType[*send.Stopped](err)
	if !ok || s.Delivered != tr.tv.Presses || s.InDoubt || !strings.Contains(err.Error(), says) {
		t.Fatalf("got %v; want %d delivered for sure, saying %q", err, tr.tv.Presses, says)
	}
	if cause := (words.Voice{Flags: true}).Say(s.Cause); strings.Contains(cause, "--") {
		t.Errorf("a phone would show this: %s", cause)
	}
	return *s
}

func (tr *trial) wantNoExtraPresses(t *testing.T) {
	t.Helper()
	if planned := tr.job.Schedule.Len(); tr.tv.Presses != planned {
		t.Errorf("%d presses for a plan of %d", tr.tv.Presses, planned)
	}
}

func builtin(t testing.TB, name string) *device.Device {
	t.Helper()
	d, err := devicefile.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// variant returns a built-in device with some of its file changed.
func variant(t *testing.T, name string, oldAndNew ...string) *device.Device {
	t.Helper()
	file := builtin(t, name).File
	changed := strings.NewReplacer(oldAndNew...).Replace(file)
	d, err := devicefile.Parse(name, []byte(changed))
	if err != nil || changed == file {
		t.Fatalf("the file is unchanged, or: %v", err)
	}
	return d
}

// keyboard returns the device that a file describes, from its third line on.
func keyboard(t *testing.T, file string) *device.Device {
	t.Helper()
	d, err := devicefile.Parse("tv", []byte("format = 1\nkind = 'keyboard'\n"+file))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func randomText(random *rand.Rand, alphabet string, least, most int) string {
	chars := device.Split(alphabet)
	var text strings.Builder
	for range least + random.IntN(most-least+1) {
		text.WriteString(chars[random.IntN(len(chars))])
	}
	return text.String()
}
