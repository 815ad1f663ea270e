package remote

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

// Options are what the user says about keys and timing. It goes before what
// the device file says, and that before the remote's defaults.
type Options struct {
	Map                           map[string]string        // a key's name, by button
	WaitAfter                     map[string]time.Duration // by button, or by a key's label
	Delay, Hold, LongHold, LeadIn *time.Duration           // nil if not given
}

// A Binding is a device's buttons as one remote presses them.
type Binding struct {
	Device *device.Device
	Remote Remote
	LeadIn time.Duration // the wait before the first press

	keys   []key // by button
	timing device.Sending
}

type key struct {
	name string // "" if the remote lacks it
	long bool
}

// A Press is one press as a remote makes it.
type Press struct {
	Button string        // the device's name for it
	Key    string        // the remote's
	Long   bool          // the device tells it from a short press
	Hold   time.Duration // 0 for the remote's own whole press
	Wait   time.Duration // before the next press

	// These are for a remote that batches.
	Joins  bool   // it may wait to go in one call with the next press
	Before string // the keys of the presses that have waited for this one, parted by spaces
}

// Bind matches a device's buttons to a remote's keys.
func Bind(d *device.Device, r Remote, o Options) (*Binding, error) {
	b := &Binding{Device: d, Remote: r}
	if err := b.bindKeys(o.Map); err != nil {
		return nil, err
	}
	if err := b.setTimes(o); err != nil {
		return nil, err
	}
	if err := b.setWaits(o.WaitAfter); err != nil {
		return nil, device.BadOption("wait_after", err)
	}
	return b, nil
}

// Has reports whether the remote has a key for a button.
func (b *Binding) Has(button int) bool { return b.keys[button].name != "" }

// Lacking names the buttons that the remote has no key for.
func (b *Binding) Lacking() []string {
	var names []string
	for i, button := range b.Device.Buttons {
		if !b.Has(i) {
			names = append(names, button.Name)
		}
	}
	return names
}

// Press returns the press that causes an event, with the wait that the event calls for.
func (b *Binding) Press(event simulator.Event) Press {
	button, k := b.Device.Buttons[event.Button].Name, b.keys[event.Button]
	press := Press{Button: button, Key: k.name, Long: k.long, Hold: b.timing.Hold}
	if k.long {
		press.Hold = b.timing.LongHold
	}
	press.Wait = max(b.timing.Delay, b.timing.AfterButton[button], b.timing.AfterKey[event.Key])
	if event.Jumped {
		press.Wait = max(press.Wait, b.timing.AfterJump)
	}
	press.Joins = b.Remote.Batches && press.Wait == 0 && !press.Long && !b.endsCharacter(event)
	return press
}

// endsCharacter reports whether a press is the last of those that enter or delete one character.
func (b *Binding) endsCharacter(event simulator.Event) bool {
	if b.Device.Wheel != nil {
		return event.Effect != simulator.Turned
	}
	return event.Effect != simulator.Moved && event.Effect != simulator.MovedCaret
}

// Duration returns how long a press and the wait after it take.
func (b *Binding) Duration(p Press) time.Duration {
	if p.Joins {
		return 0
	}
	return b.Remote.Busy + p.Hold + p.Wait
}

func (b *Binding) bindKeys(given map[string]string) error {
	if b.Remote.Keys != nil && len(b.Remote.Keys)+len(given) == 0 {
		return device.BadOption("map", words.GiveEveryKey)
	}
	chosen := map[string]string{}
	if b.Remote.GamePad {
		maps.Copy(chosen, b.Device.Sending.Pad)
	}
	maps.Copy(chosen, given)
	// blame names whoever chose the keys of these buttons: the user, or else the file.
	blame := func(err error, buttons ...string) error {
		for _, button := range buttons {
			if _, byUser := given[button]; byUser {
				return device.BadOption("map", err)
			}
		}
		return words.InPadOf.With(b.Device.Name, err)
	}
	for _, button := range slices.Sorted(maps.Keys(chosen)) {
		if err := b.checkChoice(button, chosen[button]); err != nil {
			return blame(err, button)
		}
	}

	// One key cannot do two jobs, so the buttons that a key was chosen for get theirs first.
	b.keys = make([]key, len(b.Device.Buttons))
	for i, button := range b.Device.Buttons {
		k := key{name: chosen[button.Name]}
		if other := slices.Index(b.keys, k); k.name != "" && other >= 0 {
			owner := b.Device.Buttons[other].Name
			return blame(words.KeyForTwoButtons.With(owner, button.Name, k.name), owner, button.Name)
		}
		b.keys[i] = k
	}
	for i, button := range b.Device.Buttons {
		if k := b.defaultKey(button.Name, chosen); !b.Has(i) && !slices.Contains(b.keys, k) {
			b.keys[i] = k
		}
	}
	return nil
}

// defaultKey returns the key for a button that none was chosen for.
func (b *Binding) defaultKey(button string, chosen map[string]string) key {
	short, isLong := strings.CutPrefix(button, device.LongPrefix)
	if isLong && b.Remote.Holding != NoHold {
		return key{name: cmp.Or(chosen[short], b.remoteName(short)), long: true}
	}
	return key{name: b.remoteName(button)}
}

func (b *Binding) remoteName(button string) string {
	if b.Remote.Keys == nil {
		return button
	}
	return b.Remote.Keys[button]
}

func (b *Binding) checkChoice(button, name string) error {
	d := b.Device
	if d.Button(button) < 0 && d.Button(device.LongPrefix+button) < 0 && !slices.Contains(device.Common, button) {
		return d.NoSuchButton(button)
	}
	err := checkPlain(name)
	if err == nil && b.Remote.OnlyKnownKeys {
		err = b.Remote.CheckKey(name)
	}
	if err != nil {
		return words.BadKeyFor.With(name, button, err)
	}
	return nil
}
