package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

// germanKeys is a user's draft of a layout that is not built in: the keys, and none of the moves.
const germanKeys = `format = 1
kind = "keyboard"

[[layer]]
name = "lower"
jobs = { shift = "{layer:shift}", caps = "{unknown}", symbols = "{unknown}" }
rows = [
  "1 2 3 4 5 6 7 8 9 0 ß ' {gap} {submit}",
  "q w e r t z u i o p ü +",
  "a s d f g h j k l ö ä #",
  "y x c v b n m , . - / @",
  "{symbols} {caps} {shift} {space} {space} {space} {space} {caret-left} {caret-right} {delete}",
]

[[layer]]
name = "shift"
jobs = { shift = "{layer:lower}", caps = "{unknown}", symbols = "{unknown}" }
rows = [
  '! " § $ % & / ( ) = ? ` + "`" + ` {gap} {submit}',
  "Q W E R T Z U I O P Ü *",
  "A S D F G H J K L Ö Ä '",
  "Y X C V B N M ; : _ / @",
]
rows-from = "lower"
`

func TestKodiLearnsAnotherLayout(t *testing.T) {
	const layout, text = "German QWERTZ", "Die Brücke am Fluß 2"
	k := useKodi(t)
	draft, learnt := filepath.Join(t.TempDir(), "keys.toml"), filepath.Join(t.TempDir(), "german.toml")
	if err := os.WriteFile(draft, []byte(germanKeys), 0o644); err != nil {
		t.Fatal(err)
	}
	k.open(layout, "")
	t.Log(k.joyspell("", "learn", draft, "-o", learnt, "--to", kodiTarget, "--may-type"))
	file, _ := os.ReadFile(learnt)
	t.Logf("%s", file)

	// The plan is pressed without watching, since a watched send would correct a wrong file's mistakes.
	k.open(layout, "")
	k.pressPlan("-d", learnt, text)
	if got := k.submitted(); got != text {
		t.Errorf("Kodi got %q", got)
	}
}
