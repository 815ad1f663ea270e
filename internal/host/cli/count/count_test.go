package count

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/planner"
)

func newCounter(t testing.TB, out io.Writer, warnings *[]string) *Counter {
	d, err := devicefile.Builtin("arcade")
	if err != nil {
		t.Fatal(err)
	}
	p, err := planner.New(t.Context(), d, device.Options{})
	if err != nil {
		t.Fatal(err)
	}
	tell := func(message error) { *warnings = append(*warnings, message.Error()) }
	return &Counter{Planner: p, Format: Plain, Out: out, Tell: tell}
}

func TestManyBlocksKeepOrderAndLineNumbers(t *testing.T) {
	const names = 200_000
	r := rand.New(rand.NewPCG(1, 1))
	var in, want, got bytes.Buffer
	fmt.Fprintln(&in, names)
	for i := range names {
		name := make([]byte, 1+r.IntN(20))
		for j := range name {
			name[j] = 'A' + byte(r.IntN(26))
		}
		if i%20_000 == 19_999 {
			fmt.Fprint(&in, "  AB?\n")
			fmt.Fprintln(&want, "-")
		} else {
			fmt.Fprintf(&in, "%s\r\n", name)
			fmt.Fprintln(&want, arcade.Plain(string(name)))
		}
	}
	var warnings []string
	tally, err := newCounter(t, &got, &warnings).Lines(t.Context(), "f", &in)
	if err != nil || tally != (Tally{Texts: names, Bad: 10}) || !bytes.Equal(got.Bytes(), want.Bytes()) {
		t.Errorf("%+v, %v, or the answers differ", tally, err)
	}
	if len(warnings) != MaxShown || !strings.HasPrefix(warnings[MaxShown-1], `f:100001:5: "?"`) {
		t.Errorf("warnings: %q", warnings)
	}
}

func TestAnswersBeforeTheInputEnds(t *testing.T) {
	in, typed := io.Pipe()
	answers, out := io.Pipe()
	done := make(chan error)
	go func() {
		_, err := newCounter(t, out, new([]string)).Lines(t.Context(), "stdin", in)
		done <- err
	}()
	screen := bufio.NewReader(answers)
	for _, turn := range [][2]string{{"B\n", "1\n"}, {"JAN\r", "23\n"}, {"\nJAZ\n", "11\n"}} {
		fmt.Fprint(typed, turn[0])
		if got, err := screen.ReadString('\n'); got != turn[1] {
			t.Fatalf("after %q: %q, %v", turn[0], got, err)
		}
	}
	typed.Close()
	if err := <-done; err != nil {
		t.Error(err)
	}
}

type endlessInput struct{}

func (endlessInput) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat("JAN\n", len(p)/4)), nil
}

func TestAFailedWriteStopsEndlessInput(t *testing.T) {
	reader, out := io.Pipe()
	reader.Close()
	_, err := newCounter(t, out, new([]string)).Lines(t.Context(), "f", endlessInput{})
	if !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func TestAppendNumbers(t *testing.T) {
	for n := range 1100 {
		got := string(appendNumbers([]byte("x"), []int{n, 7}))
		if want := fmt.Sprintf("x%d\n7\n", n); got != want {
			t.Fatalf("got %q; want %q", got, want)
		}
	}
}

// Whatever comes in, there is one line out for each text, and it is safe to show.
func FuzzLines(f *testing.F) {
	f.Add("2\n\"jan\",\r\n\x1b[2J\u009b\xff\tB\n")
	f.Add("title\nid;name\n1;\"J\nAN\"\n2\n3;a\"b\n4;\"c")
	f.Fuzz(func(t *testing.T, in string) {
		for _, format := range []Format{Plain, TSV, JSONL} {
			var out strings.Builder
			c := newCounter(t, &out, new([]string))
			c.Format = format
			asLines, _ := c.Lines(t.Context(), "f.csv", strings.NewReader(in))
			asTable, _ := c.Column(t.Context(), "f.csv", strings.NewReader(in), "name")
			texts := asLines.Texts + asTable.Texts
			unsafe := strings.ContainsAny(out.String(), "\x00\x1b\x7f\u009b\r")
			if int64(strings.Count(out.String(), "\n")) != texts || unsafe {
				t.Fatalf("%s: %d texts gave %q", format, texts, out.String())
			}
		}
	})
}
