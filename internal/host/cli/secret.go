package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/joyspell/joyspell/internal/lines"
	"github.com/joyspell/joyspell/internal/words"
)

// readSecret reads one line from standard input, without echo on a terminal.
func readSecret(cmd *cobra.Command) (string, error) {
	read := func() (string, error) { return readLine(os.Stdin) }
	if stdinIsTerminal() {
		read = func() (string, error) { return prompt(cmd) }
	}
	text, err := read()
	if err != nil && !errors.Is(err, io.EOF) {
		return "", words.OnStandardInput.With(err)
	}
	if text == "" {
		return "", words.NoTextToSend
	}
	return text, nil
}

func prompt(cmd *cobra.Command) (string, error) {
	fd := int(os.Stdin.Fd())
	before, err := term.GetState(fd)
	if err != nil {
		return "", err
	}
	ctx, stop := interruptible(cmd) // or Ctrl-C would leave the echo off
	defer stop()
	cmd.PrintErr(voice.Say(words.SecretPrompt))
	defer cmd.PrintErrln()

	var text []byte
	done := make(chan error, 1)
	go func() {
		var err error
		text, err = term.ReadPassword(fd)
		done <- err
	}()
	select {
	case err := <-done:
		return string(text), err
	case <-ctx.Done():
		if err := term.Restore(fd, before); err != nil {
			return "", err
		}
		return "", words.Interrupted
	}
}

// readLine returns as soon as it has a line, since the writer may keep its end
// open. If more lines came with that one, the input was not what the user thought.
func readLine(r io.Reader) (string, error) {
	block, err := lines.NewReader(r, 4<<10).Next(nil)
	if err != nil {
		return "", err
	}
	line, rest := lines.Cut(string(block))
	if strings.TrimSpace(rest) != "" {
		return "", words.GiveOnlyOneLine
	}
	return line, nil
}

func readToken(path string) (string, error) {
	token := os.Getenv("HASS_TOKEN")
	if path != "" {
		var err error
		token, err = readTokenFile(path)
		if e, ok := errors.AsType[*fs.PathError](err); ok {
			err = e.Err // without the path, in case the token itself was given in its place
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return "", words.TokenFileUnreadable.With(err)
		}
	}
	token = strings.TrimSpace(token)
	if !isToken(token) {
		return "", words.GiveAToken
	}
	return token, nil
}

func readTokenFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return readLine(file)
}

// isToken reports whether a text can go in an Authorization header.
func isToken(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' })
}
