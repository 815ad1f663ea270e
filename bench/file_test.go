package bench

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/host/testenv"
)

// The clean file's baseline is wc -l. That of each other file is the clean one.
func BenchmarkCountFile(b *testing.B) {
	wc := testenv.Program(b, "wc")
	command := testenv.Build(b)
	r := rand.New(rand.NewPCG(5, 5))
	var names strings.Builder
	for range 10_000_000 {
		names.WriteString(letters(r, 1+r.IntN(20)) + "\n")
	}
	clean := writeFile(b, "names", names.String())
	count := func(file string) []string { return []string{command, "count", "-f", file} }

	b.Run("file=clean", func(b *testing.B) {
		compare(b, discard(b, count(clean)...), discard(b, wc, "-l", clean))
		reportPeak(b, count(clean)...)
	})
	answers := output(b, count(clean)...)
	for _, c := range []struct {
		name string
		save func(string) string
	}{
		{"lower-case", strings.ToLower},
		{"CRLF", strings.NewReplacer("\n", "\r\n").Replace},
	} {
		b.Run("file="+c.name, func(b *testing.B) {
			file := writeFile(b, "names", c.save(names.String()))
			if output(b, count(file)...) != answers {
				b.Fatal("the answers are not those for the clean file")
			}
			compare(b, discard(b, count(file)...), discard(b, count(clean)...))
			reportPeak(b, count(file)...)
		})
	}
	b.Run("against=release", func(b *testing.B) {
		compare(b, discard(b, count(clean)...), discard(b, buildRelease(b), "count", "-f", clean))
	})
}
