// Package testenv gives tests what a fresh machine may lack: other people's
// test data, and other programs. A test that lacks one skips and says why.
// In CI, which installs every program, a missing one fails instead, so that
// nothing goes untested unnoticed.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Data returns a file from ../shared/testdata, beside the checkout. Nothing can
// install that folder, so only its absence skips; a file missing from it fails.
func Data(t testing.TB, name string) []byte {
	t.Helper()
	folder := filepath.Join(checkout(t), "..", "shared", "testdata")
	if _, err := os.Stat(folder); err != nil {
		t.Skipf("needs outside test data: %v", err)
	}
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Program returns the path of a program on PATH.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Missing(t, name+" on PATH")
	}
	return path
}

// Missing ends a test that cannot run without what.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("JOYSPELL_NO_SKIP") != "" {
		t.Fatalf("needs %s", what)
	}
	t.Skipf("needs %s", what)
}

func checkout(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "cmd", "joyspell")); err == nil {
			break
		}
	}
	return dir
}

// Build builds the joyspell command, as it is packaged, and returns its path.
func Build(t testing.TB) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "joyspell.exe") // Windows needs the suffix, and other systems ignore it
	build := exec.Command("go", "build", "-o", path, "./cmd/joyspell")
	build.Dir, build.Env = checkout(t), append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return path
}
