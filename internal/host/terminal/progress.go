package terminal

import (
	"fmt"
	"io"
	"time"
)

// A Progress is a line that rewrites itself. A nil one shows nothing.
type Progress struct {
	w     io.Writer
	due   time.Time
	shown bool
}

// NewProgress returns nil unless w is a terminal. Work that ends in a blink
// shows no progress at all.
func NewProgress(w io.Writer) *Progress {
	if !Is(w) {
		return nil
	}
	return &Progress{w: w, due: time.Now().Add(200 * time.Millisecond)}
}

// Show rewrites the line, at most ten times a second.
func (p *Progress) Show(line func() string) {
	if p != nil && time.Now().After(p.due) {
		fmt.Fprintf(p.w, "\r%s\x1b[K", line())
		p.due, p.shown = time.Now().Add(100*time.Millisecond), true
	}
}

// Clear removes the line, to make way for a message or at the end.
func (p *Progress) Clear() {
	if p != nil && p.shown {
		fmt.Fprint(p.w, "\r\x1b[K")
		p.shown = false
	}
}
