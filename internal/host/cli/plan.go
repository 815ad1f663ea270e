package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/cli/draw"
	"github.com/joyspell/joyspell/internal/host/terminal"
	"github.com/joyspell/joyspell/internal/lines"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/remote/export"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

func planCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "plan TEXT",
		Short: voice.Say(words.PlanShort),
		Long:  voice.Say(words.PlanLong),
		Example: `  joyspell plan JEROEN
  joyspell plan --from JEROEN JERSEY
  joyspell plan -d pokemon-red --format json Ash
  joyspell plan -d youtube-tv --format adb "cat videos" > search.sh`,
		Args:              oneText("JEROEN"),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	var devices deviceFlags
	var remotes remoteFlags
	devices.addWithText(cmd)
	format := addChoice(cmd, "format", append([]string{"text", "json", "keys"}, export.Formats()...)...)
	remotes.add(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if format.value != export.HomeAssistant {
			if err := onlyFor(words.Verbatim("--format "+export.HomeAssistant), remotes.homeAssistant); err != nil {
				return err
			}
		}
		if slices.Contains(export.Formats(), format.value) {
			return exportPlan(cmd, &devices, &remotes, format.value, args[0])
		}
		if err := onlyFor(words.FormatsThatAreScripts, remotes.keys); err != nil {
			return err
		}
		p, err := devices.planner(cmd)
		if err != nil {
			return err
		}
		text, err := devices.loosen(cmd, p.Rules.Chars, trim(cmd, p.Rules.Device, args[0]))
		if err != nil {
			return err
		}
		plan, err := p.Plan(cmd.Context(), text)
		if err != nil {
			return p.Rules.Chars.OfferLoose(text, err)
		}
		defer tellLayer(cmd, plan)
		out := cmd.OutOrStdout()
		switch format.value {
		case "json":
			return plan.WriteJSON(out)
		case "keys":
			return plan.WriteKeys(out)
		}
		if err := draw.Plan(out, voice, terminal.StyleFor(out), plan); err != nil || plan.Proved {
			return err
		}
		_, err = fmt.Fprintf(out, "\n%s\n", voice.Say(words.PlanNotProved))
		return err
	}
	return cmd
}

func exportPlan(cmd *cobra.Command, devices *deviceFlags, remotes *remoteFlags, format, text string) error {
	keys, err := remotes.options()
	if err != nil {
		return err
	}
	d, err := devices.device(cmd)
	if err != nil {
		return err
	}
	if text, err = devices.loosen(cmd, d.Chars, trim(cmd, d, text)); err != nil {
		return err
	}
	script, err := export.Plan(cmd.Context(), export.Request{
		Format: format, Device: d, Text: text, Start: devices.options, Keys: keys, Entity: remotes.entity,
	})
	if err != nil {
		return d.Chars.OfferLoose(text, err)
	}
	warnOfKeys(cmd, script.Schedule.Binding.Remote, keys)
	defer tellLayer(cmd, script.Schedule.Plan)
	return script.Write(cmd.OutOrStdout())
}

// tellLayer says what --layer the next plan needs, on a keyboard that remembers its layer.
func tellLayer(cmd *cobra.Command, p *plan.Plan) {
	if notice := simulator.LayerNotice(p.Rules, p.Start, p.Runs); !notice.IsZero() {
		tell(cmd, notice)
	}
}

// trim leaves out any space or quotes round a pasted text that the device could
// not enter, and says so.
func trim(cmd *cobra.Command, d *device.Device, pasted string) string {
	text, _ := lines.NewTidier(d.Chars).Trim(pasted)
	if text == "" {
		return pasted
	}
	if text != pasted {
		tell(cmd, words.TrimmedText.With(d.Name))
	}
	return text
}
