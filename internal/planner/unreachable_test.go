package planner

import (
	"errors"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

func TestWhyNoPlanWasFound(t *testing.T) {
	const (
		caret       = keyboardFile + "[buttons]\nl = '{caret-left}'\n"
		shutIn      = keyboardFile + "move = [{ from = 'b', right = '{unknown}' }]\n"
		noLanding   = keyboardFile + "[[layer]]\nrows = ['a {next}']\n[[layer]]\nrows = ['b']\nland = { 'no cell' = '{unknown}' }"
		commitsJunk = keyboardFile + "compose = 'hangul'\nlayers-commit = true\n[[layer]]\nrows = ['ㄱ ㅏ {next} {delete}']\n" +
			"[[layer]]\nafter-typing = '3'\nrows = ['ㄲ ㄲ ㄲ ㄲ']\n[[layer]]\nafter-typing = '1'\nrows = ['ㄲ ㄲ ㄲ ㄲ']"
		noWayToKey = "is unreachable; no known moves and usable buttons"
	)
	row := func(keys string) string { return "[[layer]]\nrows = ['" + keys + "']\n" }
	for _, c := range []struct {
		file    string
		options device.Options
		text    string
		says    []string
	}{
		{"netflix-tv", device.Options{From: "dark"}, "dart", []string{
			`character 4: no plan was found for "t"; it needs a way out of "{delete}"`, "clear the field by hand", "add it",
		}},
		{"netflix-tv", device.Options{From: "dark"}, "lost", []string{`a way out of "{delete}"`}},
		{"netflix-tv", device.Options{From: "the last of us 1"}, "the last of us 2", []string{`a way out of "{delete}"`}},
		{shutIn + row("a b c d"), device.Options{}, "ad", []string{`a move that we do not know: right from "b"`}},
		{shutIn + row("a b c"), device.Options{Start: "c"}, "bc", []string{`character 2`, `right from "b"`}},
		{shutIn + row("a b {submit}"), device.Options{}, "a", []string{`right from "b"`, "With no_submit"}},
		{shutIn + row("a b {delete}"), device.Options{From: "ab"}, "a", []string{`right from "b"`, "clear the field"}},
		{noLanding, device.Options{}, "b", []string{`ok from "{next}"`}},
		{caret + row("xy a"), device.Options{}, "xay", []string{"no plan was found", "the search is not complete"}},
		{caret + row("xy a é"), device.Options{}, "xéy", []string{"no plan was found", "the search is not complete"}},
		{commitsJunk, device.Options{}, "가ㄱ", []string{"no plan was found", "the search is not complete"}},

		// No unknown move is to blame for these, and no order would help.
		{"netflix-tv", device.Options{Without: []string{"down"}}, "g", []string{noWayToKey}},
		{caret + row("xy a"), device.Options{Without: []string{"right"}}, "xay", []string{noWayToKey}},
		{caret + row("xy a"), device.Options{InOrder: true}, "xay", []string{"is unreachable"}},
	} {
		_, err := mustPlanner(t, c.file, c.options).Plan(t.Context(), c.text)
		if !errors.Is(err, device.ErrUnreachable) || words.Code(err) != "unreachable" {
			t.Fatalf("%q gives %v on\n%s", c.text, err, c.file)
		}
		for _, want := range c.says {
			if !strings.Contains(err.Error(), want) {
				t.Errorf("%q gives %q; want %q, on\n%s", c.text, err, want, c.file)
			}
		}
	}
}
