package simulator

import (
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/plan"
)

// The rules of a keyboard's file that no built-in device shows on its own.
func TestKeyboardRules(t *testing.T) {
	const ragged = "[[layer]]\nrows = ['a b c', 'd e', 'f g h i']\n"
	const narrow = "[buttons]\nx = '{next}'\n" + ragged + "[[layer]]\nrows = ['A B', 'D E']\n"
	for _, c := range []struct{ file, presses, want string }{
		{"edges = { horizontal = 'wrap', right = 'stop' }\n" + ragged, "left ok right ok", "cc"},
		{"edges = { right = 'flow', up = 'wrap' }\n" + ragged, "right*3 ok left ok up*2 ok", "ddf"},
		{"edges = { down = 'unknown' }\n" + ragged, "up down*2 ok down", "f?"},
		{"start = 'row 2 last column'\n" + ragged, "ok", "e"},
		{"start = 'last row column 2'\n" + ragged, "ok", "g"},
		{"move = [{ from = 'column 1', left = 'last column' }]\n" + ragged, "left ok left*2 down left ok", "ce"},
		{"move = [{ from = 'row 1', up = 'last row' }]\n" + ragged, "right up ok", "g"},
		{narrow + "land = { 'no cell' = 'E' }", "x ok x right*2 x ok", "AE"},
		{narrow + "land = { 'no cell' = '{unknown}' }", "right x ok x right x", "B?"},
		{narrow + "land = { 'no cell' = 'A', b = '{unknown}', 'last row' = 'D' }", "down*2 x ok x up right x", "D?"},
		{narrow + "land = { 'no cell' = 'A', 'last column' = 'last column', i = 'A' }", "right*2 x ok", "B"},
		{
			"[buttons]\nx = '{x}'\ny = '{next}'\n" + ragged + "jobs = { x = '.' }\n" +
				"[[layer]]\nrows = ['A']\nrows-from = '1'\njobs = { x = '{delete}' }\nland = { 'no cell' = 'A' }",
			"x x y x ok down ok", ".Ad",
		},
	} {
		d, err := devicefile.Parse("f", []byte("format = 1\nkind = 'keyboard'\n"+c.file))
		if err != nil {
			t.Fatalf("%v\n%s", err, c.file)
		}
		rules, start, err := d.Resolve(device.Options{})
		if err != nil {
			t.Fatal(err)
		}
		runs, err := plan.ReadKeys(strings.NewReader(c.presses), d)
		if err != nil {
			t.Fatal(err)
		}
		screen, _ := New(rules, start) // only a wheel's can fail
		refused := ""
		for _, err := range screen.Play(runs) {
			if err != nil {
				refused = "?"
			}
		}
		if got := screen.Text() + refused; got != c.want {
			t.Errorf("%q gives %q; want %q, on\n%s", c.presses, got, c.want, c.file)
		}
	}
}
