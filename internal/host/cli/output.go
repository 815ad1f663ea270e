package cli

import (
	"errors"
	"os"
	"syscall"
)

// An errorKeepingFile remembers a write that failed.
type errorKeepingFile struct {
	*os.File
	err error
}

func (f *errorKeepingFile) Write(p []byte) (int, error) {
	n, err := f.File.Write(p)
	if err != nil {
		f.err = err
	}
	return n, err
}

// closedPipe reports whether whoever reads our output has seen enough.
func closedPipe(err error) bool {
	const windowsNoData = syscall.Errno(232)
	e, ok := errors.AsType[*os.PathError](err)
	return ok && e.Path == os.Stdout.Name() && (errors.Is(err, syscall.EPIPE) || errors.Is(err, windowsNoData))
}
