package browser

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/host/runner"
	"github.com/joyspell/joyspell/internal/host/testenv"
	"github.com/joyspell/joyspell/internal/words"
)

func openCheck(t testing.TB, w window) *visit {
	v := openSite(t, w, reducedMotion...)
	v.tab("check")
	return v
}

// check pastes some code, and waits for the verdict.
func (v *visit) check(extension, code string) {
	v.Helper()
	v.set("#check-language", extension)
	v.set("#check-code", code)
	v.startCheck()
	v.awaitCheck()
}

func (v *visit) startCheck() {
	v.Helper()
	v.until("!" + element("#check-start") + ".disabled")
	v.click("#check-start")
}

// awaitCheck has no limit but the visit's, since a check may load Python several times.
func (v *visit) awaitCheck() {
	v.Helper()
	for v.eval(element("#check-stop")+".hidden") != "true" {
		time.Sleep(10 * time.Millisecond)
	}
}

func solutionsIn(t testing.TB, path string) []txtar.File {
	archive, err := txtar.ParseFile(filepath.Join("..", "..", "internal", "host", path))
	if err != nil {
		t.Fatal(err)
	}
	return archive.Files
}

// greedy returns the usual wrong solution, in Python.
func greedy(t testing.TB) string {
	return string(solutionsIn(t, "runner/testdata/mistakes.txtar")[0].Data)
}

func TestTheSiteGivesTheCommandsVerdicts(t *testing.T) {
	testenv.Program(t, "python3")
	testenv.Program(t, "node")
	v := openCheck(t, laptop)
	v.click("#check-more-time") // so that a busy machine changes no verdict
	compared := 0
	for _, path := range []string{
		"runner/testdata/mistakes.txtar", "runner/testdata/reports.txtar", "runner/testdata/languages.txtar",
		"runner/testdata/shapes.txtar", "cli/testdata/check.txtar",
	} {
		for _, f := range solutionsIn(t, path) {
			file, _, _ := strings.Cut(f.Name, " | ")
			code := strings.Replace(string(f.Data), "‹›", "", 1)
			extension := map[string]string{".py": "py", ".js": "js", ".mjs": "js"}[filepath.Ext(file)]
			if extension == "" {
				continue
			}
			v.check(extension, code)
			v.agreesWithCommand(file, extension, code)
			compared++
		}
	}
	if compared < 50 {
		t.Errorf("only %d solutions were compared", compared)
	}
}

func (v *visit) agreesWithCommand(file, extension, code string) {
	sources, err := source.Read("solution."+extension, strings.NewReader(code))
	if err != nil {
		v.Fatal(err)
	}
	r, err := runner.CheckSource(v.Context(), sources[0], check.Options{Timeout: time.Minute, Budget: check.UsualBudget})
	if err != nil {
		v.Fatal(err)
	}
	shown := v.eval(element(".report") + ".textContent")
	if verdict := v.eval(element(".report") + ".dataset.verdict"); verdict != string(r.Verdict) {
		v.Errorf("%s: the command says %s, and the site:\n%s", file, r.Verdict, shown)
		return
	}

	// How many names there was time for may differ, and so may the words of a traceback.
	var same []string
	if r.Line > 0 {
		same = append(same, fmt.Sprint(map[string]string{"py": "line ", "js": "solution.js:"}[extension], r.Line))
	}
	for _, p := range r.Report(words.Voice{}, display.Style{}) {
		isFirstName := p.Kind == check.Heading && len(r.Name) < 15
		hadEveryName := r.Diagnosis.Tried > 1000 && len(r.Name) < 15
		isDrawing := p.Kind == check.Figure && strings.Contains(p.Text, "●") && hadEveryName
		if !r.Passed() && (isFirstName || isDrawing || p.Label != "") {
			same = append(same, p.Text)
		}
	}
	for _, text := range same {
		if !strings.Contains(shown, text) {
			v.Errorf("%s: the command says:\n%s\nand the site:\n%s", file, text, shown)
		}
	}
}

func TestALearnerOnAPhone(t *testing.T) {
	var server plainServer
	v := openSiteOn(t, &server, phone, reducedMotion...)
	v.do(chromedp.Navigate("about:blank"), chromedp.Navigate(v.url+"/#check"))
	v.settled()
	v.set("#check-code", greedy(t))
	v.sees("#check-language option", "Python")
	if strings.Contains(strings.Join(server.paths(), " "), "/python/") {
		t.Error("Python was loaded before the click")
	}

	v.whileFilesAreSlow(func() {
		v.startCheck()
		v.until(element("#check progress") + ".checkVisibility()")
	})
	v.awaitCheck()
	v.sees(".report h3", "Wrong on ABBAAB")
	v.inView(".report h3, .report > p:first-of-type")
	v.sees(".report > p:first-of-type", "Likely mistake")
	v.is(element(".report")+".innerText.includes('2*i')", "false") // the answer is folded away
	v.fitsAndHasNames()
	v.shoot("check-390-en")

	v.click("#language")
	v.sees(".report", "가장 가까운 곳으로")
	v.shoot("check-390-ko")
	v.click(".report button")
	v.sees("#text", "ABBAAB")
	v.sees("#sum", "7")
	v.is("location.hash + location.search", "")

	v.tab("check")
	v.set("#check-code", greedy(t)+"\n")
	v.sees("#check-status", "바뀌었습니다")
}

func (v *visit) shoot(name string) {
	if *shots != "" {
		v.saveScreenshot(filepath.Join(*shots, name+".png"))
	}
}

func TestTheOptionsOfACheck(t *testing.T) {
	v := openCheck(t, laptop)
	v.click("#check-more-time")
	const right = `function solution(name) {
		let best = name.length, turns = 0;
		for (let p = name.length - 1, left = 0; p >= 0; p--) {
			best = Math.min(best, 2 * p + left, p + 2 * left);
			turns += Math.min(name.charCodeAt(p) - 65, 91 - name.charCodeAt(p));
			if (name[p] !== 'A') left = name.length - p;
		}
		return Math.min(999, turns + best);
	}`
	v.check("", right)
	v.sees(".report h3", "Pass")
	v.click("#check-contest")
	v.check("", right)
	v.sees(".report", "starts its minimum")
	v.click("#check-old-rule")
	v.check("", right)
	v.sees(".report h3", "Wrong on ABBAAB")
	v.shoot("check-1366-en")
	v.click(".report button")
	v.sees("#device", "arcade-left-wrap")
}

func TestBadCodeHarmsNothing(t *testing.T) {
	v := openCheck(t, laptop)
	for _, c := range []struct{ extension, code, says string }{
		{"py", "def solution(name):\n    while name:\n        print('x' * 999)\n", "solution.py:2: while name:"},
		{"py", "import os\ndef solution(name):\n    os._exit(3)\n", "exit status 3"},
		{"py", "import numpy\ndef solution(name):\n    return numpy.sum(1)\n", "only the standard library"},
		{"py", "def solution(name):\n    return solution(name)\n", "RecursionError"},
		{"py", "for _ in range(int(input())):\n    while True:\n        print('x' * 99999)\n", "Timeout"},
		{"js", "function solution(name) { for (;;) console.log(name); }", "Timeout on A"},
		{"js", "function solution(name) { return solution(name); }", "RangeError"},
		{"js", "function solution(name) { return '<img src=x onerror=alert(1)>'; }", "<img src=x"},
		{"js", "function solution(name) { throw new Error('<b>bold</b>'); }", "<b>bold</b>"},
	} {
		v.check(c.extension, c.code)
		v.sees(".report", c.says)
		v.is(elements(".report img, .report pre *")+".length", "0")
		v.is(element(".report")+".textContent.includes('--')", "false") // the page has no flags
		v.is(element("#check-code")+".value", c.code)
	}
}

func TestACheckCanBeStoppedAndTheCodeIsKept(t *testing.T) {
	const code = "function solution(name) { for (;;); }"
	v := openCheck(t, laptop)
	v.click("#check-more-time")
	v.set("#check-code", code)
	v.startCheck()
	v.tab("watch")
	v.choose("arcade", "JAN")
	v.sees("#total", "23")
	v.tab("check")
	v.click("#check-stop")
	v.sees("#check-status", "Stopped")
	v.check("js", "const solution = () => 0")
	v.sees(".report", "empty template")

	v.set("#check-code", code)
	v.reload()
	v.is(element("#check-code")+".value", code)
	v.is(element("#check-stop")+".hidden", "true")
}

func TestASolutionCannotReachAnotherSite(t *testing.T) {
	var reached atomic.Bool
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { reached.Store(true) }))
	defer other.Close()
	v := openCheck(t, laptop)
	v.serverGone.Store(true) // Chromium logs what it blocks
	v.click("#check-more-time")
	v.check("js", `function solution(name) {
		const request = new XMLHttpRequest();
		request.open('GET', `+quote(other.URL)+`, false);
		request.send();
	}`)
	v.sees(".report", "Crash on A")
	if reached.Load() {
		t.Error("it did")
	}
}

func TestPythonThatDoesNotLoadIsNoVerdict(t *testing.T) {
	server := plainServer{broken: "/python/pyodide.asm.wasm"}
	v := openSiteOn(t, &server, laptop)
	v.serverGone.Store(true)
	v.tab("check")
	v.check("py", greedy(t))
	v.sees(".report", "Python did not load")
	server.setBroken("")
	v.check("py", greedy(t))
	v.sees(".report h3", "Wrong on")
}

func TestAnAnswerSheet(t *testing.T) {
	java := testenv.Program(t, "java")
	const code = "class Solution {\n  public int solution(String name) { return name.length() - 1; }\n}\n"
	v := openCheck(t, laptop)
	v.set("#check-code", code)
	v.sees("#check-steps", "inside the class Solution")

	const judge = "class Judge { public static void main(String[] args) { new Solution(); } }\n"
	file := filepath.Join(t.TempDir(), "Judge.java")
	pasted := strings.TrimSuffix(code, "}\n") + v.eval(element("#check-harness")+".value") + "}\n"
	if err := os.WriteFile(file, []byte(judge+pasted), 0o644); err != nil {
		t.Fatal(err)
	}
	output, err := exec.Command(java, file).Output()
	if err != nil {
		t.Fatal(err)
	}

	v.set("#check-sheet", string(output[:1000]))
	v.startCheck()
	v.sees(".report", "Part of the line is missing")
	v.set("#check-sheet", "테스트 1\n"+string(output))
	v.startCheck()
	v.sees(".report", "leaves out the presses of up and down")
	v.fitsAndHasNames()
	v.shoot("sheet-1366-en")

	v.set("#check-code", strings.Replace(code, "- 1", "- 2", 1))
	v.until(element("#check-old-sheet") + ".checkVisibility()")
	v.is(element("#check-start")+".disabled", "true")
}

// The baseline is the command's own check, without starting the command.
func BenchmarkCheckOnTheSite(b *testing.B) {
	sources, _ := source.Read("solution.py", strings.NewReader(greedy(b)))
	v := openCheck(b, laptop)
	began := time.Now()
	v.check("py", greedy(b))
	first := time.Since(began)

	var site, command time.Duration
	for b.Loop() {
		began = time.Now()
		v.check("py", greedy(b))
		site += time.Since(began)
		v.sees(".report h3", "Wrong on ABBAAB")

		began = time.Now()
		usual := check.Options{Timeout: check.UsualTimeout, Budget: check.UsualBudget}
		r, err := runner.CheckSource(b.Context(), sources[0], usual)
		if err != nil || r.Name != "ABBAAB" {
			b.Fatal(r, err)
		}
		command += time.Since(began)
	}
	b.ReportMetric(first.Seconds(), "first-s")
	b.ReportMetric(site.Seconds()/float64(b.N), "site-s")
	b.ReportMetric(command.Seconds()/site.Seconds(), "times-faster")
}

func TestServeRunsNoSolution(t *testing.T) {
	v := openServed(t, laptop)
	v.is(element("#tab-check"), "null")
	response, err := http.Post(v.url+"/api/check", "application/json", strings.NewReader("{}"))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusNotFound {
		t.Error(response.Status)
	}
}
