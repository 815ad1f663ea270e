// Package terminal is what differs when a person is watching: whether to use
// colour, and a line of progress.
package terminal

import (
	"io"
	"os"

	"golang.org/x/term"

	"github.com/joyspell/joyspell/internal/display"
)

// Is reports whether w is a terminal that can be drawn on.
func Is(w io.Writer) bool {
	f, ok := w.(interface{ Fd() uintptr })
	return ok && term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" && enableEscapes(f.Fd())
}

// StyleFor returns colour for a terminal, unless NO_COLOR is set.
func StyleFor(w io.Writer) display.Style {
	return display.Style{Colour: Is(w) && os.Getenv("NO_COLOR") == ""}
}
