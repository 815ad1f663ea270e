package arcade

import (
	"os"
	"strings"
	"testing"
)

// A screen is what the buttons change.
type screen struct {
	name   string
	cursor int
}

// next returns the screens that one press leads to, with letters kept to the given ones.
func (s screen) next(rule Rule, letters string) []screen {
	n := len(s.name)
	next := []screen{{s.name, (s.cursor + n - 1) % n}}
	if s.cursor < n-1 || rule == BothWrap {
		next = append(next, screen{s.name, (s.cursor + 1) % n})
	}
	for _, by := range []byte{1, Letters - 1} {
		letter := string('A' + (s.name[s.cursor]-'A'+by)%Letters)
		if strings.Contains(letters, letter) {
			next = append(next, screen{s.name[:s.cursor] + letter + s.name[s.cursor+1:], s.cursor})
		}
	}
	return next
}

// bruteForce presses buttons breadth-first from n As, and returns the fewest
// presses for each name that it meets.
func bruteForce(rule Rule, n int, letters string) map[string]int {
	start := screen{name: strings.Repeat("A", n)}
	presses := map[screen]int{start: 0}
	fewest := map[string]int{}
	for queue := []screen{start}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if _, met := fewest[s.name]; !met {
			fewest[s.name] = presses[s]
		}
		for _, after := range s.next(rule, letters) {
			if _, seen := presses[after]; !seen {
				presses[after] = presses[s] + 1
				queue = append(queue, after)
			}
		}
	}
	return fewest
}

func TestAnswersEqualBruteForce(t *testing.T) {
	for letters, longest := range map[string]int{"ABCDEFGHIJKLMNOPQRSTUVWXYZ": 3, "ABZ": 8, "AB": 13} {
		for n := 1; n <= longest; n++ {
			for name, want := range bruteForce(BothWrap, n, letters) {
				if Plain(name) != want || BothWrap.Count(name) != want {
					t.Fatalf("%s: Plain gives %d and the routes %d; want %d",
						name, Plain(name), BothWrap.Count(name), want)
				}
				checkFastVersions(t, name)
			}
			for name, want := range bruteForce(LeftWraps, n, letters) {
				if got := LeftWraps.Count(name); got != want {
					t.Fatalf("%s: the routes give %d when only left wraps; want %d", name, got, want)
				}
			}
		}
	}
}

func TestDocsPrintPlain(t *testing.T) {
	source, err := os.ReadFile("plain.go")
	if err != nil {
		t.Fatal(err)
	}
	page, err := os.ReadFile("../../docs/algorithm.md")
	if err != nil {
		t.Fatal(err)
	}
	_, function, _ := strings.Cut(string(source), "\nfunc ")
	if block := "```go\nfunc " + function + "```\n"; !strings.Contains(string(page), block) {
		t.Errorf("docs/algorithm.md should hold:\n%s", block)
	}
}
