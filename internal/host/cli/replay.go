package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/host/cli/draw"
	"github.com/joyspell/joyspell/internal/host/terminal"
	"github.com/joyspell/joyspell/internal/lines"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/plan/reopen"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
)

func replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay [PRESSES...]",
		Short: voice.Say(words.ReplayShort),
		Long:  voice.Say(words.ReplayLong),
		Example: `  joyspell replay --slots 3 'up*9' left 'up*13'
  joyspell plan --format json JEROEN | joyspell replay
  joyspell plan -d retroarch --format json Hello | joyspell replay --animate`,
		ValidArgsFunction: cobra.FixedCompletions(device.Common, cobra.ShellCompDirectiveNoFileComp),
	}
	var devices deviceFlags
	devices.add(cmd)
	animate := cmd.Flags().Bool("animate", false, voice.Say(words.AnimateFlag))
	delay := cmd.Flags().Duration("delay", 150*time.Millisecond, voice.Say(words.AnimateDelayFlag))

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var in io.Reader = strings.NewReader(strings.Join(args, " "))
		if len(args) == 0 {
			if stdinIsTerminal() {
				return usage(words.GivePresses)
			}
			in = lines.Decode(os.Stdin)
		}
		p, promised, err := readPresses(cmd, &devices, bufio.NewReader(in))
		if err != nil {
			return err
		}
		screen, err := simulator.Replay(p.Rules, p.Start, p.Runs)
		if err != nil {
			return err
		}

		out := cmd.OutOrStdout()
		switch {
		case *animate && !terminal.Is(out):
			tell(cmd, words.AnimateNeedsTerminal)
		case *animate && len(p.Runs) > 0:
			ctx, stop := interruptible(cmd)
			defer stop()
			if err := draw.Animate(ctx, out, voice, p, *delay); err != nil {
				return err
			}
		}
		if _, err := fmt.Fprintln(out, display.Safe(screen.Text())); err != nil {
			return err
		}
		if promised && !device.SameText(screen.Text(), p.Text) {
			return words.PlanBreaksPromise.With(p.Text)
		}
		if p.Rules.Submit && !screen.Submitted {
			warn(cmd, words.PressesDoNotSubmit)
		}
		return nil
	}
	return cmd
}

// readPresses reads bare presses or a JSON plan, and reports whether it has
// been promised a certain text.
func readPresses(cmd *cobra.Command, f *deviceFlags, in *bufio.Reader) (_ *plan.Plan, promised bool, err error) {
	first := ' '
	for unicode.IsSpace(first) && err == nil {
		first, _, err = in.ReadRune()
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, false, openError(err, words.GivePressesOrPlan)
	}
	_ = in.UnreadRune() // it fails only if there was nothing to read
	if first == '{' {
		return readSaved(cmd, f, in)
	}

	d, err := f.device(cmd)
	if err != nil {
		return nil, false, err
	}
	p := &plan.Plan{}
	if p.Rules, p.Start, err = d.Resolve(f.options); err != nil {
		return nil, false, err
	}
	if p.Runs, err = plan.ReadKeys(in, d); err != nil {
		return nil, false, err
	}
	s, err := simulator.New(p.Rules, p.Start)
	if err == nil && s.LacksSlots() { // even no presses need their slots
		err = simulator.ErrSlotsUnknown
	}
	return p, false, err
}

func readSaved(cmd *cobra.Command, f *deviceFlags, in io.Reader) (_ *plan.Plan, promised bool, err error) {
	saved, err := plan.ReadJSON(in)
	if err != nil {
		return nil, false, err
	}
	var d *device.Device
	switch {
	case cmd.Flags().Changed("device"):
		d, err = f.device(cmd)
	case saved.DeviceFile != "":
		d, err = reopen.Device(saved)
	default:
		d, err = openDevice(saved.Device)
	}
	if err != nil {
		return nil, false, err
	}

	overridden := f.override(cmd, &saved.Options) || cmd.Flags().Changed("device")
	p := &plan.Plan{Text: saved.Text}
	p.Rules, p.Start, err = d.Resolve(d.FromSaved(saved.Options))
	if err != nil && !overridden {
		return nil, false, words.PlanDoesNotFit.With(words.Voice{Language: voice.Language}.Say(err))
	}
	if err != nil {
		return nil, false, err
	}
	p.Runs, err = plan.Resolve(d, saved.Steps)
	return p, saved.Text != "" && !overridden, err
}
