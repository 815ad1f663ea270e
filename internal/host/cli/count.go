package cli

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/host/cli/count"
	"github.com/joyspell/joyspell/internal/host/terminal"
	"github.com/joyspell/joyspell/internal/words"
)

func countCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "count [TEXT...]",
		Short: voice.Say(words.CountShort),
		Long:  voice.Say(words.CountLong),
		Example: `  joyspell count JEROEN JAN
  joyspell count -f names.txt --format tsv
  joyspell count -f players.csv --column nickname
  joyspell count -d retroarch < passwords.txt`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	var devices deviceFlags
	devices.addWithText(cmd)
	path := cmd.Flags().StringP("file", "f", "", voice.Say(words.CountFileFlag))
	column := cmd.Flags().String("column", "", voice.Say(words.CountColumnFlag))
	format := addChoice(cmd, "format", string(count.Plain), string(count.TSV), string(count.JSONL))

	cmd.RunE = func(cmd *cobra.Command, texts []string) error {
		if len(texts) > 0 && *path != "" {
			return usage(words.TextsOrFile)
		}
		if cmd.Flags().Changed("column") && (len(texts) > 0 || strings.TrimSpace(*column) == "") {
			return usage(words.ColumnNeedsTable)
		}
		p, err := devices.planner(cmd)
		if err != nil {
			return err
		}
		c := &count.Counter{
			Planner: p,
			Loose:   devices.loose,
			Format:  count.Format(format.value),
			Out:     cmd.OutOrStdout(),
			// Unlike tell, this also escapes line breaks, which here come from the input.
			Tell: func(message error) { tell(cmd, words.Verbatim(display.Safe(voice.Say(message)))) },
		}
		var tally count.Tally
		if len(texts) > 0 {
			tally, err = c.Each(cmd.Context(), texts)
		} else {
			tally, err = countFile(cmd, c, *path, *column)
		}
		if tally.Bad > count.MaxShown && !closedPipe(err) {
			tell(cmd, words.MoreBadTexts.With(tally.Bad-count.MaxShown, tally.Bad, tally.Texts))
		}
		if tally.Loosened > 0 && !closedPipe(err) {
			tell(cmd, words.LoosenedTexts.With(tally.Loosened, tally.Texts, tally.FirstLoose))
		}
		if tally.Unproved > 0 && !closedPipe(err) {
			tell(cmd, words.AnswersNotProved(tally.Unproved, tally.Texts))
		}
		if err == nil && tally.Bad > 0 {
			return errReported
		}
		return err
	}
	return cmd
}

func countFile(cmd *cobra.Command, c *count.Counter, path, column string) (_ count.Tally, err error) {
	name, f := "stdin", os.Stdin
	if path != "" && path != "-" {
		name = path
		f, err = os.Open(path)
		if err != nil {
			return count.Tally{}, openError(err, words.GiveAFileOfNames)
		}
		defer f.Close()
	}
	info, err := f.Stat()
	if err != nil {
		return count.Tally{}, openError(err, words.GiveAFileOfNames)
	}
	if info.IsDir() {
		return count.Tally{}, words.CannotOpen.With(name, words.NotAFileButADirectory, words.GiveAFileOfNames)
	}

	in := &countingReader{Reader: f}
	typed := term.IsTerminal(int(f.Fd()))
	progress := terminal.NewProgress(cmd.ErrOrStderr())
	switch {
	case typed && column != "":
		return count.Tally{}, usage(words.ColumnNeedsTable)
	case typed:
		tell(cmd, words.TypeTexts)
	case progress != nil && !terminal.Is(c.Out): // answers on a terminal already show the progress
		defer progress.Clear()
		showProgress(progress, c, in, info)
	}
	if column != "" {
		return c.Column(cmd.Context(), name, in, column)
	}
	return c.Lines(cmd.Context(), name, in)
}

// showProgress makes a counter show a line of progress. It clears that line before each message.
func showProgress(progress *terminal.Progress, c *count.Counter, in *countingReader, file fs.FileInfo) {
	tell := c.Tell
	c.Tell = func(message error) {
		progress.Clear()
		tell(message)
	}
	c.Progress = func(texts int64) {
		progress.Show(func() string {
			counted := voice.Say(words.TextsCounted(texts))
			if !file.Mode().IsRegular() || file.Size() == 0 {
				return counted
			}
			return fmt.Sprintf("%d%%  %s", in.bytes.Load()*100/file.Size(), counted)
		})
	}
}

// A countingReader counts the bytes read through it.
type countingReader struct {
	io.Reader
	bytes atomic.Int64
}

func (m *countingReader) Read(p []byte) (int, error) {
	n, err := m.Reader.Read(p)
	m.bytes.Add(int64(n))
	return n, err
}
