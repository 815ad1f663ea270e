package runner

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/host/testenv"
	"github.com/joyspell/joyspell/internal/words"
)

func checkCode(t *testing.T, file, code string, o check.Options) *check.Result {
	t.Helper()
	sources, err := source.Read(file, strings.NewReader(code))
	if err != nil {
		t.Fatal(err)
	}
	r, err := CheckSource(t.Context(), sources[0], o)
	if words.Code(err) == "toolchain_missing" {
		testenv.Missing(t, err.Error())
	} else if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestReports(t *testing.T) {
	for _, f := range archive(t, "reports.txtar") {
		patterns := strings.Split(f.Name, " | ")
		t.Run(patterns[0], func(t *testing.T) {
			t.Parallel()
			o := check.Options{Timeout: patience, Budget: time.Hour}
			switch patterns[0] { // these take a process for each name
			case "script.py":
				o.Budget = time.Nanosecond
			case "keeps-state.js":
				o.MaxLength = 1
			}
			var line strings.Builder
			if err := checkCode(t, patterns[0], string(f.Data), o).WriteJSON(&line, check.Place{}); err != nil {
				t.Fatal(err)
			}
			for _, pattern := range patterns[1:] {
				bare, unwanted := strings.CutPrefix(pattern, "!")
				if regexp.MustCompile(bare).MatchString(line.String()) == unwanted {
					t.Errorf("want %s in %s", pattern, &line)
				}
			}
		})
	}
}

func TestNoMistakeIsPromisedUnlessOneIsNamed(t *testing.T) {
	t.Parallel()
	r := checkPython(t, "def solution(name): return len(name) ** 2", check.Options{})
	if text := r.Text(english, display.Style{}); r.Example.Name == "" || strings.Contains(text, "main fault") {
		t.Error(text)
	}
}

func TestATimeoutNamesTheLoop(t *testing.T) {
	const helper = "def slow(n):\n    return sum(k for k in range(n))\n"
	for _, c := range []struct {
		about, code string
		line        int
	}{
		{"a bare loop", "def solution(name):\n    while name:\n        pass\n", 2},
		{"round a call and a loop", helper + "def solution(name):\n    n = 0\n    while name:\n" +
			"        for _ in range(9):\n            n += slow(20)\n", 5},
		{"in a helper", "def find(name):\n    i = 0\n    while name[i] == 'A':\n        i = 0\n" +
			"def solution(name):\n    for _ in name:\n        find(name)\n", 3},
		{"in a program", "for _ in range(int(input())):\n    name = input()\n    while name == 'A':\n        pass\n    print(1)\n", 3},
	} {
		t.Run(c.about, func(t *testing.T) {
			t.Parallel()
			s, err := buildOn(t, hostIn(t.TempDir()), 3*time.Second, "s.py", c.code)
			if err != nil {
				t.Fatal(err)
			}
			hang := ask(t, s, check.Alone, "A")[0].Failure
			if hang == nil || hang.Line != c.line || !pointsAt(hang.Output, "s.py", c.line) {
				t.Errorf("got %+v; want line %d", hang, c.line)
			}
		})
	}
}

func TestTheKoreanManualsSolutionIsRight(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../../docs/algorithm.ko.md")
	if err != nil {
		t.Fatal(err)
	}
	if r := checkCode(t, "manual.md", string(manual), check.Options{Timeout: patience, Budget: time.Hour}); !r.Passed() {
		t.Error(r.Text(english, display.Style{}))
	}
}
