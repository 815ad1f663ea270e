package learn_test

import (
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/learn"
)

func TestChecksAFileThatIsWrongInManyPlaces(t *testing.T) {
	const head = `format = 1
kind = "keyboard"
wide = ["{none}", "{space}", "{delete}", "{submit}"]
`
	const keys = `[[layer]]
rows = [
  "1 2 3 4 5 6 7 8 9 0",
  "q w e r t y u i o p",
  "a s d f g h j k l -",
  "z x c v b n m , . @",
  "{none} {none} {space} {space} {space} {space} {delete} {delete} {submit} {submit}",
]`
	const exits = `move = [
  { from = "{none}", up = "z" },
  { from = "{space}", up = "c" },
  { from = "{delete}", up = "m" },
  { from = "{submit}", up = "." },
]
`
	screen := newScreen(t, parse(t, head+"edges.horizontal = 'wrap'\n"+exits+keys))
	result := screen.finish(begin(t, parse(t, head+"edges.horizontal = 'stop'\n"+keys), unattended))
	wantCorrect(t, result, screen)
	if strings.Contains(result.File, "{unknown}") {
		t.Errorf("every move has one end, but the file is\n%s", result.File)
	}
}

func TestChecksAFinishedFile(t *testing.T) {
	finished := strings.Replace(small, `up = "j" }] # hidden`, `up = "j" }] # as on the box`, 1)
	inEachMode(t, func(t *testing.T, mode learn.Mode) {
		screen := newScreen(t, parse(t, finished))
		result := screen.finish(begin(t, parse(t, finished), learn.Options{Mode: mode}))
		if len(result.Differences) > 0 || !strings.HasSuffix(result.File, "\n\n"+finished) {
			t.Errorf("a true file has %v, and became\n%s", result.Differences, result.File)
		}

		screen = newScreen(t, parse(t, strings.Replace(finished, `}] #`, `}, { from = "g", down = "a" }] #`, 1)))
		result = screen.finish(begin(t, parse(t, finished), learn.Options{Mode: mode}))
		wantClaimed(t, result, screen)
		wantText(t, result.File, "# as on the box")
		if len(result.Differences) != 1 {
			t.Fatal(result.Differences)
		}
		wantText(t, result.Differences[0].Error(), `down from "g"`, `says "k"`, `leads to "a"`)
	})
}

func TestAMoveThatTheFileLeftUnknownIsNoDifference(t *testing.T) {
	screen := newScreen(t, parse(t, small))
	cautious := strings.Replace(small, `horizontal = "wrap"`, `horizontal = "unknown"`, 1)
	result := screen.finish(begin(t, parse(t, cautious), unattended))
	wantText(t, result.File, `horizontal = "wrap"`)
	if len(result.Differences) > 0 {
		t.Error(result.Differences)
	}
}
