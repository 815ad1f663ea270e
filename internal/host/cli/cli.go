// Package cli is the joyspell command: flags in, results and messages out.
// Each command has a file, and leaves the work to another package.
package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/joyspell/joyspell/internal/commandline"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// Exit statuses.
const (
	exitDone   = 0
	exitFailed = 1 // the input, solution or device
	exitUsage  = 2
)

// Main runs the command line and returns the exit status.
func Main() int {
	// With this, a write to a closed pipe returns an error, so deferred clean-up still runs.
	signal.Ignore(syscall.SIGPIPE)

	voice.Language = chosenLanguage(os.Args[1:])

	// Cobra's own errors are all about usage, and come before any command runs.
	running := false
	root := newRoot(commandsFor(os.Args[1:]))
	out := &errorKeepingFile{File: os.Stdout}
	root.SetOut(out)
	root.PersistentPreRun = func(*cobra.Command, []string) { running = true }
	cmd, err := root.ExecuteC()
	if err == nil || (out.err != nil && !running) { // help and version do not report a failed write
		err, running = out.err, true
	}
	option, badOption := errors.AsType[*device.OptionError](err)
	_, badUsage := errors.AsType[usageError](err)
	switch {
	case err == nil || closedPipe(err):
		return exitDone
	case errors.Is(err, errReported):
		return exitFailed
	case (badOption && !option.DeviceCannot) || badUsage || !running:
		tell(cmd, words.SeeHelp.With(err, cmd.CommandPath()))
		return exitUsage
	}
	tell(cmd, err)
	return exitFailed
}

// A command is one that has not been built yet.
type command struct {
	name  string
	build func() *cobra.Command
}

// commands are in the order of the help.
var commands = []command{
	{"plan", planCommand},
	{"count", countCommand},
	{"explain", explainCommand},
	{"check", checkCommand},
	{"replay", replayCommand},
	{"devices", devicesCommand},
	{"send", sendCommand},
	{"learn", learnCommand},
	{"remote", remoteCommand},
	{"serve", serveCommand},
}

// commandsFor returns the commands that a command line needs. Building every
// flag and help text would take longer than most commands' work.
func commandsFor(args []string) []command {
	if slices.Equal(args, []string{"--version"}) {
		return nil
	}
	for _, c := range commands {
		if len(args) > 0 && args[0] == c.name {
			return []command{c}
		}
	}
	return commands
}

// Root returns the whole tree of commands.
func Root() *cobra.Command { return newRoot(commands) }

func newRoot(chosen []command) *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "joyspell",
		Short: voice.Say(words.RootShort),
		Long:  voice.Say(words.RootLong),
		Example: `  joyspell plan JEROEN
  joyspell explain ABBAAB
  joyspell check solution.py
  joyspell plan -d youtube-tv "cat videos"`,
		Version:       version(),
		Args:          notACommand,
		RunE:          func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().Var(&choice{words: []string{"en", "ko"}}, "lang", voice.Say(words.LangFlag))
	complete(root, "lang", cobra.FixedCompletions([]string{"en", "ko"}, cobra.ShellCompDirectiveNoFileComp))
	addHelp(root)
	for _, c := range chosen {
		root.AddCommand(c.build())
	}
	return root
}

func notACommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, c := range root.Commands() {
		names = append(names, c.Name())
	}
	if closest := words.Closest(args[0], names); closest != "" && args[0] != strings.ToUpper(args[0]) {
		return words.UnknownCommand.With(args[0], words.DidYouMean.With(closest))
	}
	return words.UnknownCommand.With(args[0], words.RunPlanFor.With(shellWord(strings.Join(args, " "))))
}

// shellWord quotes a text, if need be, for a command that the user may paste.
func shellWord(text string) string { return commandline.Join([]string{text}) }

// release is set by the linker for a packaged build.
var release string

func version() string {
	if info, ok := debug.ReadBuildInfo(); release == "" && ok {
		return info.Main.Version
	}
	return release
}

// errReported ends a command that has already said what went wrong.
var errReported = errors.New("failed")

// interruptible is for a command that has to clean up after Ctrl-C.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // programs that we start would inherit Ignore
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(cmd.Context(), signals...)
}
