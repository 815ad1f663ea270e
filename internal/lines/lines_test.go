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

// readBlocks returns the lines that a Reader gives, each ended by LF.
func readBlocks(in io.Reader, longest, size int) (string, error) {
	r := NewReader(in, size)
	r.longest = longest
	var all strings.Builder
	for {
		block, err := r.Next(nil)
		if errors.Is(err, io.EOF) {
			return all.String(), nil
		}
		if err != nil {
			return all.String(), err
		}
		for rest := string(block); rest != ""; {
			var line string
			line, rest = Cut(rest)
			all.WriteString(line + "\n")
		}
	}
}

// waysToSave returns a text in every encoding that can hold it.
func waysToSave(text string) []string {
	ways := []string{text, "\uFEFF" + text}
	if utf8.ValidString(text) {
		little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
		ways = append(ways, little, big)
	}
	return ways
}

// The lines are the same in every encoding, and for every size of read.
func FuzzReader(f *testing.F) {
	for _, seed := range []string{"", "A", "\r", "\nA", "A\r\nB\r\n", "A\rB\r\r\n\nＣ😀", "\xc1\xb6\n", "\u0d0a\u0a0d"} {
		f.Add(seed, uint8(3))
	}
	f.Fuzz(func(t *testing.T, text string, extra uint8) {
		if strings.Contains(text, "\x00") || strings.HasPrefix(text, "\uFEFF") || text >= "\xfe" {
			t.Skip("it is binary, or may begin with a mark of its own")
		}
		whole := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
		ended := whole
		if whole != "" {
			ended = strings.TrimSuffix(whole, "\n") + "\n"
		}
		asItIs := func(r io.Reader) io.Reader { return r }
		for _, saved := range waysToSave(text) {
			for _, deliver := range []func(io.Reader) io.Reader{asItIs, iotest.OneByteReader, iotest.DataErrReader} {
				got, err := readBlocks(deliver(strings.NewReader(saved)), 1<<20, 8+int(extra))
				if got != ended || err != nil {
					t.Fatalf("%q reads in blocks as %q, %v; want %q", saved, got, err, ended)
				}
				got, err = ReadAll(deliver(strings.NewReader(saved)), len(text))
				if got != whole || err != nil {
					t.Fatalf("%q reads whole as %q, %v; want %q", saved, got, err, whole)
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
		{"12345678\r\n12345678", "12345678\n12345678\n", nil},
		{"A\n123456789\nB\n", "A\n", ErrLongLine},
		{"123456789", "", ErrLongLine},
		{"PK\x03\x04\x00", "", ErrBinary},
		{"J\x00A\x00N\x00", "", ErrBinary},
	} {
		for _, size := range []int{4, 8} {
			got, err := readBlocks(strings.NewReader(c.in), 8, size)
			if got != c.want || !errors.Is(err, c.err) {
				t.Errorf("%q in blocks of %d reads as %q, %v; want %q, %v", c.in, size, got, err, c.want, c.err)
			}
		}
	}
}

func TestReadAllKeepsToItsLimit(t *testing.T) {
	if _, err := ReadAll(strings.NewReader("12345"), 4); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestReadAllReturnsAFailedRead(t *testing.T) {
	errDisk := errors.New("the disk failed")
	in := io.MultiReader(strings.NewReader("half a pass"), iotest.ErrReader(errDisk))
	if got, err := ReadAll(in, 100); got != "" || !errors.Is(err, errDisk) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestALateNULDoesNotEndReading(t *testing.T) {
	text := strings.Repeat("A\n", binaryCheckSize/2) + "\x00\nB\n"
	for _, size := range []int{8, 2 * binaryCheckSize} {
		if got, err := readBlocks(strings.NewReader(text), 1<<20, size); got != text || err != nil {
			t.Errorf("in blocks of %d: read %d of %d bytes, %v", size, len(got), len(text), err)
		}
	}
}

func TestTidy(t *testing.T) {
	letters := NewTidier(device.NewCharset(device.Split("AB")))
	everything := NewTidier(device.NewCharset(device.Split(`AB ,;"`)))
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
		got, offset, err := c.tidier.Tidy(c.line)
		if got != c.want || offset != c.offset || err != nil {
			t.Errorf("Tidy(%q) = %q, %d, %v; want %q, %d", c.line, got, offset, err, c.want, c.offset)
		}
	}
	if _, _, err := letters.Tidy("AB\t\t3"); err == nil || !strings.Contains(err.Error(), "2 filled columns") {
		t.Errorf("a table: %v", err)
	}
}
