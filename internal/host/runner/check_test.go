package runner

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/check/mistake"
	"github.com/joyspell/joyspell/internal/words"
)

// mistakes returns wrong solutions in Python.
func mistakes(t *testing.T) []txtar.File { return archive(t, "mistakes.txtar") }

var english = words.Voice{Flags: true}

func solutionNamed(t *testing.T, name string) string {
	all := mistakes(t)
	return string(all[slices.IndexFunc(all, func(f txtar.File) bool { return f.Name == name })].Data)
}

const right = `def solution(name):
    n = len(name)
    marks = [0] + [i for i in range(1, n) if name[i] != "A"] + [n]
    travel = min(p + n - q + min(p, n - q) for p, q in zip(marks, marks[1:]))
    return sum(min(ord(c) - 65, 91 - ord(c)) for c in name) + travel
`

func checkPython(t *testing.T, code string, o check.Options) *check.Result {
	t.Helper()
	// The times are long, so that a busy machine changes no result.
	o.Timeout = patience
	if o.Budget == 0 {
		o.Budget = time.Hour
	}
	return checkCode(t, "solution.py", code, o)
}

func TestMistakes(t *testing.T) {
	for _, f := range mistakes(t) {
		t.Run(f.Name, func(t *testing.T) {
			t.Parallel()
			header, _, _ := strings.Cut(string(f.Data), "\n")
			want := strings.Fields(header)[1:]
			r := checkPython(t, string(f.Data), check.Options{MaxLength: 100})

			got := fmt.Sprint(r.Verdict, " ", r.Name, " ", r.Rule.Count(r.Name), " ", r.Got)
			if got != "wrong "+strings.Join(want[:3], " ") {
				t.Errorf("got %s; want %s", got, header)
			}
			says, named := strings.Join(want[3:], " "), r.Mistakes(english)
			if !strings.Contains(named, says) || (says == "" && named != "") {
				t.Errorf("the mistake is %q; want %q", named, says)
			}
			if r.Reason(english) == "" {
				t.Error("no reason is given")
			}
			if r.Shortest() != (len(r.Name) <= 4) {
				t.Errorf("%s: claims shortest: %t", r.Name, r.Shortest())
			}
		})
	}
}

func TestRight(t *testing.T) {
	t.Parallel()
	if r := checkPython(t, right, check.Options{}); !r.Passed() || r.Tested() < 50_000 || len(r.Warnings) > 0 {
		t.Errorf("%+v", r)
	}
}

func TestTheOldRule(t *testing.T) {
	t.Parallel()
	old := check.Options{Rule: arcade.LeftWraps, MaxLength: 10}
	if r := checkPython(t, solutionNamed(t, "old-rule.py"), old); !r.Passed() {
		t.Errorf("by the old rule: %+v", r)
	}
	for _, c := range []struct{ code, name, says string }{
		{right, "ABBAAB", "It lets the cursor wrap"},
		{solutionNamed(t, "nearest.py"), "AABAAAB", "more later. It also lets the cursor wrap"},
		{solutionNamed(t, "one-direction.py"), "ABA", "It never tries simply going right"},
	} {
		r := checkPython(t, c.code, old)
		if named := r.Mistakes(english); r.Name != c.name || !strings.Contains(named, c.says) {
			t.Errorf("got %s, %q; want %s, %q", r.Name, named, c.name, c.says)
		}
		if hint := r.Hint(english); strings.Contains(hint, "left then right") {
			t.Errorf("the hint breaks the rule: %s", hint)
		}
	}
}

func TestACrashDoesNotHideTheMainFault(t *testing.T) {
	t.Parallel()
	const code = `def solution(name):
    marks = [k for k in range(len(name)) if name[k] != "A"]
    return sum(min(ord(c) - 65, 91 - ord(c)) for c in name) + marks[-1]`
	r := checkPython(t, code, check.Options{})
	if r.Verdict != check.Crash || r.Name != "A" || r.Example.Name != "ABAAB" || r.Diagnosis.Part != mistake.Travel {
		t.Errorf("%+v", r)
	}
}

func TestLongNamesGoToTheWholeProgram(t *testing.T) {
	t.Parallel()
	const main = "import sys\nfor _ in range(int(input())):\n    print(solution(sys.stdin.readline()))\n"
	r := checkPython(t, right+main, check.Options{MaxLength: check.ContestLength})
	if r.Verdict != check.Wrong || r.Diagnosis.Part != "" || !strings.Contains(r.Mistakes(english), "line break") {
		t.Errorf("%+v", r)
	}
}

func TestPrintingIsNotReturning(t *testing.T) {
	t.Parallel()
	r := checkPython(t, "def solution(name):\n    print(0)\n", check.Options{})
	if reason := r.Reason(english); !strings.Contains(reason, "returns nothing") {
		t.Errorf("the reason is %q", reason)
	}
}

func TestState(t *testing.T) {
	t.Parallel()
	leaky := func(code string) string {
		return code + "inner, total = solution, 0\ndef solution(name):\n" +
			"    global total\n    total += inner(name)\n    return total\n"
	}
	r := checkPython(t, leaky(right), check.Options{MaxLength: 1})
	if !r.Passed() || r.Tested() != 26 || len(r.Warnings) != 1 {
		t.Errorf("state fails a right solution: %+v", r)
	}
	r = checkPython(t, leaky(solutionNamed(t, "nearest.py")), check.Options{})
	if r.Name != "ABBAAB" || r.Got != "8" || len(r.Warnings) != 1 || r.Mistakes(english) == "" {
		t.Errorf("state hides a mistake: %+v", r)
	}
	// This one fails on its first name, before the search could notice its state.
	r = checkPython(t, leaky(solutionNamed(t, "all-a.py")), check.Options{})
	if !strings.Contains(r.Mistakes(english), "all As") {
		t.Errorf("state spoils the reason: %+v", r)
	}
}

// However little time there is, the longest names are tried.
func TestOutOfTime(t *testing.T) {
	t.Parallel()
	r := checkPython(t, strings.Replace(right, "+ travel", "+ travel + (n == 20)", 1), check.Options{Budget: time.Nanosecond})
	if r.Verdict != check.Wrong || len(r.Name) != 20 || r.Shortest() || r.Tested() > 30 {
		t.Errorf("%+v", r)
	}
}

// However little time there is, the usual mistakes are found, and studied.
func TestOutOfTimeStillFindsMistakes(t *testing.T) {
	t.Parallel()
	for _, f := range mistakes(t)[:10] {
		r := checkPython(t, string(f.Data), check.Options{Budget: time.Nanosecond})
		if r.Verdict != check.Wrong || r.Diagnosis.Tried < 200 {
			t.Errorf("%s: %+v", f.Name, r)
		}
	}
}
