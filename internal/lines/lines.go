// Package lines reads text however it was saved, in blocks of whole lines.
package lines

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// What ends reading early.
var (
	ErrBinary   = errors.New("this is a binary file, or UTF-16 without a byte order mark; save it as plain text in UTF-8")
	ErrLongLine = errors.New("the line is longer than the limit of 64 MiB; give one text on each line")
)

// Decode returns r as UTF-8 without a byte order mark. It waits for no more
// than one byte unless that could begin a mark, so typed input is not held up.
func Decode(r io.Reader) io.Reader {
	in := bufio.NewReader(r)
	switch first, err := in.Peek(1); {
	case err != nil:
		return failing{err} // Peek has used it up, and a terminal says EOF only once
	case first[0] == 0xef:
		if mark, _ := in.Peek(3); string(mark) == "\uFEFF" {
			_, _ = in.Discard(3) // they are in the buffer
		}
	case first[0] >= 0xfe:
		if mark, _ := in.Peek(2); string(mark) == "\xff\xfe" || string(mark) == "\xfe\xff" {
			return transform.NewReader(in, unicode.UTF16(unicode.BigEndian, unicode.ExpectBOM).NewDecoder())
		}
	}
	return in
}

type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }

// A Reader hands out lines as soon as they are whole.
type Reader struct {
	r       io.Reader
	longest int

	partial []byte // the start of a line that has not ended yet
	afterCR bool   // an LF that comes next is the rest of a CR LF
	read    int    // bytes so far, up to sniffed
	err     error
}

// sniffed is how far into the input a NUL byte marks it as binary. Further on,
// one is merely a bad character in its line.
const sniffed = 512

// NewReader reads lines of up to longest bytes.
func NewReader(r io.Reader, longest int) *Reader {
	return &Reader{r: Decode(r), longest: longest}
}

// Next returns one or more lines, each ending in LF whatever ended it in the
// input. It uses buf's memory, and grows it for a long line. After the last
// line its error is io.EOF.
func (r *Reader) Next(buf []byte) ([]byte, error) {
	buf = append(buf[:0], r.partial...)
	r.partial = r.partial[:0]
	for r.err == nil {
		if len(buf) == cap(buf) {
			buf = slices.Grow(buf, min(len(buf), r.longest-len(buf))+1)
		}
		old := len(buf)
		var n int
		n, r.err = r.r.Read(buf[old:min(cap(buf), r.longest+1)])
		if bytes.IndexByte(buf[old:old+min(n, sniffed-r.read)], 0) >= 0 {
			r.err = ErrBinary
			break
		}
		r.read = min(r.read+n, sniffed)

		buf = buf[:old+r.mendEndings(buf[old:old+n])]
		if end := lastLineEnd(buf[old:]); end >= 0 {
			r.partial = append(r.partial, buf[old+end+1:]...)
			return buf[:old+end+1], nil
		}
		if len(buf) > r.longest {
			r.err = ErrLongLine
		}
	}
	if errors.Is(r.err, io.EOF) && len(buf) > 0 {
		return append(buf, '\n'), nil
	}
	return nil, r.err
}

// lastLineEnd first asks the faster question, for the sake of very long lines.
func lastLineEnd(b []byte) int {
	if bytes.IndexByte(b, '\n') < 0 {
		return -1
	}
	return bytes.LastIndexByte(b, '\n')
}

// mendEndings turns CR LF and CR into LF, in place, and returns the new length.
func (r *Reader) mendEndings(b []byte) int {
	if !r.afterCR && bytes.IndexByte(b, '\r') < 0 {
		return len(b)
	}
	// It is written so that the compiler needs no branch on the bytes.
	n, previous := 0, byte(0)
	if r.afterCR {
		previous = '\r'
	}
	for _, c := range b {
		mended, keep := c, 1
		if c == '\r' {
			mended = '\n'
		}
		if uint16(previous)<<8|uint16(c) == '\r'<<8|'\n' {
			keep = 0
		}
		b[n], n, previous = mended, n+keep, c
	}
	r.afterCR = previous == '\r'
	return n
}
