// Package lines reads text however it was saved: as UTF-8, or as UTF-16 with a
// byte order mark, and with LF, CR LF or CR at the ends of its lines.
//
// Bytes that are not UTF-8 are left as they are, so that a caller can say where
// they are.
package lines

import (
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/joyspell/joyspell/internal/words"
)

// ErrTooLarge is the error of ReadAll for a text past its limit.
var ErrTooLarge error = words.InputTooLarge

func newDecoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// Decode returns r as UTF-8 without a byte order mark. Line ends stay as they are.
func Decode(r io.Reader) io.Reader { return transform.NewReader(r, newDecoder()) }

// ReadAll returns a whole text, decoded, with LF for every line end. It reads
// no further than limit bytes of UTF-8.
func ReadAll(r io.Reader, limit int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(Decode(r), int64(limit)+1))
	if err != nil {
		return "", err
	}
	if len(data) > limit {
		return "", ErrTooLarge
	}
	return WithLF(string(data)), nil
}

// WithLF returns a text with LF for every line end.
func WithLF(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// Cut returns a text's first line, and what comes after that line's end.
func Cut(text string) (line, rest string) {
	end := strings.IndexAny(text, "\r\n")
	switch {
	case end < 0:
		return text, ""
	case strings.HasPrefix(text[end:], "\r\n"):
		return text[:end], text[end+2:]
	}
	return text[:end], text[end+1:]
}
