package sheet

import (
	"fmt"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/words"
)

// lineOf writes a sheet as the package's comment describes it.
func lineOf(solution func(string) int) string {
	var letters []byte
	sum := 0
	for i := lastName; i >= firstName; i-- {
		code := min(max(zero+solution(nameAt(i)), tooLow), tooHigh)
		letters = append(letters, byte('a'+code/26), byte('a'+code%26))
		sum = (sum + i*code) % modulus
	}
	return fmt.Sprintf("%s%s:%d:%d:end", marker, letters, sum, sum)
}

func greedy(name string) int {
	return arcade.Turning(name) + arcade.Moves(arcade.BothWrap.Nearest(name, arcade.TieRight))
}

func TestTheLineIsFoundAmongOtherOutput(t *testing.T) {
	line := lineOf(greedy)
	for about, output := range map[string]string{
		"alone":             line,
		"among prints":      "debug 3: ok" + line + "\r\n테스트 1 실패 :end\r\n",
		"broken into lines": line[:5] + "\r\n" + line[5:700] + " \n" + line[700:],
		"for each test":     line + "\n" + line,
	} {
		r, err := Check(arcade.BothWrap, output)
		if err != nil || r.Name != "ABBAAB" || r.Got != "8" || !strings.Contains(r.Mistakes(words.Voice{}), "nearest") {
			t.Errorf("%s: got %+v, %v", about, r, err)
		}
	}
}

func TestEveryCutOrChangeIsCaught(t *testing.T) {
	line := lineOf(arcade.Plain)
	for i := range len(line) {
		other := "b"
		if line[i] == 'b' {
			other = "c"
		} else if line[i] <= '9' {
			other = string('0' + (line[i]+1)%10)
		}
		for _, spoilt := range []string{line[:i], line[i+1:], line[:i] + line[i+1:], line[:i] + other + line[i+1:]} {
			if _, err := readCodes(spoilt); err == nil && spoilt != line {
				t.Fatalf("a change at %d goes unnoticed", i)
			}
		}
	}
}

func TestWhatIsNoSheet(t *testing.T) {
	outputs := map[string]string{"": "no_sheet", "56\n": "no_sheet", lineOf(greedy)[100:]: "bad_sheet"}
	outputs[lineOf(greedy)+lineOf(arcade.Plain)] = "bad_sheet"
	for _, l := range Languages() {
		outputs[For(l, source.Entry{}).Code] = "no_sheet"
	}
	for output, code := range outputs {
		if _, err := Check(arcade.BothWrap, output); words.Code(err) != code {
			t.Errorf("%.40q: got %v; want %s", output, err, code)
		}
	}
}

func TestAPassSaysWhatItCovers(t *testing.T) {
	r, err := Check(arcade.BothWrap, lineOf(arcade.Plain))
	if err != nil {
		t.Fatal(err)
	}
	text := r.Text(words.Voice{}, display.Style{})
	for _, want := range []string{"every name of 1 letter", "not-A of up to 8 letters", "covers only those names"} {
		if !r.Passed() || !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}

func TestAnAnswerThatDoesNotFitIsNotMisreported(t *testing.T) {
	hugeOnZ := func(name string) int { return arcade.Plain(name) + 1e6*strings.Count(name, "Z") }
	r, err := Check(arcade.BothWrap, lineOf(hugeOnZ))
	if err != nil || r.Name != "Z" || r.Got != "" || !strings.Contains(r.Note.Error(), "575 or more") {
		t.Errorf("got %+v, %v", r, err)
	}
}

// Nearest-first is hardest to catch when it settles every tie in the best way.
func TestTheNamesCatchEveryGreedySolution(t *testing.T) {
	caught := 0
	for i := firstName; i <= lastName; i++ {
		name := nameAt(i)
		if arcade.Turning(name)+bestGreedy(name, 0) > arcade.Plain(name) {
			caught++
		}
	}
	if caught < 3 {
		t.Errorf("only %d names catch it", caught)
	}
}

func bestGreedy(name string, at int) int {
	name = name[:at] + "A" + name[at+1:]
	n := len(name)
	for distance := 1; distance < n; distance++ {
		best := -1
		for _, to := range []int{(at + distance) % n, (at - distance + n) % n} {
			if name[to] == 'A' {
				continue
			}
			if moves := distance + bestGreedy(name, to); best < 0 || moves < best {
				best = moves
			}
		}
		if best >= 0 {
			return best
		}
	}
	return 0
}

func FuzzLine(f *testing.F) {
	f.Add(lineOf(greedy))
	f.Fuzz(func(t *testing.T, output string) {
		if codes, err := readCodes(output); err == nil && len(codes) != names {
			t.Errorf("%d codes", len(codes))
		}
	})
}
