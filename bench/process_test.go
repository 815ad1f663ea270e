package bench

import (
	"archive/zip"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/host/testenv"
)

func writeFile(b *testing.B, name, content string) string {
	path := filepath.Join(b.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		b.Fatal(err)
	}
	return path
}

// discard returns a function that runs a whole process and discards its output.
func discard(b *testing.B, argv ...string) func() {
	return func() {
		if err := exec.Command(argv[0], argv[1:]...).Run(); err != nil {
			b.Fatalf("%.200q: %v", argv, err)
		}
	}
}

// reportPeak reports a process's memory. It asks GNU time, because on Linux a
// child of ours would start out with our own peak.
func reportPeak(b *testing.B, argv ...string) {
	report := filepath.Join(b.TempDir(), "peak")
	discard(b, append([]string{testenv.Program(b, "time"), "-f", "%M", "-o", report}, argv...)...)()
	data, _ := os.ReadFile(report)
	kib, err := strconv.ParseFloat(strings.TrimSpace(string(data)), 64)
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(kib/1024, "peak-MiB")
}

// output runs a whole process, and returns what it printed.
func output(b *testing.B, argv ...string) string {
	out, err := exec.Command(argv[0], argv[1:]...).Output()
	if err != nil && len(out) == 0 {
		b.Fatalf("%q: %v", argv, err)
	}
	return strings.TrimSpace(string(out))
}

// release is the commit that whole processes are compared with.
const release = "39bacb2"

// buildRelease builds the command from the checkout's history, as testenv.Build
// builds today's, and returns its path.
func buildRelease(b *testing.B) string {
	archive, err := exec.Command("git", "-C", "..", "archive", "--format=zip", release).Output()
	if err != nil {
		b.Skipf("needs git, and commit %s in the checkout's history: %v", release, err)
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		b.Fatal(err)
	}
	dir := b.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		b.Fatal(err)
	}
	path := filepath.Join(dir, "joyspell.exe")
	// With -trimpath, the build cache works in any folder.
	build := exec.Command("go", "build", "-trimpath", "-o", path, "./cmd/joyspell")
	build.Dir = dir
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return path
}

func BenchmarkStartAgainstRelease(b *testing.B) {
	old := buildRelease(b)
	command := testenv.Build(b)
	for _, c := range []struct {
		name string
		args []string
	}{
		{"version", []string{"--version"}},
		{"count", []string{"count", "JEROEN"}},
		{"plan-on-keyboard", []string{"plan", "-d", "retroarch", "Hello"}},
	} {
		b.Run("command="+c.name, func(b *testing.B) {
			run := func(path string) func() { return discard(b, append([]string{path}, c.args...)...) }
			compare(b, run(command), run(old))
		})
	}
}
