package cli

import (
	"context"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/host/process"
	"github.com/joyspell/joyspell/internal/host/runner"
	"github.com/joyspell/joyspell/internal/host/terminal"
	"github.com/joyspell/joyspell/internal/words"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check (FILE... | - | --cmd COMMAND)",
		Short: voice.Say(words.CheckShort),
		Long:  voice.Say(words.CheckLong),
		Example: `  joyspell check solution.py
  joyspell check solution.py --name JAN
  joyspell check study/week3
  joyspell check --as py -
  joyspell check --max-length 1000 --cmd 'ruby main.rb'
  joyspell check -d arcade-left-wrap --format json Solution.java`,
	}
	var f checkFlags
	f.add(cmd)

	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		o, err := f.options(cmd, paths)
		if err != nil {
			return err
		}
		submissions := finder{cmd, f.extension}.find(paths) // while Ctrl-C can still end a paste
		ctx, stop := interruptible(cmd)
		defer stop()

		c := checker{cmd: cmd, options: o, json: f.format.value == "json"}
		if len(paths) == 0 {
			command, err := process.Split(f.command)
			if err != nil {
				return usage(words.About("--cmd", err))
			}
			return c.checkOne(ctx, submission{command: command})
		}
		if len(submissions) == 1 && submissions[0].path == paths[0] {
			return c.checkOne(ctx, submissions[0])
		}
		return c.checkSeveral(ctx, submissions)
	}
	return cmd
}

type checkFlags struct {
	devices         deviceFlags
	command         string
	extension       string
	names           []string
	maxLength       int
	timeout, budget time.Duration
	format          *choice
}

func (f *checkFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringSliceVar(&f.names, "name", nil, voice.Say(words.CheckNameFlag))
	flags.StringVar(&f.extension, "as", "", voice.Say(words.CheckAsFlag))
	flags.StringVar(&f.command, "cmd", "", voice.Say(words.CheckCommandFlag))
	f.devices.addName(cmd)
	flags.Lookup("device").Usage = voice.Say(words.ExplainDeviceFlag)
	flags.IntVar(&f.maxLength, "max-length", 0,
		voice.Say(words.CheckMaxLengthFlag.With(check.FunctionLength, check.ContestLength)))
	flags.DurationVar(&f.timeout, "timeout", check.UsualTimeout, voice.Say(words.CheckTimeoutFlag))
	flags.DurationVar(&f.budget, "budget", check.UsualBudget, voice.Say(words.CheckBudgetFlag))
	f.format = addChoice(cmd, "format", "text", "json")
}

func (f *checkFlags) options(cmd *cobra.Command, paths []string) (o check.Options, err error) {
	const longest = 5000 // the names of every length up to this take 37 MB
	badLength := f.maxLength < 1 || f.maxLength > longest
	f.extension = strings.ToLower(strings.TrimPrefix(f.extension, "."))
	switch {
	case len(paths) == 0 && f.command == "":
		return o, usage(words.GiveAFile)
	case len(paths) > 0 && f.command != "":
		return o, usage(words.GiveFilesOrCommand)
	case f.extension != "" && f.command != "":
		return o, usage(words.AsIsForAFile)
	case f.extension != "" && !source.IsKnownExtension(f.extension):
		return o, usage(words.UnknownExtension.With(f.extension, words.Or(source.MainExtensions())))
	case badLength && cmd.Flags().Changed("max-length"):
		return o, usage(words.CheckLengthOutOfRange.With(longest))
	case f.timeout <= 0 || f.budget <= 0:
		return o, usage(words.GiveTimeoutAndBudget)
	case len(f.names) == 0 && cmd.Flags().Changed("name"):
		return o, usage(words.NotAPuzzleName.With("", longest))
	}
	o = check.Options{MaxLength: f.maxLength, Timeout: f.timeout, Budget: f.budget}

	for _, name := range f.names {
		name = strings.TrimSpace(name)
		if _, ok := arcade.Count(name); !ok || name == "" || len(name) > longest {
			return o, usage(words.NotAPuzzleName.With(name, longest))
		}
		o.Names = append(o.Names, strings.ToUpper(name))
	}

	p, err := f.devices.planner(cmd)
	if err != nil {
		return o, err
	}
	if !p.IsPuzzle() {
		return o, usage(words.CheckIsForThePuzzle)
	}
	o.Rule = p.PuzzleRule()
	return o, nil
}

// A checker checks solutions, and reports on them.
type checker struct {
	cmd     *cobra.Command
	options check.Options
	json    bool
}

func (c checker) run(ctx context.Context, s submission) (*check.Result, error) {
	if s.err != nil {
		return nil, s.err
	}
	defer process.AdoptOrphans()()
	o := c.options
	if progress := terminal.NewProgress(c.cmd.ErrOrStderr()); progress != nil {
		defer progress.Clear()
		o.Progress = func(stage words.Message, tested int) {
			progress.Show(func() string { return voice.Say(words.CheckProgress(tested, stage)) })
		}
	}
	if s.source == nil {
		return runner.CheckCommand(ctx, s.command, o)
	}
	return runner.CheckSource(ctx, *s.source, o)
}

func (c checker) checkOne(ctx context.Context, s submission) error {
	result, err := c.run(ctx, s)
	if err != nil {
		return err
	}
	out := c.cmd.OutOrStdout()
	if c.json {
		err = result.WriteJSON(out, check.Place{})
	} else {
		_, err = io.WriteString(out, result.Text(voice, terminal.StyleFor(out)))
	}
	for _, warning := range result.Warnings {
		warn(c.cmd, warning)
	}
	return checkStatus(result.Passed(), err)
}

// checkStatus lets a failed check show in the exit status, even if nobody read the report.
func checkStatus(passed bool, writeErr error) error {
	if !passed && (writeErr == nil || closedPipe(writeErr)) {
		return errReported
	}
	return writeErr
}
