package cli

import (
	"github.com/spf13/cobra"

	"github.com/joyspell/joyspell/internal/arcade/explain"
	"github.com/joyspell/joyspell/internal/host/terminal"
	"github.com/joyspell/joyspell/internal/words"
)

func explainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain NAME",
		Short: voice.Say(words.ExplainShort),
		Long:  voice.Say(words.ExplainLong),
		Example: `  joyspell explain JEROEN
  joyspell explain ABBAAB
  joyspell explain -d arcade-left-wrap BBBAAAB`,
		Args:              oneText("JEROEN"),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	var devices deviceFlags
	devices.addName(cmd)
	cmd.Flags().Lookup("device").Usage = voice.Say(words.ExplainDeviceFlag)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		p, err := devices.planner(cmd)
		if err != nil {
			return err
		}
		if !p.IsPuzzle() {
			instead := "joyspell plan -d " + shellWord(devices.name) + " " + shellWord(args[0])
			return usage(words.ExplainIsForThePuzzle.With(p.Rules.Name, instead))
		}
		plan, err := p.Plan(cmd.Context(), trim(cmd, p.Rules.Device, args[0]))
		if err != nil {
			return err
		}
		if plan.Text == "" {
			return usage(words.ExplainNeedsALetter)
		}
		out := cmd.OutOrStdout()
		return explain.Write(out, voice, terminal.StyleFor(out), p.PuzzleRule(), plan.Text)
	}
	return cmd
}
