package lines

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/transform"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// The errors that end reading early.
var (
	ErrBinary   error = words.BinaryFile
	ErrLongLine error = words.LineTooLong
)

// A NUL in the first binaryCheckSize bytes marks a file as binary.
// A later NUL is only a bad character in its line.
const binaryCheckSize = 512

// A Reader returns blocks of lines, as soon as they are whole.
//
// It does not use [Decode], which returns 4 KiB at a time.
// That is too little work to pass to another core.
type Reader struct {
	in      io.Reader
	decoder transform.Transformer
	longest int // the most bytes in a line

	raw     []byte // read and not yet decoded; its capacity is the size of a read
	begun   bool   // the decoder has taken its first bytes
	decoded int64  // bytes so far
	partial []byte // the start of a line that has not ended yet
	afterCR bool   // an LF that comes next is the rest of a CR LF
	err     error
}

// NewReader returns a Reader whose blocks are of about the given size.
func NewReader(in io.Reader, size int) *Reader {
	return &Reader{in: in, decoder: newDecoder(), longest: device.MaxLine, raw: make([]byte, 0, size)}
}

// Next returns one or more whole lines, which [Cut] can split. It uses buf's
// memory, and grows it as needed. After the last line its error is io.EOF.
func (r *Reader) Next(buf []byte) ([]byte, error) {
	buf = append(buf[:0], r.partial...)
	r.partial = r.partial[:0]
	for r.err == nil {
		old := len(buf) // no line ends before here
		buf = r.appendText(buf)
		if errors.Is(r.err, ErrBinary) {
			break
		}
		if r.afterCR && len(buf) > 0 {
			r.afterCR = false
			if buf[0] == '\n' {
				buf = slices.Delete(buf, 0, 1)
			}
		}
		if len(buf) > r.longest && !hasLineEnd(buf[old:r.longest+1]) {
			r.err = ErrLongLine
			break
		}
		if hasLineEnd(buf[old:]) {
			end := bytes.LastIndexAny(buf, "\r\n") + 1
			r.partial = append(r.partial, buf[end:]...)
			r.afterCR = buf[len(buf)-1] == '\r'
			return buf[:end], nil
		}
	}
	if errors.Is(r.err, io.EOF) && len(buf) > 0 {
		return append(buf, '\n'), nil
	}
	return nil, r.err
}

// appendText reads once, and appends what can be decoded so far.
func (r *Reader) appendText(buf []byte) []byte {
	n, err := r.in.Read(r.raw[len(r.raw):cap(r.raw)])
	r.raw = r.raw[:len(r.raw)+n]
	r.err = err

	// The decoder waits for three bytes, but someone who has typed a first line
	// of one letter is waiting for its answer.
	isShortFirstLine := !r.begun && len(r.raw) == 2 && hasLineEnd(r.raw[1:])

	old := len(buf)
	room := 2*len(r.raw) + utf8.UTFMax // decoding UTF-16 adds at most 50%
	if cap(buf)-old < room {
		buf = r.grow(buf)
	}
	// There is enough room, so the only possible error is half a character. That stays in raw.
	written, used, _ := r.decoder.Transform(buf[old:cap(buf)], r.raw, err != nil || isShortFirstLine)
	r.raw = append(r.raw[:0], r.raw[used:]...)
	r.begun = r.begun || used > 0
	buf = buf[:old+written]

	if r.decoded < binaryCheckSize && slices.Contains(buf[old:][:min(written, binaryCheckSize-int(r.decoded))], 0) {
		r.err = ErrBinary
	}
	r.decoded += int64(written)
	return buf
}

// grow makes room for any one read. The memory for a long line doubles each time.
// When it comes near the limit, it grows to the limit at once.
func (r *Reader) grow(buf []byte) []byte {
	size := 2 * len(buf)
	if 2*size > r.longest {
		size = r.longest
	}
	return append(make([]byte, 0, size+2*cap(r.raw)+utf8.UTFMax), buf...)
}

// hasLineEnd is several times faster than bytes.ContainsAny on a long line.
func hasLineEnd(text []byte) bool {
	return bytes.IndexByte(text, '\n') >= 0 || bytes.IndexByte(text, '\r') >= 0
}

// WithLF returns the rest of the text as a stream, with LF for every line end.
func (r *Reader) WithLF() io.Reader { return &stream{blocks: r} }

type stream struct {
	blocks *Reader
	buf    []byte
	unread string
}

func (s *stream) Read(p []byte) (int, error) {
	if s.unread == "" {
		var err error
		s.buf, err = s.blocks.Next(s.buf)
		if err != nil {
			return 0, err
		}
		s.unread = WithLF(string(s.buf))
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}
