package paste

import (
	"strings"
	"testing"
)

func TestInspect(t *testing.T) {
	for _, c := range []struct {
		as, code string
		runs     bool
		says     string // anywhere
	}{
		{"", "def solution(name):\n  return 0\n", true, ""},
		{"", "```js\nfunction solution(name) { return 0 }\n```\n", true, ""},
		{"java", "", false, "new Solution().solution(name)"},
		{"", "class Joy { static int solve(String s) { return 0; } }", false, "100L + solve(name)"},
		{"", "object Joy { fun solution(name: String): Int = 0 }", false, "100L + solution(name)"},
		{"", "#include <string>\nstruct Joy { int solution(std::string s) { return 0; } };", false, "Joy().solution(text)"},
		{"go", "func init() {}\nfunc solution(name string) int { return 0 }", false, "before your main or init"},
		{"java", "class Main { }", false, "needs a function"},
		{"java", "class A { int solution(String s) {} }\nclass B { int solution(String s) {} }", false, "several"},
		{"", "function solution(name: string): number { return 0 }", false, "TypeScript"},
		{"", "only words", false, "Choose the language"},
	} {
		m := Inspect(Request{As: c.as, Code: c.code})
		if m.Runs != c.runs || !strings.Contains(m.Harness+m.Place.English+m.Problem.English, c.says) {
			t.Errorf("%s: got %+v", c.code, m)
		}
	}
}
