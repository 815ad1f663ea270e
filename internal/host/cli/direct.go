package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/joyspell/joyspell/internal/commandline"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// sendDirect is send --direct. Flags such as --device serve only the command that it suggests.
func (f *sendFlags) sendDirect(cmd *cobra.Command, args []string, link drive.Link, keys remote.Options) error {
	// Each of these promises something about the text that only arrows can keep.
	for _, flag := range []string{"from", "max-length", "slots", "resume", "observe", "screenshot"} {
		if cmd.Flags().Changed(flag) {
			return device.BadOption(words.Field(flag), words.OnlyWithArrows)
		}
	}
	direct, err := send.NewDirect(link.Target.Remote(), keys, f.devices.options.NoSubmit)
	if err != nil {
		return err
	}
	secret := len(args) == 0
	text, err := f.text(cmd, args, direct)
	if err != nil {
		return err
	}
	pieces, err := direct.Cut(text, secret)
	if err != nil {
		return err
	}
	if f.dryRun {
		tell(cmd, words.WouldSend.With(direct.Summary(pieces)))
		if !secret {
			_, err = fmt.Fprintln(cmd.OutOrStdout(), strings.Join(pieces, ""))
		}
		return err
	}

	ctx, stop := interruptible(cmd)
	defer stop()
	if err := link.SendDirect(ctx, direct, pieces); err != nil {
		return err
	}
	tell(cmd, words.Lines(words.SentDirectly.With(direct.Summary(pieces)), howToUseArrows(cmd)))
	return nil
}

// howToUseArrows gives the user's own command, without --direct.
func howToUseArrows(cmd *cobra.Command) words.Message {
	flags, texts := os.Args[1:], []string(nil)
	if end := slices.Index(flags, "--"); end >= 0 {
		flags, texts = flags[:end], flags[end:]
	}
	isDirect := func(arg string) bool { return arg == "--direct" || strings.HasPrefix(arg, "--direct=") }
	flags = slices.DeleteFunc(slices.Clone(flags), isDirect)
	if cmd.Flags().Changed("device") {
		return words.IfNothingAppeared.With("joyspell " + commandline.Join(slices.Concat(flags, texts)))
	}
	command := "joyspell " + commandline.Join(slices.Concat(flags, []string{"-d", "SCREEN"}, texts))
	return words.Lines(words.IfNothingAppeared.With(command), words.ChooseTheScreen)
}
