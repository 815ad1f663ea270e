package cli

import (
	"cmp"
	"io"
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/words"
)

// voice is how this process speaks to its user. Main sets the language once,
// before the commands are built, since their help is in it too.
var voice = words.Voice{Flags: true}

// chosenLanguage looks ahead for --lang, and otherwise follows the locale.
func chosenLanguage(args []string) words.Language {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	flags.BoolP("help", "h", false, "")
	lang := flags.String("lang", "", "")
	_ = flags.Parse(args) // the command parses them again, and reports what is wrong
	fromEnvironment := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	return words.LanguageOf(cmp.Or(*lang, fromEnvironment, systemLanguage()))
}

// tell writes a message for the user, which may quote their input.
func tell(cmd *cobra.Command, message error) {
	cmd.PrintErrln("joyspell: " + display.SafeLines(voice.Say(message)))
}

// warn tells of something that does not stop the command.
func warn(cmd *cobra.Command, message error) { tell(cmd, words.Warning(message)) }

// A usageError is a wrong command line that only a running command can see.
type usageError struct{ words.Message }

func (e usageError) Unwrap() error { return e.Message }

// usage marks a message as one about wrong usage, which has its own exit status.
func usage(m words.Message) error { return usageError{m} }
