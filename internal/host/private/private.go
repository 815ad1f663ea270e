// Package private writes files that only their user can read.
package private

import (
	"errors"
	"os"
	"path/filepath"
)

// WriteFile replaces a file in one step, so that a crash leaves the old one. It makes the file's folder if need be.
func WriteFile(path string, data []byte) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(dir, "new") // for its owner alone
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
