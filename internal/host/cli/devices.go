package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/host/cli/draw"
	"github.com/joyspell/joyspell/internal/host/terminal"
	"github.com/joyspell/joyspell/internal/planner"
	"github.com/joyspell/joyspell/internal/words"
)

// standings say how well a device is known, the best first.
var standings = []struct {
	name    string
	meaning words.Message
}{
	{"puzzle", words.StandingPuzzle},
	{"run", words.StandingRun},
	{"source", words.StandingSource},
	{"reported", words.StandingReported},
}

func devicesCommand() *cobra.Command {
	var legend [][]string
	for _, standing := range standings {
		legend = append(legend, []string{standing.name, voice.Say(standing.meaning)})
	}
	cmd := &cobra.Command{
		Use:   "devices [DEVICE]",
		Short: voice.Say(words.DevicesShort),
		Long:  voice.Say(words.DevicesLong) + "\n" + indented(legend),
		Example: `  joyspell devices
  joyspell devices pokemon-red
  joyspell devices youtube-tv --toml > my-tv.toml
  joyspell devices my-tv.toml`,
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: completeDevice,
	}
	var devices deviceFlags
	devices.addName(cmd)
	cmd.Flags().Lookup("device").Hidden = true // the argument says the same
	toml := cmd.Flags().Bool("toml", false, voice.Say(words.TOMLFlag))

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		named := len(args) > 0 || cmd.Flags().Changed("device")
		switch {
		case len(args) > 1:
			return usage(words.GiveOneDevice)
		case len(args) == 1:
			devices.name = args[0]
		case !named && *toml:
			return usage(words.TOMLNeedsDevice)
		case !named:
			return listDevices(cmd.OutOrStdout())
		}
		d, err := openDevice(devices.name)
		if err != nil {
			return err
		}
		if *toml {
			return printFile(cmd.OutOrStdout(), d)
		}
		return showDevice(cmd, d)
	}
	return cmd
}

func printFile(out io.Writer, d *device.Device) error {
	file := d.File
	if terminal.Is(out) {
		file = display.SafeLines(file)
	}
	_, err := io.WriteString(out, file)
	return err
}

// showDevice draws a device, and then warns, so that the warnings stay in sight.
func showDevice(cmd *cobra.Command, d *device.Device) error {
	out := cmd.OutOrStdout()
	if err := draw.Device(out, voice, terminal.StyleFor(out), d); err != nil {
		return err
	}
	for _, warning := range planner.Warnings(d) {
		warn(cmd, warning)
	}
	return nil
}

// listDevices lists the built-in devices by standing. On a terminal each group
// has a heading; a program gets one line for each device and nothing between.
func listDevices(out io.Writer) error {
	byStanding := map[string][][]string{}
	for _, name := range devicefile.Builtins() {
		d, err := devicefile.Builtin(name)
		if err != nil {
			return err
		}
		byStanding[d.Standing] = append(byStanding[d.Standing], []string{name, d.Standing, voice.Say(d.About())})
	}
	rows := [][]string{{
		voice.Say(words.DeviceHeading), voice.Say(words.StandingHeading), voice.Say(words.ScreenHeading),
	}}
	headings := map[int]words.Message{} // by the row that comes first in the group
	for _, standing := range standings {
		headings[len(rows)] = standing.meaning
		rows = append(rows, byStanding[standing.name]...)
	}

	style := terminal.StyleFor(out)
	lines := display.Table(rows)
	lines[0] = style.Faint(lines[0])
	if terminal.Is(out) {
		for row, heading := range headings {
			lines[row] = "\n" + style.Bold(voice.Say(heading)) + "\n" + lines[row]
		}
	}
	_, err := fmt.Fprintln(out, strings.Join(lines, "\n"))
	return err
}
