package runner

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding/korean"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/check/solution"
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/host/process"
	"github.com/joyspell/joyspell/internal/host/testenv"
	"github.com/joyspell/joyspell/internal/words"
)

// patience is a timeout that no busy machine reaches.
const patience = 5 * time.Minute

func archive(t testing.TB, name string) []txtar.File {
	a, err := txtar.ParseFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return a.Files
}

func read(t *testing.T, name, content string) ([]source.Source, error) {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return source.Read(path, strings.NewReader(content))
}

// buildFile builds a file's last solution. The file's folder must stay as it was.
func buildFile(t *testing.T, name, content string) (check.Solution, error) {
	t.Helper()
	return buildOn(t, hostIn(t.TempDir()), patience, name, content)
}

func buildOn(t *testing.T, host solution.Host, timeout time.Duration, name, content string) (check.Solution, error) {
	t.Helper()
	sources, err := read(t, name, content)
	if err != nil {
		t.Fatal(err)
	}
	last := sources[len(sources)-1]
	s, err := solution.OfSource(t.Context(), host, last, timeout)
	if words.Code(err) == "toolchain_missing" {
		testenv.Missing(t, err.Error())
	}
	if files, _ := os.ReadDir(filepath.Dir(last.Path)); len(files) != 1 {
		t.Errorf("the user's folder now has %v", files)
	}
	return s, err
}

func mustBuild(t *testing.T, name, content string) check.Solution {
	t.Helper()
	s, err := buildFile(t, name, content)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func ask(t *testing.T, s check.Solution, how check.Isolation, names ...string) (answers []check.Answer) {
	t.Helper()
	for answer, err := range check.Answers(t.Context(), s, names, how) {
		if err != nil {
			t.Fatal(err)
		}
		answers = append(answers, answer)
	}
	if len(answers) != len(names) {
		t.Fatalf("%d answers to %d names", len(answers), len(names))
	}
	return answers
}

func isRight(a check.Answer) bool { return a.Text == strconv.Itoa(arcade.Plain(a.Name)) }

func wantRight(t *testing.T, answers ...check.Answer) {
	t.Helper()
	for _, a := range answers {
		if !isRight(a) {
			t.Errorf("%s: got %q, %v", a.Name, a.Text, a.Failure)
		}
	}
}

// pointsAt reports whether a message names a line of the user's file, and nothing of ours.
func pointsAt(message, file string, line int) bool {
	// Toolchains differ in how they join a file's name to a line's number.
	names := func(joint string) bool { return strings.Contains(message, fmt.Sprint(file, joint, line)) }
	joints := []string{":", "(", `", line `, ":line "}
	return slices.ContainsFunc(joints, names) && !strings.Contains(message, "joyspell")
}

const mark = "‹›"

func markedLine(f txtar.File) int {
	before, _, _ := strings.Cut(string(f.Data), mark)
	return 1 + strings.Count(before, "\n")
}

// Each language is built once, with a fault for each of three lengths of name:
// it keeps state at 1, crashes at 2, and hangs at 4.
func TestLanguages(t *testing.T) {
	cLike := func(crash string) string {
		return "if (n == 1) best += calls++; if (n == 2) " + crash + "; while (n == 4) calls++;"
	}
	faults := map[string]string{
		".py": "best += calls * (n == 1); calls += 1; assert n != 2; " +
			"any(print('x') for _ in iter(lambda: n != 4, True))",
		".js":   cLike("null.x"),
		".ts":   cLike("null.x"),
		".go":   "if n == 1 { best += calls; calls++ }; if n == 2 { _ = name[9] }; for n == 4 { calls++ }",
		".c":    "if (n == 1) best += calls++; if (n == 2) abort(); for (volatile int k = n; k == 4;) {}",
		".cpp":  "if (n == 1) best += calls++; if (n == 2) name.at(9); for (volatile int k = n; k == 4;) {}",
		".java": cLike("name.charAt(9)"),
		".kt":   cLike("best = name[9].code"),
		".cs":   cLike("best = name[9]"),
	}
	crashesWithoutLine := map[string]string{".c": "It ended without an answer", ".cpp": "out_of_range"}

	for _, f := range archive(t, "languages.txtar") {
		extension := filepath.Ext(f.Name)
		t.Run(extension[1:], func(t *testing.T) {
			t.Parallel()
			code := strings.NewReplacer(mark, faults[extension], "\n", "\r\n").Replace(string(f.Data))
			cp949, err := korean.EUCKR.NewEncoder().String(code)
			if err != nil {
				t.Fatal(err)
			}
			host := buildingOnce(hostIn(t.TempDir()))
			s, err := buildOn(t, host, patience, f.Name, cp949)
			if err != nil {
				t.Fatal(err)
			}

			answers := ask(t, s, check.Shared, "B", "C", "JEROEN", "AA", "ABBAAB")
			wantRight(t, answers[0], answers[2], answers[4])
			if isRight(answers[1]) {
				t.Error("calls in one process share no state")
			}
			crash := answers[3].Failure
			if crash == nil || crash.Verdict != check.Crash {
				t.Fatalf("no crash: %+v", answers[3])
			}
			says, lineless := crashesWithoutLine[extension]
			if !strings.Contains(crash.Error(), says) {
				t.Errorf("the crash does not say %q: %v", says, crash)
			}
			if !lineless && !pointsAt(crash.Output, f.Name, markedLine(f)) {
				t.Errorf("the crash does not point at its line: %v", crash)
			}
			if !lineless && crash.Line != markedLine(f) {
				t.Errorf("the crash is at line %d; want %d", crash.Line, markedLine(f))
			}

			how := check.Reloaded
			if s.BatchSize(how) == 0 {
				how = check.Alone
			}
			wantRight(t, ask(t, s, how, "B", "C")...)

			wantTimeout(t, host, f.Name, cp949, "AAAA")
		})
	}
}

// buildingOnce keeps the first build, so that a test can try it with another timeout.
func buildingOnce(host solution.Host) solution.Host {
	var built *solution.Build
	return func(ctx context.Context, s source.Source) (solution.Build, error) {
		if built != nil {
			return *built, nil
		}
		b, err := host(ctx, s)
		built = &b
		return b, err
	}
}

// wantTimeout asks about a name on which a solution hangs. A hang passes any limit, even a short one.
func wantTimeout(t *testing.T, host solution.Host, file, code, name string) {
	sources, _ := read(t, file, code)
	sources[0].Code = "" // the host has built it; without its main, it can only be the function
	s, _ := solution.OfSource(t.Context(), host, sources[0], 50*time.Millisecond)
	for answer, err := range s.Ask(t.Context(), []string{name}, check.Shared) {
		hang := answer.Failure
		errors.As(err, &hang) // on a busy machine it may not even start in time
		if hang == nil || hang.Verdict != check.Timeout {
			t.Errorf("no timeout: %v, %v", answer, err)
		}
	}
}

func TestTyposArePointedAt(t *testing.T) {
	for _, f := range archive(t, "languages.txtar") {
		if filepath.Ext(f.Name) == ".kt" {
			continue // its compiler takes as long as all the others together
		}
		t.Run(filepath.Ext(f.Name)[1:], func(t *testing.T) {
			t.Parallel()
			s, err := buildFile(t, f.Name, "\uFEFF"+strings.Replace(string(f.Data), mark, "best = = 1;", 1))
			if err == nil { // Python is compiled as it is run
				for _, err = range check.Answers(t.Context(), s, []string{"A"}, check.Shared) {
					break
				}
			}
			failure, ok := errors.AsType[*check.Failure](err)
			if !ok || failure.Verdict != check.NoBuild || !pointsAt(failure.Output, f.Name, markedLine(f)) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestNoSolution(t *testing.T) {
	for _, f := range archive(t, "languages.txtar") {
		_, err := buildFile(t, f.Name, "\n")
		if failure, ok := errors.AsType[*check.Failure](err); !ok || words.Code(failure.Note) != "no_solution" {
			t.Errorf("%s: got %v", f.Name, err)
		}
	}
}

func TestAFailedCallShowsTheError(t *testing.T) {
	_, err := buildFile(t, "s.cpp", "void solution(char *name) {}\n")
	if failure, ok := errors.AsType[*check.Failure](err); !ok || !strings.Contains(failure.Output, "void") {
		t.Errorf("got %v", err)
	}
}

func TestShapes(t *testing.T) {
	for _, f := range archive(t, "shapes.txtar") {
		t.Run(f.Name, func(t *testing.T) {
			t.Parallel()
			wantRight(t, ask(t, mustBuild(t, f.Name, string(f.Data)), check.Shared, "JEROEN", "JAN")...)
		})
	}
}

func TestOddResults(t *testing.T) {
	const code = "def solution(name): return {'A': None, 'B': '0', 'C': 0.5, 'D': False}[name]"
	for i, a := range ask(t, mustBuild(t, "s.py", code), check.Shared, "A", "B", "C", "D") {
		if want := []string{"None", "'0'", "0.5", "False"}[i]; a.Text != want {
			t.Errorf("got %q; want %q", a.Text, want)
		}
	}
}

func TestFailingTopLevelCode(t *testing.T) {
	for name, code := range map[string]string{
		"s.py":  "def solution(name): return 23\nassert solution('JAN') == 0",
		"s.js":  "function solution(name) { return 23 }\nrequire('assert').equal(solution('JAN'), 0);",
		"s.mjs": "import assert from 'assert';\nfunction solution(name) { return 23 }\nassert.equal(solution('JAN'), 0);",
	} {
		t.Run(name, func(t *testing.T) {
			s := mustBuild(t, name, code)
			wantRight(t, ask(t, s, check.Shared, "JAN")...)
			failure, ok := errors.AsType[*check.Failure](s.CheckTopLevel(t.Context()))
			if !ok || failure.Verdict != check.Crash || !strings.Contains(failure.Output, "AssertionError") {
				t.Errorf("it goes unreported: %v", failure)
			}
		})
	}
}

func TestLinesAreAsTheUserSeesThem(t *testing.T) {
	const post = "# Notes\n\n~~~py\ndef cost(letter):\n    return 1 // 0\n~~~\n\n" +
		"1. Then:\n   ~~~\n   def solution(name):\n       return cost(name)\n   ~~~\n"
	const notebook = `{"cells": [
		{"cell_type": "markdown", "source": "a\nb"},
		{"cell_type": "code", "source": ["%time x = 1\n", "def cost(letter):\n", "    return 1 // 0"]},
		{"cell_type": "code", "source": "not Python at all"},
		{"cell_type": "code", "source": "def solution(name):\n    return cost(name)"}]}`

	output := ask(t, mustBuild(t, "p.md", post), check.Shared, "A")[0].Failure.Output
	if !pointsAt(output, "p.md", 11) || !pointsAt(output, "p.md", 5) {
		t.Error(output)
	}
	output = ask(t, mustBuild(t, "n.ipynb", notebook), check.Shared, "A")[0].Failure.Output
	if !pointsAt(output, "n.ipynb, cell 4", 2) || !pointsAt(output, "n.ipynb, cell 2", 3) {
		t.Error(output)
	}
}

// Starting takes longer than the timeout and its fixed allowance, on any machine.
func TestASlowStartIsNoTimeout(t *testing.T) {
	t.Parallel()
	argv := []string{testenv.Program(t, "sh"), "-c", "sleep 1.2; read n; for i in $(seq 1 $n); do echo 23; done"}
	s, err := solution.OfProgram(t.Context(), commandProgram(argv), time.Millisecond)
	if err != nil {
		t.Fatal(err)
	}
	wantRight(t, ask(t, s, check.Shared, "JAN")...)
}

// slowWriter stands for a goroutine that a busy machine has not got round to.
type slowWriter struct{ text string }

func (w *slowWriter) Write(p []byte) (int, error) {
	time.Sleep(300 * time.Millisecond)
	w.text += string(p)
	return len(p), nil
}

func TestOutputIsReadToItsEnd(t *testing.T) {
	t.Parallel()
	const script = "echo 1; sleep 0.1; echo 2; sleep 600 &"
	cmd := process.Command(t.Context(), []string{testenv.Program(t, "sh"), "-c", script})
	var stdout slowWriter
	wait, err := startCopying(cmd, &stdout, nil)
	if err != nil {
		t.Fatal(err)
	}
	if err := wait(); err != nil || stdout.text != "1\n2\n" {
		t.Errorf("got %q, %v", stdout.text, err)
	}
}

// Whatever a post holds, each line of a solution has the number that the post gives it.
func FuzzPost(f *testing.F) {
	for _, file := range archive(f, "shapes.txtar") {
		f.Add("Text\n```\n" + string(file.Data) + "```\n")
	}
	f.Fuzz(func(t *testing.T, post string) {
		sources, _ := source.Read("post.md", strings.NewReader(post))
		if !utf8.ValidString(post) || strings.ContainsAny(post, "\r\uFEFF") {
			return // reading it changes its bytes
		}
		all := strings.Split(strings.ReplaceAll(post, "\u00a0", " "), "\n")
		for _, s := range sources {
			recipeFor(s)
			for i, line := range strings.Split(s.Code, "\n") {
				if line != "" && !strings.HasSuffix(all[i], line) {
					t.Fatalf("line %d is %q; the post has %q", i+1, line, all[i])
				}
			}
		}
	})
}
