package cli

import (
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/host/target"
	"github.com/joyspell/joyspell/internal/host/terminal"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/words"
)

// targetFlags are the flags that lead to a real screen: where to press, how
// to look, and how fast to go. Every command that presses takes them from here.
type targetFlags struct {
	remotes remoteFlags

	to, exec, observe, screenshot, tokenFile string
	timeout                                  time.Duration
	evenIfOff                                bool
}

func (f *targetFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.to, "to", "", voice.Say(words.ToFlag))
	flags.StringVar(&f.exec, "exec", "", voice.Say(words.ExecFlag))
	flags.StringVar(&f.screenshot, "screenshot", "", voice.Say(words.ScreenshotFlag))
	flags.StringVar(&f.observe, "observe", "", voice.Say(words.ObserveFlag))
	flags.DurationVar(&f.timeout, "timeout", 10*time.Second, voice.Say(words.SendTimeoutFlag))
	f.remotes.add(cmd)
	flags.StringVar(&f.tokenFile, "token-file", "", voice.Say(words.TokenFileFlag))
	flags.BoolVar(&f.evenIfOff, "even-if-off", false, voice.Say(words.EvenIfOffFlag))
	f.remotes.homeAssistant.AddFlag(flags.Lookup("token-file"))
	f.remotes.homeAssistant.AddFlag(flags.Lookup("even-if-off"))
}

// link returns the link that the flags describe, unopened, and the options for
// its keys. If secret, what programs print is kept out of its errors.
func (f *targetFlags) link(cmd *cobra.Command, secret bool) (drive.Link, remote.Options, error) {
	to, err := f.target(cmd, secret)
	if err != nil {
		return drive.Link{}, remote.Options{}, err
	}
	link := drive.Link{Target: to, Timeout: f.timeout}
	if err := f.addSight(cmd, &link, secret); err != nil {
		return drive.Link{}, remote.Options{}, err
	}
	keys, err := f.remotes.options()
	if err == nil {
		warnOfKeys(cmd, to.Remote(), keys)
	}
	return link, keys, err
}

// addSight gives a link its way to see the screen, if it has one.
func (f *targetFlags) addSight(cmd *cobra.Command, link *drive.Link, secret bool) (err error) {
	switch observes, photographs := cmd.Flags().Changed("observe"), cmd.Flags().Changed("screenshot"); {
	case observes && photographs:
		return usage(words.GiveOneWayToLook)
	case observes:
		link.Observer, err = target.ObserveWith(f.observe, secret)
	case photographs:
		link.Camera, err = target.PhotographWith(f.screenshot, link.Target, secret)
		link.Albums = albumsFor(cmd)
	default:
		link.Observer, _ = link.Target.(drive.Observer)
	}
	return err
}

func albumsFor(cmd *cobra.Command) drive.Albums {
	line := terminal.NewProgress(cmd.ErrOrStderr())
	return drive.Albums{
		CacheDir: os.UserCacheDir,
		Notify:   func(m words.Message) { tell(cmd, m) },
		Report: func(keys int) {
			if line.Show(func() string { return voice.Say(words.WalkProgress.With(keys)) }); keys == 0 {
				line.Clear()
			}
		},
	}
}

func (f *targetFlags) checkTimeout() error {
	if f.timeout <= 0 {
		return device.BadOption("timeout", words.GiveATimeout)
	}
	return nil
}

func (f *targetFlags) target(cmd *cobra.Command, secret bool) (drive.Target, error) {
	if (f.to == "") == (f.exec == "") {
		return nil, usage(words.GiveToOrExec)
	}
	if !target.IsHomeAssistant(f.to) {
		if err := onlyFor(words.Verbatim("Home Assistant"), f.remotes.homeAssistant); err != nil {
			return nil, err
		}
	}
	if err := f.checkTimeout(); err != nil {
		return nil, err
	}
	if f.exec != "" {
		return target.Exec(f.exec, secret)
	}
	return target.To(f.to, target.Settings{
		Secret:    secret,
		Entity:    f.remotes.entity,
		EvenIfOff: f.evenIfOff,
		Token:     func() (string, error) { return readToken(f.tokenFile) },
		ConfigDir: os.UserConfigDir,
		Notify:    func(m words.Message) { tell(cmd, m) },
	})
}
