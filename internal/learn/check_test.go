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
	result := screen.finish(begin(t, parse(t, head+"edges.horizontal = 'stop'\n"+keys), learn.Options{}))
	wantCorrect(t, result, screen)
	if strings.Contains(result.File, "{unknown}") {
		t.Errorf("every move has one end, but the file is\n%s", result.File)
	}
}
