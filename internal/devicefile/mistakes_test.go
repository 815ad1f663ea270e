package devicefile

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/joyspell/joyspell/internal/words"
)

type refusal struct{ file, want string }

// checkRefusals checks that each error has the wanted words, a code, and a Korean form.
func checkRefusals(t *testing.T, refusals []refusal) {
	t.Helper()
	isHangul := func(r rune) bool { return unicode.Is(unicode.Hangul, r) }
	for _, c := range refusals {
		_, err := Parse("f", []byte(c.file))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.200s\ngot  %v\nwant %s", c.file, err, c.want)
			continue
		}
		korean := words.Voice{Language: words.Korean}.Say(err)
		if words.Code(err) == "failed" || !strings.ContainsFunc(korean, isHangul) || strings.Contains(korean, "%!") {
			t.Errorf("%v has the code %s, and in Korean is: %s", err, words.Code(err), korean)
		}
	}
}

// layer returns a [[layer]] with these lines.
func layer(lines ...string) string { return "[[layer]]\n" + strings.Join(lines, "\n") + "\n" }

func TestMistakesInAnyFile(t *testing.T) {
	const ab = wheel + `alphabet = "AB"` + "\n"
	checkRefusals(t, []refusal{
		{"", "f: a device file starts with: format = 1"},
		{"format = 2\nnew = true", "f:1:10: format 2 needs a newer joyspell"},
		{"format = -1\nkind = 'wheel'\nalphabet = 'AB'", "a device file starts with: format = 1"},
		{"format = 1", "the kind is missing"},
		{"format = 1\nkind = 'weel'", `f:2:8: kind cannot be "weel"; did you mean "wheel"?`},
		{wheel + "alfabet = 'AB'", `f:3:1: unknown field "alfabet"; did you mean "alphabet"?`},
		{wheel + "[5]", `f:3:2: unknown field "5"`},
		{wheel + "warnings = 1", `f:3:1: unknown field "warnings"`},
		{ab + "[send]\ndelai = '1s'", `f:5:1: unknown field "delai"; did you mean "delay"?`},
		{ab + "description = 7", "f:4:15: description takes text in quotes"},
		{ab + "description = ['A']", "f:4:15: description takes text in quotes"},
		{ab + "description = '\xb0\xa1'", "f:4:16: this is not UTF-8"},
		{"f\x00o\x00r\x00", "f:1:2: this is not UTF-8"}, // UTF-16 with no byte order mark
		{ab + "max-length = 0", "f:4:14: max-length must be from 1"},
		{ab + "[cost]\nup = 0", "f:5:6: the cost of up must be from 1"},
		{ab + "[cost]\nup = 9223372036854775807", "limit of 1000000"},
		{ab + "[cost]\nlfet = 2", `did you mean "left"?`},
		{ab + "wide = ['A']", "wide is for a keyboard"},
		{keyboard + "slots = 2", "slots is for a wheel"},
		{keyboard + "empty = 1", "empty takes a table with any of swap (a list in [ ], each item text in"},
		{keyboard + strings.Repeat("#", MaxSize), "limit of 1 MiB"},
	})
}

func TestMistakesInAKeyboard(t *testing.T) {
	shift := layer(`jobs = { shift = "{next}" }`, `rows = ["a {shift}"]`)
	checkRefusals(t, []refusal{
		{keyboard, "a keyboard needs a [[layer]]"},
		{keyboard + ab + layer(`rows = [["a"]]`), "f:6:1: layer.rows takes a list"},
		{keyboard + ab + layer(`name = "1"`), `f:6:8: two layers are named "1"`},
		{keyboard + layer(`rows = ["{gap}"]`), `layer "1" has no keys`},
		{keyboard + ab + "long = []", "has 1 rows and 0 long ones"},
		{keyboard + ab + "long = ['A']", "f:5:9: layer \"1\", row 1 has 2 cells and 1 long ones"},
		{keyboard + layer(`rows = ["a {delete"]`), `f:4:12: layer "1", row 1: "{delete" lacks a brace`},
		{
			keyboard + layer(`rows = [`, `  "a b",`, `  "é {spcae}",`, `]`),
			`f:6:6: layer "1", row 2: unknown token "{spcae}"; did you mean "{space}"?`,
		},
		{keyboard + layer(`rows = ["""`, "a b", "c {spcae}", `"""]`), `f:6:3: layer "1", row 2: unknown token`},
		{keyboard + ab + `wide = ["a"]`, "f:5:1: wide does not belong in [layer]; move it above"},
		{keyboard + layer(`rows = ["a {layer:uper}"]`) + layer(`name = "upper"`, `rows = ["A B"]`), `mean "upper"?`},
		{keyboard + layer(`rows = ["a {next}"]`) + layer(`rows = ["A"]`), `would land on no cell of layer "2"`},
		{keyboard + `move = [{ from = "z", up = "a" }]` + "\n" + ab, `f:3:18: there is no cell "z"`},
		{keyboard + `move = [{ from = "last", up = "a" }]` + "\n" + ab, `there is no cell "last"`},
		{keyboard + `move = [{ from = "a", up = "row 2 last column" }]` + "\n" + ab, `no "row 2 last column"`},
		{keyboard + `start = "z"` + "\n" + ab, `f:3:9: layer "1" has no "z"`},
		{keyboard + `edges = { left = "warp" }` + "\n" + ab, `f:3:18: edges.left cannot be "warp"; did you mean "wrap"?`},
		{keyboard + "[buttons]\nback = 'delete'\n" + ab, `write "{delete}"`},
		{keyboard + "[buttons]\n'$(x)' = '{delete}'\n" + ab, "cannot name a button"},
		{keyboard + layer(fmt.Sprintf("rows = [%q]", strings.Repeat("a ", 65537))), "limit of 65,536 cursor states"},

		{keyboard + layer(`rows-from = "2"`) + ab, `f:4:13: rows-from takes a layer above this one`},
		{keyboard + ab + layer(`rows-from = "2"`), `rows-from takes a layer above this one`},
		{keyboard + shift + layer(`rows-from = "1"`), `f:5:12: layer "2", row 1: layer "2" does not say what {shift}`},
		{keyboard + ab + `jobs = { space = "a" }`, `f:5:18: "space" cannot name a job`},
		{keyboard + ab + `jobs = { x = "{nxt}" }`, `f:5:14: unknown token "{nxt}"; did you mean "{next}"?`},
		{keyboard + ab + `jobs = { x = "{x}" }`, `{x} is one of the jobs itself`},
		{keyboard + ab + `stay-after = ["a"]`, "stay-after names exceptions to after-typing"},
		{keyboard + ab + "after-typing = '1'\nstay-after = ['{space}']", `f:6:15: there is no cell "{space}"`},
	})
}

// Advice such as {gap} or {layer:1} would load, and do nothing.
func TestShiftIsToldToAddALayer(t *testing.T) {
	checkRefusals(t, []refusal{
		{keyboard + layer(`rows = ["a {shift}"]`), `add a [[layer]] with name = "shift" and the shifted keys`},
		{keyboard + layer(`rows = ["a {caps}"]`), `add a [[layer]] with name = "caps"`},
		{keyboard + layer(`rows = ["a {layer:shift}"]`), `no layer "shift"; add a [[layer]] with name = "shift"`},
		{keyboard + layer(`rows = ["a {layer:2}"]`), `no layer "2"; add a [[layer]]`},
		{keyboard + "[buttons]\nx = '{shift}'\n" + ab, `add a [[layer]] with name = "shift"`},
		{keyboard + layer(`rows = ["a {shift}"]`) + layer(`name = "shift"`, `rows = ["A B"]`), `"{layer:shift}"?`},
		{keyboard + layer(`rows = ["a {backspace}"]`), `write "{delete}"`},
	})
}

func TestSyntaxInPlainWords(t *testing.T) {
	rows := func(lines ...string) string { return keyboard + layer("rows = [", strings.Join(lines, "\n"), "]") }
	checkRefusals(t, []refusal{
		{rows(`"a b"`, `"c d",`), "f:5:6: a comma is missing"},
		{rows(`"a b" # don't`, ``, `'c d',`), "f:5:6: a comma is missing"},
		{rows(`"a b " "c d"`), "f:5:7: a comma is missing"},
		{keyboard + `edges = { left = "wrap" up = "stop" }`, "f:3:24: a comma is missing"},
		{keyboard + "move = [\n{ from = 'a', up = 'b' }\n{ from = 'b', up = 'a' }]", "f:4:25: a comma is missing"},

		{rows(`"a b,`, `"c d",`), `f:5:5: a " is missing here; put it in after: "a b`},
		{rows(`'a b`), `f:5:5: a ' is missing here`},
		{rows(`"a b, "c d"`), `f:5:5: a " is missing here`},
		{keyboard + `start = "a`, `f:3:11: a " is missing here`},
		{keyboard + layer(`rows = ["""`, "a b", "]"), "f:4:9: the text that starts here has no closing quote"},
		{rows(`a b",`), `f:5:1: a " is missing here; put it in at the start of this line`},
		{rows(`"a b",`, `1 2 3",`), `f:6:1: a " is missing here`},

		{rows(`"a b"],`), "f:5:6: there is one ] too many"},
		{keyboard + layer(`rows = []`, `"a b",`, `]`), "f:4:9: there is one ] too many"},
		{keyboard + "start = 'a',", "f:3:12: there is one , too many; remove the one after: start = 'a'"},
		{keyboard + "wide = ['a'}", "f:3:12: this } should be a ]"},
		{keyboard + "edges = [ left = 'wrap' ]", "f:3:9: edges takes { } round its fields"},
		{keyboard + "[[buttons]]\nb = 'a'", "f:3:1: this section takes single brackets; write [buttons]"},
		{keyboard + "rows = ['a']", "f:3:1: rows belongs to a layer"},
		{keyboard + "move = [{ from = 'a', up = '{submit}' }]\n" + layer("rows = ['a {sumbit}']"), `f:5:12: layer "1", row 1`},
		{keyboard + "edges = { left = 'wrap'\nwide = ['a'\n" + ab, "f:3:24: a } is missing"},

		{"format = 1\nkind = keyboard", `f:2:8: this needs quotes round it; write "keyboard"`},
		{keyboard + "start = top # here", `f:3:9: this needs quotes round it; write "top"`},
		{keyboard + "edges = { left = flow }", `f:3:18: this needs quotes round it; write "flow"`},
		{keyboard + "wide = [{space}]", `f:3:9: this needs quotes round it; write "{space}"`},
		{keyboard + "start = {submit}", `f:3:9: this needs quotes round it; write "{submit}"`},
		{keyboard + "[send]\ndelay = 80ms", `f:4:9: this needs quotes round it; write "80ms"`},
		{rows(`a b c,`), `f:5:1: this needs quotes round it; write "a b c"`},
		{rows(`"a b",`, `가 나`), `f:6:1: this needs quotes round it; write "가 나"`},

		{rows(`"a \ b",`), `f:5:4: a \ between double quotes is an escape`},
		{rows(`"\\ a \",`, `"b",`), `f:5:7: a \ between double quotes`},
		{rows(`"a \", "b"`), `f:5:4: a \ between double quotes`},
		{rows(`"a " b",`), `f:5:4: this " ends the text`},
		{rows(`"a "",`), `f:5:4: this " ends the text`},
		{rows(`"" a",`), `f:5:2: this " ends the text`},
		{rows(`"' " , .",`), `f:5:4: this " ends the text`},
		{rows(`"! " # $",`, `"a",`), `f:5:4: this " ends the text`},
		{rows(`'a ' b',`), `f:5:4: this ' ends the text`},

		{keyboard + layer(`rows = [`, `"a b",`), "f:6:1: a ] is missing here"},
		{keyboard + layer(`rows = [`, `"a b",`) + ab, "f:6:1: a ] is missing here"},
		{keyboard + layer(`rows = ["a b"`, `name = "x"`), "f:4:14: a ] is missing here"},
		{keyboard + "[[layer]\nrows = ['a']", "f:3:8: a ] is missing here"},
		{keyboard + "start 'a'", "f:3:6: a = is missing here"},
		{keyboard + "start =\n" + ab, "f:3:8: a value is missing here"},
		{keyboard + "start =", "f:3:8: a value is missing here"},
		{keyboard + "edges = { left = }", "f:3:17: a value is missing here"},
		{keyboard + "kind = 'wheel'", "f:3:1: kind is given a second time"},
		{keyboard + ab + "rows = ['c']", "f:5:1: layer.rows is given a second time"},
		{keyboard + "[cost]\n[cost]", "f:4:2: cost is given a second time"},

		// Of several slips, the first is named.
		{rows(`"a" "b" "c"`), "f:5:4: a comma is missing"},
		{keyboard + "edges = { left = 'wrap'\nstart = 'a'\nwide = 'a']", "f:3:24: a } is missing here"},
		{keyboard + layer(`rows = [""a b`, `c d"""]`), "f:4:9: "},

		{keyboard + "start = “a”", "f:3:9: '“' cannot stand outside quotes"},
		{keyboard + `start = "가나" x`, "f:3:14: this is not valid TOML"},
		{keyboard + "wide = ['a']\nmax-length = 99999999999999999999", "f:4:14: this is not valid TOML"},
		{keyboard + "max-length = 1_", "this is not valid TOML"},
	})
}

// FuzzMistakes checks that whatever is wrong with a file is found at a place within it.
func FuzzMistakes(f *testing.F) {
	for _, name := range []string{"kodi", "flipper-zero"} {
		d, err := Builtin(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(d.File)
	}
	f.Add(keyboard + layer(`rows = ["""`, `a \`, "あ \u3000 い", `""", 'a, b' "]`))
	f.Fuzz(func(t *testing.T, file string) {
		_, err := Parse("f", []byte(file))
		if err == nil {
			return
		}
		e, ok := errors.AsType[*Error](err)
		if !ok || e.Line > len(file)+1 || e.Error() == "" {
			t.Errorf("the error is %#v", err)
		}
	})
}
