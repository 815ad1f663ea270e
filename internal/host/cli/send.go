package cli

import (
	"bufio"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/host/terminal"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

type sendFlags struct {
	devices deviceFlags
	target  targetFlags
	resume  int
	dryRun  bool
	direct  bool
}

func sendCommand() *cobra.Command {
	var f sendFlags
	cmd := &cobra.Command{
		Use:   "send [TEXT] (--to TARGET | --exec COMMAND)",
		Short: voice.Say(words.SendShort),
		Long:  voice.Say(words.SendLong),
		Example: `  joyspell send --direct --to roku://192.168.1.20 jane@example.com
  joyspell send -d youtube-tv --to roku://192.168.1.20 "cat videos"
  joyspell send -d netflix-tv --loose --to adb:// Spider-Man
  joyspell send -d retroarch --start any --to retroarch://localhost`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 {
				return words.GiveOneArgument
			}
			return nil
		},
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              f.run,
	}
	f.target.add(cmd)
	cmd.Flags().BoolVar(&f.direct, "direct", false, voice.Say(words.DirectFlag))
	cmd.Flags().BoolVar(&f.dryRun, "dry-run", false, voice.Say(words.DryRunFlag))
	cmd.Flags().IntVar(&f.resume, "resume", 0, voice.Say(words.ResumeFlag))
	f.devices.addWithText(cmd)
	return cmd
}

// run checks everything else before it asks for a password.
func (f *sendFlags) run(cmd *cobra.Command, args []string) error {
	job := send.Job{Resume: f.resume, Secret: len(args) == 0}
	link, keys, err := f.target.link(cmd, job.Secret)
	if err != nil {
		return err
	}
	if f.direct {
		return f.sendDirect(cmd, args, link, keys)
	}
	d, err := f.devices.device(cmd)
	if err != nil {
		return err
	}
	if cmd.Flags().Changed("to") && !cmd.Flags().Changed("device") {
		warn(cmd, words.NoScreenWasNamed)
	}
	sender, err := drive.NewSender(cmd.Context(), link, d, f.devices.options, keys)
	if err != nil {
		return err
	}
	text, err := f.text(cmd, args, d.Chars)
	if err != nil {
		return err
	}
	if job.Secret {
		job.Schedule, err = scheduleSecret(cmd, sender, text)
	} else {
		job.Schedule, err = sender.Schedule(cmd.Context(), text)
		err = d.Chars.OfferLoose(text, err)
	}
	if err != nil {
		return err
	}
	if err := job.Check(); err != nil {
		return err
	}
	if !f.dryRun {
		tell(cmd, words.Sending.With(summarize(job, link)))
		return deliver(cmd, sender, job)
	}
	tell(cmd, words.WouldSend.With(summarize(job, link)))
	if job.Secret {
		return nil
	}
	return listPresses(cmd.OutOrStdout(), job)
}

// text returns the argument, or else a password from standard input.
func (f *sendFlags) text(cmd *cobra.Command, args []string, chars loosener) (string, error) {
	if len(args) > 0 {
		return f.devices.loosen(cmd, chars, args[0])
	}
	if f.devices.loose {
		warn(cmd, words.PasswordIsNotLoosened)
	}
	return readSecret(cmd)
}

func scheduleSecret(cmd *cobra.Command, sender *drive.Sender, text string) (*remote.Schedule, error) {
	schedule, err := sender.Schedule(cmd.Context(), text)
	if err != nil {
		return nil, send.Redact(err)
	}
	if !device.SameText(schedule.Plan.Text, text) {
		warn(cmd, words.SecretChangesCase.With(schedule.Plan.Rules.Name))
	}
	return schedule, nil
}

func summarize(job send.Job, link drive.Link) words.Message {
	s := job.Schedule
	summary := words.PressesAndTime(s.Len()-job.Resume, roughly(s.Binding.LeadIn+s.Duration(job.Resume)))
	if link.Camera != nil { // its looks will take far longer than the presses
		summary = words.PressesWithPictures(s.Len() - job.Resume)
	}
	if s.Plan.Rules.Description != "" {
		return words.ForScreen.With(summary, s.Plan.Rules.About())
	}
	return summary
}

func roughly(d time.Duration) time.Duration {
	if d < 10*time.Second {
		return d.Round(100 * time.Millisecond)
	}
	return d.Round(time.Second)
}

func deliver(cmd *cobra.Command, sender *drive.Sender, job send.Job) error {
	ctx, stop := interruptible(cmd)
	defer stop()
	line := terminal.NewProgress(cmd.ErrOrStderr())
	job.Progress = func(p send.Progress) {
		line.Show(func() string {
			return voice.Say(words.SendProgress.With(p.Sent, p.Sent+p.Left, p.TimeLeft.Round(time.Second)))
		})
	}
	result, err := sender.Send(ctx, job)
	line.Clear()
	if err != nil {
		return err
	}
	tell(cmd, result.Words())
	if !result.Notice.IsZero() {
		tell(cmd, result.Notice)
	}
	return nil
}

func listPresses(w io.Writer, job send.Job) error {
	out := bufio.NewWriter(w)
	for i, step := range job.Schedule.Steps(job.Resume) {
		fmt.Fprintf(out, "%d\t%s\t%s\thold %v\twait %v\n", i+1, step.Button, step.Key, step.Hold, step.Wait)
	}
	return out.Flush()
}
