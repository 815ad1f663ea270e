package remote

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// longHold is long enough for any screen to take it for a long press.
const longHold = time.Second

func (b *Binding) setTimes(o Options) error {
	r, file := b.Remote, b.Device.Sending
	b.LeadIn = cmp.Or(file.LeadIn, r.LeadIn)
	b.timing = device.Sending{Delay: cmp.Or(file.Delay, r.Delay), LongHold: longHold, AfterJump: file.AfterJump}
	canHold := r.Holding == HoldIfAsked || r.Holding == AlwaysHolds
	if canHold {
		b.timing.LongHold = cmp.Or(file.LongHold, longHold)
	}
	if r.Holding == AlwaysHolds { // otherwise the remote's own whole press is long enough
		b.timing.Hold = cmp.Or(file.Hold, r.Hold)
	}

	switch {
	case o.Hold != nil && !canHold:
		return device.BadOption("hold", words.RemoteCannotHold.With(r.Name))
	case o.LongHold != nil && !canHold:
		return device.BadOption("long_hold", words.RemoteCannotHold.With(r.Name))
	case o.LongHold != nil && *o.LongHold == 0:
		return device.BadOption("long_hold", words.GiveAWait)
	}
	return cmp.Or(
		Override("delay", o.Delay, &b.timing.Delay),
		Override("lead_in", o.LeadIn, &b.LeadIn),
		Override("hold", o.Hold, &b.timing.Hold),
		Override("long_hold", o.LongHold, &b.timing.LongHold))
}

// Override checks the time that an option gives, if it gives one, and puts it in the place of a default.
func Override(option words.Field, given, into *time.Duration) error {
	switch {
	case given == nil:
		return nil
	case *given < 0 || *given > device.MaxWait:
		return device.BadOption(option, words.GiveAWait)
	}
	*into = *given
	return nil
}

func (b *Binding) setWaits(given map[string]time.Duration) error {
	d := b.Device
	b.timing.AfterButton = maps.Clone(d.Sending.AfterButton)
	b.timing.AfterKey = maps.Clone(d.Sending.AfterKey)
	for _, name := range slices.Sorted(maps.Keys(given)) {
		wait, label := given[name], norm.NFC.String(name)
		switch {
		case wait < 0 || wait > device.MaxWait:
			return words.GiveAWait
		case d.Button(name) >= 0:
			b.timing.AfterButton[name] = wait
		case slices.Contains(d.KeyLabels(), label):
			b.timing.AfterKey[label] = wait
		default:
			return words.NoSuchButtonOrKey.With(d.Name, name, words.Instead(name, append(d.ButtonNames(), d.KeyLabels()...)))
		}
	}
	return nil
}

// Seconds writes a time as shells and Home Assistant read it.
func Seconds(d time.Duration) string {
	return strconv.FormatFloat(d.Round(time.Microsecond).Seconds(), 'f', -1, 64)
}
