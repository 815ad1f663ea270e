package cli

import (
	"errors"
	"io/fs"
	"reflect"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/planner"
	"github.com/joyspell/joyspell/internal/words"
)

// deviceFlags are the flags that choose a device and say how it starts. Every
// command takes them from here, so that all spell them alike.
type deviceFlags struct {
	name    string
	options device.Options
	loose   bool
}

// addName adds --device alone.
func (f *deviceFlags) addName(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&f.name, "device", "d", devicefile.Default, voice.Say(words.DeviceFlag))
	complete(cmd, "device", completeDevice)
}

func (f *deviceFlags) add(cmd *cobra.Command) {
	f.addName(cmd)
	flags, o := cmd.Flags(), &f.options
	flags.StringVar(&o.From, "from", "", voice.Say(words.FromFlag))
	flags.StringVar(&o.Start, "start", "", voice.Say(words.StartFlag))
	flags.StringVar(&o.Layer, "layer", "", voice.Say(words.LayerFlag))
	flags.IntVar(&o.Slots, "slots", 0, voice.Say(words.SlotsFlag))
	flags.IntVar(&o.MaxLength, "max-length", 0, voice.Say(words.MaxLengthFlag))
	flags.BoolVar(&o.NoSubmit, "no-submit", false, voice.Say(words.NoSubmitFlag))
	flags.StringSliceVar(&o.Without, "without", nil, voice.Say(words.WithoutFlag))
	flags.BoolVar(&o.InOrder, "in-order", false, voice.Say(words.InOrderFlag))
	complete(cmd, "without", cobra.FixedCompletions(device.Common, cobra.ShellCompDirectiveNoFileComp))
	flags.SortFlags = false
}

// addWithText is add for a command that is given a text.
func (f *deviceFlags) addWithText(cmd *cobra.Command) {
	f.add(cmd)
	cmd.Flags().BoolVar(&f.loose, "loose", false, voice.Say(words.LooseFlag))
}

// A loosener knows which characters can be entered.
type loosener interface {
	Loosen(text string) (string, error)
}

// loosen applies --loose to a text, and says what comes of it.
func (f *deviceFlags) loosen(cmd *cobra.Command, chars loosener, text string) (string, error) {
	if !f.loose {
		return text, nil
	}
	loose, err := chars.Loosen(text)
	if err == nil && loose != text {
		tell(cmd, words.LoosenedText.With(loose))
	}
	return loose, err
}

func (f *deviceFlags) device(cmd *cobra.Command) (*device.Device, error) {
	for _, flag := range []string{"slots", "max-length"} { // in Options, 0 means not given
		if given := cmd.Flags().Lookup(flag); given != nil && given.Changed && given.Value.String() == "0" {
			return nil, usage(words.GiveAPositiveNumber.With(words.Field(flag)))
		}
	}
	d, err := openDevice(f.name)
	if err != nil {
		return nil, err
	}
	for _, warning := range d.Warnings {
		warn(cmd, warning)
	}
	if notice := d.StartNotice(f.options); !notice.IsZero() {
		tell(cmd, notice)
	}
	return d, nil
}

func (f *deviceFlags) planner(cmd *cobra.Command) (*planner.Planner, error) {
	d, err := f.device(cmd)
	if err != nil {
		return nil, err
	}
	return planner.New(cmd.Context(), d, f.options)
}

// override replaces each of the options whose flag was given, and reports whether any was.
// A flag has the name of its option in JSON, with - for _.
func (f *deviceFlags) override(cmd *cobra.Command, o *device.Options) (overridden bool) {
	for field, given := range reflect.ValueOf(f.options).Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if cmd.Flags().Changed(strings.ReplaceAll(name, "_", "-")) {
			reflect.ValueOf(o).Elem().FieldByIndex(field.Index).Set(given)
			overridden = true
		}
	}
	return overridden
}

func openDevice(nameOrPath string) (*device.Device, error) {
	d, err := devicefile.Open(nameOrPath)
	return d, openError(err, words.GiveADevice)
}

// openError words a failure to open or read a file, and says what to give instead.
func openError(err error, advice words.Message) error {
	e, ok := errors.AsType[*fs.PathError](err)
	switch {
	case !ok:
		return err
	case errors.Is(e, fs.ErrNotExist):
		return words.CannotOpen.With(e.Path, words.FileIsMissing, advice)
	case errors.Is(e, fs.ErrPermission):
		return words.CannotOpen.With(e.Path, words.FileIsForbidden, advice)
	}
	return words.CannotOpen.With(e.Path, e.Err, advice)
}

func completeDevice(_ *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
	other := func(name string) bool { return !strings.HasPrefix(name, prefix) }
	return slices.DeleteFunc(devicefile.Builtins(), other), cobra.ShellCompDirectiveDefault
}

func complete(cmd *cobra.Command, flag string, f cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(flag, f); err != nil {
		panic(err) // the flag is not there, or is there twice
	}
}

// A choice is a flag that takes one of a few words.
type choice struct {
	value string
	words []string
}

// addChoice adds a flag whose default is the first of its words.
func addChoice(cmd *cobra.Command, name string, choices ...string) *choice {
	c := &choice{choices[0], choices}
	cmd.Flags().Var(c, name, voice.Say(words.Or(choices)))
	complete(cmd, name, cobra.FixedCompletions(c.words, cobra.ShellCompDirectiveNoFileComp))
	return c
}

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return voice.Say(words.ChoicePlaceholder) }

func (c *choice) Set(word string) error {
	if !slices.Contains(c.words, word) {
		return words.Instead(word, c.words)
	}
	c.value = word
	return nil
}

// oneText demands a single argument.
func oneText(example string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) == 0:
			return words.GiveAnArgument.With(cmd.CommandPath() + " " + example)
		case len(args) > 1:
			return words.GiveOneArgument
		}
		return nil
	}
}
