package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

// russianKeys is a user's draft of a layout that is not built in: the keys, and none of the moves.
// Its rows have four lengths, and its digits are the same on both layers.
const russianKeys = `format = 1
kind = "keyboard"

[[layer]]
name = "lower"
jobs = { shift = "{layer:shift}", caps = "{unknown}", symbols = "{unknown}" }
rows = [
  "ё 1 2 3 4 5 6 7 8 9 0 {gap} {submit}",
  "й ц у к е н г ш щ з х ъ",
  "ф ы в а п р о л д ж э",
  "я ч с м и т ь б ю",
  "{symbols} {caps} {shift} {space} {space} {space} {space} {caret-left} {caret-right} {delete}",
]

[[layer]]
name = "shift"
jobs = { shift = "{layer:lower}", caps = "{unknown}", symbols = "{unknown}" }
rows = [
  "Ё 1 2 3 4 5 6 7 8 9 0 {gap} {submit}",
  "Й Ц У К Е Н Г Ш Щ З Х Ъ",
  "Ф Ы В А П Р О Л Д Ж Э",
  "Я Ч С М И Т Ь Б Ю",
]
rows-from = "lower"
`

func TestKodiLearnsAnotherLayout(t *testing.T) {
	const layout, text = "Russian ЙЦУКЕН", "Ёжик в Тумане 2 съел эту Юлу"
	k := useKodi(t)
	draft, learnt := filepath.Join(t.TempDir(), "keys.toml"), filepath.Join(t.TempDir(), "russian.toml")
	if err := os.WriteFile(draft, []byte(russianKeys), 0o644); err != nil {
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
