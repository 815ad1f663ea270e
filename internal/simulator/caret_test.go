package simulator

import (
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/plan"
)

func TestCaretMeetsTheOtherRules(t *testing.T) {
	const file = `
format = 1
kind = "keyboard"
[buttons]
l = "{caret-left}"
r = "{caret-right}"
del = "{delete}"
clear = "{clear}"
x = "x"
yz = "yz"
[[layer]]
rows = ["a b c"]
`
	const (
		replace = "[full]\ntyping = 'replace'"
		jump    = "[full]\ngo-to = 'c'"
		swap    = "[empty]\nswap = ['l', 'x']"
	)
	for _, c := range []struct{ about, rule, from, presses, want string }{
		{"it starts at the end", "", "ab", "x", "abx|"},
		{"typing inserts", "", "ab", "l yz", "ayz|b"},
		{"delete takes the character before", "", "abc", "l del", "a|c"},
		{"and nothing at the start", "", "ab", "l*2 del", "|ab"},
		{"it stops at the start", "", "ab", "l*5 r", "a|b"},
		{"and at the end", "", "ab", "r*5 l", "a|b"},
		{"clear takes both sides", "", "ab", "l clear x", "x|"},
		{"a full text takes no more", "", "abca", "l x", "abc|a"},
		{"a key types what fits", "", "abc", "l yz", "aby|c"},
		{"the character before is replaced", replace, "abca", "l*2 x", "ax|ca"},
		{"also by the rest of a key", replace, "abc", "l yz", "abz|c"},
		{"at the start there is none", replace, "abca", "l*4 x", "|abca"},
		{"the jump leaves the caret", jump, "abb", "l x del ok", "abc|b"},
		{"a text is not empty for being after the caret", swap, "a", "l x", "x|a"},
		{"an empty one swaps a caret's button too", swap, "", "l", "x|"},
	} {
		d, err := devicefile.Parse("caret", []byte(file+c.rule))
		if err != nil {
			t.Fatal(err)
		}
		rules, start, err := d.Resolve(device.Options{From: c.from, MaxLength: 4})
		if err != nil {
			t.Fatal(err)
		}
		runs, err := plan.ReadKeys(strings.NewReader(c.presses), d)
		if err != nil {
			t.Fatal(err)
		}
		s, err := Replay(rules, start, runs)
		if err != nil {
			t.Fatal(err)
		}
		if got := s.Text()[:s.caret()] + "|" + s.Text()[s.caret():]; got != c.want {
			t.Errorf("%s: %q from %q gives %q; want %q", c.about, c.presses, c.from, got, c.want)
		}
	}
}

func TestSwitchCode(t *testing.T) {
	check(t, "switch-code", device.Options{},
		fact{"it starts on 1, and + submits", "ok plus", "1✓"},
		fact{"L and R move the caret", "ok down ok l*2 down ok r down ok", "A1ZQ"},
		fact{"rows wrap through a twelfth column", "left*2 ok right*2 ok", "-1"},
		fact{"whose keys are not known", "left ok", "?"},
		fact{"nor the moves along it", "left down", "?"},
		fact{"nor whether columns wrap", "up", "?"})
}

func TestSwitchPad(t *testing.T) {
	check(t, "switch-pad", device.Options{},
		fact{"it starts on 1, and + submits", "ok plus", "1✓"},
		fact{"L and R move the caret", "ok right ok l*2 right ok r down ok", "3162"},
		fact{"down from 7 is 0, and up from 0 is 8", "down*3 ok up ok", "08"},
		fact{"down from 9 is 0", "right*2 down*3 ok", "0"},
		fact{"the edges are not known", "left", "?"})
}
