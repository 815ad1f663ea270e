package devicefile

import (
	"errors"
	"fmt"
	"iter"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/tomltext"
	"github.com/joyspell/joyspell/internal/words"
)

// A slip is a built-in file with one change.
type slip struct {
	name, text string
	token      tomltext.Token // the one that was changed
	offset     int
	removed    string
}

// slips cuts each part that cuts returns out of each token of each built-in file, one at a time.
func slips(t *testing.T, cuts func(tomltext.Token) [][2]int) iter.Seq[slip] {
	return func(yield func(slip) bool) {
		count := 0
		for _, name := range Builtins() {
			d, err := Builtin(name)
			if err != nil {
				t.Fatal(err)
			}
			for token := range tomltext.Scan(d.File) {
				for _, cut := range cuts(token) {
					from, to := token.Start+cut[0], token.Start+cut[1]
					count++
					if !yield(slip{name, d.File[:from] + d.File[to:], token, from, d.File[from:to]}) {
						return
					}
				}
			}
		}
		t.Logf("%d slips", count)
	}
}

// complaint returns the error about the slip, or else the first warning, or nil.
func (s slip) complaint() *Error {
	d, err := Parse(s.name, []byte(s.text))
	if err == nil && len(d.Warnings) > 0 {
		err = d.Warnings[0]
	}
	e, _ := errors.AsType[*Error](err)
	return e
}

// isNamed checks that the complaint is on the slip's line and has these words, and that Korean has none of the library's.
func (s slip) isNamed(t *testing.T, want string) {
	t.Helper()
	line, got := errorAt(s.text, s.offset, nil).Line, s.complaint()
	korean := words.Voice{Language: words.Korean}
	if got == nil || got.Line != line || !strings.Contains(got.Error(), want) || strings.Contains(korean.Say(got), "TOML") {
		t.Errorf("%s:%d, a slip of %s: %s\ngot  %v\nwant %s", s.name, line, s.removed, strings.Split(s.text, "\n")[line-1], got, want)
	}
}

func TestEachMissingMarkIsNamedOnItsLine(t *testing.T) {
	eachMark := func(token tomltext.Token) [][2]int {
		switch end := len(token.Text); {
		case token.IsString():
			return [][2]int{{0, 1}, {end - 1, end}}
		case token.StartsWith("[]{},="):
			return [][2]int{{0, 1}}
		}
		return nil
	}
	for s := range slips(t, eachMark) {
		switch {
		case s.removed == "," && strings.HasPrefix(strings.TrimLeft(s.text[s.offset:], blanks), "]"):
			if e := s.complaint(); e != nil {
				t.Errorf("the last comma of a list is optional, but: %v", e)
			}
		case s.removed == ",":
			s.isNamed(t, "a comma is missing here")
		case s.token.IsString() && strings.ContainsAny(s.token.Text[1:len(s.token.Text)-1], quotes):
			s.isNamed(t, "") // it could be either kind of string
		default:
			s.isNamed(t, fmt.Sprintf("a %s is missing here", s.removed))
		}
	}
}

func TestEachDoubledMarkIsNamedOnItsLine(t *testing.T) {
	lastMark := func(token tomltext.Token) [][2]int {
		if token.IsString() || token.StartsWith("[]{},=") {
			return [][2]int{{len(token.Text) - 1, len(token.Text)}}
		}
		return nil
	}
	for s := range slips(t, lastMark) {
		s.text = s.text[:s.offset] + s.removed + s.removed + s.text[s.offset:]
		if s.token.IsString() && strings.ContainsAny(s.token.Text[len(s.token.Text)-2:], " =") {
			continue // it reads as a quote key, or as a name in quotes
		}
		s.isNamed(t, fmt.Sprintf("one %s too many", s.removed))
	}
}

func TestEachMissingBraceOfATokenIsNamedOnItsLine(t *testing.T) {
	token := regexp.MustCompile(`\{[a-z:-]+\}`)
	eachBrace := func(in tomltext.Token) (cuts [][2]int) {
		if !in.IsString() || in.Path[0] == "description" {
			return nil
		}
		for _, found := range token.FindAllStringIndex(in.Text, -1) {
			cuts = append(cuts, [2]int{found[0], found[0] + 1}, [2]int{found[1] - 1, found[1]})
		}
		return cuts
	}
	for s := range slips(t, eachBrace) {
		s.isNamed(t, "{")
	}
}

func TestEachMisspeltFieldIsOfferedItsName(t *testing.T) {
	thirdLetter := func(token tomltext.Token) [][2]int {
		isName := token.Role == tomltext.Key || token.Role == tomltext.Header
		if !isName || len(token.Text) < 4 {
			return nil
		}
		table := reflect.TypeFor[file]()
		for _, part := range withoutIndexes(token.Path) {
			if table.Kind() == reflect.Map { // the writer chooses those names
				return nil
			}
			table = fieldType(table, part)
		}
		return [][2]int{{2, 3}}
	}
	for s := range slips(t, thirdLetter) {
		s.isNamed(t, fmt.Sprintf("did you mean %q?", s.token.Text))
	}
}

func TestEachLayerWithSingleBracketsIsNamed(t *testing.T) {
	d, err := Builtin("kodi")
	if err != nil {
		t.Fatal(err)
	}
	for _, found := range regexp.MustCompile(`\[\[layer\]\]`).FindAllStringIndex(d.File, -1) {
		text := d.File[:found[0]] + "[layer]" + d.File[found[1]:]
		slip{name: d.Name, text: text, offset: found[0]}.isNamed(t, "write [[layer]]")
	}
}
