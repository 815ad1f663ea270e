package cli

import (
	"github.com/spf13/cobra"

	"github.com/joyspell/joyspell/internal/draw"
	"github.com/joyspell/joyspell/internal/terminal"
)

func planCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "plan TEXT",
		Short: "Print the fewest presses that enter a text",
		Args:  one("text", "JEROEN"),
	}
	var devices deviceFlags
	devices.add(cmd)
	format := addChoice(cmd, "format", "", "text", "json", "keys")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		p, err := devices.planner(cmd)
		if err != nil {
			return err
		}
		plan, err := p.PlanTyped(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		out := cmd.OutOrStdout()
		switch format.value {
		case "json":
			return plan.WriteJSON(out)
		case "keys":
			return plan.WriteKeys(out)
		}
		return draw.Plan(out, terminal.StyleFor(out), plan)
	}
	return cmd
}
