package cli

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/host/target"
	"github.com/joyspell/joyspell/internal/learn"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/sight"
	"github.com/joyspell/joyspell/internal/words"
)

type learnFlags struct {
	targets        targetFlags
	output, labels string
	mayType        bool
}

func learnCommand() *cobra.Command {
	var f learnFlags
	cmd := &cobra.Command{
		Use:   "learn DRAFT -o FILE",
		Short: voice.Say(words.LearnShort),
		Long:  voice.Say(words.LearnLong),
		Example: `  joyspell learn keys.toml -o tv.toml
  joyspell learn keys.toml -o tv.toml --to roku://192.168.1.20
  joyspell learn keys.toml -o tv.toml --to adb:// --screenshot tv
  joyspell learn kodi --to kodi://localhost`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return words.LearnGiveADraft
			}
			return nil
		},
		ValidArgsFunction: completeDevice,
		RunE:              f.run,
	}
	cmd.Flags().StringVarP(&f.output, "output", "o", "", voice.Say(words.LearnOutputFlag))
	cmd.Flags().BoolVar(&f.mayType, "may-type", false, voice.Say(words.LearnMayTypeFlag))
	cmd.Flags().StringVar(&f.labels, "labels", "", voice.Say(words.LabelsFlag))
	f.targets.add(cmd)
	return cmd
}

func (f *learnFlags) run(cmd *cobra.Command, args []string) error {
	draft, err := openDraft(args[0])
	if err != nil {
		return err
	}
	for _, warning := range draft.Warnings {
		warn(cmd, warning)
	}
	link, keys, err := f.link(cmd)
	if err != nil {
		return err
	}
	l := &terminalLesson{cmd: cmd, mayType: f.mayType, person: newPerson(cmd)}
	if l.Lesson, err = drive.NewLesson(draft, link, keys); err != nil {
		return err
	}
	if f.output == "" && !l.Checking() {
		return usage(words.LearnGiveOutput)
	}
	if f.output != "" {
		if err := checkWritable(f.output, words.LearnGiveAnotherOutput); err != nil {
			return err
		}
	}
	if err := f.offerLabels(cmd, l.Lesson); err != nil {
		return err
	}

	ctx, stop := interruptible(cmd)
	defer stop()
	stopped := l.run(ctx)
	result, err := l.Result(voice)
	if err != nil && stopped != nil && !errors.Is(stopped, errStopAsked) {
		return words.Lines(stopped, err)
	}
	if err != nil {
		return err
	}
	return f.conclude(cmd, result, l.Checking(), stopped)
}

// offerLabels has the lesson save its labelled picture as soon as there is one, if that was asked for.
func (f *learnFlags) offerLabels(cmd *cobra.Command, l *drive.Lesson) error {
	switch {
	case !cmd.Flags().Changed("labels"):
		return nil
	case !cmd.Flags().Changed("screenshot") || !strings.EqualFold(filepath.Ext(f.labels), ".svg"):
		return usage(words.LabelsNeedPictures)
	}
	l.Walked = func(tour *sight.Tour) error {
		if err := os.WriteFile(f.labels, []byte(tour.Sheet(l.Draft.Keyboard)), 0o666); err != nil { //nolint:gosec // it shows only keys
			return openError(err, words.GiveOtherLabels)
		}
		tell(cmd, words.WroteLabels.With(f.labels))
		return nil
	}
	return checkWritable(f.labels, words.GiveOtherLabels)
}

// openDraft is openDevice for a file that may not yet say where a change of layer lands.
func openDraft(name string) (*device.Device, error) {
	d, err := devicefile.OpenDraft(name)
	return d, openError(err, words.GiveADevice)
}

// link returns whatever the flags have for pressing and for looking, which may be nothing.
func (f *learnFlags) link(cmd *cobra.Command) (link drive.Link, keys remote.Options, err error) {
	flags := cmd.Flags()
	if flags.Changed("to") || flags.Changed("exec") {
		return f.targets.link(cmd, false)
	}
	var forTarget pflag.FlagSet
	flags.Visit(func(flag *pflag.Flag) {
		if !slices.Contains([]string{"output", "may-type", "observe", "timeout", "lang"}, flag.Name) {
			forTarget.AddFlag(flag)
		}
	})
	err = cmp.Or(onlyFor(words.LearnWithATarget, &forTarget), f.targets.checkTimeout())
	if err == nil && flags.Changed("observe") {
		link.Timeout = f.targets.timeout
		link.Observer, err = target.ObserveWith(f.targets.observe, false)
	}
	return link, keys, err
}

// conclude writes the file, and then says what there is to say. What was learnt is kept whatever stopped the lesson.
func (f *learnFlags) conclude(cmd *cobra.Command, result *learn.Result, checked bool, stopped error) error {
	for _, m := range result.Differences {
		cmd.Println(display.SafeLines(voice.Say(m)))
	}
	if checked && (result.Complete || len(result.Differences) > 0) {
		cmd.Println(voice.Say(words.LearnDifferences(len(result.Differences))))
	}
	for _, m := range result.Summary {
		tell(cmd, m)
	}
	for _, m := range result.Warnings {
		warn(cmd, m)
	}
	if f.output != "" {
		if err := saveLearnt(cmd, f.output, result.File); err != nil {
			return err
		}
		wrote := words.LearnWrote.With(f.output, shellWord(f.output))
		if !result.Trouble.IsZero() {
			wrote = words.LearnWroteInDoubt.With(f.output)
		}
		tell(cmd, wrote)
	}
	switch {
	case errors.Is(stopped, errStopAsked):
		return nil
	case stopped != nil:
		return stopped
	case !result.Trouble.IsZero():
		return result.Trouble
	case !result.Complete:
		return words.LearnIncomplete
	case f.output == "" && len(result.Differences) > 0:
		return words.LearnSaveDifferences
	}
	return nil
}
