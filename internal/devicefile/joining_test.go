package devicefile

import (
	"testing"

	"github.com/joyspell/joyspell/internal/words"
)

func TestMistakesInKeysThatJoin(t *testing.T) {
	for _, c := range []struct{ field, row, code string }{
		{`one-slot = ["ch"]`, "c h", "no_such_key"},
		{`marks = ["゛"]`, "か", "no_such_key"},
		{`marks = ["か"]`, "か", "not_a_mark"},
		{`compose = "hangul"`, "ㄱ ㅘ", "hangul_rules"},
		{`layers-commit = true`, "ㄱ ㅏ", "hangul_rules"},
		{`compose = "hangul"`, "ㄱ 가", "hangul_rules"},
		{`compose = "hangul"`, "ㄱ {caret-left}", "hangul_rules"},
	} {
		_, err := Parse("test", []byte("format = 1\nkind = 'keyboard'\n"+c.field+"\n[[layer]]\nrows = ['"+c.row+"']"))
		if err == nil || words.Code(err) != c.code {
			t.Errorf("%s with %s: got %v; want %s", c.field, c.row, err, c.code)
		}
	}
}
