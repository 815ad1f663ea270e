package phone

import (
	"crypto/sha256"
	"fmt"

	"github.com/joyspell/joyspell/internal/remote/send"
)

// A bookmark is where a send stopped. Skipping presses of any other send, or
// any other number of them, would enter a wrong text, and nobody would be told.
type bookmark struct {
	fingerprint fingerprint
	layer       string // that the send began in
	resume      int
	inDoubt     bool // the next press may have arrived too
}

// A fingerprint tells sends apart, so that their texts need not be kept.
type fingerprint [sha256.Size]byte

func fingerprintOf(parts ...string) fingerprint {
	return sha256.Sum256(fmt.Appendf(nil, "%q", parts))
}

// stoppedAt returns the bookmark moved to where a send stopped, or nil if that cannot be resumed.
func (b bookmark) stoppedAt(stopped *send.Stopped, watched bool) *bookmark {
	if stopped.Resume == send.CannotResume {
		return nil
	}
	b.resume = stopped.Resume
	b.inDoubt = stopped.InDoubt && !watched // a watched send looks
	return &b
}

// allows reports whether a send may skip so many presses. A nil bookmark allows none.
func (b *bookmark) allows(f fingerprint, resume int) bool {
	if b == nil || b.fingerprint != f {
		return false
	}
	return resume == b.resume || (b.inDoubt && resume == b.resume+1)
}
