package joyspell_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/joyspell/joyspell"
	"github.com/joyspell/joyspell/internal/host/testenv"
)

// Each console block of the docs is run, and each whole device file is loaded.
func TestDocsShowRealOutput(t *testing.T) {
	command := testenv.Build(t)
	pages, _ := filepath.Glob("docs/*.md")
	blocks, tried := regexp.MustCompile("(?s)```(console|toml)\n(.*?)```"), 0
	for _, page := range append(pages, "README.md", "README.ko.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range blocks.FindAllStringSubmatch(string(text), -1) {
			first, shown, _ := strings.Cut(block[2], "\n")
			if _, args, runs := strings.Cut(first, "joyspell "); runs {
				run := exec.Command(command, strings.Fields(args)...)
				run.Env = append(os.Environ(), "LC_ALL=C")
				out, err := run.Output()
				want := "^" + strings.ReplaceAll(regexp.QuoteMeta(shown), "…\n", "(?s:.*)") + "$"
				if err != nil || !regexp.MustCompile(want).Match(out) {
					t.Errorf("%s: %s prints, with error %v:\n%s", page, first, err, out)
				}
				tried++
			} else if first == "format = 1" {
				if _, err := joyspell.Parse(page, []byte(block[2])); err != nil {
					t.Error(err)
				}
				tried++
			}
		}
	}
	if tried < 7 {
		t.Errorf("found only %d examples", tried)
	}
}
