package cli

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/words"
)

// A flagGroup is flags that several commands share, under a heading.
type flagGroup struct {
	heading words.Message
	names   []string
}

var flagGroups = []flagGroup{
	{words.ScreenFlagsHeading, []string{
		"device", "from", "start", "layer", "slots", "max-length", "no-submit", "without", "in-order",
	}},
	{words.TimingFlagsHeading, []string{"map", "delay", "hold", "long-hold", "lead-in", "wait-after"}},
	{words.HomeAssistantFlagsHeading, []string{"entity", "integration", "broadlink-device", "token-file"}},
}

// smallestGroup is the fewest of a command's flags that are worth a heading.
const smallestGroup = 3

// addHelp puts in our own words what cobra would say in English alone.
func addHelp(root *cobra.Command) {
	root.PersistentFlags().BoolP("help", "h", false, voice.Say(words.HelpFlag))
	root.Flags().BoolP("version", "v", false, voice.Say(words.VersionFlag))
	root.SetUsageFunc(writeUsage)
	root.SetFlagErrorFunc(flagError)
	showHelp := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		rewordCobraCommands(root)
		showHelp(cmd, args)
	})
}

// loadCompletion returns the line that makes a shell complete commands.
func loadCompletion(shell string) string {
	script := "joyspell completion " + shell
	switch shell {
	case "fish":
		return script + " | source"
	case "powershell":
		return script + " | Out-String | Invoke-Expression"
	}
	return "source <(" + script + ")"
}

// rewordCobraCommands describes the commands that cobra adds once it runs.
func rewordCobraCommands(root *cobra.Command) {
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Short, cmd.Long = voice.Say(words.HelpShort), ""
		case "completion":
			cmd.Short, cmd.Long = voice.Say(words.CompletionShort), ""
			for _, shell := range cmd.Commands() {
				shell.Short = voice.Say(words.ShellShort.With(shell.Name()))
				shell.Long = voice.Say(words.ShellLong.With(shell.Name(), loadCompletion(shell.Name())))
				shell.Flag("no-descriptions").Usage = voice.Say(words.NoDescriptionsFlag)
			}
		}
	}
}

func writeUsage(cmd *cobra.Command) error {
	var sections []string
	add := func(heading words.Message, body string) {
		if body != "" {
			sections = append(sections, voice.Say(heading)+"\n"+body+"\n")
		}
	}
	if cmd.HasAvailableSubCommands() {
		add(words.UsageHeading, "  "+cmd.CommandPath()+" COMMAND")
	} else {
		add(words.UsageHeading, "  "+cmd.UseLine())
	}
	add(words.ExamplesHeading, cmd.Example)
	add(words.CommandsHeading, indented(commandRows(cmd)))

	own, shared := groupFlags(cmd)
	add(words.FlagsHeading, indented(own))
	for i, group := range flagGroups {
		add(group.heading, indented(shared[i]))
	}
	if cmd.HasAvailableSubCommands() {
		sections = append(sections, voice.Say(words.MoreHelp.With(cmd.CommandPath()))+"\n")
	}
	_, err := io.WriteString(cmd.OutOrStderr(), strings.Join(sections, "\n"))
	return err
}

// indented lays out rows of a name and its description, which wraps in its own column.
func indented(rows [][]string) string {
	column := 0
	for _, row := range rows {
		column = max(column, display.Width(row[0]))
	}
	var text strings.Builder
	for _, row := range rows {
		name := "  " + display.Pad(row[0], column+2)
		margin := display.Pad("", display.Width(name))
		text.WriteString(name + strings.TrimPrefix(display.Wrap(margin, row[1]), margin))
	}
	return strings.TrimSuffix(text.String(), "\n")
}

func commandRows(parent *cobra.Command) (rows [][]string) {
	for _, cmd := range parent.Commands() {
		if cmd.IsAvailableCommand() || cmd.Name() == "help" {
			rows = append(rows, []string{cmd.Name(), cmd.Short})
		}
	}
	return rows
}

// groupFlags returns a row for each flag: the command's own, and those of each of flagGroups.
func groupFlags(cmd *cobra.Command) (own [][]string, shared [][][]string) {
	flags := visibleFlags(cmd)
	shared = make([][][]string, len(flagGroups))
	for i, group := range flagGroups {
		inGroup := func(f *pflag.Flag) bool { return slices.Contains(group.names, f.Name) }
		for _, f := range flags {
			if inGroup(f) {
				shared[i] = append(shared[i], flagRow(f))
			}
		}
		if len(shared[i]) < smallestGroup {
			shared[i] = nil
		} else {
			flags = slices.DeleteFunc(flags, inGroup)
		}
	}
	for _, f := range flags {
		own = append(own, flagRow(f))
	}
	return own, shared
}

func visibleFlags(cmd *cobra.Command) (flags []*pflag.Flag) {
	for _, set := range []*pflag.FlagSet{cmd.LocalFlags(), cmd.InheritedFlags()} {
		set.VisitAll(func(f *pflag.Flag) {
			if !f.Hidden {
				flags = append(flags, f)
			}
		})
	}
	return flags
}

func flagRow(f *pflag.Flag) []string {
	name := "    --" + f.Name
	if f.Shorthand != "" {
		name = "-" + f.Shorthand + ", --" + f.Name
	}
	value, text := pflag.UnquoteUsage(f)
	if !slices.Contains([]string{"", "0", "0s", "false", "[]"}, f.DefValue) {
		text = voice.Say(words.FlagDefault.With(text, f.DefValue))
	}
	return []string{strings.TrimRight(name+" "+value, " "), text}
}

// flagError words what pflag found wrong with a command line.
func flagError(cmd *cobra.Command, err error) error {
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return unknownFlag(cmd, e)
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return words.FlagNeedsValue.With(e.GetFlag().Name)
	}
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		advice := e.Unwrap()
		switch e.GetFlag().Value.Type() {
		case "int":
			advice = words.GiveAWholeNumber
		case "bool":
			advice = words.Instead(e.GetValue(), []string{"true", "false"})
		case "duration":
			advice = words.GiveADuration
		}
		return words.BadFlagValue.With(e.GetFlag().Name, e.GetValue(), advice)
	}
	return err
}

func unknownFlag(cmd *cobra.Command, e *pflag.NotExistError) error {
	name := e.GetSpecifiedName()
	if e.GetSpecifiedShortnames() != "" {
		return words.UnknownFlag.With("-"+name, words.DashesBeforeText)
	}
	var known []string
	for _, f := range visibleFlags(cmd) {
		known = append(known, f.Name)
	}
	if closest := words.Closest(name, known); closest != "" {
		return words.UnknownFlag.With("--"+name, words.DidYouMean.With("--"+closest))
	}
	return words.UnknownFlag.With("--"+name, words.DashesBeforeText)
}
