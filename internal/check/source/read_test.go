package source

import (
	"fmt"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/words"
)

// describe gives each solution as LANGUAGE:LINE:SCOPES.FUNCTION.
func describe(sources []Source) string {
	var all []string
	for _, s := range sources {
		function := strings.TrimPrefix(s.Entry.ScopePath(".")+"."+s.Entry.Name, ".")
		all = append(all, fmt.Sprintf("%s:%d:%s%s", s.Language.Name, s.Line, function, strings.Join(s.candidates, "|")))
	}
	return strings.Join(all, " ")
}

func TestWhatIsFound(t *testing.T) {
	const python = "def solution(name):\n  return 0\n"
	for _, c := range []struct{ file, content, want string }{
		{"a.py", "def cost(c):\n  return 1\ndef joystick(s):\n  return cost(s)\n", "Python:0:joystick"},
		{"a.py", "def up(c):\n  return 1\ndef down(c):\n  return 2\n", "Python:0:up|down"},
		{"a.py", "def solution1(s):\n  return 1\ndef solution2(s):\n  return 2\n",
			"Python:1:solution1 Python:3:solution2"},
		{"a.py", "def go(name):\n  def cost(c):\n    return 1\n  return 2\n", "Python:0:go"},
		{"a.py", "'''\ndef solution(name):\n  return 1\n'''\n", "Python:0:"},
		{"a.py", "solution = cache(other)\n", "Python:0:solution"},
		{"no extension", python, "Python:0:solution"},
		{"a.js", "const joystick = name => name.length;\nif (x) { y(); }\n", "JavaScript:0:joystick"},
		{"a.js", "class Solution {\n  solution(name) { return 1; }\n}\n", "JavaScript:0:Solution.solution"},
		{"a.java", "class 바퀴 { /* { */ class In { int solution(String s) { return '}'; } } }", "Java:0:바퀴.In.solution"},
		{"a.java", "class Solution { int solution(String s) {} }\nclass B { int solution(String s) {} }",
			"Java:0:Solution.solution"},
		{"a.java", "class A { int solution(String s) {} }\nclass B { int solution(String s) {} }",
			"Java:1:A.solution Java:2:B.solution"},
		{"a.cs", "namespace A.B { class C { static int Solve(string s) { return 1; } } }", "C#:0:A.B.C.Solve"},
		{"a.kt", "class A { companion object { fun solution(s: String) = 1 } }", "Kotlin:0:A.Companion.solution"},
		{"a.go", "func joystick(name string) (answer int) {\n}\n", "Go:0:joystick"},
		{"a.md", "```\nJAN 23\n```\n```python\n" + python + "```\n> ```\n> function solution(name) { return 1 }\n> ```\n",
			"Python:5:solution JavaScript:9:solution"},
		{"a.md", "```c\n#include <string>\nint solution(string name) { return 1; }\n```\n", "C++:2:solution"},
		{"a.md", "```js\nclass Solution { int solution(String name) { return 1; } }\n```\n", "Java:2:Solution.solution"},
		{"a.md", "```py\ndef solution(numbers):\n  return 0\n```\n```py\n" + python + "```\n", "Python:6:solution"},
		{"a.md", "{% highlight python %}\n" + python + "{% endhighlight %}\n", "Python:2:solution"},
		{"a.md", "Text\n\n    def solution(name):\n        return 0\n", "Python:3:solution"},
	} {
		sources, err := Read(c.file, strings.NewReader(c.content))
		if got := describe(sources); got != c.want || err != nil {
			t.Errorf("%s\ngot %q, %v; want %q", c.content, got, err, c.want)
		}
	}
}

func TestWhatIsRefused(t *testing.T) {
	for _, c := range []struct{ file, content, code, says string }{
		{"my file.rb", "", "unsupported_language", `--cmd 'ruby "`},
		{"a.md", "```swift\nfunc solution(_ name: String) -> Int {}\n```\n", "unsupported_language", "Swift"},
		{"a.md", "# Only words\n", "no_solution", "a.md"},
		{"a.ipynb", "{", "bad_notebook", "a.ipynb"},
		{"a.py", "\x7fELF\x00", "not_source_code", "--cmd"},
		{"notes", "Only words\n", "unknown_language", "--as with c, "},
	} {
		_, err := Read(c.file, strings.NewReader(c.content))
		if words.Code(err) != c.code || !strings.Contains(words.Voice{Flags: true}.Say(err), c.says) {
			t.Errorf("%s: got %v", c.file, err)
		}
	}
}

// Whatever is made of pasted code, each line keeps its number.
func FuzzPasted(f *testing.F) {
	f.Add("const A = 1;\nconst Page = () => {\n  const solution = (name) => A;\n  return 0;\n};\n")
	f.Add("def main():\n    def solution(name):\n        return 0\n")
	f.Add("name = 'JAN'\nprint(len(name))\n")
	f.Add("#include <string>\n#if 0\nint solution(std::string name) { return 0; }\n#endif\n")
	f.Fuzz(func(t *testing.T, code string) {
		sources, _ := ReadAs("pasted", "", strings.NewReader(code))
		for _, s := range sources {
			if s.WhyNoFunction().IsZero() {
				t.Error("no reason is given")
			}
			if strings.Count(s.Code, "\n") > strings.Count(code, "\n")+strings.Count(code, "\r")+1 {
				t.Errorf("it has grown to %q", s.Code)
			}
		}
	})
}
