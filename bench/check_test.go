package bench

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/joyspell/joyspell/internal/host/testenv"
)

// solution is the usual one. The cost of going left first is left to fill in.
const solution = `def solution(name):
    answer, travel, n = 0, len(name) - 1, len(name)
    for i, c in enumerate(name):
        answer += min(ord(c) - 65, 91 - ord(c))
        after = i + 1
        while after < n and name[after] == "A":
            after += 1
        travel = min(travel, 2 * i + n - after, %s)
    return answer + travel
`

// The baseline is Python starting and doing nothing.
func BenchmarkCheck(b *testing.B) {
	python := testenv.Program(b, "python3")
	command := testenv.Build(b)
	for _, c := range []struct{ verdict, leftFirst string }{
		{"pass", "i + 2 * (n - after)"},
		{"wrong", "i if after == n else n"},
	} {
		b.Run("verdict="+c.verdict, func(b *testing.B) {
			file := writeFile(b, "solution.py", fmt.Sprintf(solution, c.leftFirst))
			var result struct {
				Verdict string
				Tested  float64
			}
			check := func() {
				printed := output(b, command, "check", "--format", "json", file)
				err := json.Unmarshal([]byte(printed), &result)
				if err != nil || result.Verdict != c.verdict {
					b.Fatal(printed)
				}
			}
			compare(b, check, discard(b, python, "-c", ""))
			b.ReportMetric(result.Tested, "names")
		})
	}
}
