package arcade

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// fastVersions are the functions that must give the same answer as Plain.
var fastVersions = map[string]func(string) (int, bool){
	"Count": Count,
	"portable": func(name string) (int, bool) {
		turning, ok := turningByWords(name)
		return addTravel(name, turning, ok)
	},
	"tiny": func(name string) (int, bool) {
		if len(name) <= Tiny {
			return CountTiny(name)
		}
		return Count(name)
	},
}

// oracle is Plain for a name in either case, and whether it is all letters.
func oracle(name string) (int, bool) {
	if strings.Trim(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz") != "" {
		return 0, false
	}
	return Plain(strings.ToUpper(name)), true
}

func checkFastVersions(t *testing.T, name string) {
	want, wantOK := oracle(name)
	for version, count := range fastVersions {
		got, ok := count(name)
		if ok != wantOK || (ok && got != want) {
			t.Helper()
			t.Fatalf("%s(%q) = %d, %t; want %d, %t", version, name, got, ok, want, wantOK)
		}
	}
}

// randomName has the given share of As, and other letters evenly, in mixed case.
func randomName(r *rand.Rand, n int, shareOfAs float64) string {
	name := make([]byte, n)
	for i := range name {
		name[i] = "Aa"[r.IntN(2)]
		if r.Float64() >= shareOfAs {
			name[i] += 1 + byte(r.IntN(Letters-1))
		}
	}
	return string(name)
}

// pattern returns the name with a B for each set bit.
func pattern(n int, bits uint) string {
	name := make([]byte, n)
	for i := range name {
		name[i] = 'A' + byte(bits>>i&1)
	}
	return string(name)
}

func TestProbesFindEveryRun(t *testing.T) {
	for n := range 17 {
		for bits := range uint(1) << n {
			checkFastVersions(t, pattern(n, bits))
		}
	}
	for _, n := range []int{31, 32, 33, 64, 65, 150} {
		for p := range n {
			for q := p; q <= n; q++ {
				checkFastVersions(t, strings.Repeat("B", p)+strings.Repeat("A", q-p)+strings.Repeat("Z", n-q))
			}
		}
	}
}

func TestLongRuns(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var name strings.Builder
		for range 1 + r.IntN(4) {
			name.WriteString(randomName(r, r.IntN(3*runBlock), 1))
			name.WriteString(randomName(r, r.IntN(40), 0.3))
		}
		checkFastVersions(t, name.String())
	}
}

func TestKernelsAtEveryLength(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for n := range 257 {
		checkFastVersions(t, strings.Repeat("N", n))
		for _, share := range []float64{0, 0.5, 0.9, 1} {
			// The bytes on each side must not count.
			checkFastVersions(t, ("?" + randomName(r, n, share) + "Z?")[1:n+1])
		}
		name := randomName(r, n, 0.2)
		for at := range n {
			for _, bad := range []string{"\x00", "@", "[", "`", "{", "\xc1", "\xff"} {
				checkFastVersions(t, name[:at]+bad+name[at+1:])
			}
		}
	}
}

func TestEveryByteInEveryKernel(t *testing.T) {
	for _, n := range []int{1, 2, 3, 4, 8, 16, 32, 33, 64, 128, 300} {
		for _, at := range []int{0, n / 2, n - 1} {
			for b := range 256 {
				name := []byte(strings.Repeat("n", n))
				name[at] = byte(b)
				checkFastVersions(t, string(name))
			}
		}
	}
}

// N takes the most presses, so a sum that is kept too narrow overflows here.
func TestSumsDoNotOverflow(t *testing.T) { checkFastVersions(t, strings.Repeat("N", 1<<20+17)) }

func TestCountDoesNotAllocate(t *testing.T) {
	for _, name := range []string{"Jo", "Jeroen", strings.Repeat("JAaAn", 500)} {
		if n := testing.AllocsPerRun(10, func() { Count(name) }); n != 0 {
			t.Errorf("%d letters: %v allocations", len(name), n)
		}
	}
}

// wantLines checks CountLines against the plain loop.
func wantLines(t *testing.T, lines string, room int) {
	t.Helper()
	var want []int
	wantBytes := 0
	for line := range strings.Lines(lines) {
		name, whole := strings.CutSuffix(line, "\n")
		name = strings.TrimSuffix(name, "\r")
		presses, ok := oracle(name)
		if !ok || !whole || name == "" || len(want) == room {
			break
		}
		want = append(want, presses)
		wantBytes += len(line)
	}
	got := make([]int, room)
	names, bytes := CountLines(lines, got)
	if !slices.Equal(got[:names], want) || bytes != wantBytes {
		t.Fatalf("CountLines(%q) = %v, %d; want %v, %d", lines, got[:names], bytes, want, wantBytes)
	}
}

func TestCountLinesAtEveryLength(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	for n := range 200 {
		for _, end := range []string{"\n", "\r\n"} {
			wantLines(t, strings.Repeat("JAN"+end+randomName(r, n, 0.5)+end, 40), 80)
		}
	}
}

func TestCountLines(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for range 50 {
		var lines []byte
		for range 12 {
			lines = append(lines, randomName(r, 1+r.IntN(40), r.Float64())...)
			lines = append(lines, []string{"\n", "\r\n"}[r.IntN(2)]...)
		}
		for i := range lines {
			wantLines(t, string(lines[:i]), r.IntN(20))
			corrupted := slices.Clone(lines)
			corrupted[i] = "\n@[{\r\xc1"[r.IntN(6)]
			wantLines(t, string(corrupted), 20)
		}
	}
}
