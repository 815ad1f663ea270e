package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/joyspell/joyspell/internal/words"
)

// checkWritable finds out before the first question, and not after the last, that a file cannot be written.
func checkWritable(path string, advice words.Message) error {
	info, err := os.Stat(path)
	switch {
	case err == nil && !info.Mode().IsRegular() && !info.IsDir(): // such as /dev/stdout
		return nil
	case err == nil:
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return openError(err, advice)
		}
		file.Close()
	}
	probe, err := os.CreateTemp(filepath.Dir(path), ".joyspell")
	if failure, isPath := errors.AsType[*fs.PathError](err); isPath {
		failure.Path = path
	}
	if err != nil {
		return openError(err, advice)
	}
	probe.Close()
	return os.Remove(probe.Name())
}

// saveLearnt writes a file, and keeps a copy of any that was there. If it
// cannot, the text goes to standard output, so that no answer is lost.
func saveLearnt(cmd *cobra.Command, path, text string) error {
	err := keepOld(cmd, path, text)
	if err == nil {
		err = os.WriteFile(path, []byte(text), 0o666) //nolint:gosec // it holds no secret
	}
	if err != nil {
		cmd.Print(text)
		return openError(err, words.LearnPrintedInstead)
	}
	return nil
}

func keepOld(cmd *cobra.Command, path, text string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil //nolint:nilerr // there is nothing to keep
	}
	old, err := os.ReadFile(path)
	if err != nil || len(old) == 0 || bytes.Equal(old, []byte(text)) {
		return err
	}
	backup := path + ".bak"
	for n := 2; ; n++ {
		if _, err := os.Lstat(backup); err != nil {
			break
		}
		backup = fmt.Sprint(path, ".bak", n)
	}
	if err := os.WriteFile(backup, old, 0o666); err != nil { //nolint:gosec // it holds no secret
		return err
	}
	tell(cmd, words.LearnKeptOld.With(path, backup))
	return nil
}
