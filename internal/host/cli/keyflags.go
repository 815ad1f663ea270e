package cli

import (
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/words"
)

// remoteFlags are the flags about keys and timing, which targets and exports share.
type remoteFlags struct {
	keys, homeAssistant *pflag.FlagSet

	names, waits                  []string
	delay, hold, longHold, leadIn time.Duration
	entity                        remote.Entity
}

func (f *remoteFlags) add(cmd *cobra.Command) {
	f.keys = &pflag.FlagSet{}
	f.keys.StringSliceVar(&f.names, "map", nil, voice.Say(words.MapFlag))
	f.keys.DurationVar(&f.delay, "delay", 0, voice.Say(words.PressDelayFlag))
	f.keys.DurationVar(&f.hold, "hold", 0, voice.Say(words.HoldFlag))
	f.keys.DurationVar(&f.longHold, "long-hold", 0, voice.Say(words.LongHoldFlag))
	f.keys.DurationVar(&f.leadIn, "lead-in", 0, voice.Say(words.LeadInFlag))
	f.keys.StringArrayVar(&f.waits, "wait-after", nil, voice.Say(words.WaitAfterFlag))
	cmd.Flags().AddFlagSet(f.keys)

	integrations := remote.Integrations()
	f.homeAssistant = &pflag.FlagSet{}
	f.homeAssistant.StringVar(&f.entity.ID, "entity", "", voice.Say(words.EntityFlag))
	f.homeAssistant.StringVar(&f.entity.Integration, "integration", "", voice.Say(words.IntegrationFlag(integrations)))
	f.homeAssistant.StringVar(&f.entity.Device, "broadlink-device", "", voice.Say(words.BroadlinkDeviceFlag))
	cmd.Flags().AddFlagSet(f.homeAssistant)
	complete(cmd, "integration", cobra.FixedCompletions(integrations, cobra.ShellCompDirectiveNoFileComp))
}

func (f *remoteFlags) options() (remote.Options, error) {
	given := func(flag string, d *time.Duration) *time.Duration {
		if !f.keys.Changed(flag) {
			return nil
		}
		return d
	}
	o := remote.Options{
		Map:       map[string]string{},
		WaitAfter: map[string]time.Duration{},
		Delay:     given("delay", &f.delay),
		Hold:      given("hold", &f.hold),
		LongHold:  given("long-hold", &f.longHold),
		LeadIn:    given("lead-in", &f.leadIn),
	}
	for _, pair := range f.names {
		button, name, ok := strings.Cut(pair, "=")
		if !ok {
			return o, device.BadOption("map", words.WriteAsButtonAndName.With(pair))
		}
		o.Map[button] = name
	}
	for _, pair := range f.waits {
		i := strings.LastIndexByte(pair, '=') // a key's label may be =
		wait, err := time.ParseDuration(pair[i+1:])
		if i < 1 || err != nil {
			return o, device.BadOption("wait_after", words.WriteAsNameAndTime.With(pair))
		}
		o.WaitAfter[pair[:i]] = wait
	}
	return o, nil
}

func warnOfKeys(cmd *cobra.Command, r remote.Remote, keys remote.Options) {
	for _, warning := range r.Warnings(keys) {
		warn(cmd, warning)
	}
}

// onlyFor refuses flags that would otherwise be ignored.
func onlyFor(purpose words.Message, flags *pflag.FlagSet) error {
	var err error
	flags.VisitAll(func(f *pflag.Flag) {
		if f.Changed && err == nil {
			err = usage(words.FlagIsOnlyFor.With(f.Name, purpose))
		}
	})
	return err
}
