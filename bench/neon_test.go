package bench

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/host/testenv"
)

// An emulator's times mean nothing, so this counts instructions instead.
func BenchmarkNEONInstructions(b *testing.B) {
	qemu := testenv.Program(b, "qemu-aarch64-static")
	b.Setenv("QEMU_ONE_INSN_PER_TB", "1")
	b.Setenv("QEMU_SINGLESTEP", "1") // the same, before QEMU 8.1
	neon, portable := buildForARM(b, ""), buildForARM(b, "purego")
	for _, size := range []int{20, 1000, 1 << 16} {
		b.Run(fmt.Sprint("size=", size), func(b *testing.B) {
			name := letters(rand.New(rand.NewPCG(6, 6)), size)
			var ours, baseline float64
			for b.Loop() {
				ours = instructions(b, qemu, neon, name)
				baseline = instructions(b, qemu, portable, name)
			}
			b.ReportMetric(0, "ns/op") // which leaves it out
			b.ReportMetric(ours/float64(size), "instructions/B")
			b.ReportMetric(baseline/float64(size), "portable-instructions/B")
			b.ReportMetric(baseline/ours, "times-fewer")
		})
	}
}

func buildForARM(b *testing.B, tags string) string {
	path := filepath.Join(b.TempDir(), "countonce")
	build := exec.Command("go", "build", "-tags", tags, "-o", path, "./testdata/countonce")
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return path
}

// instructions returns how many a program runs in package arcade to count a name.
// QEMU logs a line for each instruction, which ends in the name of its function.
func instructions(b *testing.B, qemu, program, name string) float64 {
	log := filepath.Join(b.TempDir(), "log")
	defer os.Remove(log) // it is large
	answer := output(b, qemu, "-d", "exec,nochain", "-D", log, program, name)
	if answer != fmt.Sprint(wellKnown(name)) {
		b.Fatalf("got %q; want %d", answer, wellKnown(name))
	}
	trace, err := os.ReadFile(log)
	n := strings.Count(string(trace), "/internal/arcade.")
	if err != nil || n == 0 {
		b.Fatalf("the log names no function of package arcade; error %v", err)
	}
	return float64(n)
}
