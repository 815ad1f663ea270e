package bench

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/joyspell/joyspell"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
)

func retroArch(b *testing.B) (file string, password func(n int) string) {
	d, err := devicefile.Builtin("retroarch")
	if err != nil {
		b.Fatal(err)
	}
	r := rand.New(rand.NewPCG(4, 4))
	return d.File, func(n int) string {
		var text strings.Builder
		for range n {
			text.WriteString(d.Chars.String(device.Char(r.IntN(d.Chars.Len()))))
		}
		return text.String()
	}
}

func BenchmarkPassword(b *testing.B) {
	file, password := retroArch(b)
	baseline, passwords := newSweeper(b, file), make([]string, 100_000)
	for i := range passwords {
		passwords[i] = password(20)
	}
	next := func() string {
		sink++
		return passwords[uint(sink)%uint(len(passwords))]
	}
	inUse := parse(b, file)
	for range 5000 {
		if text := password(20); count(b, inUse, text) != baseline.count(text) {
			b.Fatalf("the two disagree on %q", text)
		}
	}
	b.Run("device=in-use", func(b *testing.B) {
		compare(b, func() { count(b, inUse, next()) }, func() { baseline.count(next()) })
	})
	b.Run("device=in-use/same-password", func(b *testing.B) {
		compare(b, func() { count(b, inUse, passwords[0]) }, func() { baseline.count(passwords[0]) })
	})
	b.Run("device=fresh", func(b *testing.B) {
		// Another maximum length, which no password reaches, gets another planner.
		compare(b, func() {
			if _, err := inUse.Count(b.Context(), next(), joyspell.Options{MaxLength: 1000 + sink&1}); err != nil {
				b.Fatal(err)
			}
		}, func() { baseline.count(next()) })
	})
}
