package cli

import (
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/joyspell/joyspell/internal/remote"
)

// remoteFlags are the flags about keys and timing, which send and the exports share.
type remoteFlags struct {
	keys, homeAssistant *pflag.FlagSet

	names, waits                  []string
	delay, hold, longHold, leadIn time.Duration
	entity                        remote.Entity
}

func (f *remoteFlags) add(cmd *cobra.Command) {
	f.keys, f.homeAssistant = &pflag.FlagSet{}, &pflag.FlagSet{}
	f.keys.StringSliceVar(&f.names, "map", nil, "the target's name for a button, as `BUTTON=NAME` (repeatable)")
	f.keys.DurationVar(&f.delay, "delay", 0, "the `time` between presses (default: safe for the target)")
	f.keys.DurationVar(&f.hold, "hold", 0, "the `time` to keep each key down, where the target can")
	f.keys.DurationVar(&f.longHold, "long-hold", 0, "the same `time` for a long press (default 1s)")
	f.keys.DurationVar(&f.leadIn, "lead-in", 0, "the `time` to wait before the first press")
	f.keys.StringArrayVar(&f.waits, "wait-after", nil, "a longer wait after a button or key, as `NAME=TIME` (repeatable)")
	f.homeAssistant.StringVar(&f.entity.ID, "entity", "", "Home Assistant: the remote's `id`, such as remote.living_room")
	f.homeAssistant.StringVar(&f.entity.Integration, "integration", "", "Home Assistant: its `name`: "+strings.Join(remote.Integrations(), ", "))
	f.homeAssistant.StringVar(&f.entity.Device, "broadlink-device", "", "Home Assistant: the `device` that a Broadlink was taught")
	cmd.Flags().AddFlagSet(f.keys)
	cmd.Flags().AddFlagSet(f.homeAssistant)
	complete(cmd, "integration", cobra.FixedCompletions(remote.Integrations(), cobra.ShellCompDirectiveNoFileComp))
}

func (f *remoteFlags) options() (remote.Options, error) {
	given := func(flag string, d *time.Duration) *time.Duration {
		if !f.keys.Changed(flag) {
			return nil
		}
		return d
	}
	o := remote.Options{
		Map: map[string]string{}, WaitAfter: map[string]time.Duration{},
		Delay: given("delay", &f.delay), Hold: given("hold", &f.hold), LongHold: given("long-hold", &f.longHold), LeadIn: given("lead-in", &f.leadIn),
	}
	for _, pair := range f.names {
		button, name, ok := strings.Cut(pair, "=")
		if !ok {
			return o, usagef("--map: write %q as BUTTON=NAME, such as ok=Select", pair)
		}
		o.Map[button] = name
	}
	for _, pair := range f.waits {
		i := strings.LastIndexByte(pair, '=') // a key's label may be =
		wait, err := time.ParseDuration(pair[i+1:])
		if i < 1 || err != nil {
			return o, usagef("--wait-after: write %q as NAME=TIME, such as ok=500ms", pair)
		}
		o.WaitAfter[pair[:i]] = wait
	}
	return o, nil
}

// onlyFor refuses flags that would otherwise be ignored.
func onlyFor(purpose string, flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(f *pflag.Flag) {
		if f.Changed && err == nil {
			err = usagef("--%s is only for %s; leave it out", f.Name, purpose)
		}
	})
	return err
}
