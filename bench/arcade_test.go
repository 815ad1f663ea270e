package bench

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"github.com/joyspell/joyspell"
)

var sink int

// wellKnown is the solution that most write-ups give: try every turning point,
// and scan the run of As after each. It does not validate its input.
func wellKnown(name string) int {
	n := len(name)
	turning, travel := 0, n-1
	for i := range n {
		turning += min(int(name[i]-'A'), int('Z'-name[i])+1)
		next := i + 1
		for next < n && name[next] == 'A' {
			next++
		}
		travel = min(travel, 2*i+n-next, i+2*(n-next))
	}
	return turning + travel
}

func letters(r *rand.Rand, n int) string {
	name := make([]byte, n)
	for i := range name {
		name[i] = 'A' + byte(r.IntN(26))
	}
	return string(name)
}

func BenchmarkCountAgainstScan(b *testing.B) {
	const size = 1 << 20
	r := rand.New(rand.NewPCG(1, 1))
	// half changes a random half of the letters of a name.
	half := func(change func(rune) rune, name string) string {
		return strings.Map(func(letter rune) rune { return []rune{change(letter), letter}[r.IntN(2)] }, name)
	}
	toA := func(rune) rune { return 'A' }
	for _, c := range []struct{ about, name string }{
		{"random", letters(r, size)},
		{"lower-case", strings.ToLower(letters(r, size))},
		{"mixed-case", half(unicode.ToLower, letters(r, size))},
		{"half-As", half(toA, letters(r, size))},
		{"all-As", strings.Repeat("A", size)},
		{"one-long-run", letters(r, size/4) + strings.Repeat("A", size/2) + letters(r, size/4)},
		{"all-As-but-one", strings.Repeat("A", size-1) + "B"},
	} {
		b.Run("text="+c.about, func(b *testing.B) {
			count := func() { sink, _ = joyspell.Count(c.name) }
			compare(b, count, func() { sink = strings.Count(c.name, "A") })
			b.ReportMetric(testing.AllocsPerRun(1, count), "allocations")
		})
	}
}

// Each call is on a thousand names, so that the processor cannot predict the branches.
func BenchmarkCountAgainstWellKnown(b *testing.B) {
	for _, size := range []int{1, 2, 3, 4, 20, 1000} {
		r := rand.New(rand.NewPCG(2, 2))
		names := make([]string, 1000)
		for i := range names {
			names[i] = letters(r, size)
			if got, _ := joyspell.Count(names[i]); got != wellKnown(names[i]) {
				b.Fatalf("the two disagree on %s", names[i])
			}
		}
		b.Run(fmt.Sprint("size=", size), func(b *testing.B) {
			compare(b, func() {
				for _, name := range names {
					sink, _ = joyspell.Count(name)
				}
			}, func() {
				for _, name := range names {
					sink = wellKnown(name)
				}
			})
		})
	}
}
