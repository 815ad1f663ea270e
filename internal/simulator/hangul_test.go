package simulator

import (
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
)

// These are the rules of Kodi's Korean keyboard. In the keys, ⌫ deletes and ⇧ commits.
func TestHangulComposes(t *testing.T) {
	const row = "ㄱ ㄴ ㄷ ㄸ ㄹ ㅅ ㅇ ㅎ ㅏ ㅗ ㅡ ㅣ {space} {delete} {next}"
	layer := "[[layer]]\nrows = ['" + row + "']\n"
	const head = "format = 1\nkind = 'keyboard'\ncompose = 'hangul'\nlayers-commit = true\n"
	d, err := devicefile.Parse("test", []byte(head+layer+layer))
	if err != nil {
		t.Fatal(err)
	}
	labels := strings.NewReplacer(" ", "{space}", "⌫", "{delete}", "⇧", "{next}")
	for _, c := range []struct{ from, keys, want string }{
		{"", "ㄱㅏㄴㅏ", "가나"}, {"", "ㄷㅏㄹㄱㅣ", "달기"},
		{"", "ㄱㅗㅏㄴ", "관"}, {"", "ㅇㅡㅣ", "의"},
		{"", "ㄱㄱㅏ", "ㄱ가"}, {"", "ㄱㅏㅅㅅ", "갓ㅅ"}, {"", "ㄱㅏㄸ", "가ㄸ"},
		{"", "ㄱㅅ", "ㄳ"}, {"", "ㄱㅅㅏ", "ㄱ사"},
		{"", "ㅏㅣㅗㅏ", "ㅏㅣㅘ"}, {"", "ㄱㅏㅗㅏ", "가ㅗㅏ"}, {"", "ㅏㅗㅏ", "ㅏㅗㅏ"},
		{"", "ㄷㅏㄹㄱ⌫", "달"}, {"", "ㄱㅗㅏ⌫", "고"}, {"", "ㄱㅏㄴㅏ⌫", "간"},
		{"", "ㄱㅏ ⌫ㄴ", "간"}, {"", "ㄱㅏ⇧ㄴ", "가ㄴ"}, {"", "ㄱㅏㄴㅏ⇧⌫", "가"},
		{"한글", "⌫", "한"}, {"가", "ㄴ", "가ㄴ"},
	} {
		rules, start, err := d.Resolve(device.Options{From: c.from})
		if err != nil {
			t.Fatal(err)
		}
		for _, key := range c.keys {
			// Each key is pressed on a new screen, which shows that Start loses nothing.
			cell, err := d.Keyboard.Locate(labels.Replace(string(key)))
			if err != nil {
				t.Fatal(err)
			}
			start.Cursor = int(cell)
			s, err := Replay(rules, start, device.AppendRun(nil, d.Button("ok"), 1))
			if err != nil {
				t.Fatal(err)
			}
			start = s.Start()
		}
		if s, _ := New(rules, start); s.Text() != c.want {
			t.Errorf("%s%s shows %q; want %q", c.from, c.keys, s.Text(), c.want)
		}
	}
}

func TestAKeyUnderShiftIsCommitted(t *testing.T) {
	check(t, "kodi-korean", device.Options{Start: "ㅗ"},
		fact{"two vowels join", "ok up left*4 ok", "ㅘ"},
		fact{"but not after a shifted one", "shift ok up left*4 ok", "ㅗㅏ"})
}
