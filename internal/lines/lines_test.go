package lines

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"github.com/joyspell/joyspell/internal/device"
)

func readAll(r io.Reader, longest, size int) (string, error) {
	var all []byte
	for lines := NewReader(r, longest); ; {
		block, err := lines.Next(make([]byte, 0, size))
		if all = append(all, block...); errors.Is(err, io.EOF) {
			return string(all), nil
		} else if err != nil {
			return string(all), err
		}
	}
}

// However a text is encoded, and however it trickles in, the lines are the same.
func FuzzReader(f *testing.F) {
	for _, seed := range []string{"", "A", "A\r\nB\r\n", "A\rB\r\r\n\nＣ", "\r"} {
		f.Add(seed, uint8(3))
	}
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		if !utf8.ValidString(text) || strings.ContainsAny(text, "\x00\uFEFF") {
			if got, err := readAll(strings.NewReader(text), 1<<20, int(size)); err == nil && got != "" && !strings.HasSuffix(got, "\n") {
				t.Fatalf("%q does not end a line", got)
			}
			return
		}
		want := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
		if want != "" && !strings.HasSuffix(want, "\n") {
			want += "\n"
		}
		little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
		for _, saved := range []string{text, "\uFEFF" + text, little, big} {
			for _, r := range []io.Reader{
				strings.NewReader(saved), iotest.OneByteReader(strings.NewReader(saved)), iotest.DataErrReader(strings.NewReader(saved)),
			} {
				if got, err := readAll(r, 1<<20, int(size)); got != want || err != nil {
					t.Fatalf("%q reads as %q, %v; want %q", saved, got, err, want)
				}
			}
		}
	})
}

func TestWhatEndsReading(t *testing.T) {
	for _, c := range []struct {
		in, want string
		err      error
	}{
		{"12345678\n12345678", "12345678\n12345678\n", nil},
		{"A\n123456789\nB\n", "A\n", ErrLongLine},
		{"PK\x03\x04\x00", "", ErrBinary},
		{"J\x00A\x00N\x00", "", ErrBinary},
	} {
		for _, size := range []int{0, 4, 64} {
			if got, err := readAll(strings.NewReader(c.in), 8, size); got != c.want || !errors.Is(err, c.err) {
				t.Errorf("%q in blocks of %d reads as %q, %v; want %q, %v", c.in, size, got, err, c.want, c.err)
			}
		}
	}
}

func TestTidy(t *testing.T) {
	letters, everything := NewTidier(device.NewCharset(device.Split("AB"))), NewTidier(device.NewCharset(device.Split(`AB ,;"`)))
	for _, c := range []struct {
		tidier     *Tidier
		line, want string
		offset     int
	}{
		{letters, " \tAB\u00a0", "AB", 2},
		{letters, `" AB",,`, "AB", 2},
		{letters, `;;AB`, "AB", 2},
		{letters, `"A,B"`, "A,B", 1},
		{letters, `"",""`, "", 0},
		{letters, "A B", "A B", 0},
		{everything, "\t \"A,B\" ", ` "A,B" `, 1},
	} {
		if got, offset, err := c.tidier.Tidy(c.line); got != c.want || offset != c.offset || err != nil {
			t.Errorf("Tidy(%q) = %q, %d, %v; want %q, %d", c.line, got, offset, err, c.want, c.offset)
		}
	}
	if _, _, err := letters.Tidy("AB\t\t3"); err == nil || !strings.Contains(err.Error(), "2 filled columns") {
		t.Errorf("a table: %v", err)
	}
}
