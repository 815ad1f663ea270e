package runner

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/check/sheet"
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/host/testenv"
	"github.com/joyspell/joyspell/internal/words"
)

// withHarness pastes the harness where its instructions say, as a learner would.
func withHarness(t *testing.T, s source.Source) string {
	h := sheet.For(s.Language, s.Entry)
	at := len(s.Code)
	switch place := h.Place.Error(); {
	case strings.Contains(place, "inside the class"):
		at = strings.Index(s.Code, "\n}") + 1
	case strings.Contains(place, "after your imports"):
		at = strings.Index(s.Code, "\nvar ")
	case !strings.Contains(place, "very end"):
		t.Fatalf("where does it go? %s", place)
	}
	return strings.TrimRight(s.Code[:at], "\n") + h.Code + s.Code[at:]
}

// printedBy builds a whole program with its harness, and returns what it prints.
func printedBy(t *testing.T, file, code string) string {
	sources, err := read(t, file, code)
	if err != nil {
		t.Fatal(err)
	}
	s := sources[0]
	s.Code, s.Entry = withHarness(t, s), source.Entry{}
	build, err := hostIn(t.TempDir())(t.Context(), s)
	if words.Code(err) == "toolchain_missing" {
		testenv.Missing(t, err.Error())
	} else if err != nil {
		t.Fatal(err)
	}
	o, err := build.Program(t.Context(), "", patience)
	if err != nil || o.Failed {
		t.Fatalf("%v: %s\n%s", err, o.Status, o.Stderr)
	}
	return o.Stdout
}

// Each solution goes to the nearest letter, prints, and crashes on the names of only As.
func TestHarnesses(t *testing.T) {
	files := archive(t, "sheets.txtar")
	if len(files) < len(sheet.Languages()) {
		t.Fatal("a language is not tested")
	}
	for _, f := range files {
		t.Run(f.Name, func(t *testing.T) {
			t.Parallel()
			output := printedBy(t, f.Name, strings.Replace(string(f.Data), mark, "", 1))
			for line := range strings.Lines(output) {
				if strings.Contains(line, "joyspell") && len(line) >= 2000 {
					t.Errorf("a line has %d characters", len(line))
				}
			}
			r, err := sheet.Check(arcade.BothWrap, output)
			if err != nil {
				t.Fatal(err)
			}
			// The mistake is named only if every answer is as the model has it, so the names are the right ones.
			if r.Verdict != check.Crash || r.Name != "A" || r.Example.Name != "ABBAAB" || r.Diagnosis.Answered < 850 ||
				!strings.Contains(r.Mistakes(english), "nearest") {
				t.Errorf("%+v", r)
			}
		})
	}
}

func TestAHarnessNoticesState(t *testing.T) {
	for _, f := range archive(t, "sheets.txtar") {
		if filepath.Ext(f.Name) == ".kt" {
			continue // its compiler takes as long as all the others together
		}
		t.Run(f.Name, func(t *testing.T) {
			t.Parallel()
			output := printedBy(t, f.Name, strings.Replace(string(f.Data), mark, "+ last", 1))
			if _, err := sheet.Check(arcade.BothWrap, output); words.Code(err) != "keeps_state" {
				t.Errorf("got %v", err)
			}
		})
	}
}
